"""Which puzzle Training offers, and the judging of first tries."""

import time
from collections.abc import Callable, Iterator

from game.content.levels.level import Level
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.puzzle_file import Puzzle, format_line
from game.player.profile import Profile
from game.player.records.results import Medal
from game.player.training.record import FIRST_TRIES, OFFERS, WINS, FirstTry, Form, Offer, Win
from game.player.training.reserve import Reserve, puzzles_of
from game.solver.background.process import SolverProcess

_NEW_RULES = ("kings", "hold-back", "draw-early", "twins", "bury")
"""The ideas that need more rules than an endgame's."""
_NEW_RULES_FROM = 1200
_EASIEST, _HARDEST = 550, 2200
"""The ratings that the composer reaches."""


class Training:
    """A puzzle that has been shown stays the offer, in every window, until its first try is decided."""

    def __init__(self, profile: Profile, solver: SolverProcess, level: Callable[[str], Level]) -> None:
        self._profile = profile
        self._offers, self._tries, self._wins = (
            profile.log(OFFERS),
            profile.log(FIRST_TRIES),
            profile.log(WINS),
        )
        self._reserve = Reserve(
            profile.document("training"), solver, level, lambda each: bool(self._offers.get(each))
        )

    @property
    def form(self) -> Form:
        return self._tries.totals(Form)

    def puzzle(self, puzzle_id: str) -> Puzzle | None:
        """One that has been shown."""
        offer = self._offers.get(puzzle_id)
        return next(iter(puzzles_of([offer.line] if offer else [])), None)

    def first_try(self, puzzle: Puzzle) -> FirstTry | None:
        return self._tries.get(puzzle.id)

    def undecided(self) -> Puzzle | None:
        self._profile.catch_up()
        last = self._offers.entries[-1:]
        return self.puzzle(last[0].id) if last and self._tries.get(last[0].id) is None else None

    def upcoming(self, but_for: Puzzle | None = None) -> Puzzle:
        """Nothing changes until it is shown."""
        waiting = self.undecided()
        return waiting if waiting and waiting != but_for else self._reserve.nearest(self._wanted_rating)

    def misses(self) -> Iterator[Puzzle]:
        """Those still to be won with gold, the latest first."""
        ids = (each for each in reversed(self.form.missed) if self.medal(each) is not Medal.GOLD)
        return filter(None, map(self.puzzle, ids))

    def miss_count(self) -> int:
        return sum(self.medal(each) is not Medal.GOLD for each in self.form.missed)

    def medal(self, puzzle_id: str) -> Medal:
        win = self._wins.get(puzzle_id)
        return next((medal for medal in Medal if win and win.medal == medal), Medal.NONE)

    def show(self, puzzle: Puzzle) -> None:
        """To take a new puzzle is to give up one that is undecided."""
        waiting = self.undecided()
        if self._offers.get(puzzle.id) is None:
            if waiting:
                self.decide(waiting, solved=False, seconds=0)
            # It must be the last, even on a clock that has been put back.
            at = max([time.time(), *(each.at + 0.001 for each in self._offers.entries[-1:])])
            self._offers.add(Offer(puzzle.id, at, format_line(puzzle)))
        self.compose_ahead()

    def decide(self, puzzle: Puzzle, solved: bool, seconds: float) -> None:
        """Only the first call for a puzzle counts, from whichever window it comes."""
        if self.first_try(puzzle) is None:
            self._profile.catch_up()
        if self.first_try(puzzle) is None:
            self._tries.add(
                FirstTry(puzzle.id, time.time(), solved, puzzle.rating, puzzle.ideas, round(seconds, 1))
            )
            self.compose_ahead()

    def won(self, puzzle: Puzzle, medal: Medal) -> None:
        self._wins.add(Win(puzzle.id, time.time(), int(medal)))

    def compose_ahead(self) -> None:
        """Half of the puzzles have any idea; the rest a chosen one, and most often a weak one."""
        form = self.form
        known = [idea for idea in IDEAS if idea not in _NEW_RULES or form.rating >= _NEW_RULES_FROM]
        weak = [idea for idea in known if form.strength(idea) < 0]
        chosen = known + weak * 5
        self._reserve.order(self._wanted_rating, [*chosen, *[None] * len(chosen)])

    @property
    def _wanted_rating(self) -> int:
        return max(_EASIEST, min(self.form.rating, _HARDEST))
