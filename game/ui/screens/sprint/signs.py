"""Small pictures that several of the Sprint's screens draw."""

import pygame
from pygame import FRect

from game.content.language import tr
from game.sprint.judge import Judge
from game.sprint.story import CLEARED, MISSED
from game.ui.art.cache import kept_picture
from game.ui.art.raster import rasterise
from game.ui.draw.pen import Pen
from game.ui.units import Point

PIP = 22


def draw_par(pen: Pen, judge: Judge, left: Point) -> None:
    """A pip for each build of par, filled once it is made."""
    x, y = left
    x += pen.text(tr("Par {par}", par=judge.table.par), left, 22, "bold", "accent", room=96) + 6
    for index in range(judge.table.par):
        at = (x + (index + 0.5) * (PIP - 4), y)
        pen.icon("pip" if index < len(judge.builds) else "hollow", at, PIP, "accent")


def draw_square(pen: Pen, letter: str, box: FRect) -> None:
    """One table of a Sprint's story. It is not told by colour alone."""
    pen.plate(box, {CLEARED: "good", MISSED: "bad"}.get(letter, "muted"), box.width / 5, 235)
    if letter == CLEARED:
        pen.image(_tick(pen.px(box.width * 0.7), pen.art.colour("panel").hex[:7]), box.center)
    else:
        pen.icon("cross" if letter == MISSED else "next", box.center, box.width * 0.66, "panel", 255)


@kept_picture
def _tick(pixels: int, colour: str) -> pygame.Surface:
    line = f'fill="none" stroke="{colour}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
    return rasterise((pixels, pixels), f'<path transform="scale({pixels / 24})" d="M4 13l5 6L20 6" {line}/>')
