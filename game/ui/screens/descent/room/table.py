"""What the player can do at a room's table: aim a charm, pry, rewind, and go on."""

from collections.abc import Callable
from functools import partial

from game.content.language import tr
from game.descent import choices
from game.descent.actions import Abandon
from game.descent.charms.catalogue import CHARMS
from game.descent.choices import PRY
from game.descent.run import Phase
from game.descent.store import ActiveRun
from game.player.profile import Profile
from game.ui import routes
from game.ui.input.intents import Action, Gesture, Intent, Pointer
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.descent import words
from game.ui.screens.descent.idle import compose_ahead
from game.ui.screens.descent.menu import run_menu
from game.ui.screens.descent.room.controls import CHARMS_KEY, PRY_KEY
from game.ui.screens.descent.room.dialogs import CharmList, Tally
from game.ui.screens.descent.room.scenery import RoomScenery
from game.ui.table.aim import Aim
from game.ui.table.spots import Spot, Zone

_MOVING = (Action.CONFIRM, Action.BEST, Action.UNDO, Action.PAUSE, Action.CANCEL, CHARMS_KEY, PRY_KEY)


class DescentTable(RoomScenery):
    """The table of the room that the run is in. `step_away` closes it, and the maze too."""

    def __init__(
        self, app: Shell, profile: Profile, active: ActiveRun, step_away: Callable[[], None]
    ) -> None:
        super().__init__(app, profile, active)
        self._step_away = step_away
        if self.guardian and not self.run.play.moves:
            self.sound("roar")
            self.guardian.act()

    def handle(self, intent: Intent) -> None:
        """A press while cards are moving only hurries them, since it may not be on the card that was seen."""
        clicked = isinstance(intent, Pointer) and intent.gesture in (Gesture.PRESS, Gesture.RIGHT_PRESS)
        if (clicked or intent in _MOVING) and self.sitting.playing_itself:
            while move := self.game.rules.safe_move(self.game.state):
                self.played(self.sitting.play(move, automatic=True))
            if intent is not Action.UNDO:
                return
        if (
            isinstance(intent, Pointer)
            and clicked
            and self.run.phase is Phase.TABLE
            and (charm := self._charm_at(intent))
        ):
            self.choose_charm(charm)
        else:
            super().handle(intent)

    def act(self, action: Action) -> None:
        if self.run.phase is not Phase.TABLE:
            return
        if action is Action.PAUSE or (action is Action.CANCEL and self.idle and not self.app.devices.by_pad):
            self._pause()
        elif action is CHARMS_KEY:
            self._list_charms()
        elif action is PRY_KEY:
            self.choose_charm(PRY)
        elif action is Action.RULES:
            self.app.open(routes.RULES, self.run.catalog.level(self.run.room.game))
        elif action is Action.UNDO and not self.sitting.can_undo:
            self.sound("refuse")
            self.app.toasts.say(
                words.rewind_words(self.run) if self.run.earlier else tr("There is no move to take back")
            )
        else:
            super().act(action)

    def choose_charm(self, charm: str) -> None:
        """Takes up a charm or the pry bar to aim it, puts it down again, or says why neither can be done."""
        aiming, spell, say = (
            self.pointing.aim and self.aimed_charm,
            choices.spell_of(charm),
            self.app.toasts.say,
        )
        self.pointing.let_go()
        self.stir()
        ready = charm in choices.ready_spells(self.run)
        casts = {
            Spot(Zone.COLUMN, each.move.target.column, each.move.size - 1): each
            for each in choices.casts(self.run.play.position, charm)
        }
        if aiming == charm:
            self.sound("back")
        elif spell is None:
            say(tr("{charm} works by itself", charm=tr(CHARMS[charm].name)))
        elif ready and casts:
            targets = {spot: each.cards.bit_count() for spot, each in casts.items()}
            verb, prompt = tr("Pry") if charm == PRY else tr("Use"), tr(spell.prompt)
            self.begin_aim(
                Aim(targets, lambda at: self.play(casts[at].move), verb, prompt, lambda at: casts[at].move)
            )
            self.aimed_charm = charm
            self.sound("hint")
            say(prompt)
        else:
            self.sound("refuse")
            say(tr("That charm has nothing to work on now") if ready else tr("That charm has no use left"))

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        if not self.animating:
            compose_ahead(self.app, self.run)
        if self.staging.done:
            self.scoreboard.score = self.run.score
        if not on_top or self.sitting.playing_itself or self.view.motion.moving:
            return
        if self.game.state.won:
            self._celebrate()
        elif self.staging.done and not self.run.oil:
            self._go_dark()

    def _charm_at(self, pointer: Pointer) -> str | None:
        return self.panel.charm_at(self.app.pen.units(pointer.position))

    def _celebrate(self) -> None:
        if self.guardian and self.guardian.fall():
            self.sound("guardian-fall")
            self.app.rumble(0.9, 500)
        if not self.guardian or self.guardian.has_fallen:
            self.zooming = False
            self.sound("table-clear")
            self.app.push(Tally(self.app, self.staging, self.cards_in_pixels, partial(self.app.leave, self)))

    def _go_dark(self) -> None:
        """It asks again if the question is closed unanswered."""
        if self.run.over:
            self.app.leave(self)
            return
        options = [
            Option(tr("Rewind"), partial(self.act, Action.UNDO), "rewind"),
            Option(tr("End the run"), self._abandon, "end"),
            Option(tr("Leave for now"), self._step_away, "leave"),
        ]
        self.sound("over-par")
        self.app.push(Dialog(self.app, tr("The lamp has gone out"), words.rewind_words(self.run), options))

    def _list_charms(self) -> None:
        self.pointing.let_go()
        if self.run.charms:
            self.app.push(CharmList(self.app, self.run, self.choose_charm))

    def _pause(self) -> None:
        self.pointing.let_go()
        rules = Option(tr("Rules"), partial(self.act, Action.RULES), "rules")
        self.app.push(run_menu(self.app, self.active, self._abandon, self._step_away, [rules]))

    def _abandon(self) -> None:
        self.active.act(Abandon())
        self.app.leave(self)
