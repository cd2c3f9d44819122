"""A room's table as a game in progress."""

from dataclasses import replace

from game.content.language import tr
from game.content.levels.level import Level
from game.descent.actions import Clear
from game.descent.maze import ABOUT, Kind
from game.descent.run import Run
from game.descent.store import DescentStore, TablePlay
from game.player.modes.mode import Allowed, Countdown, Mode, Outcome, Supply, builds_over_par
from game.player.modes.practice import Showcase
from game.player.play.advisor import Advisor
from game.player.play.game import Game, ParTarget
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved
from game.player.sitting import Sitting
from game.solver.background.process import SolverProcess


class DescentMode(Mode):
    """Undo is free, and there is no help. The run's store keeps the game, so it has no slot."""

    kind = "descent"
    allowed = Allowed.UNDO | Allowed.PAUSE | Allowed.RESTART
    keeps_score = False

    def __init__(self, run: Run, timed: bool | None) -> None:
        self.run = run
        self.timed = timed if run.room.kind is Kind.RUSH else False
        """None while a rush waits for the player to choose."""

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return Showcase()

    @property
    def slot(self) -> None:
        return None

    def running(self, game: Game) -> bool:
        return bool(self.timed or game.steps)

    def countdown(self, game: Game) -> Countdown | None:
        """A rush's clock ends only its bonus, so it goes away instead of reaching zero."""
        whole = self.run.stakes.rush_seconds
        ticking = self.timed is not False and game.seconds < whole
        return Countdown(whole - game.seconds, whole) if ticking else None

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        return False

    def opening(self, level: Level, supply: Supply | None = None) -> Game:
        table = self.run.room.table
        assert table is not None
        # The setup was played under the game's own rules, which a twist might refuse.
        game = Game(level, table.deal, table.setup)
        game.rules = self.run.rules()
        game.level = replace(level, rules=game.rules)
        game.face_up, game.par_target = True, ParTarget(table.par, proved=True)
        return game

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        return Outcome(tr("Cleared"), builds_over_par(game))

    def heading(self, game: Game, difficulty: str | None) -> str:
        room = self.run.room
        return tr("{room} on floor {floor}", room=tr(ABOUT[room.kind][0]), floor=room.floor)


class _NoAdvisor(Advisor):
    """The solver knows no charms, so it is never asked, and no position is called lost."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, SolverProcess())
        self.close()

    def update(self) -> None:
        pass

    @property
    def only_pointless_moves(self) -> bool:
        return False


class RoomSitting(Sitting):
    """The table of the room that the store's run is in, as it was left."""

    def __init__(self, store: DescentStore) -> None:
        run, progress = store.run, store.progress
        assert run is not None
        self._store, self.run = store, run
        self.room_mode = DescentMode(run, progress.timed)
        game = self.room_mode.opening(run.level())
        for move, automatic in progress.moves:
            game.play(move, automatic)
        game.seconds = progress.seconds
        super().__init__(store.profile, self.room_mode, game, _NoAdvisor(game))

    @property
    def clearing(self) -> Clear:
        """The action that pays for the table, once it is won."""
        return Clear(tuple(self.game.moves), int(self.game.seconds) if self.room_mode.timed else None)

    def choose_clock(self, timed: bool) -> None:
        self.room_mode.timed = timed
        self.keep()

    def keep(self) -> None:
        super().keep()
        if self._store.run is self.run:
            moves = tuple((step.move, step.automatic) for step in self.game.steps[: self.game.played])
            self._store.note_progress(TablePlay(moves, self.game.seconds, self.room_mode.timed))
