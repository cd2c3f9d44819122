"""What a cleared table pays: oil, and points times a multiplier."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.content.language import msg
from game.descent.charms import CHARMS
from game.descent.ladder import HOTTER, RUNGS
from game.descent.maze import Kind, Room
from game.descent.spells import SPELLS
from game.descent.twists import Build

POINTS_FOR_PAR = {Kind.TABLE: 100, Kind.RUSH: 100, Kind.ELITE: 150, Kind.GUARDIAN: 200}
LONGEST_STREAK = 3
RUSH_POINTS = 600
"""For the whole clock. Without it, a rush cleared at par earns half."""
LOW_OIL = 4
_LEAST_PAID_PAR = 2


class Stakes(NamedTuple):
    """How the run stands at a table."""

    room: Room
    charms: Collection[str]
    oil: int
    capacity: int
    streak: int
    rung: int

    @property
    def par(self) -> int:
        return self.room.table.par if self.room.table else 0

    @property
    def rush_seconds(self) -> int:
        return 30 + 20 * self.par

    def over_par(self, builds: Sequence[Build]) -> int:
        """Below zero for under par. Builds that a charm pays for do not count."""
        by_charm = {build.charm for build in builds}
        free = ("tinder" in self.charms and bool(by_charm & SPELLS.keys())) + ("key" in by_charm)
        return len(builds) - free - self.par

    def oil_change(self, builds: Sequence[Build]) -> int:
        """If the table is cleared with these builds."""
        over = self.over_par(builds)
        if over <= 0:
            return -over + (over == 0 and "olive" in self.charms)
        burn = (self.room.twist.burn if self.room.twist else 1) + (self.rung >= HOTTER)
        return -burn * (over - ("thread" in self.charms))


class Line(NamedTuple):
    """Pass `label` to `tr`."""

    label: str
    points: int = 0
    multiplier: int = 0


class Tally(NamedTuple):
    lines: tuple[Line, ...]
    oil: int
    """The change, before a full lamp spills any."""
    over_par: int

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def multiplier(self) -> int:
        return sum(line.multiplier for line in self.lines)

    @property
    def score(self) -> int:
        return self.points * self.multiplier


def tally(stakes: Stakes, builds: Sequence[Build], cascade: int, seconds: int | None) -> Tally:
    """`cascade` is how many cards went home after the last build."""
    kind, over, oil = stakes.room.kind, stakes.over_par(builds), stakes.oil_change(builds)
    lines = [
        Line(msg("Table"), POINTS_FOR_PAR[kind] * max(stakes.par, _LEAST_PAID_PAR), 1),
        Line(msg("Time left"), _time_points(stakes, over, seconds) if kind is Kind.RUSH else 0),
        Line(msg("Streak at par"), 0, min(stakes.streak + 1, LONGEST_STREAK) * (over <= 0)),
        Line(msg("Under par"), 0, max(0, -over)),
        Line(RUNGS[stakes.rung].name, 50 * stakes.rung),
    ]
    # Builds past par score nothing, or shuffling cards about would pay.
    scoring = builds[: stakes.par]
    joins = [build for build in scoring if not build.parks and build.charm not in ("hook", "plumb", "wheel")]
    bonuses = {
        "loom": (100 * len(joins), 0),
        "square": (120 * sum(build.parks for build in scoring), 0),
        "comet": (8 * cascade, 0),
        "chalice": (300 * max(0, stakes.oil + oil - stakes.capacity), 0),
        "bell": (0, 2 * sum(bool(build.charm) for build in scoring)),
        "ember": (0, 3 * (stakes.oil <= LOW_OIL)),
        "laurel": (0, 2 * (kind in (Kind.ELITE, Kind.GUARDIAN))),
    }
    lines += [Line(CHARMS[charm].name, *bonus) for charm, bonus in bonuses.items() if charm in stakes.charms]
    return Tally(tuple(line for line in lines if line.points or line.multiplier), oil, over)


def _time_points(stakes: Stakes, over: int, seconds: int | None) -> int:
    if seconds is None:
        return RUSH_POINTS // 2 * (over <= 0)
    return RUSH_POINTS * max(0, stakes.rush_seconds - seconds) // stakes.rush_seconds
