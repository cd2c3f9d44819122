"""How bad a position looks: a cost for each card not yet home, by what it lies on.

The costs only order the search, so they can slow it down but never make it wrong.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.solver.forty_thieves.board import DEALING, REDEALS, TALON, Board, Node, Play

_FADE = 0.96
"""A prospect is worth this much less for each card that must be turned first."""


class Weights(NamedTuple):
    """What each fact about a card costs."""

    one: int = 0
    """Being there at all."""
    height: int = 0
    """Its place on the foundation, from 0 to 1."""
    lower: int = 0
    """Each lower card under it."""
    kin: int = 0
    """Having a lower card of its own suit under it."""
    low: int = 0
    """Each card under it, scaled from 1 for the base rank to 0 for the last."""
    delay: int = 0
    """The share of the stock that must be turned between a card under it being wanted and its own turn."""
    higher: int = 0
    """Being higher than the card right under it."""
    twin: int = 0
    """Having its twin under it."""
    pair: int = 0
    """Having both twins of a lower card of its suit under it."""
    each_kin: int = 0
    """Each lower card of its own suit under it."""
    parent: int = 0
    """Each card under it of its suit and the next rank up."""
    child: int = 0
    """The same for the next rank down."""


class Weighting(NamedTuple):
    bottom: Weights
    """For the first card of a pile."""
    built: Weights
    """For a card that lies on one it could be built on."""
    loose: Weights
    waste: Weights
    before_redeal: int
    """For a card in the waste that will come round again."""
    high_top: int = 0
    """For the height of each pile's last card."""
    pile_prospect: int = 0
    """Taken off for each card that could come straight from the stock onto a pile."""
    home_prospect: int = 0
    """The same for the foundations."""


Outlook = tuple[dict[str, int], dict[str, int]]
"""What each card costs as the last of a pile, and as the next that a foundation wants."""


class _Costs(dict[str, int]):
    """The cost of each heap of cards, worked out when it is first asked for."""

    def __init__(self, cost_of_top: Callable[[str], int]) -> None:
        super().__init__({"": 0})
        self._cost_of_top = cost_of_top

    def __missing__(self, cards: str) -> int:
        cost = self[cards] = self[cards[:-1]] + self._cost_of_top(cards)
        return cost


class Appraisal:
    def __init__(self, board: Board, weighting: Weighting) -> None:
        self._board = board
        prices = _Prices(board, weighting)
        self._piles = _Costs(prices.in_pile)
        self._last_waste = _Costs(prices.in_waste)
        self._early_waste = _Costs(lambda _: weighting.before_redeal)
        self._outlooks = _outlooks(board, weighting)

    def cost(self, node: Node) -> int:
        piles, waste, _, redeals, home = node
        costs, (tops, wanted) = self._piles, self._outlook(node)
        total = (self._early_waste if redeals else self._last_waste)[waste]
        for pile in piles:
            total += costs[pile] + tops[pile[-1:]]
        for card in self._board.wants(home)[0]:
            total += wanted[card]
        return total

    def changes(self, node: Node, cost: int, plays: list[Play]) -> list[int]:
        """What each play would add to the node's cost, for the most part without making it."""
        board, piles, (tops, wanted) = self._board, self._piles, self._outlook(node)
        _, waste, _, redeals, home = node
        wastes = self._early_waste if redeals else self._last_waste
        changes = []
        for play in plays:
            source, target = play
            if play is DEALING:
                changes.append(self.cost(board.after(node, play)) - cost)
                continue
            if source is None:
                card = waste[-1]
                change = wastes[waste[:-1]] - wastes[waste]
            else:
                card, left = source[-1], source[:-1]
                change = -piles[source] - tops[card]
                if not left and board.refills:
                    if not waste:
                        changes.append(self.cost(board.after(node, play)) - cost)
                        continue
                    left = waste[-1]
                    change += wastes[waste[:-1]] - wastes[waste]
                change += piles[left] + tops[left[-1:]]
            if target is None:
                change += sum(map(wanted.__getitem__, board.wants(home + board.one_home[card])[0]))
                change -= sum(map(wanted.__getitem__, board.wants(home)[0]))
            else:
                change += piles[target + card] + tops[card] - piles[target] - tops[target[-1:]]
            changes.append(change)
        return changes

    def _outlook(self, node: Node) -> Outlook:
        # The order of the stock after a redeal depends on the play before it, so it is not tabulated.
        return self._outlooks[len(node[TALON]) if node[REDEALS] == self._board.root[REDEALS] else 0]


