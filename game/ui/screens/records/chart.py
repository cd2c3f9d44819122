"""A small chart of the latest results."""

import pygame
from pygame import FRect

from game.content.language import number
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, rasterise
from game.ui.draw.boxes import split
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import RIGHT, Pen
from game.ui.screens.records.figures import LATEST, Figures

AXIS, _MARK = 54, 20
_FEWEST_SLOTS = 10


def draw_chart(pen: Pen, box: FRect, figures: Figures) -> None:
    """Where results have medals, each lies under its bar, and a cross stands for a game that was not won."""
    points = figures.points
    values = [each.value for each in points if each.value is not None]
    marked = any(each.medal is not None for each in points)
    low = min(values) if figures.joined else 0
    high = max([*values, low + (3 if marked else 1)])
    plot = FRect(box.x + AXIS, box.y + 4, box.width - AXIS, box.height - 8 - _MARK * marked)
    for y, level in ((plot.top, high), (plot.bottom, low)):
        pen.plate(FRect(plot.x, y, plot.width, 1), "muted", alpha=70)
        pen.text(number(level), (plot.x - 8, y), 17, "body", "muted", RIGHT, AXIS - 2)
    if figures.joined:
        shares = tuple((value - low) / (high - low) for value in values)
        colour = pen.art.colour("accent").hex[:7]
        pen.image(_line(shares, pen.size(plot.inflate(12, 12)), 6 * pen.scale, colour), plot.center)
        return
    cells = split(plot, LATEST if len(points) > _FEWEST_SLOTS else _FEWEST_SLOTS, 4)
    for cell, (value, medal) in zip(cells, points, strict=False):
        if value is not None:
            height, width = max(3, plot.height * value / high), min(cell.width, 22)
            pen.plate(FRect(cell.centerx - width / 2, plot.bottom - height, width, height), "accent", 2)
        under = (cell.centerx, plot.bottom + _MARK / 2 + 4)
        if medal:
            pen.image(medal_picture(medal, pen.px(min(_MARK, cell.width + 3))), under)
        elif marked:
            pen.icon("cross", under, 13, "muted")


@kept_picture
def _line(shares: tuple[float, ...], size: Size, margin: float, colour: str) -> pygame.Surface:
    width, height = size[0] - 2 * margin, size[1] - 2 * margin
    corners = [
        (margin + width * place / (len(shares) - 1), margin + height * (1 - share))
        for place, share in enumerate(shares)
    ]
    line, (x, y), floor = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners), corners[-1], margin + height
    return rasterise(
        size,
        f'<polygon points="{margin},{floor} {line} {x},{floor}" fill="{colour}" opacity=".16"/>'
        f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="{margin / 2.4}" '
        f'stroke-linejoin="round"/><circle cx="{x}" cy="{y}" r="{margin * 0.8}" fill="{colour}"/>',
    )
