"""Random small tables, and the small changes that the composer makes to them."""

from collections.abc import Sequence
from typing import TypeVar

from game.composer.dice import Dice
from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.shuffle import MAX_DEAL
from game.engine.state import State

MOST_COLUMNS = 7
MOST_ROWS = 7
"""Within these, cards are at least 100 pixels wide in a window of 1280 by 800."""
_DISTINCT_COLOURS = 5

T = TypeVar("T")


def random_table(rules: Rules, dice: Dice, cards: int) -> State:
    """The top ranks of a few suits, shuffled into columns. A small deck may give fewer cards."""
    dealt = rules.start(dice.between(1, MAX_DEAL))
    laid = dice.shuffled(_top_cards(rules, dealt, dice, cards))
    count = min(max(3, (len(laid) + dice.between(1, 6)) // 4), MOST_COLUMNS, len(laid))
    piles: list[list[Card]] = [[] for _ in range(count)]
    for at, card in enumerate(laid):
        roomy = [pile for pile in piles if len(pile) < MOST_ROWS] or piles
        (piles[at] if at < count - 1 else dice.choice(roomy)).append(card)
    columns = tuple(tuple((card,) for card in pile) for pile in dice.shuffled(piles))
    return rules.completed(State(columns, (), (), base_rank=dealt.base_rank, opening=False))


def varied(state: State, dice: Dice) -> State:
    """With two cards swapped, or one card moved elsewhere. The same state if a column would be too long."""
    piles = [list(column) for column in state.columns]
    places = [(pile, at) for pile in piles for at in range(len(pile))]
    (first, here), (second, there) = dice.choice(places), dice.choice(places)
    if dice.below(2):
        first[here], second[there] = second[there], first[here]
    else:
        second = dice.choice(piles)
        if second is not first and len(second) >= MOST_ROWS:
            return state
        stack = first.pop(here)
        second.insert(dice.between(0, len(second)), stack)
    return state._replace(columns=tuple(map(tuple, piles)))


def some_suits(suits: Sequence[T], dice: Dice) -> list[T]:
    """In the order in which to use them. Among many, it is neighbours whose colours differ most."""
    if len(suits) <= _DISTINCT_COLOURS:
        return dice.shuffled(suits)
    first = dice.below(len(suits) - 3)
    return [*dice.shuffled(suits[first : first + 4]), *suits[first + 4 :], *suits[:first]]


def _top_cards(rules: Rules, dealt: State, dice: Dice, count: int) -> list[Card]:
    """The last to go home, from two to four suits, or from as many more as it takes."""
    suits: list[list[Card]] = [[] for _ in rules.suits]
    for card in sorted(dealt.cards, key=lambda card: (card.rank - dealt.base_rank) % rules.suits[card.suit]):
        suits[card.suit].append(card)
    suits = some_suits([suit for suit in suits if suit], dice)
    used = max(2, min(4, (count + dice.between(0, 9)) // (7 * rules.packs)))
    chosen: list[Card] = []
    while len(chosen) < count and any(suits):
        open_suits = [suit for suit in suits[:used] if suit]
        if not open_suits:
            used += 1
        elif len(chosen) < 3 * used:
            chosen.append(open_suits[len(chosen) % len(open_suits)].pop())
        else:
            chosen.append(dice.choice(open_suits).pop())
    return chosen
