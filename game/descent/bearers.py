"""The lamp-bearers, who start differently."""

from typing import NamedTuple

from game.content.language import msg, tr
from game.descent.charms.effects import Perk


class Bearer(NamedTuple):
    """Pass `name` to `tr`. Its picture is `maze/bearer-ID.svg`."""

    id: str
    name: str
    words: str
    guardians: int = 0
    """How many must have fallen, over all runs, before it can be chosen."""
    oil: int = 8
    coins: int = 10
    charms: tuple[str, ...] = ()
    perk: Perk = Perk(capacity=12, slots=5, rewinds=3)

    @property
    def sentence(self) -> str:
        return tr(self.words, oil=self.oil, coins=self.coins, **self.perk._asdict())


SEEKER = Bearer("seeker", msg("The Seeker"), msg("Starts with {oil} oil and {coins} coins."))
PILGRIM = Bearer(
    "pilgrim",
    msg("The Pilgrim"),
    msg(
        "Has room for only {slots} charms and {capacity} oil, but "
        "tables pay {table_oil} more oil, which builds burn first."
    ),
    guardians=1,
    oil=5,
    perk=Perk(capacity=8, slots=3, rewinds=3, table_oil=1, on_credit=1),
)
_OTHERS = (
    Bearer(
        "merchant",
        msg("The Merchant"),
        msg("Starts with {coins} coins and room for {slots} charms, but only {oil} oil."),
        guardians=4,
        oil=5,
        coins=22,
        perk=Perk(capacity=12, slots=6, rewinds=3),
    ),
    Bearer(
        "witch",
        msg("The Witch"),
        msg("Starts with the Needle, but has no coins and {rewinds} rewind a floor."),
        guardians=8,
        coins=0,
        charms=("needle",),
        perk=Perk(capacity=12, slots=5, rewinds=1),
    ),
)
BEARERS = {bearer.id: bearer for bearer in (SEEKER, PILGRIM, *_OTHERS)}
