"""Cards, places and moves in words. Nothing here tells the order of a face-down talon."""

from collections.abc import Sequence

from game.content.language import comma_list, tr, tr_count
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, WASTE, Move
from game.player.play.game import Game
from game.ui.kit.speech import spoken
from game.ui.table import family
from game.ui.table.coming import AT_ONCE, Destination, destinations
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
    """The card at a spot in a column, the waste or a home pile, and where that is."""
    cards = cards_in(game.state, spot)
    card, column, over = names(game, [cards[spot.depth]]), spot.pile + 1, len(cards) - spot.depth - 1
    if spot.zone is Zone.FOUNDATION:
        return tr("{card}, home", card=card)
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
    if spot.depth == 0 and family.deals_rows(game.rules):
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
        return tr("{cards} home", cards=cards)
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


def talon_count(game: Game) -> str:
    return tr_count("{count} card in the talon", "{count} cards in the talon", len(game.state.stock))


def coming_words(name: str, to: Destination) -> str:
    if to.row == AT_ONCE:
        return tr("Column {column} would draw {card}", card=name, column=to.column + 1)
    if to.row == 0:
        return tr("{card}: the next deal, to column {column}", card=name, column=to.column + 1)
    return tr_count(
        "{card}: in {count} deal, to column {column}",
        "{card}: in {count} deals, to column {column}",
        to.row + 1,
        card=name,
        column=to.column + 1,
    )


def where(game: Game, card: Card) -> str:
    """Each of its twins too."""
    return spoken(whereabouts(game, card, at_home=True))


def whereabouts(game: Game, card: Card, at_home: bool) -> list[str]:
    state, name = game.state, names(game, [card])
    piles = [
        *(Spot(Zone.COLUMN, index) for index in range(len(state.columns))),
        Spot(Zone.WASTE),
        *(Spot(Zone.FOUNDATION, index) for index in range(len(state.foundations) * at_home)),
    ]
    found = [
        card_in_place(game, pile._replace(depth=depth))
        for pile in piles
        for depth, each in enumerate(cards_in(state, pile))
        if each[:2] == card[:2]
    ]
    for place, each in enumerate(state.stock):
        if each[:2] != card[:2]:
            continue
        if not game.face_up:
            found.append(tr("{card}, not dealt yet", card=name))
        elif family.deals_rows(game.rules):
            found.append(coming_words(name, destinations(game.rules, state)[each]))
        else:
            found.append(tr("{card}, card {number} of the talon", card=name, number=place + 1))
    return list(dict.fromkeys(found)) or [tr("{card} is not on this table", card=name)]
