"""How bad a position looks: a cost for each card not yet home, by what it lies on.

The costs only order the search, so they can slow it down but never make it wrong.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.solver.forty_thieves.board import DEALING, Board, Node, Play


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


class Taste(NamedTuple):
    bottom: Weights
    """For the first card of a pile."""
    built: Weights
    """For a card that lies on one it could be built on."""
    loose: Weights
    waste: Weights
    before_redeal: int
    """For a card in the waste that will come round again."""
    move: int


class _Costs(dict[str, int]):
    """The cost of each heap of cards, worked out when it is first asked for."""

    def __init__(self, cost_of_top: Callable[[str], int]) -> None:
        super().__init__({"": 0})
        self._cost_of_top = cost_of_top

    def __missing__(self, cards: str) -> int:
        cost = self[cards] = self[cards[:-1]] + self._cost_of_top(cards)
        return cost


class Appraisal:
    def __init__(self, board: Board, taste: Taste) -> None:
        self._board = board
        self._taste = taste
        self._wanted_at = _when_wanted(board)
        self._piles = _Costs(self._cost_in_pile)
        self._last_waste = _Costs(lambda cards: self._cost_of_top(cards, taste.waste))
        self._early_waste = _Costs(lambda _: taste.before_redeal)

    def cost(self, node: Node) -> int:
        wastes = self._early_waste if node[3] else self._last_waste
        return sum(map(self._piles.__getitem__, node[0])) + wastes[node[1]]

    def changes(self, node: Node, plays: list[Play]) -> list[int]:
        """What each play would add to the cost, which is much quicker than making it."""
        board, piles, move = self._board, self._piles, self._taste.move
        waste = node[1]
        wastes = self._early_waste if node[3] else self._last_waste
        changes = []
        for play in plays:
            source, target = play
            if source is None:
                card = waste[-1]
                change = wastes[waste[:-1]] - wastes[waste]
            elif play is DEALING and node[2]:
                changes.append(move + wastes[waste + node[2][0]] - wastes[waste])
                continue
            elif play is DEALING or (board.refills and len(source) == 1):
                changes.append(move + self.cost(board.after(node, play)) - self.cost(node))
                continue
            else:
                card = source[-1]
                change = piles[source[:-1]] - piles[source]
            if target is not None:
                change += piles[target + card] - piles[target]
            changes.append(move + change)
        return changes

    def _cost_in_pile(self, cards: str) -> int:
        if len(cards) == 1:
            return self._cost_of_top(cards, self._taste.bottom)
        is_built = cards[-1] in self._board.children[cards[-2]]
        return self._cost_of_top(cards, self._taste.built if is_built else self._taste.loose)

    def _cost_of_top(self, cards: str, weights: Weights) -> int:
        length, wanted_at = self._board.length, self._wanted_at
        top = ord(cards[-1])
        height = top % length
        lower = kin = heights = 0
        earliest = wanted_at[top]
        for code in map(ord, cards[:-1]):
            under = code % length
            heights += under
            if under < height:
                lower += 1
                if top - code == height - under:
                    kin = 1
            if wanted_at[code] < earliest:
                earliest = wanted_at[code]
        highest = length - 1 or 1
        return round(
            weights.one
            + weights.height * height / highest
            + weights.lower * lower
            + weights.kin * kin
            + weights.low * (len(cards) - 1 - heights / highest)
            + weights.delay * (wanted_at[top] - earliest)
        )


def _when_wanted(board: Board) -> list[float]:
    """For each card, the share of the stock that is turned before all the cards below it have appeared."""
    stock = board.root[2]
    shares: list[float] = []
    for code in range(len(board.children)):
        if code % board.length:
            below = chr(code - 1)
            hidden = stock.count(below) == board.rules.packs
            shares.append(max(shares[-1], (stock.index(below) + 1) / len(stock) if hidden else 0))
        else:
            shares.append(0)
    return shares
