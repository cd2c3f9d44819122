"""A room's bars above and below the cards, and the hand that knows of its charms and bans."""

from collections.abc import Callable

from game.content.language import number, tr
from game.content.wording import refusal_words
from game.descent import choices
from game.descent.room_rules import Ban, run_at
from game.descent.run import Phase, Run
from game.descent.table.position import PRY_OIL
from game.engine.moves import FOOT, Move, Place
from game.player.sitting import Sitting
from game.ui.draw.pen import RIGHT, Pen
from game.ui.input.intents import Action
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.screens.descent import words
from game.ui.table.bars import rows_of, top_bar
from game.ui.table.hand import Hand
from game.ui.table.hud import Hud, Situation
from game.ui.table.scoreboard import Scoreboard
from game.ui.table.spots import Hold

CHARMS_KEY, PRY_KEY = Action.HINT, Action.DEAL
"""A run has no hints and no talon, so their keys are free."""


class RoomHeading(Scoreboard):
    """The room's name, the oil burnt against par, and the score."""

    def __init__(self, app: Shell, sitting: Sitting, run: Callable[[], Run], floor: str) -> None:
        super().__init__(app, sitting)
        self._run, self._floor, self.score = run, floor, run().score

    def draw(self, pen: Pen) -> None:
        bar, run = top_bar(pen), self._run()
        upper, lower = rows_of(pen, bar)
        wide = upper == lower
        pen.panel(bar, "bar")
        room, y = bar.width * (0.46 if wide else 0.95), upper.centery
        used = pen.text(words.room_name(run.room), (bar.x + 16, y), 21, "display", "accent", room=room)
        if pen.least_width(self._floor) < room - used - 14:
            pen.text(self._floor, (bar.x + 30 + used, y), 17, colour="muted", room=room - used - 14)
        par = tr("Par {par}, burnt {burnt}", par=run.room.par, burnt=run.play.burnt)
        colour, share = "bad" if run.play.burnt > run.room.par else "text", 0.25 if wide else 0.45
        at = (bar.x + (bar.width * 0.49 if wide else 16), lower.centery)
        pen.text(par, at, 20, "bold", colour, room=bar.width * share)
        score = tr("Score {score}", score=number(self.score))
        pen.text(score, (bar.right - 16, lower.centery), 20, "bold", "accent", RIGHT, bar.width * share - 20)


class RoomHud(Hud):
    def offers(self, action: Action) -> bool:
        return action is CHARMS_KEY or (action is not Action.REDO and super().offers(action))

    def shows(self, action: Action) -> bool:
        return super().shows(action) and (
            action is not CHARMS_KEY or bool(run_at(self._sitting.game.state).charms)
        )

    def actions(self) -> dict[Action, str]:
        return {Action.PAUSE: tr("Menu"), **self._own_actions(), Action.ZOOM: tr("Zoom")}

    def prompts(self, now: Situation) -> list[Prompt]:
        if now.aim or now.holding:
            return super().prompts(now)
        moving = [(Action.NEXT, tr("Next")), (Action.CONFIRM, tr("Pick up"))]
        return [*moving, *self._own_actions().items(), (Action.PAUSE, tr("Menu"))]

    def _own_actions(self) -> dict[Action, str]:
        pry = tr("Pry ({oil})", oil=words.oil(PRY_OIL))
        return {Action.UNDO: tr("Rewind"), PRY_KEY: pry, CHARMS_KEY: tr("Charms")}


class RoomHand(Hand):
    def best_move(self, hold: Hold) -> Move | None:
        """A charm is used only on cards that have no other move."""
        run, best = run_at(self.game.state), super().best_move(hold)
        if best is None or run.phase is not Phase.TABLE or self.game.rules.safe_move(self.game.state):
            return best
        plain = [
            each.move for each in choices.builds(run) if not each.charm and each.move.source == hold.source
        ]
        return best if best in plain or not plain else plain[0]

    def why_stuck(self, hold: Hold) -> str:
        game = self.game
        for index in range(len(game.state.columns)):
            refusal = game.rules.refusal(game.state, hold.to(Place(FOOT, index)))
            if refusal and isinstance(refusal.reason, Ban):
                return refusal_words(refusal, game.level.deck)
        return super().why_stuck(hold)
