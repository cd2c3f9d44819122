"""Draws the piles and their cards, with the marks that explain them."""

from collections import defaultdict
from collections.abc import Callable
from itertools import groupby, zip_longest

from pygame import FRect, Rect

from game.content.levels.level import Level
from game.engine.cards import Card
from game.ui.draw import shapes
from game.ui.draw.canvas import Recording
from game.ui.draw.pen import Pen
from game.ui.table import choices, family, slots, tabs
from game.ui.table.card_painter import CardPainter
from game.ui.table.geometry import Arrangement
from game.ui.table.marks import Marks
from game.ui.table.motion import Motion, Sprite
from game.ui.table.spots import Spot, Zone, cards_in, holds, top_of
from game.ui.units import Point

LYING, WAITING, FLYING, HELD = range(4)
MOST_TILTED = 4
"""Turning a picture is slow, so in a crowd the cards fly level."""
FLIGHT_TILT = 11
TAB_STRIPS = 1.5


class Piles:
    """Cards that lie still are drawn first, then those in the air, then those in the hand."""

    def __init__(self, level: Level, painter: CardPainter, motion: Motion, crowded: bool) -> None:
        self._crowded = crowded
        self.level, self.painter, self.motion = level, painter, motion
        self._recordings: dict[tuple[Zone, int], tuple[object, Recording]] = {}

    def follow(self, table: Arrangement) -> None:
        self.table, self.geometry, state = table, table.geometry, table.state
        self._in_play = holds(self.level.rules, state)
        self._marked: dict[Spot, bool] | None = None
        self._slots: Recording | None = None
        self._stacks = {stack[0]: stack for column in state.columns for stack in column if len(stack) > 1}
        self._joined = {card for stack in self._stacks.values() for card in stack[1:]}

    def forget(self) -> None:
        self._recordings.clear()

    def draw(self, pen: Pen, marks: Marks, draw_talon: Callable[[], None]) -> None:
        if self._slots is None:
            self._slots = pen.canvas.record(lambda: slots.draw_slots(pen, self.level, self.table))
        pen.canvas.replay(self._slots)
        layers = self._layers(marks)
        marked = self._marks_by_pile(marks)
        for base, pile in groupby(layers[LYING], lambda each: each[1].seat.spot[:2]):
            self._draw_pile(pen, base, list(pile), marks, marked.get(base))
        draw_talon()
        slots.draw_talon_count(pen, self.table)
        for spot, (colour, _) in marks.rings.items():
            if not cards_in(self.table.state, spot):
                self.painter.halo(
                    self.table.boxes[spot][:2], pen.art.colour(colour), pen.art.colour("panel"), spot
                )
        for card, sprite in {(each.x, each.y): (card, each) for card, each in layers[WAITING][::-1]}.values():
            self.painter.lying(card if sprite.turned else None, (sprite.x, sprite.y), WAITING)
        for arrow in marks.arrows:
            self._draw_arrow(pen, *arrow)
        sway = FLIGHT_TILT / self.geometry.card[0] / 30 * (len(layers[FLYING]) <= MOST_TILTED)
        for layer in (FLYING, HELD):
            for card, sprite in layers[layer]:
                tilt = (
                    marks.tilt
                    if layer == HELD
                    else max(-FLIGHT_TILT, min(FLIGHT_TILT, -sprite.speed_x * sway))
                )
                self.painter.lifted(
                    card, (sprite.x, sprite.y), sprite.turned, tilt, (layer, sprite.seat.spot)
                )

    def middle(self, spot: Spot) -> Point:
        return self.painter.middle(self.table.boxes[spot][:2])

    def _movable(self, marks: Marks) -> dict[Spot, bool]:
        if not (marks.playable and marks.players_turn):
            return {}
        if self._marked is None:
            self._marked = choices.marked(self.level.rules, self.table.state, marks.runs)
            if self._crowded and not family.empty_rank(self.level.rules):
                # An empty column takes any of them, and so many outlines would drown the rest.
                self._marked = {spot: leads for spot, leads in self._marked.items() if leads}
        return self._marked

    def _marks_by_pile(self, marks: Marks) -> dict[tuple[Zone, int], list[object]]:
        """Few cards are marked, so this is quicker than asking of each."""
        seats, marked = self.table.seats, defaultdict[tuple[Zone, int], list[object]](list)
        tags = [(card, "wanted") for card in marks.wanted] + [(card, "raised") for card in marks.raised]
        for card, mark in (*tags, *marks.tags.items(), *marks.tints.items()):
            if card in seats:
                marked[seats[card].spot[:2]].append((card, mark))
        for spot, ring in (*marks.rings.items(), *self._movable(marks).items()):
            marked[spot[:2]].append((spot, ring))
        return marked

    def _layers(self, marks: Marks) -> list[list[tuple[Card, Sprite]]]:
        layers: list[list[tuple[Card, Sprite]]] = [[], [], [], []]
        lying, beneath, layer = layers[LYING], None, LYING
        for card, sprite in self.motion.sprites.items():
            spot = sprite.seat.spot
            # A card never passes under one that it lies on.
            floor = layer if layer == FLYING and beneath == spot[:2] else LYING
            if marks.carried and card in marks.held:
                layer = HELD
            elif sprite.flying and sprite.delay > 0:
                layer = WAITING
            else:
                layer = max(floor, FLYING if sprite.flying or 0 < sprite.turned < 1 else LYING)
            if layer == LYING and lying and (lying[-1][1].x, lying[-1][1].y) == (sprite.x, sprite.y):
                lying.pop()
            layers[layer].append((card, sprite))
            beneath = spot[:2]
        return layers

    def _draw_pile(
        self, pen: Pen, base: tuple[Zone, int], pile: list[tuple[Card, Sprite]], marks: Marks, marked: object
    ) -> None:
        """Most piles look as they did in the frame before, and are not worked out again."""

        def draw() -> None:
            for (card, sprite), cover in zip_longest(pile, pile[1:]):
                self._draw_lying(pen, card, sprite, marks, self._showing(pen, sprite, cover, marks))

        state = self.table.state
        looks = (
            state.columns[base[1]] if base[0] is Zone.COLUMN else len(state.waste),
            (self.table.spread == base[1], marks.playable, marks.spotlight, marks.dimming, marked),
            [(card, each.x, each.y, each.turned) for card, each in pile],
        )
        before, recording = self._recordings.get(base, (None, []))
        if looks != before:
            stand_ins = self.painter.stand_ins
            recording = pen.canvas.record(draw)
            self._recordings[base] = (looks if stand_ins == self.painter.stand_ins else None, recording)
        pen.canvas.replay(recording)

    def _showing(self, pen: Pen, sprite: Sprite, cover: tuple[Card, Sprite] | None, marks: Marks) -> Rect:
        """What a card hides is not painted, which in a long column is most of the work."""
        if cover and cover[1].x == sprite.x and cover[1].y > sprite.y and cover[0] not in marks.raised:
            return Rect(0, 0, pen.screen[0], cover[1].y + self.painter.faces.corner + 6 * self.painter.unit)
        return Rect((0, 0), pen.screen)

    def _draw_lying(self, pen: Pen, card: Card, sprite: Sprite, marks: Marks, showing: Rect) -> None:
        painter, spot, corner = self.painter, sprite.seat.spot, (sprite.x, sprite.y)
        order = (spot, self.table.spread == spot.pile)
        if card in self._stacks:
            self._draw_binding(pen, self._stacks[card], marks, order)
        if spot.zone is not Zone.STOCK and marks.tab_for(card):
            self._draw_tab(pen, card, corner, marks, showing, order)
        if card in marks.raised:
            painter.lifted(card, corner, sprite.turned, 0, order)
        with pen.canvas.clipped(showing):
            if spot.zone in (Zone.COLUMN, Zone.WASTE):
                self._draw_shaded(pen, card, sprite, marks, order)
            elif card not in marks.raised:
                painter.lying(card if sprite.turned else None, corner, order)
        self._draw_ring(pen, card, spot, corner, marks, order)
        if card in marks.tints:
            with pen.canvas.clipped(showing):
                painter.shade(corner, pen.art.colour(marks.tints[card]), order, 2)
        if card in self._joined:
            painter.clasp(corner, pen.art.colour("muted"), pen.art.colour("panel"), order)
        if spot.zone is Zone.FOUNDATION and spot.depth + 1 == self.level.rules.suits[card.suit]:
            # A finished suit no longer asks for attention.
            painter.shade(corner, pen.art.colour("veil"), order, 2 * marks.playable)

    def _draw_tab(
        self, pen: Pen, card: Card, corner: Point, marks: Marks, showing: Rect, order: object
    ) -> None:
        """A card that is both needed and tagged has a half of each."""
        painter, (width, height) = self.painter, self.painter.faces.size
        shows = showing.bottom - corner[1]
        if painter.is_round:
            tall = max(height * 0.5, min(shows - painter.faces.corner - width * 0.1, height * 0.9))
        else:
            tall = min(shows, height, painter.faces.strip * TAB_STRIPS)
        middle, left = round(corner[0]) + width // 2, 0
        for kind in dict.fromkeys(["wanted"] * (card in marks.wanted) + [marks.tab_for(card)]):
            with pen.canvas.clipped(Rect((left, 0), pen.screen)):
                painter.tab(
                    kind,
                    corner,
                    tall,
                    pen.art.colour(tabs.COLOURS[kind]),
                    pen.art.colour("on_accent"),
                    order,
                    not self._crowded,
                )
            left = middle

    def _draw_shaded(self, pen: Pen, card: Card, sprite: Sprite, marks: Marks, order: object) -> None:
        corner, veil = (sprite.x, sprite.y), pen.art.colour("veil")
        kind = marks.tab_for(card)
        # A round card leaves the corners of its tab in view. Any other needs more of the tab's colour.
        lit = pen.art.colour(tabs.COLOURS[kind]) if kind and not self.painter.is_round else None
        buried = sprite.seat.spot not in self._in_play
        if buried and self._crowded and card not in marks.raised:
            self.painter.covered(card, corner, order, lit)
        elif card not in marks.raised:
            self.painter.lying(card if sprite.turned else None, corner, order)
            if buried and marks.playable:
                self.painter.dim(corner, veil, order)
        if marks.spotlight and card not in marks.spotlight:
            self.painter.shade(corner, veil, order, marks.dimming)
        if lit:
            self.painter.rim(corner, lit, order, 3)

    def _draw_ring(
        self, pen: Pen, card: Card, spot: Spot, corner: Point, marks: Marks, order: object
    ) -> None:
        """It keeps off the index of the card above, and does not run on down beside the cards below."""
        painter, boxes, movable = self.painter, self.table.boxes, self._movable(marks)
        if spot not in marks.rings and spot not in movable:
            return
        name, size = marks.rings.get(spot, (tabs.COLOURS.get(marks.tab_for(card), "playable"), 1))
        colour, gap, last = (
            pen.art.colour(name),
            pen.art.colour("panel"),
            spot._replace(depth=spot.depth + size - 1),
        )
        above = self.table.lies_on(spot)
        cover = boxes.get(spot._replace(depth=last.depth + 1)) if spot.zone is Zone.COLUMN else None
        top = min(corner[1], above.y + self.geometry.strip) if above else 0
        bottom = cover.y + painter.faces.corner if cover else pen.screen[1]
        with pen.canvas.clipped(Rect(0, top, pen.screen[0], bottom - top)):
            if spot in marks.rings:
                painter.halo(corner, colour, gap, order, boxes[last].y - boxes[spot].y)
            else:
                painter.outline(corner, colour, gap, order, movable[spot])
            if above and corner[1] - top < painter.unit * 5:
                painter.rim(corner, colour, order)

    def _draw_binding(self, pen: Pen, stack: tuple[Card, ...], marks: Marks, order: object) -> None:
        """A sleeve behind a built stack."""
        sprites = [self.motion.sprites[card] for card in stack if not (marks.carried and card in marks.held)]
        seats = [
            self.table.seats[card] for card, each in zip(stack, sprites, strict=False) if not each.flying
        ]
        if len(seats) < 2:
            return
        (width, height), margin = self.geometry.card, max(3, round(self.painter.unit * 3.6))
        size = (width + 2 * margin, round(seats[-1].y - seats[0].y) + height + 2 * margin)
        sleeve = shapes.plate(
            size, self.painter.faces.corner + margin, shapes.rgba(pen.art.colour("panel"), 255)
        )
        pen.canvas.blit(sleeve, (sprites[0].x - margin, sprites[0].y - margin), order)

    def _draw_arrow(self, pen: Pen, source: Spot, target: Spot, tint: str) -> None:
        start = self._arrow_end(source, target)
        colour, edge = (shapes.rgba(pen.art.colour(name), 255) for name in (tint, "panel"))
        pen.canvas.blit(*shapes.arrow(start, self._arrow_end(target, source), pen.px(6), colour, edge))
        if tint == "bad":
            # A mistake is not told by its colour alone.
            badge = FRect(0, 0, 24, 24)
            badge.center = pen.units(start)
            pen.plate(badge, "bad", 12)
            pen.icon("cross", badge.center, 17, "on_accent")

    def _arrow_end(self, spot: Spot, other: Spot) -> Point:
        """A covered card shows little but its index, so an arrow stops at its side."""
        box = self.table.boxes[spot]
        if spot == top_of(self.table.state, spot):
            return self.middle(spot)
        return (box.x + box.width * (self.table.boxes[other].x >= box.x), box.y + self.geometry.strip * 0.6)
