"""Draws one card and the marks that go on it."""

import math
import time

import pygame

from game.engine.cards import Card
from game.ui.art.cache import MEGABYTE, kept_picture
from game.ui.art.faces import Faces
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.table import tabs
from game.ui.units import Point

SHADE_ALPHA, DIM_ALPHA, BARE_ALPHA = 52, 72, 110
BLANK_SHADE = 0.66
STRIP_SCALE = 0.94
STRIP_LIGHT = (255, 236, 212, 140)
WORTH_KEEPING = 8 * MEGABYTE
"""Faces that weigh less stay in the theme's cache, for the next game with that deck."""
SMOOTHLY_TURNED = 100_000
"""The pixels of the largest card."""
COMPOSING_SECONDS = {True: 0.003, False: 0.012}
"""Of a frame with and without cards in the air. Faces that do not fit in it wait for the next."""


@kept_picture
def _film(size: tuple[int, int], radius: float, rim: int, top: int, colour: shapes.Rgba) -> pygame.Surface:
    film = pygame.Surface(size, pygame.SRCALPHA)
    film.blit(shapes.plate((size[0] - 2 * rim, size[1] - 2 * rim), max(1, radius - rim), colour), (rim, rim))
    film.fill((0, 0, 0, 0), (0, 0, size[0], top))
    return film


def _tilted(image: pygame.Surface, degrees: float) -> pygame.Surface:
    """Rough turning is several times quicker, and does not show on a large card that is moving."""
    if image.width * image.height > SMOOTHLY_TURNED:
        return pygame.transform.rotate(image, degrees)
    return pygame.transform.rotozoom(image, degrees, 1)


