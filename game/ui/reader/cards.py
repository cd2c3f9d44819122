"""Cards, places and moves in words. Nothing here tells the order of a face-down talon."""

from collections.abc import Sequence

from game.content.families import family_of
from game.content.language import comma_list, tr, tr_count
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, WASTE, Move
from game.player.play.game import Game
from game.ui.table.spots import Hold, Spot, Zone, cards_in, holds


def names(game: Game, cards: Sequence[Card]) -> str:
    return comma_list(map(game.level.deck.card_name, cards))


def stack_name(game: Game, cards: Sequence[Card]) -> str:
    """By the card that leads it."""
    lead = names(game, cards[:1])
    if len(cards) == 1:
        return lead
    return tr_count(
        "{card} with {count} card on it", "{card} with {count} cards on it", len(cards) - 1, card=lead
    )


def card_in_place(game: Game, spot: Spot) -> str:
    """The card at a spot in a column, the waste or a foundation, and where that is."""
    cards = cards_in(game.state, spot)
    card, column, over = names(game, [cards[spot.depth]]), spot.pile + 1, len(cards) - spot.depth - 1
    if spot.zone is Zone.FOUNDATION:
        return tr("{card}, on a foundation", card=card)
    if spot.zone is Zone.WASTE:
        if not over:
            return tr("{card}, top of the waste", card=card)
        return tr_count(
            "{card}, in the waste under {count} card",
            "{card}, in the waste under {count} cards",
            over,
            card=card,
        )
    if len(cards) == 1:
        return tr("{card}, alone in column {column}", card=card, column=column)
    if not over:
        return tr("{card}, foot of column {column}", card=card, column=column)
    if spot.depth == 0 and family_of(game.rules).deals_rows:
        return tr("{card}, head of column {column}", card=card, column=column)
    return tr(
        "{card}, column {column}, card {number} of {total}",
        card=card,
        column=column,
        number=spot.depth + 1,
        total=len(cards),
    )


def in_play(game: Game, spot: Spot) -> bool:
    return spot in holds(game.rules, game.state)


def landing_words(game: Game, cards: str, column: int | None, onto: Card | None) -> str:
    """With no column, they go home."""
    if column is None:
        return tr("{cards} to the foundation", cards=cards)
    if onto is None:
        return tr("{cards} to empty column {column}", cards=cards, column=column + 1)
    return tr(
        "{cards} onto {card} in column {column}", cards=cards, card=names(game, [onto]), column=column + 1
    )


def source_words(game: Game, move: Move) -> str:
    cards = stack_name(game, Hold(move.source, move.size).cards(game.state))
    if move.source == WASTE:
        return tr("{cards} from the waste", cards=cards)
    return tr("{cards} from column {column}", cards=cards, column=move.source.column + 1)


def move_words(game: Game, move: Move, with_source: bool = True) -> str:
    """A move that could be made now."""
    if move == DEAL:
        return tr("Deal")
    lifted = Hold(move.source, move.size).cards(game.state)
    cards = source_words(game, move) if with_source else stack_name(game, lifted)
    if move.target == HOME:
        return landing_words(game, cards, None, None)
    return landing_words(
        game, cards, move.target.column, next(reversed(game.state.stack_at(move.target)), None)
    )


def row_words(game: Game, row: Sequence[tuple[int, Card]]) -> str:
    """Cards by the columns that they reach, which are named only if some column is left out."""
    if [column for column, _ in sorted(row)] == list(range(len(game.state.columns))):
        return names(game, [card for _, card in sorted(row)])
    return comma_list(
        tr("{card} to column {column}", card=names(game, [card]), column=column + 1) for column, card in row
    )
