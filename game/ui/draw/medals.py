"""The three medals, which look the same in every theme."""

import math

import pygame

from game.content.language import msg
from game.player.records.results import Medal
from game.ui.art.cache import kept_picture
from game.ui.art.raster import rasterise

# Light, body and shadow.
_METALS = {
    Medal.BRONZE: ("#f0b482", "#c07a42", "#6e3d1a"),
    Medal.SILVER: ("#ffffff", "#c3ccd8", "#5f6b7c"),
    Medal.GOLD: ("#fff3b0", "#f2bf3a", "#8f5f0a"),
}


def _star(x: float, y: float, radius: float) -> str:
    points = ((radius * (0.45 if i % 2 else 1), i * math.pi / 5) for i in range(10))
    return " ".join(f"{x + far * math.sin(turn):.1f},{y - far * math.cos(turn):.1f}" for far, turn in points)


@kept_picture
def medal_picture(medal: Medal, pixels: int) -> pygame.Surface:
    """One, two or three stars are struck on it, so that it is not told by colour alone."""
    light, body, shadow = _METALS[medal]
    stars = {
        Medal.BRONZE: [(50, 52, 21)],
        Medal.SILVER: [(35, 52, 15), (65, 52, 15)],
        Medal.GOLD: [(50, 36, 15), (35, 61, 15), (65, 61, 15)],
    }[medal]
    scallops = "".join(
        f'<circle cx="50" cy="9" r="8" transform="rotate({turn} 50 50)"/>' for turn in range(0, 360, 20)
    )
    struck = "".join(
        f'<polygon points="{_star(x, y + drop, radius)}" fill="{colour}"/>'
        for drop, colour in ((1.6, light), (0, shadow))
        for x, y, radius in stars
    )
    return rasterise(
        (pixels, pixels),
        f'<defs><linearGradient id="m" gradientUnits="userSpaceOnUse" x1="20" y1="5" x2="80" y2="95">'
        f'<stop offset="0" stop-color="{light}"/><stop offset=".55" stop-color="{body}"/>'
        f'<stop offset="1" stop-color="{shadow}"/></linearGradient></defs>'
        f'<g transform="scale({pixels / 100})">'
        f'<g fill="url(#m)">{scallops}<circle cx="50" cy="50" r="43"/></g>'
        f'<circle cx="50" cy="50" r="37" fill="{body}" stroke="{shadow}" stroke-width="2"/>'
        f'<path d="M17 50a33 33 0 0 1 56-23" fill="none" stroke="{light}" stroke-width="3"/>'
        f"{struck}</g>",
    )


MEDAL_NAMES = {Medal.GOLD: msg("Gold"), Medal.SILVER: msg("Silver"), Medal.BRONZE: msg("Bronze")}
