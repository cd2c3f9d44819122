"""A table whose builds are judged at once: what a Sprint and its misses have in common."""

from abc import abstractmethod

from game.content.language import tr
from game.content.levels.level import Level
from game.engine.events import Happening
from game.engine.moves import Move
from game.player.modes.mode import Allowed, Mode, Outcome, Supply
from game.player.play.game import Game
from game.player.profile import Profile
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved
from game.player.sitting import Sitting
from game.sprint.judge import Judge
from game.ui.input.intents import Action
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.table.hud import Hud, Situation
from game.ui.table.spots import Spot, Zone, landing, spot_of
from game.ui.table.table import Table
from game.ui.units import Point

HOME_INTERVAL, FIRST_HOME = 0.035, 0.05
"""Seconds between the cards that a build sends home, and before the first."""


class Judged(Mode):
    """Keeps nothing, since the Sprint has its own save and record."""

    kind = "sprint"
    allowed = Allowed.PAUSE
    counts_par = keeps_score = False

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls()

    @property
    def slot(self) -> None:
        return None

    def drops(self, game: Game) -> bool:
        return False

    def opening(self, level: Level, supply: Supply) -> None:
        return None

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        return Outcome("", "")

    def title(self, game: Game) -> str:
        return tr("Sprint")

    def heading(self, game: Game, difficulty: str | None) -> str:
        return ""


class JudgedTable(Table):
    """The cards that a build frees are home at once, so the next build need not wait for their flight."""

    def __init__(self, app: Shell, profile: Profile, judge: Judge) -> None:
        self._profile = profile
        sitting = self.sitting_for(judge)
        for move in judge.line:
            sitting.play(move)
        super().__init__(app, sitting)

    @abstractmethod
    def buttons(self) -> dict[Action, str]:
        """What the bar below offers now besides moving cards."""

    def sitting_for(self, judge: Judge) -> Sitting:
        return Sitting(self._profile, Judged(), Game(judge.table.level, judge.table.code))

    def make_hud(self) -> Hud:
        return _Bar(self)

    def place_of(self, move: Move) -> Point:
        """Where a build that is about to be made lands, in pixels."""
        return self.view.middle(landing(self.game.rules, self.game.state, move))

    def show_build(self, move: Move, sent_home: list[Move]) -> None:
        step = self.sitting.play(move)
        events = [event for home in sent_home for event in self.sitting.play(home, automatic=True).events]
        self.played(step._replace(events=step.events[:1]))
        arrivals = [event for event in events if event.kind is Happening.WENT_HOME]
        self.view.motion.stagger((event.cards[0] for event in arrivals), HOME_INTERVAL, FIRST_HOME)
        if arrivals:
            self.app.sound(
                f"home-{min(len(arrivals), 5)}", self.view.pan(Spot(Zone.FOUNDATION, arrivals[0].pile))
            )
        for order, event in enumerate(() if self.app.settings.reduced_motion else arrivals):
            colours = [self.view.painter.faces.hue(event.cards[0].suit), self.app.art.colour("accent")]
            at = self.view.middle(Spot(Zone.FOUNDATION, event.pile))
            self.effects.burst(at, colours, 6, 220, 0.2 + order * HOME_INTERVAL)
        # The cursor follows the cards, since one that jumps makes a quick player miss.
        cursor, column = self.pointing.cursor, self.game.state.columns[move.target.column]
        if column:
            cursor.spot = spot_of(self.game.state, move.target, len(column[-1]))
        else:
            cursor.go_to_a_move()


class _Bar(Hud):
    """Has no deal, undo or zoom to offer."""

    def __init__(self, table: JudgedTable) -> None:
        super().__init__(table.app, table.sitting)
        self._table = table

    def shows(self, action: Action) -> bool:
        return True

    def actions(self) -> dict[Action, str]:
        return self._table.buttons()

    def prompts(self, now: Situation) -> list[Prompt]:
        if now.holding:
            return super().prompts(now)
        moving = [(Action.NEXT, tr("Next")), (Action.BEST, tr("Play")), (Action.CONFIRM, tr("Pick up"))]
        return [*moving, *reversed(self.actions().items())]
