"""What the solver knows about a game in progress: hints, the verdict and the way back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.moves import DEAL, HOME, Move
from game.engine.state import State
from game.player.game import Game
from game.solver.plan import adapt, wins
from game.solver.process import Job, Priority, SolverProcess
from game.solver.progress import is_dead_end
from game.solver.solve import Result, Verdict, solve_within
from game.solver.strategy import strategy_for

SEARCH_SECONDS = 12.0
LOOK_BACK_SECONDS = 4.0
_DEAD_END_SECONDS = 3.0


class Hint(NamedTuple):
    move: Move
    proved: bool
    """From a winning line, as opposed to a guess."""


class Advisor:
    """Every answer is about the game's present position, and none waits for a search."""

    def __init__(self, game: Game, solver: SolverProcess, line: Sequence[Move] = ()) -> None:
        self._game = game
        self._solver = solver
        self._lines: dict[State, tuple[Move, ...]] = {}
        self._lost: set[State] = set()
        self._undecided: set[State] = set()
        self._dead_ends: dict[State, bool] = {}
        if wins(game.rules, game.start, line):
            self._lines[game.start] = tuple(line)

        self._path: list[State] = []
        """The positions from the start to the present."""
        self._verdict: Verdict = "unknown"
        self._last_winnable: int | None = None
        self._dead_end = False
        self._search: tuple[State, Job[Result]] | None = None
        self._dead_end_check: Job[bool] | None = None
        self._closed = False

    def update(self) -> None:
        if len(self._path) != self._game.played + 1 or self._path[-1] is not self._game.state:
            self._cancel()
            self._path = [self._game.state_after(played) for played in range(self._game.played + 1)]
            self._carry_line_over()
        elif self._search and self._search[1].done:
            self._learn(self._search[0], self._search[1].result)
            self._search = None
        elif self._dead_end_check and self._dead_end_check.done:
            self._dead_ends[self._path[-1]] = bool(self._dead_end_check.result)
            self._dead_end_check = None
        else:
            return
        self._take_stock()

    @property
    def verdict(self) -> Verdict:
        self.update()
        return self._verdict

    @property
    def thinking(self) -> bool:
        """True while any answer may still improve, the search for the way back included."""
        self.update()
        return bool(self._search or self._dead_end_check)

    @property
    def only_pointless_moves(self) -> bool:
        """The game is lost, and no card can ever again be dealt or go home."""
        self.update()
        return self._dead_end

    def line(self) -> list[Move] | None:
        return list(self._lines[self._game.state]) if self.verdict == "winnable" else None

    def last_winnable(self) -> int | None:
        """How many moves had been played at the last position known to be winnable."""
        self.update()
        return self._last_winnable

    def hint(self) -> Hint | None:
        line = self.line()
        if line is not None:
            return Hint(line[0], proved=True) if line else None
        if self._dead_end:
            return None
        rules, state = self._game.rules, self._game.state
        visited = set(self._path)
        for move in strategy_for(rules).plain_moves(rules, state) + rules.legal_moves(state):
            if rules.apply(state, move)[0] not in visited:
                return Hint(move, proved=False)
        return None

    def close(self) -> None:
        self._closed = True
        self._cancel()

    def _cancel(self) -> None:
        if self._search:
            self._search[1].cancel()
        if self._dead_end_check:
            self._dead_end_check.cancel()
        self._search = self._dead_end_check = None

    def _carry_line_over(self) -> None:
        """Most moves leave the last known line all but intact, which saves a search."""
        rules, state = self._game.rules, self._game.state
        known = self._latest_with_line(len(self._path) - 1)
        line = None
        if known is not None:
            earlier, since = self._lines[self._path[known]], tuple(self._game.moves[known:])
            if earlier[: len(since)] == since:
                line = earlier[len(since) :]
            elif state not in self._lines and self._lost.isdisjoint(self._path[known:]):
                line = adapt(rules, self._path[known], earlier, state)
        if line is not None:
            self._lines[state] = line
        elif state not in self._lines and (finish := rules.finish(state)) is not None:
            self._lines[state] = tuple(finish)

    def _latest_with_line(self, before: int) -> int | None:
        return next((played for played in reversed(range(before)) if self._path[played] in self._lines), None)

    def _learn(self, state: State, result: Result | None) -> None:
        if result is None or result.verdict == "unknown":
            self._undecided.add(state)
        elif result.verdict == "lost":
            self._lost.add(state)
        else:
            self._lines[state] = result.moves

    def _take_stock(self) -> None:
        """Work out the answers from what is known, and ask the solver the next question."""
        rules, state = self._game.rules, self._game.state
        self._last_winnable = self._latest_with_line(len(self._path))
        self._dead_end = False
        if self._last_winnable == self._game.played:
            self._verdict = "winnable"
            return
        legal = rules.legal_moves(state)
        if not legal:
            self._lost.add(state)
            self._dead_ends[state] = True
        doubtful = self._path[0 if self._last_winnable is None else self._last_winnable + 1 :]
        first_lost = next((index for index, each in enumerate(doubtful) if each in self._lost), None)
        if first_lost is None:
            self._verdict = "unknown"
            if state not in self._undecided:
                self._start_search(state, SEARCH_SECONDS)
            return

        self._verdict = "lost"
        self._dead_end = self._dead_ends.get(state, False)
        stalled = not any(move == DEAL or move.target == HOME for move in legal)
        if stalled and state not in self._dead_ends and not self._closed:
            self._dead_end_check = self._solver.submit(
                is_dead_end, rules, state, seconds=_DEAD_END_SECONDS, priority=Priority.ADVICE
            )
        # Every position before a winnable one is winnable, so halving finds the last.
        elif untried := [each for each in doubtful[:first_lost] if each not in self._undecided]:
            self._start_search(untried[len(untried) // 2], LOOK_BACK_SECONDS)

    def _start_search(self, state: State, seconds: float) -> None:
        if not self._closed:
            rules = self._game.rules
            job = self._solver.submit(solve_within, rules, state, seconds=seconds, priority=Priority.ADVICE)
            self._search = (state, job)
