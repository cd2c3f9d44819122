"""Draws a face-up talon: each coming card under the column that it will reach."""

import pygame

from game.content.language import tr_count
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.ui.draw import shapes
from game.ui.draw.pen import RIGHT, Pen
from game.ui.table import tabs
from game.ui.table.card_painter import CardPainter
from game.ui.table.coming import AT_ONCE, Wells, destinations
from game.ui.table.geometry import Geometry
from game.ui.table.marks import Marks
from game.ui.table.motion import Motion
from game.ui.table.spots import Zone
from game.ui.units import Point

WELL_SHADE, COVERING_SHADE = 110, 245


class TalonView:
    """The strips slide to where a move that is pointed at would shift them."""

    def __init__(self, rules: Rules, geometry: Geometry, state: State) -> None:
        self.motion = Motion()
        self._rules = rules
        self._key: object = None
        self.refresh(geometry, state, None, whole=False)

    def refresh(self, geometry: Geometry, state: State, after: Move | None, whole: bool) -> None:
        if self._key == (key := (geometry, state, after, whole)):
            return
        self._key, self._geometry = key, geometry
        usual, self.places = destinations(self._rules, state), destinations(self._rules, state, after)
        self.shifted = self.places != usual
        rows = max((to.row + 1 for to in usual.values()), default=0)
        self.wells = Wells(geometry, state, rows, whole)
        shown = {card: to for card, to in self.places.items() if to.row < self.wells.rows}
        self.motion.seat({card: self.wells.seat(to) for card, to in shown.items()})

    @property
    def drawn(self) -> Card | None:
        """The card that the move pointed at would draw at once."""
        return next((card for card, to in self.places.items() if to.row == AT_ONCE), None)

    def card_at(self, point: Point) -> Card | None:
        width = self._geometry.card[0]
        for card, sprite in self.motion.sprites.items():
            if 0 <= point[0] - sprite.seat.x < width and 0 <= point[1] - sprite.seat.y < self.wells.step:
                return card
        return None

    def draw(self, pen: Pen, painter: CardPainter, marks: Marks) -> None:
        wells, lanes = self.wells, self._geometry.rooms(Zone.COLUMN)
        if not wells.rows:
            return
        covers = wells.height > wells.reserve
        colour = shapes.rgba(pen.art.colour("panel"), COVERING_SHADE if covers else WELL_SHADE)
        edge = shapes.rgba(pen.art.colour("hint" if self.shifted else "muted"), 230 if self.shifted else 90)
        rim = max(1, wells.pad - 1)
        well = shapes.well(
            (self._geometry.card[0] + 2 * rim, round(wells.height) + rim), wells.pad * 1.6, colour, edge
        )
        for index, lane in enumerate(lanes):
            pen.canvas.blit(well, (lane.x - rim, wells.top(index)), "well")
        for card, sprite in self.motion.sprites.items():
            to, corner = self.places[card], (sprite.x, sprite.y)
            bright = card in marks.spotlight or card in marks.tags or to.row == AT_ONCE
            if kind := marks.tab_for(card):
                colours = pen.art.colour(tabs.COLOURS[kind]), pen.art.colour("on_accent")
                painter.tab(
                    kind,
                    corner,
                    painter.faces.strip * (0.85 if painter.is_round else 1),
                    *colours,
                    ("strip", to),
                )
            pen.canvas.blit(
                painter.strip(card, 0 if bright else 3 if marks.spotlight else 1 if to.row == 0 else 2),
                corner,
                ("strip", to),
            )
            if to.row == AT_ONCE:
                painter.strip_ring(corner, pen.art.colour("hint"))
        if wells.hidden:
            x, y = pen.units((lanes[-1].x + lanes[-1].width, wells.top(-1)))
            words = tr_count("{count} more row", "{count} more rows", wells.hidden)
            box = pygame.FRect(0, 0, pen.width(words, 17) + 16, pen.line_height(17))
            box.bottomright = (x, y - 2)
            pen.plate(box, "panel", box.height / 2, 235)
            pen.text(words, (box.right - 8, box.centery), 17, align=RIGHT)