class _Prices:
    """What the last card of a heap costs. Apart from the tables of costs, so that they make no cycle."""

    def __init__(self, board: Board, weighting: Weighting) -> None:
        self._board = board
        self._weighting = weighting
        self._wanted_at = when_wanted(board)

    def in_waste(self, cards: str) -> int:
        return self._cost_of_top(cards, self._weighting.waste)

    def in_pile(self, cards: str) -> int:
        if len(cards) == 1:
            return self._cost_of_top(cards, self._weighting.bottom)
        is_built = cards[-1] in self._board.children[cards[-2]]
        return self._cost_of_top(cards, self._weighting.built if is_built else self._weighting.loose)

    def _cost_of_top(self, cards: str, weights: Weights) -> int:
        length, wanted_at = self._board.length, self._wanted_at
        top = ord(cards[-1])
        height = top % length
        lower = kin = pair = heights = 0
        earliest = wanted_at[top]
        for code in map(ord, cards[:-1]):
            under = code % length
            heights += under
            if under < height:
                lower += 1
                if top - code == height - under:
                    kin += 1
                    pair |= cards.count(chr(code)) > 1
            if wanted_at[code] < earliest:
                earliest = wanted_at[code]
        highest = length - 1 or 1
        return round(
            weights.one
            + weights.height * height / highest
            + weights.lower * lower
            + weights.kin * (kin > 0)
            + weights.each_kin * kin
            + weights.low * (len(cards) - 1 - heights / highest)
            + weights.delay * (wanted_at[top] - earliest)
            + weights.higher * (len(cards) > 1 and height > ord(cards[-2]) % length)
            + weights.twin * (cards[-1] in cards[:-1])
            + weights.pair * pair
            + (weights.parent * cards.count(chr(top + 1)) if height < length - 1 else 0)
            + (weights.child * cards.count(chr(top - 1)) if height else 0)
        )


def _outlooks(board: Board, weighting: Weighting) -> list[Outlook]:
    """One for each size of the stock, worked out from the last card back."""
    length = board.length
    heights = {card: weighting.high_top * (ord(card) % length) / length for card in board.children}
    falling = rising = dict.fromkeys(board.children, 0.0)
    outlooks = []
    for turned in ["", *reversed(board.root[TALON])]:
        if turned:
            run_down = 1 + falling[turned]
            run_up = 1 + (rising[chr(ord(turned) + 1)] if (ord(turned) + 1) % length else 0)
            falling = {card: run * _FADE for card, run in falling.items()}
            rising = {card: run * _FADE for card, run in rising.items()} | {turned: run_up}
            if (ord(turned) + 1) % length:
                falling[chr(ord(turned) + 1)] = run_down
        tops = {card: round(heights[card] - weighting.pile_prospect * run) for card, run in falling.items()}
        wanted = {card: round(-weighting.home_prospect * run) for card, run in rising.items()}
        outlooks.append((tops | {"": 0}, wanted))
    return outlooks


def when_wanted(board: Board) -> list[float]:
    """For each card, the share of the stock that is turned before all the cards below it have appeared."""
    stock = board.root[TALON]
    shares: list[float] = []
    for code in range(len(board.children)):
        if code % board.length:
            below = chr(code - 1)
            hidden = stock.count(below) == board.rules.packs
            shares.append(max(shares[-1], (stock.index(below) + 1) / len(stock) if hidden else 0))
        else:
            shares.append(0)
    return shares
