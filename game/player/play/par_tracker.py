"""Sets a game's par, and keeps its advisor on the line with the fewest builds."""

from typing import NamedTuple

from game.engine.moves import is_build
from game.engine.state import State
from game.player.play.advisor import Advisor
from game.player.play.game import Game, ParTarget
from game.solver.background.process import Job, Priority
from game.solver.par import Par, find_par, par_within

PAR_SECONDS = 2.0
HINT_SECONDS = 1.0
LAST_MOMENT_SECONDS = 0.1


class _Search(NamedTuple):
    job: Job[Par]
    origin: State
    played: int


class ParTracker:
    """Par counts from the start, or from where a face-down talon ran out if nothing is built before that."""

    def __init__(self, game: Game, advisor: Advisor) -> None:
        self._game, self._advisor = game, advisor
        self._for_par: _Search | None = None
        self._for_line: _Search | None = None
        self._searched_again = False
        self._best_total: tuple[State, int] | None = None
        """A position, and the builds in all of the best line that was found from it."""

    @property
    def waits_for_talon(self) -> bool:
        return self._game.par_counts_from is None

    @property
    def searching(self) -> bool:
        return self._for_line is not None or (self._game.par is None and not self.waits_for_talon)

    def update(self) -> bool:
        """Returns whether par has just been set."""
        game = self._game
        if search := self._for_line:
            if search.origin is not game.state:
                search.job.cancel()
                self._for_line = None
            elif search.job.done:
                self._for_line = None
                self._adopt(search)
        if game.state.won and game.par and game.par.builds is None and not self._searched_again:
            # The search found no win, but now it has the player's to start from.
            game.par_target, self._searched_again = None, True
        if game.par is not None or (played := game.par_counts_from) is None:
            return False
        origin = game.state_after(played)
        if self._for_par is None or self._for_par.origin is not origin:
            self._cancel()
            self._for_par = self._search(played, PAR_SECONDS)
        if not self._for_par.job.done:
            return False
        search, self._for_par = self._for_par, None
        found = search.job.result
        game.par_target = ParTarget(found and found.builds, bool(found and found.proved), played)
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
            self._for_line = self._search(game.played, HINT_SECONDS)

    def total_on_line(self) -> int | None:
        """The builds that the game would end with if the advisor's line were followed."""
        line = self._advisor.line()
        return None if line is None else self._game.builds + sum(map(is_build, line))

    def close(self) -> bool:
        """A game that was won before its par arrived gets one from a brief search. Returns whether it did."""
        self._cancel()
        game, played = self._game, self._game.par_counts_from
        if game.par is not None or played is None or not game.state.won:
            return False
        found = find_par(game.rules, game.state_after(played), LAST_MOMENT_SECONDS, game.moves[played:])
        game.par_target = ParTarget(found.builds, found.proved, played)
        return True

    def _search(self, played: int, seconds: float) -> _Search:
        game, line = self._game, self._advisor.line()
        known = () if line is None else (*game.moves[played:], *line)
        origin = game.state_after(played)
        job = self._advisor.solver.submit(
            par_within, game.rules, origin, known, seconds=seconds, priority=Priority.AWAITED
        )
        return _Search(job, origin, played)

    def _adopt(self, search: _Search) -> None:
        if (found := search.job.result) and found.builds is not None:
            self._advisor.adopt(search.origin, found.moves)
        if search.origin is self._game.state and (total := self.total_on_line()) is not None:
            self._best_total = (search.origin, total)

    def _cancel(self) -> None:
        for search in filter(None, (self._for_par, self._for_line)):
            search.job.cancel()
        self._for_par = self._for_line = None
