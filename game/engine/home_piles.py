"""The home piles of a composed position, which hold every card that it does not list."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from game.engine.cards import Card
from game.engine.flaws import Flaw, PositionError
from game.engine.state import Stack, State


def with_the_rest_home(state: State, suits: Sequence[int], packs: int) -> State:
    """Also numbers the twins. Raises a `PositionError` if the other cards cannot all be home."""
    away: Counter[tuple[int, int]] = Counter()

    def numbered(cards: Stack) -> Stack:
        twins = []
        for card in cards:
            if card.suit >= len(suits) or not 1 <= card.rank <= suits[card.suit]:
                raise PositionError(Flaw.NOT_IN_DECK, card=card)
            away[card.suit, card.rank] += 1
            if away[card.suit, card.rank] > packs:
                raise PositionError(Flaw.REPEATED, card=card)
            twins.append(card._replace(pack=packs - away[card.suit, card.rank]))
        return tuple(twins)

    columns = tuple(tuple(map(numbered, column)) for column in state.columns)
    state = state._replace(columns=columns, stock=numbered(state.stock), waste=numbered(state.waste))
    if not away:
        raise PositionError(Flaw.NO_CARDS)
    piles = []
    for suit, length in enumerate(suits):
        ranks = [(state.base_rank - 1 + height) % length + 1 for height in range(length)]
        for lower, upper in pairwise(ranks):
            if away[suit, lower] > away[suit, upper]:
                raise PositionError(Flaw.GAP, card=Card(suit, lower))
        for pack in range(packs):
            piles.append(tuple(Card(suit, rank, pack) for rank in ranks if pack < packs - away[suit, rank]))
    return state._replace(foundations=tuple(sorted(piles, key=lambda pile: not pile)))
