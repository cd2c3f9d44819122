"""The tables of a seed. Each is a shipped position, laid in another deck, suits and order of columns.

Shared codes and past dates rely on the files in levels/sprint and on the lists here, so they never change.
"""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.files.errors import DataError
from game.content.files.reading import read_bytes
from game.content.language import tr
from game.content.levels.level import Level
from game.content.paths import data_root
from game.engine.cards import Card
from game.engine.errors import UserError
from game.engine.position import read_position
from game.engine.position_code import game_of_code, position_code
from game.engine.shuffle import shuffled
from game.engine.state import State
from game.sprint.seeds import derived

FIRST_GAME = "open-labyrinth"
"""Every Sprint begins on the deck that most players know. The files are written in its cards."""
OTHER_GAMES = (
    *("festivities-ii", "five-trumps-ii", "open-bamberger", "open-omiya", "open-punjabi", "open-sanskrit"),
    *("open-santali", "santali", "the-antiquarians-ii", "the-fiduciaries-ii", "the-menagerie-ii"),
    *("three-trumps-ii", "titania"),
)
TABLES_A_DECK = 4
SUITS, DEEPEST = 3, 6
"""A position uses at most this many suits, and this many of a suit's highest cards."""
TABLES_OF_PAR = {1: 2, 2: 4, 3: 6, 4: 8, 5: 10}
LAST_PAR = 6
"""Of every table after those."""


class SprintTable(NamedTuple):
    level: Level
    state: State
    par: int

    @property
    def code(self) -> str:
        return position_code(self.level.id, self.state)


class Tables:
    """There is no last one. `level` finds a game by its id."""

    def __init__(self, seed: int, level: Callable[[str], Level]) -> None:
        self.seed, self._level, self.first_level = seed, level, level(FIRST_GAME)
        self._games = [FIRST_GAME, *shuffled(OTHER_GAMES, derived(seed, "games"))]
        self._orders: dict[int, list[str]] = {}

    def __getitem__(self, index: int) -> SprintTable:
        par, place = _par_and_place(index)
        if par not in self._orders:
            self._orders[par] = shuffled(positions(par), derived(self.seed, "par", par))
        order, leg = self._orders[par], index // TABLES_A_DECK
        try:
            shipped = read_position(self.first_level.rules, order[place % len(order)])
        except UserError:
            raise DataError(positions_file(par), "", tr("is damaged")) from None
        level = self._level(self._games[leg % len(self._games)])
        suits = shuffled(
            _suits_of(level, derived(self.seed, "deck", leg)), derived(self.seed, "suits", index)
        )
        return SprintTable(level, _laid_in(level, suits, shipped, derived(self.seed, "columns", index)), par)


def table_of_code(code: str, level: Callable[[str], Level], index: int) -> SprintTable:
    """A table that was stored as its code, and was at `index` in its Sprint."""
    found = level(game_of_code(code, (FIRST_GAME, *OTHER_GAMES)))
    return SprintTable(found, found.rules.start(code), _par_and_place(index)[0])


def positions_file(par: int) -> Path:
    return data_root() / "levels" / "sprint" / f"par-{par}.txt"


@cache
def positions(par: int) -> Sequence[str]:
    if lines := read_bytes(positions_file(par)).decode(errors="replace").splitlines():
        return lines
    raise DataError(positions_file(par), "", tr("is damaged"))


def _par_and_place(index: int) -> tuple[int, int]:
    """With how many tables of that par come before."""
    for par, count in TABLES_OF_PAR.items():
        if index < count:
            return par, index
        index -= count
    return LAST_PAR, index


def _suits_of(level: Level, seed: int) -> list[int]:
    """Neighbours, since a deck's colours keep those furthest apart."""
    long = [suit for suit, length in enumerate(level.rules.suits) if length > DEEPEST]
    first = seed % (len(long) - SUITS + 1)
    return long[first : first + SUITS]


def _laid_in(level: Level, suits: Sequence[int], shipped: State, seed: int) -> State:
    highest = max(card.rank for card in shipped.cards)

    def changed(card: Card) -> Card:
        suit = suits[card.suit]
        return Card(suit, level.rules.suits[suit] - (highest - card.rank))

    columns = (tuple(tuple(map(changed, stack)) for stack in column) for column in shipped.columns)
    laid = shipped._replace(columns=tuple(shuffled(list(columns), seed)), foundations=())
    return level.rules.completed(laid)
