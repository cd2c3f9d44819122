"""A room's table as a game in progress."""

from dataclasses import replace

from game.content.language import tr
from game.content.levels.level import Level
from game.descent.actions import Play, Rewind
from game.descent.room_rules import RoomRules
from game.descent.run import Run
from game.descent.store import ActiveRun
from game.engine.moves import Move, is_build
from game.engine.position_code import position_code
from game.player.modes.mode import Allowed, Mode, Outcome, Supply
from game.player.play.game import Game, Step
from game.player.profile import Profile
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved
from game.player.sitting import Sitting


class DescentMode(Mode):
    """There is no help. The run keeps the game, so it has no slot."""

    kind = "descent"
    allowed = Allowed.UNDO | Allowed.PAUSE
    counts_par = keeps_score = False
    always_drops = True

    def __init__(self, run: Run, name: str) -> None:
        self._run, self._name = run, name

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        raise ValueError("A mode with no slot has no save")

    @property
    def slot(self) -> None:
        return None

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        return False

    def opening(self, level: Level, supply: Supply | None = None) -> Game:
        """With the moves that the run has made here, so that they can be rewound."""
        first = self._run
        while first.earlier:
            first = first.earlier
        rules = RoomRules.of(first)
        game = Game(
            replace(level, rules=rules), position_code(level.id, first.pack.state(first.play.position))
        )
        for move in self._run.play.moves:
            game.play(move)
            while following := rules.safe_move(game.state):
                game.play(following, automatic=True)
        return game

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        return Outcome(tr("Cleared"), "")

    def title(self, game: Game) -> str:
        return self._name

    def heading(self, game: Game, difficulty: str | None) -> str:
        return ""


class RoomSitting(Sitting):
    """Each build reaches the run, and so the disk, before any of it is shown."""

    def __init__(self, profile: Profile, active: ActiveRun, name: str) -> None:
        self._active, run = active, active.run
        mode = DescentMode(run, name)
        super().__init__(profile, mode, mode.opening(run.catalog.level(run.room.game)))

    @property
    def can_undo(self) -> bool:
        return self._active.run.can_rewind

    def play(self, move: Move, automatic: bool = False) -> Step:
        if is_build(move):
            self._active.act(Play(move))
        return super().play(move, automatic or not is_build(move))

    def undo(self) -> None:
        if self.can_undo:
            super().undo()
            self._active.act(Rewind())
