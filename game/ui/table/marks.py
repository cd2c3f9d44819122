"""What the table should point out in one frame."""

from dataclasses import dataclass, field

from game.engine.cards import Card
from game.engine.moves import DEAL, Move
from game.engine.rules import Rules
from game.engine.state import State
from game.ui.table.spots import Spot, landing, spot_of

_TAGS = {1: "higher", -1: "lower", 0: "found"}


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
    arrows: list[tuple[Spot, Spot, str]] = field(default_factory=list)
    spotlight: frozenset[Card] = frozenset()
    """If there are any, every other card in the columns is dimmed."""
    dimming: float = 2
    """How deeply."""
    wanted: frozenset[Card] = frozenset()
    """Those that a home pile takes next."""
    tags: dict[Card, int] = field(default_factory=dict)
    """1 or -1 for a neighbour of the card pointed at, and 0 for a card that was looked for."""
    chosen: Card | None = None
    """The card in the ribbon that would be dealt to."""
    runs: bool = False
    """Whether a run can be picked up whole."""

    tints: dict[Card, str] = field(default_factory=dict)
    """Cards to wash with a colour, by its name."""
    players_turn: bool = True
    """While the table plays itself, no card is marked as one that can move."""

    def tab_for(self, card: Card) -> str:
        """The kind of tab behind it; empty for none."""
        return _TAGS[self.tags[card]] if card in self.tags else "wanted" * (card in self.wanted)

    def show(self, rules: Rules, state: State, move: Move, colour: str, ringed: bool = True) -> None:
        """Points out a move: by an arrow, or for a deal by a ring on the talon."""
        source = spot_of(state, move.source, move.size)
        if move == DEAL:
            self.rings[source] = (colour, 1)
            return
        target = landing(rules, state, move)
        self.arrows.append((source, target, colour))
        if ringed:
            self.rings |= {source: (colour, move.size), target: (colour, 1)}
