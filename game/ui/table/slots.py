"""What is written on the piles: the rank that an empty one takes, progress and the talon's count."""

from pygame import FRect

from game.content.levels.level import Level
from game.ui.draw import shapes
from game.ui.draw.pen import CENTRE, Pen
from game.ui.table import family
from game.ui.table.cloth import progress_bar
from game.ui.table.geometry import Arrangement
from game.ui.table.spots import Spot, Zone, cards_in, top_of


def draw_slots(pen: Pen, level: Level, table: Arrangement) -> None:
    state, (width, height) = table.state, table.geometry.card
    ranks = {Zone.FOUNDATION: state.base_rank, Zone.COLUMN: family.empty_rank(level.rules)}
    for base, room in table.geometry.piles.items():
        if base.zone is Zone.FOUNDATION:
            _draw_progress(pen, level, table, base)
        if cards_in(state, base):
            continue
        middle, size = pen.units((room.x + width / 2, room.y + height / 2)), width / pen.scale
        if base.zone is Zone.STOCK:
            again = state.redeals and state.waste
            pen.icon("redeal" if again else "cross", middle, size * 0.42, "text", 230 if again else 60)
        elif rank := ranks.get(base.zone):
            pen.text(_index_of(level, rank), middle, size * 0.4, "bold", "muted", CENTRE, size * 0.8)


def draw_talon_count(pen: Pen, table: Arrangement) -> None:
    if count := len(table.state.stock):
        box = table.boxes[top_of(table.state, Spot(Zone.STOCK))]
        x, y = pen.units((box.x + box.width / 2, box.y + box.height))
        badge = FRect(0, 0, pen.width(str(count), 18, "bold") + 20, pen.line_height(18))
        badge.center = (x, y - 8)
        pen.plate(badge, "panel", badge.height / 2, 240)
        pen.text(str(count), badge.center, 18, "bold", align=CENTRE)


def _draw_progress(pen: Pen, level: Level, table: Arrangement, base: Spot) -> None:
    cards, bar = cards_in(table.state, base), progress_bar(table.geometry, table.geometry.piles[base])
    share = len(cards) / level.rules.suits[cards[0].suit] if cards else 0
    for part, colour in (
        (1, shapes.rgba(pen.art.colour("text"), 45)),
        (share, shapes.rgba(pen.art.colour("good" if share == 1 else "accent"))),
    ):
        if part:
            size = (round(max(bar.height, bar.width * part)), round(bar.height))
            pen.canvas.blit(shapes.plate(size, size[1] / 2, colour), bar[:2], part)


def _index_of(level: Level, rank: int) -> str:
    suit = max(level.deck.suits, key=lambda each: len(each.ranks))
    return str(rank) if level.deck.show_numbers else suit.ranks[rank - 1].label
