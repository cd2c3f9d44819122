"""Draws SVG parts at an exact size, with `var(--name)` colours filled in."""

import io
import math
import re
from collections.abc import Mapping

import pygame

_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")


def fill_in_colours(source: str, values: Mapping[str, str]) -> str:
    return _VARIABLE.sub(lambda match: values[match[1]], source)


def render_svg(
    source: str, width: float, height: float, turn: float = 0, mirror: bool = False
) -> pygame.Surface:
    """The picture fitted into a box, then turned; it is centred on the surface returned."""
    root = _ROOT.search(source)
    view_box = _VIEW_BOX.search(root[1]) if root else None
    if root is None or view_box is None:
        raise ValueError("an SVG needs a whole <svg> element with a viewBox")
    left, top, across, down = map(float, view_box[1].replace(",", " ").split())
    scale = min(width / across, height / down)
    cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    wide = max(1, math.ceil(scale * (across * cos + down * sin) - 0.01))
    high = max(1, math.ceil(scale * (across * sin + down * cos) - 0.01))
    transform = (
        f"translate({wide / 2} {high / 2}) rotate({turn}) scale({-scale if mirror else scale} {scale}) "
        f"translate({-left - across / 2} {-top - down / 2})"
    )
    inherited = re.sub(r'\b(?<!-)(viewBox|width|height|xmlns\S*?)="[^"]*"', "", root[1])
    placed = f'<svg width="{wide}" height="{high}"><g transform="{transform}"{inherited}>{root[2]}</g></svg>'
    return pygame.image.load(io.BytesIO(placed.encode()), "part.svg")
