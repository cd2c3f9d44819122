"""What the table says about the position, in a few words."""

from game.content.wording import counted
from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.player.game import Game
from game.player.sitting import Sitting
from game.ui.table.geometry import Arrangement
from game.ui.table.spots import Spot, Zone, card_at, top_of

_ENDINGS = {"won": "Won", "stuck": "No moves left", "lost": "No useful moves left", "time": "Time is up"}


def heading(sitting: Sitting) -> str:
    if sitting.arcade:
        return f"Arcade, board {sitting.arcade.board}"
    name = "Daily deal" if sitting.daily else f"Deal {sitting.game.deal}"
    return f"{name} · {sitting.difficulty}" if sitting.difficulty else name


def rule_in_force(sitting: Sitting) -> tuple[str, str]:
    """An icon's name, and what the player may do now."""
    rules, state = sitting.game.rules, sitting.game.state
    if sitting.ending:
        return "star" if state.won else "cross", _ENDINGS[sitting.ending]
    if sitting.showing:
        return "spiral", "Showing the way: press anything to take over"
    if not isinstance(rules, LabyrinthRules):
        redeals = f"{counted(state.redeals, 'redeal')} left" if state.redeals else "No redeal"
        base = sitting.game.level.deck.a_rank(state.base_rank)
        return "redeal", f"{redeals} · foundations start with {base}"
    if rules.may_build(state):
        return "open", "Build down in suit"
    return "lock", "No building" if rules.building == "never" else "Building unlocks when the talon is empty"


def wanted_spots(game: Game, table: Arrangement, foundation: int) -> list[Spot]:
    """Where the cards lie that a foundation takes next."""
    wanted = game.rules.wanted_by(game.state, foundation)
    seats = (seat for card, seat in table.seats.items() if card[:2] in wanted)
    return [seat.spot for seat in seats if seat.spot.zone is not Zone.FOUNDATION]


def caption(game: Game, table: Arrangement, spot: Spot) -> str:
    """For whatever is pointed at."""
    state, deck = game.state, game.level.deck
    talon = "talon" if isinstance(game.rules, LabyrinthRules) else "stock"
    if spot.zone is Zone.STOCK:
        return f"{counted(len(state.stock), 'card')} in the {talon}"
    if spot.zone is not Zone.FOUNDATION:
        card = card_at(state, spot)
        return deck.card_name(card) if card else ""
    wanted = game.rules.wanted_by(state, spot.pile)
    if not wanted:
        return "Complete"
    name = deck.card_name(Card(*wanted[0])) if len(wanted) == 1 else deck.a_rank(wanted[0][1])
    nearest = min(
        wanted_spots(game, table, spot.pile),
        key=lambda each: (each.zone is Zone.STOCK, top_of(state, each).depth - each.depth),
    )
    where = {
        Zone.STOCK: f"in the {talon}",
        Zone.WASTE: f"card {len(state.waste) - nearest.depth} of the waste",
        Zone.COLUMN: f"in column {nearest.pile + 1}",
    }
    return f"Next: {name}, {where[nearest.zone]}"
