"""The rules of a Sprint. It has no clock of its own: time is what `tick` is given."""

from bisect import bisect_right
from typing import NamedTuple

from game.engine.moves import Move
from game.sprint.judge import Judge
from game.sprint.story import CLEARED, MISSED, SKIPPED
from game.sprint.tables import Tables

SECONDS, MISS_SECONDS = 180, 10
BONUSES = {5: 3, 12: 5, 20: 7, 30: 10}
"""The seconds that a combo adds on reaching each length. The last comes again after each `BONUS_REPEAT`."""
BONUS_REPEAT = 15
HOTTEST = len(BONUSES)


class Verdict(NamedTuple):
    """What a build did."""

    right: bool
    ends_table: bool
    seconds: int
    """Added to the clock; negative for a miss."""


class Stretch(NamedTuple):
    """From one length of combo that earns a bonus to the next."""

    start: int
    goal: int
    seconds: int


def stretch_of(combo: int) -> Stretch:
    start = 0
    for goal, seconds in BONUSES.items():
        if combo < goal:
            return Stretch(start, goal, seconds)
        start = goal
    start += (combo - start) // BONUS_REPEAT * BONUS_REPEAT
    return Stretch(start, start + BONUS_REPEAT, seconds)


class Sprint:
    """A timed one lasts until its clock runs out. An untimed one has a skip, and ends at its first miss."""

    def __init__(self, tables: Tables, timed: bool, story: str = "", builds: int = 0) -> None:
        """`story` and `builds` take up an untimed one at the start of a later table."""
        self.tables, self.timed, self.story = tables, timed, story
        self.builds = self.combo = self.best_combo = builds
        """`builds` counts the right ones."""
        self.left, self.seconds = float(SECONDS), 0.0
        self.misses: list[str] = []
        """Their position codes."""
        self.over = False
        self.judge = Judge(tables[len(story)])
        self._next: Judge | None = None

    @property
    def begun(self) -> bool:
        return bool(self.builds or self.story)

    @property
    def cleared(self) -> int:
        return self.story.count(CLEARED)

    @property
    def heat(self) -> int:
        """From 0 to `HOTTEST`: how many bonuses the combo has passed."""
        return bisect_right(list(BONUSES), self.combo)

    @property
    def can_skip(self) -> bool:
        return not (self.timed or self.over or SKIPPED in self.story)

    @property
    def coming(self) -> Judge:
        """Of the next table."""
        self._next = self._next or Judge(self.tables[len(self.story) + 1])
        return self._next

    def tick(self, seconds: float) -> None:
        if self.begun and not self.over:
            self.seconds += min(seconds, self.left) if self.timed else seconds
            self._add_time(-seconds)

    def build(self, move: Move) -> Verdict:
        """The move must be a legal build, and the Sprint not over."""
        if not self.judge.build(move):
            self.misses.append(self.judge.table.code)
            self.combo, self.over = 0, not self.timed
            self._add_time(-MISS_SECONDS)
            self._leave_table(MISSED)
            return Verdict(False, True, -MISS_SECONDS * self.timed)
        stretch, won = stretch_of(self.combo), self.judge.state.won
        self.builds, self.combo = self.builds + 1, self.combo + 1
        self.best_combo = max(self.best_combo, self.combo)
        bonus = stretch.seconds if self.timed and self.combo == stretch.goal else 0
        self._add_time(bonus)
        if won:
            self._leave_table(CLEARED)
        return Verdict(True, won, bonus)

    def skip(self) -> None:
        if self.can_skip:
            self._leave_table(SKIPPED)

    def _add_time(self, seconds: float) -> None:
        if self.timed:
            self.left = max(0, self.left + seconds)
            self.over = not self.left

    def _leave_table(self, letter: str) -> None:
        if not self.over:
            self.judge, self._next = self.coming, None
        self.story += letter
