"""The pictures that a chapter's map is made of. Lengths are in the map's units."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

import pygame
from pygame import FRect

from game.content.decks.deck import Deck
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.cards import Card
from game.ui.art.cache import MEGABYTE, SurfaceCache
from game.ui.art.raster import blank, centre, for_window, rasterise
from game.ui.art.tones import as_text
from game.ui.draw import shapes
from game.ui.draw.pen import Pen
from game.ui.screens.journey.chapter_map import WIDTH, Leg
from game.ui.screens.journey.miniature import draw_miniature
from game.ui.units import Point

_BAND_PIXELS = 192
_OVERHANG = 130
"""How far the road runs beyond the map's sides."""
_CARD_HEIGHT = 112


def enlarged(pen: Pen, origin: Point, zoom: float) -> Pen:
    """A pen whose units are `zoom` of this one's, measured from `origin`."""
    x, y = pen.pixels(origin)
    return replace(pen, origin=(round(x), round(y)), scale=pen.scale * zoom)


class MapArt:
    """Makes each picture when it is first seen, and keeps the latest."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._pictures = SurfaceCache(0)
        self._made_for: Hashable = None

    def draw_ways(self, pen: Pen, legs: Sequence[tuple[Leg, bool]], key: Hashable) -> None:
        """Each leg, and whether it is lit. Drawn in bands, so that only those in the window are made."""
        left, top = pen.pixels((-_OVERHANG, 0))
        first = max(0, int(-top // _BAND_PIXELS))
        for band in range(first, math.ceil((pen.screen[1] - top) / _BAND_PIXELS)):
            picture = self._get(pen, ("ways", key, band), partial(_band, pen, legs, band))
            pen.canvas.blit(picture, (left, top + band * _BAND_PIXELS), key)

    def disc(self, pen: Pen, size: float, rim: str, share: float = 0) -> pygame.Surface:
        """A stone to stand on. `share` of its rim is drawn in the accent colour."""

        def draw() -> pygame.Surface:
            turn = 2 * math.pi * min(share, 0.9999)
            arc = f"M0-46A46 46 0 {int(share > 0.5)} 1 {46 * math.sin(turn):.3f} {-46 * math.cos(turn):.3f}"
            return _square(
                pen.px(size * 1.3),
                "".join(f'<circle cy="5" r="{r}" fill="#000" opacity=".13"/>' for r in (51, 54, 57))
                + f'<circle r="46" fill="{_hex(pen, "panel")}" stroke="{_hex(pen, rim)}" stroke-width="7"/>'
                + f'<circle r="37" {_stroke(pen, rim, 1.5, 0.45)}/>'
                + (f'<path d="{arc}" {_stroke(pen, "accent", 9)}/>' if share else ""),
            )

        return self._get(pen, ("disc", size, rim, share), draw)

    def halo(self, pen: Pen, size: float, colour: str, ring: bool) -> pygame.Surface:
        def draw() -> pygame.Surface:
            glow = "".join(
                f'<circle r="{r}" fill="{_hex(pen, colour)}" opacity=".07"/>' for r in range(44, 65, 3)
            )
            return _square(
                pen.px(size * 1.9), glow + ring * f'<circle r="42" {_stroke(pen, colour, 210 / size)}/>'
            )

        return self._get(pen, ("halo", size, colour, ring), draw)

    def pin(self, pen: Pen) -> pygame.Surface:
        """Stands over the next step."""
        shape = "M0 60C-14 36-38 14-38-20a38 38 0 0 1 76 0C38 14 14 36 0 60z"
        body = (
            f'<path d="{shape}" fill="{_hex(pen, "accent")}" stroke="{_hex(pen, "bar")}" stroke-width="7"/>'
            f'<path d="M-11-39v38l32-19z" fill="{_hex(pen, "on_accent")}"/>'
        )
        return self._get(pen, "pin", lambda: _square(pen.px(48), body))

    def mark(self, pen: Pen, deck: Deck, suit: int, size: float, alpha: int = 255) -> pygame.Surface:
        suit %= len(deck.suits)
        colour = pygame.Color(shapes.rgba(pen.art.colour("text"), alpha))
        return self._get(
            pen,
            ("mark", deck.id, suit, size, alpha),
            lambda: pen.art.faces(deck, _card_pixels(pen, deck)).mark(suit, pen.px(size), colour),
        )

    def fan(self, pen: Pen, deck: Deck, place: int) -> pygame.Surface:
        """Three of the deck's cards, others for each `place`."""
        return self._get(pen, ("fan", deck.id, place), lambda: _fan(pen, deck, place))

    def miniature(self, pen: Pen, level: Level, puzzle: Puzzle, box: FRect) -> pygame.Surface:
        size = pen.size(box)
        return self._get(
            pen, ("miniature", puzzle.id, size), partial(draw_miniature, pen, level, puzzle, size)
        )

    def _get(self, pen: Pen, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        if self._made_for != (pen.art.theme.id, pen.screen):
            self._made_for = (pen.art.theme.id, pen.screen)
            # All that one frame shows must fit, or each frame would make it all again.
            self._pictures = SurfaceCache(4 * MEGABYTE + 10 * pen.screen[0] * pen.screen[1])
        return self._pictures.get((key, pen.scale), lambda: for_window(draw()))


def scatter(legs: Sequence[Leg], clear: Sequence[FRect], height: float, seed: int) -> list[Point]:
    """Places for ornaments, away from the ways, from the boxes in `clear` and from each other."""
    taken = [*clear, *(FRect(leg.point(step / 4) - (12, 12), (24, 24)) for leg in legs for step in range(5))]
    random, places = Random(seed), []
    for _ in range(int(height / 5)):
        box = FRect(random.uniform(0, WIDTH - 60), random.uniform(0, height - 60), 60, 60)
        if box.collidelist(taken) < 0:
            places.append(box.center)
            taken.append(box.inflate(130, 70))
    return places


def _band(pen: Pen, legs: Sequence[tuple[Leg, bool]], band: int) -> pygame.Surface:
    top, bottom = (edge * _BAND_PIXELS / pen.scale for edge in (band, band + 1))
    layers: list[list[str]] = [[], [], [], []]
    for leg, lit in legs:
        heights = [point.y for point in leg.points]
        if min(heights) - 30 < bottom and max(heights) + 30 > top:
            path = "M{} C{} {} {}".format(*(f"{point.x:.1f},{point.y:.1f}" for point in leg.points))
            for layer, stroke in zip(layers, _strokes(pen, leg.is_road, lit), strict=True):
                layer.append(f'<path d="{path}" {stroke}/>')
    body = "".join(path for layer in layers for path in layer)
    return rasterise(
        (pen.px(WIDTH + 2 * _OVERHANG), _BAND_PIXELS),
        f'<g transform="scale({pen.scale}) translate({_OVERHANG} {-top})">{body}</g>',
    )


def _strokes(pen: Pen, road: bool, lit: bool) -> tuple[str, str, str, str]:
    """A way's halo, edges, bed and middle line."""
    width = 28 if road else 14
    if lit:
        return (
            _stroke(pen, "accent", width + 16, 0.16),
            _stroke(pen, "accent", width + 4),
            _stroke(pen, "panel", width, 0.62),
            _stroke(pen, "accent", width * 0.3),
        )
    dashes = "10 12" if road else "1 10"
    return (
        _stroke(pen, "bar", width + 14, 0.22),
        _stroke(pen, "line", width + 4, 1 if road else 0.7),
        _stroke(pen, "panel", width),
        f'{_stroke(pen, "muted", 3, 0.6)} stroke-dasharray="{dashes}" stroke-linecap="round"',
    )


def _fan(pen: Pen, deck: Deck, place: int) -> pygame.Surface:
    faces = pen.art.faces(deck, _card_pixels(pen, deck))
    picture = blank((pen.px(260), pen.px(170)))
    shadow = shapes.shadow(faces.size, faces.corner, pen.px(5), 190)
    for side in (-1, 1, 0):
        suit = (2 * place + side + 1) % len(deck.suits)
        length = deck.suit_lengths[suit]
        rank = (length - place % 3, length - (place + 1) % 3, place % length + 1)[side]
        card = blank(shadow.size)
        card.blit(shadow)
        centre(card, faces.face(Card(suit, max(1, rank))), card.width / 2, card.height / 2)
        card = pygame.transform.rotozoom(card, -side * 13, 1) if side else card
        x = picture.width / 2 + side * min(faces.size[0] * 0.72, pen.px(58))
        centre(picture, card, x, picture.height / 2 + abs(side) * pen.px(10))
    return picture


def _card_pixels(pen: Pen, deck: Deck) -> int:
    return pen.px(min(_CARD_HEIGHT * deck.aspect, 104))


def _square(pixels: int, body: str) -> pygame.Surface:
    """`body` is drawn about the origin, 130 across."""
    return rasterise((pixels, pixels), f'<g transform="scale({pixels / 130}) translate(65 65)">{body}</g>')


def _hex(pen: Pen, colour: str) -> str:
    return as_text(pen.art.colour(colour))


def _stroke(pen: Pen, colour: str, width: float, opacity: float = 1) -> str:
    return f'fill="none" stroke="{_hex(pen, colour)}" stroke-width="{width}" stroke-opacity="{opacity}"'
