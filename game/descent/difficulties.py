"""The difficulties. A victory opens the next, and each keeps the burdens of those before it."""

from typing import NamedTuple

from game.content.language import msg
from game.descent.charms.effects import Perk, filled


class Difficulty(NamedTuple):
    """Pass `name` to `tr`."""

    name: str
    burden: str
    perk: Perk = Perk()
    rules_everywhere: bool = False
    """Whether ordinary tables have an elite's rule too."""
    sells_oil: bool = True
    previews: bool = True

    @property
    def sentence(self) -> str:
        return filled(self.burden, [self.perk])


DIFFICULTIES = (
    Difficulty(msg("Torchlight"), msg("The Descent as it is.")),
    Difficulty(
        msg("Lamplight"),
        msg("Every table has a rule of its own."),
        rules_everywhere=True,
    ),
    Difficulty(msg("Candlelight"), msg("You have {rewinds} fewer rewinds a floor."), Perk(rewinds=-2)),
    Difficulty(msg("Rushlight"), msg("Shops sell no oil."), sells_oil=False),
    Difficulty(msg("Embers"), msg("You have room for {slots} charm fewer."), Perk(slots=-1)),
    Difficulty(
        msg("Darkness"),
        msg("Guardians pay {guardian_oil} less oil, and nothing shows what a move would send home."),
        Perk(guardian_oil=-1),
        previews=False,
    ),
)


def in_force(difficulty: int) -> tuple[Difficulty, ...]:
    return DIFFICULTIES[: difficulty + 1]
