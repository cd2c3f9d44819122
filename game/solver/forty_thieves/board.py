"""Forty Thieves positions as strings, one character a card.

Twins are the same character and the piles are kept sorted, since no rule tells them apart.
A card's code is `suit * length + height`, where the height counts from the base rank.

The searches for a verdict and for par share these short cuts, none of which adds a build to a line:

- One empty pile is tried, and a lone card is not moved to it unless that draws a refill. The results would
  differ only in the order of the piles.
- A card goes home at once if every copy of every card that could be built on it is home, and it changes no
  refill. A winning line still wins with that card's moves struck out. Its twin loses nothing, since each
  foundation of the suit has reached the rank below.
"""

from typing import Final, NamedTuple

from game.engine.cards import Card
from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import DEAL, FOOT, HOME, WASTE, Move, Place
from game.engine.state import State

Node = tuple[tuple[str, ...], str, str, int, int]
"""The piles, the waste, the stock, the redeals left, and the cards that are home.

The last holds a field of bits for each card code, counting its copies.
"""
Play = tuple[str | None, str | None]
"""The source pile (None for the waste) and the target pile (None for a foundation)."""

# Named tuples are several times slower to make, so these name the fields of a node and of a play.
PILES: Final = 0
WASTE_CARDS: Final = 1
TALON: Final = 2
REDEALS: Final = 3
HOME_CARDS: Final = 4
SOURCE: Final = 0
TARGET: Final = 1
DEALING: Play = ("", "")
_TABLEAUS_KEPT = 30_000


class Tableau(NamedTuple):
    """What the piles offer, whatever the waste holds."""

    tops: str
    plays: list[Play]
    is_forced: bool