class CardPainter:
    """Composes faces as they are needed, within a budget for each frame."""

    def __init__(self, canvas: Canvas, faces: Faces, before: "CardPainter | None" = None) -> None:
        self.canvas, self.faces = canvas, faces
        self.unit = faces.size[0] / 100
        self.patient = False
        """Composes every face when it is first needed, however long that takes."""
        self.stand_ins = 0
        self._deadline, self._hurried = 0.0, False
        self._strips: dict[tuple[pygame.Surface, int], pygame.Surface] = {}
        same_deck = before is not None and before.faces.deck == faces.deck
        self._shown: dict[Card, pygame.Surface] = dict(before._shown) if before and same_deck else {}
        self._current: set[Card] = set()
        self._bare: dict[Card, tuple[pygame.Surface, pygame.Surface]] = {}
        """A face's top, which has the index, and the rest, which a suit's cards mostly share."""
        self._rests: dict[int, pygame.Surface] = {}
        self._just_changed = bool(self._shown)
        if before and before.faces is not faces:
            before.release()

    @property
    def behind(self) -> bool:
        return self.stand_ins > 0 or self._just_changed

    def begin_frame(self, hurried: bool) -> None:
        self._hurried = hurried
        # The first frame in a new theme or size has everything else to draw again.
        seconds = 0 if self._just_changed or self.canvas.skips_detail else COMPOSING_SECONDS[hurried]
        self._deadline, self.stand_ins, self._just_changed = time.perf_counter() + seconds, 0, False

    def release(self) -> None:
        """Lets go of the faces now. A closed scene is freed only at the next full collection."""
        for pictures in (self._shown, self._current, self._bare, self._rests, self._strips):
            pictures.clear()
        if self.faces.bytes > WORTH_KEEPING:
            self.faces.release()

    def face_now(self, card: Card) -> pygame.Surface:
        self._shown[card] = self.faces.face(card)
        self._current.add(card)
        return self._shown[card]

    def face(self, card: Card, may_wait: bool = False) -> pygame.Surface:
        """The card's face or, until there is time to compose it, the one that it had before, or its back."""
        if card in self._current:
            return self._shown[card]
        has_time = time.perf_counter() < self._deadline and not (may_wait and self._hurried)
        if has_time or self.patient or self.faces.ready(card):
            return self.face_now(card)
        self.stand_ins += 1
        if card not in self._shown:
            return self.faces.back()
        if self._shown[card].size != self.faces.size:
            self._shown[card] = pygame.transform.scale(self._shown[card], self.faces.size)
        return self._shown[card]

    def strip(self, card: Card, dimness: int) -> pygame.Surface:
        """The top of a card alone, a little narrower than the cards in play."""
        # A court card takes more than a frame to compose, which would jolt the opening deal.
        face = self.face(card, may_wait=True)
        if (face, dimness) in self._strips:
            return self._strips[face, dimness]
        top = pygame.transform.smoothscale(
            face.subsurface(0, 0, face.width, self.faces.strip), self._strip_size
        )
        top.fill([STRIP_LIGHT[dimness]] * 3, special_flags=pygame.BLEND_RGB_MULT)
        strip = pygame.Surface((face.width, top.height), pygame.SRCALPHA)
        strip.blit(top, ((face.width - top.width) // 2, 0))
        self._strips[face, dimness] = strip
        return strip

    def strip_ring(self, corner: Point, colour: pygame.Color) -> None:
        size = self._strip_size
        ring = shapes.ring(
            size, self.unit * 4, shapes.rgba(colour), max(2.5, self.unit * 2.5), round(self.unit * 3)
        )
        self.canvas.centre(ring, (round(corner[0]) + self.faces.size[0] / 2, round(corner[1]) + size[1] / 2))

    @property
    def _strip_size(self) -> tuple[int, int]:
        return (round(self.faces.size[0] * STRIP_SCALE), round(self.faces.strip * STRIP_SCALE))

    def lying(self, card: Card | None, corner: Point, order: object) -> None:
        """A card flat on the table; None is a back."""
        self._shadow(corner, 2.2, 0.8, 120, order)
        self.canvas.blit(self.faces.back() if card is None else self.face(card), corner, order)

    def lifted(self, card: Card, corner: Point, turned: float, tilt: float, order: object) -> None:
        """A card in the air, part of the way through turning over, and tilted by some degrees."""
        image = self.face(card) if turned > 0.5 else self.faces.back()
        if 0 < turned < 1:
            width = max(1, round(image.width * abs(math.cos(turned * math.pi))))
            image = pygame.transform.smoothscale(image, (width, image.height))
        else:
            self._shadow(corner, 7, 6, 110, order, tilt)
        if abs(tilt) > 0.4:
            image = _tilted(image, tilt)
        self.canvas.centre(image, self.middle(corner), order)

    def shade(self, corner: Point, colour: pygame.Color, order: object, depth: float = 1) -> None:
        film = shapes.plate(
            self.faces.size, self.faces.corner, shapes.rgba(colour, round(SHADE_ALPHA * depth))
        )
        self.canvas.blit(film, corner, order)

    def dim(self, corner: Point, colour: pygame.Color, order: object) -> None:
        """For a card out of play. Its index is spared, since a plan is made from such cards."""
        faces = self.faces
        film = shapes.dusk(faces.size, faces.corner, shapes.rgba(colour, DIM_ALPHA), faces.strip)
        self.canvas.blit(film, corner, order)

    def covered(self, card: Card, corner: Point, order: object, colour: pygame.Color | None = None) -> None:
        """A card flat on the table, without the sliver of picture that would show below its index."""
        self._shadow(corner, 2.2, 0.8, 120, order)
        if self.is_round:
            # Its pips reach up beside its index, so a film would cut through them.
            self._draw_bare(card, corner, order)
            return
        shade = shapes.rgba(colour or self.faces.hue(card.suit).lerp("black", BLANK_SHADE), 255)
        film = _film(
            self.faces.size, self.faces.corner, max(1, round(self.unit * 2.5)), self.faces.strip, shade
        )
        self.canvas.blit(self.face(card), corner, order)
        self.canvas.blit(film, corner, order)

    def prepare(self, card: Card, may_be_covered: bool) -> None:
        self.face_now(card)
        if may_be_covered and self.is_round and card not in self._bare:
            self._compose_bare(card)

    def _compose_bare(self, card: Card) -> None:
        faces, (width, height) = self.faces, self.faces.size
        bare, cut = faces.bare(card).copy(), min(faces.strip + width // 10, height - 1)
        bare.blit(shapes.dusk(faces.size, faces.corner, (0, 0, 0, BARE_ALPHA), faces.strip))
        top, rest = (bare.subsurface(0, y, width, rows).copy() for y, rows in ((0, cut), (cut, height - cut)))
        self._bare[card] = top, self._rests.setdefault(hash(rest.get_buffer().raw), rest)

    def _draw_bare(self, card: Card, corner: Point, order: object) -> None:
        if card not in self._bare and (self.patient or time.perf_counter() < self._deadline):
            self._compose_bare(card)
        if card in self._bare:
            top, rest = self._bare[card]
            self.canvas.blit(top, corner, order)
            self.canvas.blit(rest, (corner[0], round(corner[1]) + top.height), order)
        else:
            self.stand_ins += 1
            self.canvas.blit(self.face(card), corner, order)

    def tab(
        self,
        kind: str,
        corner: Point,
        height: float,
        colour: pygame.Color,
        ink: pygame.Color,
        order: object,
        roomy: bool = False,
    ) -> None:
        """Call before the card is drawn."""
        width, is_round = self.faces.size[0], self.is_round
        picture = tabs.tab(
            kind, (width, round(height)), shapes.rgba(colour, 255), shapes.rgba(ink, 255), is_round, roomy
        )
        self.canvas.blit(
            picture, (corner[0] - tabs.wing(width), corner[1] + (width * 0.05 if is_round else 0)), order
        )

    @property
    def is_round(self) -> bool:
        return self.faces.corner * 2 >= self.faces.size[0] - 1

    def rim(self, corner: Point, colour: pygame.Color, order: object, width: float = 2.5) -> None:
        """A line on the card's own edge, for where a ring round it would hide the index above."""
        line = max(2, round(self.unit * width))
        size = (self.faces.size[0] - 2 * line + 2, self.faces.size[1] - 2 * line + 2)
        ring = shapes.ring(size, max(0, self.faces.corner - line), shapes.rgba(colour, 255), line)
        self._ring(ring, corner, order, inset=line)

    def outline(
        self, corner: Point, colour: pygame.Color, gap: pygame.Color, order: object, glows: bool
    ) -> None:
        """Like a halo, but thinner, and with less glow or none."""
        size, radius = self.faces.size, self.faces.corner
        width, glow = (
            (max(4.5, self.unit * 4), round(self.unit * 3)) if glows else (max(3.6, self.unit * 3), 0)
        )
        ring = shapes.ring(size, radius, shapes.rgba(colour, 255 if glows else 220), width, glow)
        self._ring(ring, corner, order)
        self._ring(shapes.ring(size, radius, shapes.rgba(gap, 255), max(1.8, self.unit * 1.4)), corner, order)

    def halo(
        self, corner: Point, colour: pygame.Color, gap: pygame.Color, order: object, below: float = 0
    ) -> None:
        """A glow round a card and the `below` pixels under it. The dark gap sets it off from a pale card."""
        size, radius = (self.faces.size[0], self.faces.size[1] + round(below)), self.faces.corner
        glow = shapes.ring(size, radius, shapes.rgba(colour), max(6.5, self.unit * 6), round(self.unit * 6))
        for ring in (glow, shapes.ring(size, radius, shapes.rgba(gap, 255), max(2, self.unit * 1.6))):
            self._ring(ring, corner, order, below=round(below))

    def clasp(self, corner: Point, colour: pygame.Color, edge: pygame.Color, order: object) -> None:
        """Links that tie a card to the one that it is built on, clear of the index of either."""
        width, unit = self.faces.size[0], self.unit
        round_card = self.is_round
        for x in (0, width):
            at = (
                corner[0] + x + (width / 2 - x) * 0.04 * round_card,
                corner[1] + unit * (32 if round_card else 2),
            )
            for paint, (across, down) in ((edge, (9.5, 22)), (colour, (7, 19.5)), (edge, (2.2, 12))):
                size = (max(1, round(across * unit)), round(down * unit))
                self.canvas.centre(shapes.plate(size, size[0] / 2, shapes.rgba(paint, 255)), at, order)

    def middle(self, corner: Point) -> Point:
        return (round(corner[0]) + self.faces.size[0] / 2, round(corner[1]) + self.faces.size[1] / 2)

    def _inside(self, corner: Point, inset: float, below: int = 0) -> pygame.Rect:
        """A box that lies within the card's curved corners."""
        (width, height), inset = self.faces.size, math.ceil(inset + 0.3 * self.faces.corner) + 2
        x, y = round(corner[0]) + inset, round(corner[1]) + inset
        return pygame.Rect(x, y, max(0, width - 2 * inset), max(0, height + below - 2 * inset))

    def _ring(
        self, ring: pygame.Surface, corner: Point, order: object, inset: int = 0, below: int = 0
    ) -> None:
        x, y = self.middle(corner)
        at = (x - ring.width / 2, y + (below - ring.height) / 2)
        self.canvas.around(ring, at, self._inside(corner, inset, below), order)

    def _shadow(
        self, corner: Point, blur: float, drop: float, alpha: int, order: object, tilt: float = 0
    ) -> None:
        spread = max(2, round(blur * self.unit))
        image = shapes.shadow(self.faces.size, self.faces.corner, spread, alpha)
        at = (corner[0] - spread, corner[1] - spread + round(drop * self.unit))
        swing = max(self.faces.size) / 2 * math.radians(abs(tilt))
        self.canvas.around(image, at, self._inside(corner, swing), order)
