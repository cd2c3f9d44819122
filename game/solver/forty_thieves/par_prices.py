"""A guess at the builds that a two-pack position still needs, which orders the beam and proves nothing."""

from functools import cache
from math import log

from game.solver.forty_thieves.appraisal import when_wanted
from game.solver.forty_thieves.board import TALON, Board, Node
from game.solver.forty_thieves.par_weights import CardWeights, ParWeights

_RECENT = 0.3
"""The newest card's part in a heap's running mean of heights."""

_Weighted = tuple[tuple[int, float], ...]
"""Card codes, each with a weight."""
_Contents = tuple[int, int, float, float, float]
"""A heap's cards as bits, those that it holds twice, its least height and wait, and its mean height."""


@cache
def rounded_log(count: int) -> float:
    """The last digits of a logarithm may differ between machines, and the line found must not."""
    return round(log(count), 3)


class Prices:
    def __init__(self, board: Board, weights: ParWeights) -> None:
        self._board = board
        self._weights = weights
        self.piles = _Heaps(board, weights.bottom, weights.built, weights.loose)
        self._waste = _Heaps(board, weights.waste, weights.waste, weights.waste)
        self._early_waste = _Heaps(board, *[weights.before_redeal] * 3)
        self._tops = _prices_of_tops(board, weights)
        self._prospects = _prospects(board, weights)
        self._suits: dict[int, tuple[str, _Weighted]] = {}
        self._wants: dict[int, tuple[str, _Weighted]] = {}

    def of(self, node: Node) -> float:
        piles, waste, stock, redeals, home = node
        costs, tops = self.piles, self.tops(stock, redeals)
        total = self.wastes(redeals)[waste] + self.of_home(home, stock, redeals)
        for pile in piles:
            total += costs[pile] + tops[pile[-1:]]
        return total

    def of_home(self, home: int, stock: str, redeals: int) -> float:
        prospects, total = self._prospects[self._to_come(stock, redeals)], 0.0
        for code, weight in self.wants(home)[1]:
            total -= weight * prospects[code]
        return total

    def wastes(self, redeals: int) -> dict[str, float]:
        return self._early_waste if redeals else self._waste

    def tops(self, stock: str, redeals: int) -> dict[str, float]:
        """What each card costs as the last of a pile."""
        return self._tops[self._to_come(stock, redeals)]

    def wants(self, home: int) -> tuple[str, _Weighted]:
        """The card that each home pile wants, and its code with the weight of its prospect."""
        known = self._wants.get(home)
        if known is None:
            board, wanted = self._board, ""
            codes: _Weighted = ()
            span = board.length * board.rules.packs.bit_length()
            for suit in range(len(board.rules.suits)):
                # The bit above the suit's own tells empty suits apart.
                key = (home & (1 << span) - 1 << suit * span) | 1 << (suit + 1) * span
                cards, weighted = self._suits.get(key) or self._suits.setdefault(key, self._suit(home, suit))
                wanted, codes = wanted + cards, codes + weighted
            known = self._wants[home] = wanted, codes
        return known

    def _suit(self, home: int, suit: int) -> tuple[str, _Weighted]:
        board, weights = self._board, self._weights
        first = suit * board.length
        copies = [board.copies_home(home, chr(first + height)) for height in range(board.length)]
        heights = [sum(count > pile for count in copies) for pile in range(board.rules.packs)]
        weighted = tuple(
            (first + height, weights.lagging_home if pile else weights.leading_home)
            for pile, height in enumerate(heights)
            if height < board.length
        )
        return "".join(chr(code) for code, _ in weighted), weighted

    def _to_come(self, stock: str, redeals: int) -> int:
        # The order of the talon after a redeal depends on the play before it, so it is not tabulated.
        return len(stock) if redeals == self._board.state.redeals else 0


class _Heaps(dict[str, float]):
    """The price of each pile or waste: the sum, over its cards, of a price for lying on those below."""

    def __init__(self, board: Board, bottom: CardWeights, built: CardWeights, loose: CardWeights) -> None:
        super().__init__({"": 0.0})
        self._bottom, self._built, self._loose = bottom, built, loose
        self._children, self._length = board.children, board.length
        self._waits = when_wanted(board)
        self._contents: dict[str, _Contents] = {}

    def __missing__(self, heap: str) -> float:
        under, code, length = heap[:-1], ord(heap[-1]), self._length
        rank, bit, wait = code % length, 1 << code, self._waits[code]
        height = rank / (length - 1 or 1)
        price = self[under]
        if not under:
            self._contents[heap] = bit, 0, height, wait, height
            price = self[heap] = self._bottom.one + self._bottom.height * height
            return price
        weights = self._built if heap[-1] in self._children[under[-1]] else self._loose
        one, high, blocks, gap, kin, pair, delay, twin, parent, child, depth, above = weights
        cards, twice, lowest, soonest, mean = self._contents[under]
        price += one + high * height + depth * rounded_log(len(under)) * (1 - height)
        if height > lowest:
            price += blocks + gap * (height - lowest)
            lower_kin = bit - (bit >> rank)
            if cards & lower_kin:
                price += kin + (pair if twice & lower_kin else 0) + (child if cards & bit >> 1 else 0)
        else:
            lowest = height
        if wait > soonest:
            price += delay * (wait - soonest)
        else:
            soonest = wait
        if height > mean:
            price += above * (height - mean)
        if cards & bit:
            price += twin
        if cards & bit << 1 and height < 1:
            price += parent
        self._contents[heap] = (
            cards | bit,
            twice | cards & bit,
            lowest,
            soonest,
            mean + _RECENT * (height - mean),
        )
        self[heap] = price
        return price


def _prices_of_tops(board: Board, weights: ParWeights) -> list[dict[str, float]]:
    """For each size of the talon. A card is cheaper by the run that the talon could build on it."""
    heights = {card: weights.high_top * (ord(card) % board.length) / board.length for card in board.children}
    runs = dict.fromkeys(board.children, 0.0)
    tables = [heights | {"": 0.0}]
    for turned in reversed(board.root[TALON]):
        longer = 1 + runs[turned]
        runs = {
            card: longer if turned in board.children[card] else run * weights.pile_fade
            for card, run in runs.items()
        }
        tables.append(
            {card: heights[card] - weights.pile_prospect * run for card, run in runs.items()} | {"": 0.0}
        )
    return tables


def _prospects(board: Board, weights: ParWeights) -> list[list[float]]:
    """For each size of the talon and each card wanted, how many of the talon could go straight home.

    The cards between them may come from the table or the waste, at a price.
    """
    piles, waste, stock, _, _ = board.root
    fetching: dict[str, float] = {}
    for pile in piles:
        for depth, card in enumerate(reversed(pile)):
            price = weights.from_pile + weights.each_cover * depth
            fetching[card] = min(price, fetching.get(card, price))
    tables = [[0.0] * len(board.children)]
    for dealt in reversed(range(len(stock))):
        later, turned = tables[-1], ord(stock[dealt])
        prices = dict.fromkeys(waste + stock[:dealt], weights.from_waste) | fetching
        table = [prospect * weights.home_fade for prospect in later]
        table[turned] = max(table[turned], 1 + (later[turned + 1] if (turned + 1) % board.length else 0))
        for card in sorted(prices, reverse=True):
            code = ord(card)
            if (code + 1) % board.length and table[code + 1] - prices[card] > table[code]:
                table[code] = table[code + 1] - prices[card]
        tables.append(table)
    return tables