class Board:
    """What stays the same through one search, and the moves between its nodes."""

    def __init__(self, rules: FortyThievesRules, state: State) -> None:
        self.rules = rules
        self.state = state
        self.length = length = rules.suits[0]
        self.refills = rules.spaces == "waste"
        self._bits = rules.packs.bit_length()
        suits = range(len(rules.suits))
        self.children: dict[str, str] = {}
        """The cards that may be built on each card."""
        for suit in suits:
            kin = suits if rules.build == "any-suit" else [suit]
            for height in range(length):
                below = [other * length + (height - 1) % length for other in kin]
                self.children[chr(suit * length + height)] = (
                    "".join(map(chr, below)) if height or rules.base == "dealt" else ""
                )
        self._parents = dict.fromkeys(self.children, "")
        for parent, children in self.children.items():
            for child in children:
                self._parents[child] += parent
        self.one_home = {card: 1 << ord(card) * self._bits for card in self.children}
        self._wants: dict[int, tuple[str, str]] = {}
        self._tableaus: dict[tuple[tuple[str, ...], int, bool], Tableau] = {}
        self.root = self.node_of(state)

    def node_of(self, state: State) -> Node:
        """Its base rank must be this board's."""
        return (
            tuple(sorted(self._piles(state))),
            self._text(state.waste),
            self._text(state.stock),
            state.redeals,
            sum(self.one_home[card] for pile in state.foundations for card in self._text(pile)),
        )

    def wants(self, home: int) -> tuple[str, str]:
        """The cards that a foundation takes, and those of them that nothing could be built on."""
        known = self._wants.get(home)
        if known is None:
            known = self._wants[home] = self._work_out_wants(home)
        return known

    def copies_home(self, home: int, card: str) -> int:
        return home >> ord(card) * self._bits & (1 << self._bits) - 1

    def last_copies(self, home: int) -> int:
        """A bit for the code of each card that has one copy still to go home."""
        bits, others = self._bits, self.rules.packs - 1
        field = (1 << bits) - 1
        return sum(1 << code for code in range(len(self.children)) if home >> code * bits & field == others)

    def _work_out_wants(self, home: int) -> tuple[str, str]:
        bits, packs, length = self._bits, self.rules.packs, self.length
        field = (1 << bits) - 1
        wanted = safe = ""
        for first in range(0, len(self.children), length):
            under = packs
            for code in range(first, first + length):
                copies = home >> code * bits & field
                if copies < under:
                    card = chr(code)
                    wanted += card
                    for child in self.children[card]:
                        if home >> ord(child) * bits & field < packs:
                            break
                    else:
                        safe += card
                    if not copies:
                        break
                under = copies
        return wanted, safe

    def plays(self, node: Node) -> list[Play]:
        """A safe foundation move if there is one; else every move but those that only swap piles."""
        piles, waste, stock, _, home = node
        key = (piles, home, self.refills and bool(waste or stock))
        tableau = self._tableaus.get(key)
        if tableau is None:
            if len(self._tableaus) > _TABLEAUS_KEPT:
                self._tableaus.clear()
            tableau = self._tableaus[key] = self._work_out_tableau(*key)
        plays = tableau.plays.copy()
        if tableau.is_forced:
            return plays
        if waste:
            card = waste[-1]
            wanted, safe = self.wants(home)
            if card in wanted:
                if card in safe and not self.refills:
                    return [(None, None)]
                plays.append((None, None))
            for parent in self._parents[card]:
                if parent in tableau.tops:
                    plays += [(None, pile) for pile in piles if pile[-1:] == parent]
            if not piles[0]:
                plays.append((None, ""))
        if self.may_deal(node):
            plays.append(DEALING)
        return plays

    def _work_out_tableau(self, piles: tuple[str, ...], home: int, refilling: bool) -> Tableau:
        wanted, safe = self.wants(home)
        filled = [pile for pile in piles if pile]
        tops = "".join([pile[-1] for pile in filled])
        plays: list[Play] = []
        for index, card in enumerate(tops):
            source = filled[index]
            if card in wanted:
                if card in safe and not (refilling and len(source) == 1):
                    return Tableau(tops, [(source, None)], True)
                plays.append((source, None))
            for parent in self._parents[card]:
                if parent in tops:
                    target = tops.find(parent)
                    while target >= 0:
                        if target != index:
                            plays.append((source, filled[target]))
                        target = tops.find(parent, target + 1)
            if not piles[0] and (len(source) > 1 or refilling):
                plays.append((source, ""))
        return Tableau(tops, plays, False)

    def may_deal(self, node: Node) -> bool:
        return bool(node[TALON] or (node[REDEALS] and node[WASTE_CARDS]))

    def after(self, node: Node, play: Play) -> Node:
        piles, waste, stock, redeals, home = node
        if play is DEALING:
            if stock:
                return piles, waste + stock[0], stock[1:], redeals, home
            return piles, "", waste, redeals - 1, home
        source, target = play
        changed = list(piles)
        if source is None:
            card, waste = waste[-1], waste[:-1]
        else:
            card, left = source[-1], source[:-1]
            if not left and self.refills:
                if waste:
                    left, waste = waste[-1], waste[:-1]
                else:
                    left, stock = stock[:1], stock[1:]
            changed[changed.index(source)] = left
        if target is None:
            home += self.one_home[card]
        else:
            changed[changed.index(target)] = target + card
        changed.sort()
        return tuple(changed), waste, stock, redeals, home

    def as_moves(self, plays: list[Play]) -> list[Move]:
        """The engine's moves for a line that starts at the root."""
        state, moves = self.state, []
        piles = self._piles(state)
        for play in plays:
            move = DEAL if play is DEALING else _as_move(piles, play)
            state = self.rules.apply(state, move)[0]
            for place in (move.source, move.target):
                if place.kind == FOOT:
                    piles[place.column] = self._text(sum(state.columns[place.column], ()))
            moves.append(move)
        return moves

    def as_move(self, state: State, play: Play) -> Move:
        return DEAL if play is DEALING else _as_move(self._piles(state), play)

    def _piles(self, state: State) -> list[str]:
        return [self._text(sum(column, ())) for column in state.columns]

    def _text(self, cards: tuple[Card, ...]) -> str:
        length, base = self.length, self.state.base_rank
        return "".join([chr(card.suit * length + (card.rank - base) % length) for card in cards])


def is_won(node: Node) -> bool:
    return not (node[PILES][-1] or node[WASTE_CARDS] or node[TALON])


def _as_move(piles: list[str], play: Play) -> Move:
    source, target = play
    origin = WASTE if source is None else Place(FOOT, piles.index(source))
    if target is None:
        return Move(origin, HOME)
    column = next(index for index, pile in enumerate(piles) if pile == target and index != origin.column)
    return Move(origin, Place(FOOT, column))
