"""Draws the piles and their cards, with the marks that explain them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import groupby, zip_longest

import pygame
from pygame import Rect

from game.content.families import family_of
from game.content.levels.level import Level
from game.engine.cards import Card
from game.ui.draw import shapes
from game.ui.draw.canvas import Recording
from game.ui.draw.pen import CENTRE, Pen
from game.ui.table import choices
from game.ui.table.card_painter import CardPainter
from game.ui.table.cloth import progress_bar
from game.ui.table.geometry import Arrangement
from game.ui.table.marks import Marks
from game.ui.table.motion import Motion, Sprite
from game.ui.table.spots import Spot, Zone, cards_in, holds, top_of
from game.ui.units import Point

LYING, WAITING, FLYING, HELD = range(4)
MOST_TILTED = 4
"""Turning a picture is slow, so in a crowd the cards fly level."""
FLIGHT_TILT = 11


class Piles:
    """Cards that lie still are drawn first, then those in the air, then those in the hand."""

    def __init__(self, level: Level, painter: CardPainter, motion: Motion) -> None:
        self.level, self.painter, self.motion = level, painter, motion
        self._recordings: dict[tuple[Zone, int], tuple[object, Recording]] = {}

    def follow(self, table: Arrangement) -> None:
        self.table, self.geometry, state = table, table.geometry, table.state
        self._in_play = holds(self.level.rules, state)
        self._marked: dict[Spot, bool] | None = None
        self._slots: Recording | None = None
        self._stacks = {stack[0]: stack for column in state.columns for stack in column if len(stack) > 1}
        self._joined = {card for stack in self._stacks.values() for card in stack[1:]}

    def draw(self, pen: Pen, marks: Marks, draw_talon: Callable[[], None]) -> None:
        if self._slots is None:
            self._slots = pen.canvas.record(lambda: self._draw_slots(pen))
        pen.canvas.replay(self._slots)
        layers = self._layers(marks)
        for base, pile in groupby(layers[LYING], lambda each: each[1].seat.spot[:2]):
            self._draw_pile(pen, base, list(pile), marks)
        draw_talon()
        self._draw_labels(pen, marks)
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
            self._marked = choices.marked(self.level.rules, self.table.state)
        return self._marked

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
        self, pen: Pen, base: tuple[Zone, int], pile: list[tuple[Card, Sprite]], marks: Marks
    ) -> None:
        """Most piles look as they did in the frame before, and are not worked out again."""

        def draw() -> None:
            for (card, sprite), cover in zip_longest(pile, pile[1:]):
                self._draw_lying(pen, card, sprite, marks, self._showing(pen, sprite, cover, marks))

        state, movable = self.table.state, self._movable(marks)
        looks = (
            state.columns[base[1]] if base[0] is Zone.COLUMN else len(state.waste),
            self.table.spread == base[1],
            marks.spotlight,
            [(card, each.x, each.y, each.turned, card in marks.raised) for card, each in pile],
            [marks.tints.get(card) for card, _ in pile] if marks.tints else None,
            [ring for ring in marks.rings.items() if ring[0][:2] == base],
            marks.playable
            and [(movable.get(each.seat.spot), each.seat.spot in self._in_play) for _, each in pile],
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
        if card in marks.raised:
            painter.lifted(card, corner, sprite.turned, 0, order)
        else:
            with pen.canvas.clipped(showing):
                painter.lying(card if sprite.turned else None, corner, order)
        if spot in marks.rings:
            colour, size = marks.rings[spot]
            last = spot._replace(depth=spot.depth + size - 1)
            below = self.table.boxes[last].y - self.table.boxes[spot].y
            with self._where_uncovered(pen, last):
                painter.halo(corner, pen.art.colour(colour), pen.art.colour("panel"), order, below)
        elif spot in (movable := self._movable(marks)):
            with self._where_uncovered(pen, spot):
                painter.outline(
                    corner, pen.art.colour("playable"), pen.art.colour("panel"), order, movable[spot]
                )
        if card in marks.tints:
            with pen.canvas.clipped(showing):
                painter.shade(corner, pen.art.colour(marks.tints[card]), order, 2)
        if card in self._joined:
            painter.clasp(corner, pen.art.colour("muted"), pen.art.colour("panel"), order)
        if spot.zone is Zone.FOUNDATION and spot.depth + 1 == self.level.rules.suits[card.suit]:
            # A finished suit no longer asks for attention.
            painter.shade(corner, pen.art.colour("veil"), order, 2 * marks.playable)
        elif spot.zone in (Zone.COLUMN, Zone.WASTE):
            with pen.canvas.clipped(showing):
                if marks.spotlight and card not in marks.spotlight:
                    painter.shade(corner, pen.art.colour("veil"), order, 2)
                elif marks.playable and spot not in self._in_play:
                    painter.dim(corner, pen.art.colour("veil"), order)

    def _where_uncovered(self, pen: Pen, spot: Spot) -> AbstractContextManager[None]:
        """A covered card's ring would otherwise run on down beside the cards that cover it."""
        cover = (
            self.table.boxes.get(spot._replace(depth=spot.depth + 1)) if spot.zone is Zone.COLUMN else None
        )
        bottom = cover.y + self.painter.faces.corner if cover else pen.screen[1]
        return pen.canvas.clipped(Rect(0, 0, pen.screen[0], bottom))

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

    def _draw_slots(self, pen: Pen) -> None:
        state, rules, faces = self.table.state, self.level.rules, self.painter.faces
        for base, room in self.geometry.piles.items():
            if base.zone is Zone.FOUNDATION:
                self._draw_progress(pen, base)
            if cards_in(state, base):
                continue
            middle, size = pen.units(self.middle(base)), room.width / pen.scale
            size = min(size, faces.size[0] / pen.scale)
            rank = None
            if base.zone is Zone.FOUNDATION:
                rank = state.base_rank
            elif base.zone is Zone.COLUMN:
                rank = family_of(rules).empty_rank(rules)
            elif base.zone is Zone.STOCK:
                again = state.redeals and state.waste
                pen.icon("redeal" if again else "cross", middle, size * 0.42, "text", 230 if again else 60)
            if rank:
                pen.text(self._index_of(rank), middle, size * 0.4, "bold", "muted", CENTRE, size * 0.8)

    def _draw_progress(self, pen: Pen, base: Spot) -> None:
        cards, bar = cards_in(self.table.state, base), progress_bar(self.geometry, self.geometry.piles[base])
        share = len(cards) / self.level.rules.suits[cards[0].suit] if cards else 0
        for part, colour in (
            (1, shapes.rgba(pen.art.colour("text"), 45)),
            (share, shapes.rgba(pen.art.colour("good" if share == 1 else "accent"))),
        ):
            if part:
                size = (round(max(bar.height, bar.width * part)), round(bar.height))
                pen.canvas.blit(shapes.plate(size, size[1] / 2, colour), bar[:2], part)

    def _index_of(self, rank: int) -> str:
        deck = self.level.deck
        suit = max(deck.suits, key=lambda each: len(each.ranks))
        return str(rank) if deck.show_numbers else suit.ranks[rank - 1].label

    def _draw_labels(self, pen: Pen, marks: Marks) -> None:
        state = self.table.state
        if state.stock:
            box = self.table.boxes[top_of(state, Spot(Zone.STOCK))]
            x, y = pen.units((box.x + box.width / 2, box.y + box.height))
            badge = pygame.FRect(0, 0, pen.width(str(len(state.stock)), 18, "bold") + 20, pen.line_height(18))
            badge.center = (x, y - 8)
            pen.plate(badge, "panel", badge.height / 2, 240)
            pen.text(str(len(state.stock)), badge.center, 18, "bold", align=CENTRE)
        if marks.playable and family_of(self.level.rules).deals_rows:
            for index, column in enumerate(state.columns):
                if len(column) > 1:
                    box = self.table.boxes[Spot(Zone.COLUMN, index)]
                    x, y = pen.units((box.x + box.width / 2, box.y))
                    pen.icon("down", (x, y - 7), 9, "muted", 170)

    def _draw_arrow(self, pen: Pen, source: Spot, target: Spot, tint: str) -> None:
        box = self.table.boxes[source]
        covered = source != top_of(self.table.state, source)
        start = (
            (box.x + box.width * 0.8, box.y + self.geometry.strip * 0.9) if covered else self.middle(source)
        )
        colour, edge = (shapes.rgba(pen.art.colour(name), 255) for name in (tint, "panel"))
        pen.canvas.blit(*shapes.arrow(start, self.middle(target), pen.px(6), colour, edge))
