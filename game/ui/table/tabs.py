"""The tab that singles a card out. It lies behind the card and shows at its sides, so it hides no index."""

import pygame

from game.ui.art.cache import kept_picture
from game.ui.art.raster import rasterise
from game.ui.draw.shapes import Rgba, svg_paint

COLOURS = {"wanted": "target", "higher": "hint", "lower": "hint", "found": "hint"}
"""Each kind has a sign of its own too, so none is told by colour alone."""
_SIGNS = {
    "wanted": "M-1-1.3L1 0-1 1.3z",
    "higher": "M-1 1.2L0-1.4 1 1.2z",
    "lower": "M-1-1.2L0 1.4 1-1.2z",
    "found": "M-.9-.9h1.8v1.8h-1.8z",
}


def wing(card_width: int) -> int:
    """How far it shows on each side."""
    return max(6, min(13, round(card_width * 0.1)))


@kept_picture
def tab(
    kind: str, size: tuple[int, int], colour: Rgba, ink: Rgba, is_round: bool, roomy: bool = False
) -> pygame.Surface:
    """For a card, or the part of one, of this size. Blit it one `wing` to the left."""
    side = wing(size[0])
    width, height = size[0] + 2 * side, size[1]
    # The corners of a round card's box leave room for a larger sign.
    scale, x, y = (
        (size[0] * 0.065, side + size[0] * 0.04, size[0] * 0.13)
        if is_round
        else (side * 0.36, side * 0.55, height / 2)
    )
    signs = "".join(
        f'<path d="{_SIGNS[kind]}" transform="translate({at} {y}) scale({scale * way} {scale})"/>'
        for at, way in ((x, 1), (width - x, -1))
    )
    paint = f"{svg_paint('fill', colour)} {svg_paint('stroke', ink)}"
    if is_round and roomy:
        # Among few cards the sign is enough, and a plate would outshine the card.
        return rasterise(
            (width, height), f'<g {paint} stroke-width=".14" stroke-linejoin="round">{signs}</g>'
        )
    plate = f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="{side * 0.7}"'
    return rasterise((width, height), f"{plate} {paint}/><g {svg_paint('fill', ink)}>{signs}</g>")
