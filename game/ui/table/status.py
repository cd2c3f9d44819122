"""What the table says about the position, in a few words."""

from game.content.language import msg, tr, tr_count
from game.engine.cards import Card
from game.player.play.game import Game
from game.player.sitting import Sitting
from game.ui.table import family, words
from game.ui.table.geometry import Arrangement
from game.ui.table.spots import Spot, Zone, card_at, top_of

_ENDINGS = {
    "won": msg("Won"),
    "stuck": msg("No moves left"),
    "lost": msg("No useful moves left"),
    "time": msg("Time is up"),
}


def rule_in_force(sitting: Sitting) -> tuple[str, str]:
    """An icon's name, and what the player may do now."""
    game = sitting.game
    if sitting.ending:
        return "pip" if game.state.won else "cross", tr(_ENDINGS[sitting.ending])
    if sitting.showing:
        return "spiral", tr("Showing the way: press anything to take over")
    return family.rule_in_force(game)


def sends_home(count: int) -> str:
    return (
        tr_count("Sends {count} card home", "Sends {count} cards home", count)
        if count
        else tr("Sends no card home")
    )


def wanted_spots(game: Game, table: Arrangement, foundation: int) -> list[Spot]:
    """Where the cards lie that a home pile takes next."""
    wanted = game.rules.wanted_by(game.state, foundation)
    seats = (seat for card, seat in table.seats.items() if card[:2] in wanted)
    return [seat.spot for seat in seats if seat.spot.zone is not Zone.FOUNDATION]


def caption(game: Game, table: Arrangement, spot: Spot) -> str:
    """For whatever is pointed at."""
    state, deck = game.state, game.level.deck
    if spot.zone is Zone.STOCK:
        return words.talon_count(game)
    if spot.zone is not Zone.FOUNDATION:
        card = card_at(state, spot)
        return deck.card_name(card) if card else ""
    wanted = game.rules.wanted_by(state, spot.pile)
    if not wanted:
        return tr("Complete")
    name = deck.card_name(Card(*wanted[0])) if len(wanted) == 1 else deck.a_rank(wanted[0][1])
    nearest = min(
        wanted_spots(game, table, spot.pile),
        key=lambda each: (each.zone is Zone.STOCK, top_of(state, each).depth - each.depth),
    )
    if nearest.zone is Zone.STOCK:
        return tr("Next: {card}, in the talon", card=name)
    if nearest.zone is Zone.WASTE:
        return tr(
            "Next: {card}, card {number} of the waste", card=name, number=len(state.waste) - nearest.depth
        )
    return tr("Next: {card}, in column {number}", card=name, number=nearest.pile + 1)
