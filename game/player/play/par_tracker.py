"""Sets a game's par, and keeps its advisor on the line with the fewest builds."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.engine.moves import Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.player.play.advisor import Advisor
from game.player.play.game import Game, ParTarget
from game.solver.background.process import Job, Priority
from game.solver.par import Par, par_within
from game.solver.search.budget import Budget

PAR_POSITIONS = 40_000
"""A search that decides a medal counts positions, so that it ends alike on every machine."""
HINT_SECONDS = 1.0
_LONGEST_SECONDS = 60.0


def fixed_par(rules: Rules, state: State, shipped: Sequence[Move], budget: Budget) -> Par:
    """It depends on nothing that the player did, and not on the budget's seconds."""
    return par_within(rules, state, shipped, budget.in_positions(PAR_POSITIONS))


class _Search(NamedTuple):
    job: Job[Par]
    origin: State


class ParTracker:
    """Par counts from the start, or from where a face-down talon ran out if nothing is built before that."""

    def __init__(self, game: Game, advisor: Advisor, shipped: Sequence[Move] = ()) -> None:
        """`shipped` is a winning line that every copy of the game knows."""
        self._game, self._advisor, self._shipped = game, advisor, tuple(shipped)
        self._for_par: _Search | None = None
        self._for_line: _Search | None = None
        self._best_total: tuple[State, int] | None = None
        """A position, and the builds in all of the best line that was found from it."""

    @property
    def waits_for_talon(self) -> bool:
        return self._game.par_counts_from is None

    @property
    def settled(self) -> bool:
        """Whether every par that the present position can have is known."""
        return self._wanted() is None

    @property
    def searching(self) -> bool:
        return self._for_line is not None or not self.settled

    def update(self) -> bool:
        """Returns whether a par has just been set."""
        game = self._game
        if search := self._for_line:
            if search.origin is not game.state:
                search.job.cancel()
                self._for_line = None
            elif search.job.done:
                self._for_line = None
                self._adopt(search)
        if (played := self._wanted()) is None:
            return False
        origin = game.state_after(played)
        if self._for_par is None or self._for_par.origin is not origin:
            self._cancel()
            known = () if played else self._shipped
            job = self._advisor.solver.submit(
                fixed_par, game.rules, origin, known, seconds=_LONGEST_SECONDS, priority=Priority.AWAITED
            )
            self._for_par = _Search(job, origin)
        if not self._for_par.job.done:
            return False
        search, self._for_par = self._for_par, None
        # A solver that has died must not change a medal.
        self._set(search.job.result or self._search_here(played), played)
        self._adopt(search)
        return True

    def improve_line(self) -> None:
        """Looks for the fewest builds from here, unless the advisor's line is as good as is known."""
        game, total = self._game, self.total_on_line()
        if game.par is None or total is None or self._for_line:
            return
        enough = game.par.builds or 0
        if self._best_total and any(
            game.state_after(n) is self._best_total[0] for n in range(game.played + 1)
        ):
            enough = max(enough, self._best_total[1])
        if total > enough:
            known = tuple(self._advisor.line() or ())
            job = self._advisor.solver.submit(
                par_within, game.rules, game.state, known, seconds=HINT_SECONDS, priority=Priority.AWAITED
            )
            self._for_line = _Search(job, game.state)

    def total_on_line(self) -> int | None:
        """The builds that the game would end with if the advisor's line were followed."""
        line = self._advisor.line()
        return None if line is None else self._game.builds + sum(map(is_build, line))

    def close(self) -> bool:
        """A game that was won before its par arrived gets it now. Returns whether it did."""
        self._cancel()
        late = self._game.state.won and not self.settled
        while late and (played := self._wanted()) is not None:
            self._set(self._search_here(played), played)
        return late

    def _wanted(self) -> int | None:
        """After how many moves the position came whose par is needed next."""
        game = self._game
        if (par := game.par) is None:
            return game.par_counts_from
        if game.endgame_par or not game.has_endgame or (game.state.won and game.builds <= (par.builds or 0)):
            return None
        return game.talon_ran_out

    def _search_here(self, played: int) -> Par:
        game = self._game
        return fixed_par(game.rules, game.state_after(played), () if played else self._shipped, Budget(inf))

    def _set(self, found: Par, played: int) -> None:
        game = self._game
        if game.par is None:
            game.par_target = ParTarget(found.builds, found.proved, played)
        else:
            total = None if found.builds is None else game.steps[played - 1].builds + found.builds
            game.endgame_target = ParTarget(total, found.proved, played)

    def _adopt(self, search: _Search) -> None:
        if (found := search.job.result) and found.builds is not None:
            self._advisor.adopt(search.origin, found.moves)
        if search.origin is self._game.state and (total := self.total_on_line()) is not None:
            self._best_total = (search.origin, total)

    def _cancel(self) -> None:
        for search in filter(None, (self._for_par, self._for_line)):
            search.job.cancel()
        self._for_par = self._for_line = None
