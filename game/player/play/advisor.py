"""What the solver knows about a game in progress: hints, the verdict and the way back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.moves import DEAL, HOME, Move, is_build
from game.engine.state import State
from game.player.play.game import Game
from game.solver.background.process import Job, Priority, SolverProcess
from game.solver.progress import is_dead_end
from game.solver.search.plan import adapt, wins
from game.solver.solve import Result, Verdict, solve_within
from game.solver.strategy import strategy_for

SEARCH_SECONDS = 12.0
LOOK_BACK_SECONDS = 4.0
_DEAD_END_SECONDS = 3.0
_UNDONE_TO_REUSE = 100
_UNDECIDED_TO_LOOK_PAST = 2
"""Looking back stops beyond this many positions that the solver could not decide."""


class Hint(NamedTuple):
    """A move to suggest."""

    move: Move
    proved: bool
    """From a winning line, as opposed to a guess."""


@dataclass(slots=True)
class _Note:
    """What is known about one position in the game's history."""

    state: State
    line: tuple[Move, ...] | None = None
    lost: bool = False
    undecided: bool = False
    dead_end: bool | None = None


class Advisor:
    """Answers about the game's present position. Asking may start a search, but never waits for one."""

    def __init__(self, game: Game, solver: SolverProcess, line: Sequence[Move] = ()) -> None:
        self._game = game
        self.solver = solver
        self._notes = [_Note(game.start, tuple(line) if wins(game.rules, game.start, line) else None)]
        """For the start and each step, the undone ones too."""
        self._present: _Note | None = None
        self._verdict: Verdict = "unknown"
        self._last_winnable: int | None = None
        self._search: tuple[_Note, Job[Result]] | None = None
        self._dead_end_check: Job[bool] | None = None
        self._closed = False

    def update(self) -> None:
        self._look()

    def adopt(self, origin: State, line: Sequence[Move]) -> None:
        """Follows a winning line from `origin` instead, if it works from here with fewer builds."""
        note = self._look()
        found = tuple(line) if origin == note.state else adapt(self._game.rules, origin, line, note.state)
        if found and (note.line is None or sum(map(is_build, found)) < sum(map(is_build, note.line))):
            self._cancel()
            note.line = found
            self._take_stock(note)

    @property
    def verdict(self) -> Verdict:
        self._look()
        return self._verdict

    @property
    def thinking(self) -> bool:
        """True while any answer may still improve, the search for the way back included."""
        self._look()
        return bool(self._search or self._dead_end_check)

    @property
    def only_pointless_moves(self) -> bool:
        """The game is lost, and no card can ever again be dealt or go home."""
        return bool(self._look().dead_end)

    def line(self) -> list[Move] | None:
        line = self._look().line
        return None if line is None else list(line)

    def last_winnable(self) -> int | None:
        """How many moves had been played at the last position known to be winnable."""
        self._look()
        return self._last_winnable

    def hint(self) -> Hint | None:
        note, rules = self._look(), self._game.rules
        if note.line is not None:
            return Hint(note.line[0], proved=True) if note.line else None
        if note.dead_end:
            return None
        visited = [earlier.state for earlier in self._notes[: self._game.played]]
        for move in strategy_for(rules).plain_moves(rules, note.state) + rules.legal_moves(note.state):
            if rules.apply(note.state, move)[0] not in visited:
                return Hint(move, proved=False)
        return None

    def close(self) -> None:
        self._closed = True
        self._cancel()

    def _look(self) -> _Note:
        """Catch up with the game and the solver."""
        note = self._present
        if note is None or note.state is not self._game.state:
            self._cancel()
            self._follow_history()
            note = self._present = self._notes[self._game.played]
            if note.line is None and not note.lost:
                note.line = self._line_from_earlier(note) or self._line_without_search(note)
        elif self._search and self._search[1].done:
            _record(self._search[0], self._search[1].result)
            self._search = None
        elif self._dead_end_check and self._dead_end_check.done:
            note.dead_end = bool(self._dead_end_check.result)
            self._dead_end_check = None
        else:
            return note
        self._take_stock(note)
        return note

    def _cancel(self) -> None:
        if self._search:
            self._search[1].cancel()
        if self._dead_end_check:
            self._dead_end_check.cancel()
        self._search = self._dead_end_check = None

    def _follow_history(self) -> None:
        steps = self._game.steps
        kept = min(len(self._notes) - 1, len(steps))
        while kept and self._notes[kept].state is not steps[kept - 1].state:
            kept -= 1
        self._notes[kept + 1 :] = [_Note(step.state) for step in steps[kept:]]

    def _line_from_earlier(self, note: _Note) -> tuple[Move, ...] | None:
        """Most moves leave the last known line all but intact, which saves a search."""
        game = self._game
        for played in reversed(range(game.played)):
            earlier = self._notes[played]
            if earlier.lost:
                break
            if earlier.line is not None:
                since = tuple(step.move for step in game.steps[played : game.played])
                if earlier.line[: len(since)] == since:
                    return earlier.line[len(since) :]
                return adapt(game.rules, earlier.state, earlier.line, note.state)
        return None

    def _line_without_search(self, note: _Note) -> tuple[Move, ...] | None:
        """The finish, or the moves just undone and the line that was known after them."""
        game = self._game
        if (finish := game.rules.finish(note.state)) is not None:
            return tuple(finish)
        for played, later in enumerate(self._notes[game.played :][:_UNDONE_TO_REUSE], game.played):
            if later.line is not None:
                undone = tuple(step.move for step in game.steps[game.played : played])
                return adapt(game.rules, note.state, undone + later.line, note.state)
        return None

    def _take_stock(self, note: _Note) -> None:
        """Work out the answers from what is known, and ask the solver the next question."""
        rules, past = self._game.rules, self._notes[: self._game.played + 1]
        known = next((played for played in reversed(range(len(past))) if past[played].line is not None), None)
        self._last_winnable = known
        if note.line is not None:
            self._verdict = "winnable"
            return
        legal = rules.legal_moves(note.state)
        doubtful = past[0 if known is None else known + 1 :]
        note.dead_end = note.dead_end if legal else True
        note.lost = not legal or any(each.lost for each in doubtful)
        self._verdict = "lost" if note.lost else "unknown"
        if self._closed:
            return
        stalled = not any(move == DEAL or move.target == HOME for move in legal)
        if not (note.lost or note.undecided):
            self._start_search(note, SEARCH_SECONDS)
        elif note.lost and stalled and note.dead_end is None:
            self._dead_end_check = self.solver.submit(
                is_dead_end, rules, note.state, seconds=_DEAD_END_SECONDS, priority=Priority.ADVICE
            )
        elif note.lost and (untried := _worth_looking_back_at(doubtful)):
            # Every position before a winnable one is winnable, so halving finds the last.
            self._start_search(untried[len(untried) // 2], LOOK_BACK_SECONDS)

    def _start_search(self, note: _Note, seconds: float) -> None:
        rules = self._game.rules
        job = self.solver.submit(solve_within, rules, note.state, seconds=seconds, priority=Priority.ADVICE)
        self._search = (note, job)


def _record(note: _Note, result: Result | None) -> None:
    if result is None or result.verdict == "unknown":
        note.undecided = True
    elif result.verdict == "lost":
        note.lost = True
    else:
        note.line = result.moves


def _worth_looking_back_at(doubtful: list[_Note]) -> list[_Note]:
    untried, undecided = [], 0
    for note in doubtful:
        undecided += note.undecided
        if note.lost or undecided > _UNDECIDED_TO_LOOK_PAST:
            break
        if not note.undecided:
            untried.append(note)
    return untried
