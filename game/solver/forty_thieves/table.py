"""Every legal move of a Forty Thieves position, sorted by kind."""

from game.solver.forty_thieves.board import (
    DEALING,
    HOME_CARDS,
    PILES,
    SOURCE,
    TALON,
    WASTE_CARDS,
    Board,
    Node,
    Play,
    is_won,
)
from game.solver.forty_thieves.search import search
from game.solver.search.budget import Budget, OutOfBudgetError


class FortyThievesTable(Board):
    joins_can_loop = True

    def homes(self, node: Node) -> list[Play]:
        wanted = self.wants(node[HOME_CARDS])[0]
        return [(source, None) for source, card in _cards_in_play(node) if card in wanted]

    def joins(self, node: Node) -> list[Play]:
        takers = [(pile, self.children[pile[-1]]) for pile in node[PILES] if pile]
        return [
            (source, pile)
            for source, card in _cards_in_play(node)
            for pile, children in takers
            if card in children
        ]

    def parkings(self, node: Node) -> list[Play]:
        return [(source, "") for _ in range(node[PILES].count("")) for source, _ in _cards_in_play(node)]

    def deals(self, node: Node) -> list[Play]:
        return [DEALING] if self.may_deal(node) else []

    def has_talon(self, node: Node) -> bool:
        return bool(node[TALON])

    def is_won(self, node: Node) -> bool:
        return is_won(node)

    def uncovers(self, node: Node, play: Play) -> bool:
        return len(node[WASTE_CARDS] if play[SOURCE] is None else play[SOURCE]) > 1

    def may_free(self, node: Node, play: Play) -> bool:
        cards = node[WASTE_CARDS] if play[SOURCE] is None else play[SOURCE]
        return len(cards) == 1 or cards[-2] in self.wants(node[HOME_CARDS])[0]

    def is_winnable(self, node: Node, line: list[Play], budget: Budget) -> bool:
        try:
            return search(self.rules, self.rules.replay(self.state, self.as_moves(line)), budget) is not None
        except OutOfBudgetError:
            return False


def _cards_in_play(node: Node) -> list[tuple[str | None, str]]:
    """Each source, with its card."""
    cards: list[tuple[str | None, str]] = [(pile, pile[-1]) for pile in node[PILES] if pile]
    return [*cards, (None, node[WASTE_CARDS][-1])] if node[WASTE_CARDS] else cards
