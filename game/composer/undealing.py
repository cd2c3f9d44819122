"""Foresight tables, made by playing an endgame backwards: cards come back from home and into the talon.

One way of dealing such a table out leads to that endgame. The composer keeps it if all others are worse.
"""

from game.composer.dice import Dice
from game.composer.layouts import MOST_ROWS
from game.engine.cards import Card
from game.engine.moves import DEAL
from game.engine.rules import Rules
from game.engine.state import State


def undealt(rules: Rules, endgame: State, dice: Dice) -> State | None:
    """With one row or two to come. None if a deal would skip a full column, or the home piles run out."""
    columns = [[card for (card,) in column] for column in dice.shuffled(endgame.columns)]
    in_play = {card.suit for card in endgame.cards}
    in_play.add(dice.below(len(rules.suits)))
    piles = [list(pile[1:]) for pile in endgame.foundations if pile[0].suit in in_play]
    talon: list[Card] = []

    def bring_back(column: list[Card]) -> None:
        card = dice.choice([pile for pile in piles if pile] or [[]]).pop()
        column.insert(len(column) * (not dice.below(3)), card)

    try:
        for row in range(1 + (not dice.below(3))):
            # Only the last row may be short.
            width = len(columns) - (0 if row else dice.below(2))
            for index, column in enumerate(columns):
                while len(column) < 1 + (index < width):
                    bring_back(column)
            talon[:0] = [column.pop() for column in columns[:width]]
        for column in dice.shuffled(columns):
            if len(column) == 1 and dice.below(2):
                talon.insert(0, column.pop())
                bring_back(column)
            elif not dice.below(6):
                bring_back(column)
    except IndexError:
        return None
    laid = tuple(tuple((card,) for card in column) for column in columns)
    state = rules.completed(endgame._replace(columns=laid, stock=tuple(talon)))
    return state if _deals_evenly(rules, state) else None


def _deals_evenly(rules: Rules, state: State) -> bool:
    while state.stock:
        if rules.refusal(state, DEAL):
            return False
        before, state = state, rules.apply(state, DEAL)[0]
        if any(column[-1] != (card,) for column, card in zip(state.columns, before.stock, strict=False)):
            return False
    return max(map(len, state.columns)) <= MOST_ROWS
