"""The charms. What they do is in `rules.py`, `spells.py`, `tally.py` and `run.py`."""

from enum import Enum, auto
from typing import NamedTuple

from game.content.language import msg


class Use(Enum):
    SPELL = auto()
    """Chosen from the charm bar, and then aimed at a card. That counts as a build."""
    BEND = auto()
    """Allows ordinary moves that the game would refuse."""
    OIL = auto()
    SCORE = auto()


class Charm(NamedTuple):
    """Pass `name` and `sentence` to `tr`."""

    id: str
    use: Use
    name: str
    sentence: str
    locked: bool = False
    """Whether it must be earned before runs offer it."""

    @property
    def bends_a_rule(self) -> bool:
        return self.use in (Use.SPELL, Use.BEND)


_ALL = (
    Charm("hook", Use.SPELL, msg("Fish Hook"),
          msg("Twice a floor, pull home a buried card that its foundation needs.")),
    Charm("plumb", Use.SPELL, msg("Plumb Line"),
          msg("Twice a floor, drop a buried card to the foot of its column.")),
    Charm("wheel", Use.SPELL, msg("Wheel"),
          msg("Twice a floor, move a column's head to its foot, or its foot to its head.")),
    Charm("needle", Use.SPELL, msg("Needle"),
          msg("Twice a floor, join a head or a foot to the next card up in its suit, wherever that lies.")),
    Charm("shears", Use.SPELL, msg("Shears"),
          msg("Twice a floor, move a card and all below it to an empty column."), locked=True),
    Charm("lodestone", Use.SPELL, msg("Lodestone"),
          msg("Twice a floor, make a head or a foot draw the next card down in its suit to itself."),
          locked=True),
    Charm("crown", Use.BEND, msg("Crown"), msg("You may build on heads as well as on feet.")),
    Charm("mask", Use.BEND, msg("Mask"),
          msg("Once a table, you may build on a foot one rank higher in any suit.")),
    Charm("ladder", Use.BEND, msg("Rope Ladder"),
          msg("Once a table, you may build on any higher foot of the same suit.")),
    Charm("key", Use.BEND, msg("Skeleton Key"),
          msg("Any card may fill an empty column, and the first to do so against the rules burns no oil.")),
    Charm("thread", Use.OIL, msg("Ariadne's Thread"),
          msg("The first build over par on each table burns no oil.")),
    Charm("flask", Use.OIL, msg("Flask"), msg("The lamp holds 3 more oil, and gains them now.")),
    Charm("olive", Use.OIL, msg("Olive Branch"), msg("A table cleared at exactly par pays 1 more oil.")),
    Charm("sandals", Use.OIL, msg("Winged Sandals"),
          msg("Giving up a table costs 2 less oil, and keeps your streak.")),
    Charm("tinder", Use.OIL, msg("Tinderbox"),
          msg("The first charm that you aim on each table burns no oil.")),
    Charm("whetstone", Use.OIL, msg("Whetstone"),
          msg("Charms that work twice a floor work four times."), locked=True),
    Charm("phoenix", Use.OIL, msg("Phoenix Feather"),
          msg("The first time that the lamp goes out, it lights again with 6 oil."), locked=True),
    Charm("loom", Use.SCORE, msg("Loom"), msg("Each join within par scores 100 points.")),
    Charm("square", Use.SCORE, msg("Mason's Square"),
          msg("Each build to an empty column within par scores 120 points.")),
    Charm("comet", Use.SCORE, msg("Comet"),
          msg("Each card that goes home after your last build scores 8 points.")),
    Charm("bell", Use.SCORE, msg("Bell"),
          msg("Each move that only a charm allows adds 2 to the multiplier.")),
    Charm("ember", Use.SCORE, msg("Ember"),
          msg("Add 3 to the multiplier at a table that you come to with 4 oil or less."), locked=True),
    Charm("chalice", Use.SCORE, msg("Chalice"),
          msg("Each measure of oil that spills from a full lamp scores 300 points."), locked=True),
    Charm("laurel", Use.SCORE, msg("Laurel"),
          msg("Add 2 to the multiplier at elite tables and guardians."), locked=True),
)  # fmt: skip

CHARMS = {charm.id: charm for charm in _ALL}
STARTING_POOL = frozenset(charm.id for charm in _ALL if not charm.locked)
USES_A_FLOOR = 2
