"""What the table should point out in one frame."""

from dataclasses import dataclass, field

from game.engine.cards import Card
from game.ui.table.spots import Spot


@dataclass
class Marks:
    """Rings, lights and arrows, and the cards that the player has lifted."""

    playable: bool = True
    """Whether the cards that can move are outlined, and those out of play dimmed."""
    held: tuple[Card, ...] = ()
    carried: bool = False
    """Whether the held cards have left their pile."""
    tilt: float = 0
    rings: dict[Spot, tuple[str, int]] = field(default_factory=dict)
    """A colour's name, and how many cards from the spot down it goes round."""
    raised: tuple[Card, ...] = ()
    arrow: tuple[Spot, Spot] | None = None
    lit: frozenset[Card] = frozenset()
    """Cards to pick out in the talon, the stock or the waste."""
