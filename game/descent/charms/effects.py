"""What a charm is, and the four kinds of effect that charms, lamp-bearers and difficulties are made of."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.content.language import msg, tr
from game.descent.table.position import Pack, Position
from game.solver.labyrinth.board import Play


class Family(Enum):
    CASCADES = msg("Cascades")
    JOINS = msg("Joins")
    SPACES = msg("Empty columns")
    HEADS = msg("Heads")
    SUITS = msg("Suits")
    OIL = msg("Oil")
    MONEY = msg("Money")


class Signal(Enum):
    """Something that happens at a table, with an amount. The amount is 1 unless it is named here."""

    JOIN = auto()
    """The cards moved."""
    FILL = auto()
    """A build to an empty column."""
    FROM_HEAD = auto()
    SAME_SUIT = auto()
    """A build in the suit of the one before."""
    CHARMED = auto()
    """A move that only a charm allows."""
    PRY = auto()
    QUIET = auto()
    """A build that sends no card home."""
    CASCADE = auto()
    """The cards that a move sends home."""
    SUITS_SENT = auto()
    """How many suits those are of."""
    EMPTIED = auto()
    """The columns that a move empties, unless it clears the table."""
    SUIT_DONE = auto()
    """The suits that a move completes, unless it clears the table."""
    AT_PAR = auto()
    GUTTERING = auto()
    """A table cleared on the last of the oil."""
    PURSE = auto()
    """The coins held on clearing a table."""
    SPILL = auto()
    """The oil that a full lamp cannot take."""
    OIL_PAID = auto()
    COINS_PAID = auto()
    """These two come from other charms."""
    LAMP_OUT = auto()


class Gain(NamedTuple):
    oil: int = 0
    coins: int = 0
    points: int = 0
    multiplier: int = 0
    charges: int = 0

    def times(self, count: int) -> "Gain":
        return Gain(*(count * each for each in self))


class When(NamedTuple):
    """Pays on a signal."""

    signal: Signal
    gain: Gain
    least: int = 1
    """The amount that the signal needs."""
    each: int = 0
    """If set, it pays for each so many of the amount."""
    every: int = 1
    """It counts signals over the whole run, and pays for one in so many."""
    most: int = 0
    """If set, how many times it pays at one table."""
    used_up: bool = False
    """Whether the charm is gone once it has paid."""


class Perk(NamedTuple):
    """Lasting changes, which add up."""

    capacity: int = 0
    slots: int = 0
    rewinds: int = 0
    """For each floor."""
    uses: int = 0
    """Of each charm that has uses, for each floor."""
    discount: int = 0
    table_oil: int = 0
    guardian_oil: int = 0
    table_coins: int = 0
    unbound: int = 0
    """No room's rule forbids a build."""
    on_credit: int = 0
    """Builds burn what the table will pay before the lamp's own oil."""

    @classmethod
    def total(cls, perks: Iterable["Perk"]) -> "Perk":
        return cls(*map(sum, zip(*perks, strict=True)))


class Spell(NamedTuple):
    """Aimed at a stack. That is a build, which no room's rule forbids."""

    work: Callable[[Position, int, int], Position | None]
    """Given a column and the index of a stack in it. None if it can do nothing there."""
    prompt: str
    uses: int = 2
    """For each floor."""
    joins: bool = False


class Bend(NamedTuple):
    """Allows builds that the game would refuse."""

    builds: Callable[[Pack, Position], Iterable[Play]]
    lays: bool = False
    """Whether the cards lie on their target without joining it."""
    uses: int = 0
    """If set, for each floor."""


Effect = When | Perk | Spell | Bend


def filled(sentence: str, effects: Iterable[Effect]) -> str:
    """Translated, with each `{field}` taken from the effect that sets it."""
    return tr(sentence, **dict(pair for effect in effects for pair in _numbers(effect)))


def _numbers(effect: Effect | Gain) -> Iterator[tuple[str, int]]:
    for name, value in effect._asdict().items():
        if isinstance(value, Gain):
            yield from _numbers(value)
        elif isinstance(value, int) and value:
            yield name, abs(value)


class Charm:
    """Its picture is `maze/charm-ID.svg`. Pass `name` to `tr`."""

    def __init__(
        self, id: str, price: int, name: str, sentence: str, *effects: Effect, locked: bool = False
    ) -> None:
        """A `locked` one must be earned before runs offer it."""
        self.id, self.price, self.name, self.locked = id, price, name, locked
        self._sentence, self._effects = sentence, effects
        self.triggers = [each for each in effects if isinstance(each, When)]
        self.perk = next((each for each in effects if isinstance(each, Perk)), Perk())
        self.spell = next((each for each in effects if isinstance(each, Spell)), None)
        self.bend = next((each for each in effects if isinstance(each, Bend)), None)
        self.uses = sum(each.uses for each in effects if isinstance(each, Spell | Bend))

    @property
    def sentence(self) -> str:
        return filled(self._sentence, self._effects)

    def works_beside(self, others: Sequence["Charm"]) -> bool:
        """False if it could do nothing until some other charm is held."""
        gains = [trigger.gain for each in others for trigger in each.triggers]
        raised = {
            Signal.CHARMED: any(each.spell or each.bend for each in others),
            Signal.OIL_PAID: any(gain.oil for gain in gains),
            Signal.COINS_PAID: any(gain.coins for gain in gains),
        }
        recharges = self.perk.uses or any(each.gain.charges for each in self.triggers)
        return (not recharges or any(each.uses for each in others)) and all(
            raised.get(each.signal, True) for each in self.triggers
        )
