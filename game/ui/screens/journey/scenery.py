"""Draws a chapter's scenery and emblem. The scenery takes its tones from the theme."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import pygame
from pygame import FRect, Vector2

from game.content.files.reading import read_bytes
from game.content.paths import data_root
from game.content.themes.theme import Theme
from game.ui.art.backdrop import PaintRows
from game.ui.art.cache import kept_picture
from game.ui.art.raster import for_window, rasterise
from game.ui.art.tones import luminance, mix, vivid
from game.ui.draw.pen import Pen
from game.ui.screens.journey.road import Road
from game.ui.units import Point

WORLD = FRect(-1110, -600, 1800, 1600)
"""All that a scenery's file shows. The origin is the door that the road leads to."""
_ROAD_WIDTH = 60
_ROAD = re.compile(r'<g id="road" fill="(#\w{6})">\n(.*?)\n</g>', re.DOTALL)
_COLOUR = re.compile(r"#[0-9a-f]{6}")
_ROWS_AT_ONCE = 1_100_000
"""In pixels. Each drawing reads the whole file again, so several bands are drawn together."""


def art_folder() -> Path:
    return data_root() / "sprites" / "heritage" / "journey"


@kept_picture
def emblem(place: str, pixels: int) -> pygame.Surface:
    figure = _markup(f"{place}-emblem")
    return for_window(
        rasterise((pixels, pixels), f'<g transform="scale({pixels / 100}) translate(50 50)">{figure}</g>')
    )


def draw_scenery(pen: Pen, place: str, door: Point, zoom: float, road: Road) -> None:
    """Fills the window. `door` is in the pen's units, and `zoom` is those to one of the scenery's."""
    theme, (width, height), (x, y) = pen.art.theme, pen.screen, pen.pixels(door)

    def painter() -> PaintRows:
        markup = _toned(
            _ROAD.sub(lambda found: _paved(road, found[1]) + _wayside(road, found[2]), _markup(place)), theme
        )
        drawn, first = pygame.Surface((0, 0)), 0

        def paint(top: int, bottom: int) -> pygame.Surface:
            nonlocal drawn, first
            if not first <= top < bottom <= first + drawn.height:
                rows = min(height - top, max(bottom - top, _ROWS_AT_ONCE // width))
                placed = f'<g transform="translate({x} {y - top}) scale({pen.scale * zoom})">{markup}</g>'
                drawn, first = rasterise((width, rows), placed), top
            band = pygame.Surface((width, bottom - top), depth=32)
            band.blit(drawn, (0, first - top))
            return band

        return paint

    key = ("scenery", place, theme.id, x, y, zoom, tuple(road.at(0)))
    pen.canvas.fill(key, pen.screen, painter)


def _markup(name: str) -> str:
    """Without its outer element."""
    text = read_bytes(art_folder() / f"{name}.svg").decode().replace("\r", "")
    return text.partition(">")[2].rpartition("</svg>")[0]


def _paved(road: Road, colour: str) -> str:
    def outline(points: Iterable[Vector2]) -> str:
        return "M" + " ".join(f"{point.x:.1f} {point.y:.1f}" for point in points)

    bed, verge = outline(road.edges(_ROAD_WIDTH)), outline(road.edges(_ROAD_WIDTH + 16))
    lanes = (road.edges(_ROAD_WIDTH * share)[start::2] for start, share in enumerate((0.2, 0.62)))
    cobbles = "".join(
        f"M{point.x:.0f} {point.y:.0f}h{5 + index * 7 % 6}"
        for lane in lanes
        for index, point in enumerate(lane)
    )
    worn = mix(colour, "#302030", 0.3)
    return (
        f'<path d="{verge}z" fill="#100818" opacity=".2" stroke="none"/>'
        f'<path d="{bed}z" fill="{worn}" transform="translate(0 3)"/><path d="{bed}z" fill="{colour}"/>'
        f'<path d="{cobbles}" fill="none" stroke="{worn}" stroke-opacity=".4" '
        f'stroke-width="3" stroke-linecap="round"/>'
    )


def _wayside(road: Road, things: str) -> str:
    """The first of the two lines draws a low thing, and the second a tall one."""
    low, tall = things.splitlines()
    return "".join(
        f'<g transform="translate({at.x:.0f} {at.y:.0f}) scale({road.size_at(at) ** 2:.2f})">'
        f"{tall if roomy else low}</g>"
        for at, roomy in road.wayside()
    )


def _toned(markup: str, theme: Theme) -> str:
    """A theme of glowing letters gets a night with lit outlines, and a plain one a dimmer picture."""
    colours = theme.colours
    if theme.lettering == "glow":
        lit = f'stroke="{colours["playable"]}" stroke-opacity=".8" stroke-width="1.1"'
        return f"<g {lit}>{_recoloured(markup, lambda colour: _by_night(colour, theme))}</g>"
    if theme.lettering == "plain":
        return _recoloured(markup, lambda colour: mix(colour, colours["bar"], 0.25))
    return markup


def _by_night(colour: str, theme: Theme) -> str:
    light, colours = luminance(colour), theme.colours
    tube = mix(vivid(colour), mix(colours["line"], colours["accent"], light), 0.55)
    return mix(colours["bar"], tube, min(1, 0.06 + 1.05 * light**0.75))


def _recoloured(markup: str, change: Callable[[str], str]) -> str:
    once = cache(change)
    return _COLOUR.sub(lambda found: once(found[0]), markup)
