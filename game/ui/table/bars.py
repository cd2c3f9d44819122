"""Where the bars above and below the table lie. They grow with the text size."""

from pygame import FRect

from game.content.files.box import Box
from game.ui.draw.pen import Pen

TOP_BAR, BOTTOM_BAR = 38, 46
NARROW = 1100
"""In a window of fewer design units than this, each bar has two rows."""


def top_bar(pen: Pen) -> FRect:
    window = pen.window
    return FRect(window.left, window.top, window.width, TOP_BAR * growth(pen) * _rows(pen))


def bottom_bar(pen: Pen) -> FRect:
    window, height = pen.window, BOTTOM_BAR * growth(pen) * _rows(pen)
    return FRect(window.left, window.bottom - height, window.width, height)


def down_to_bar(pen: Pen, area: Box) -> Box:
    """The cards' area in pixels, with whatever lies between it and the bottom bar."""
    return area._replace(height=pen.pixels(bottom_bar(pen).topleft)[1] - area.y)


def rows_of(pen: Pen, bar: FRect) -> tuple[FRect, FRect]:
    """The upper and the lower, which in a wide window are the same."""
    height = bar.height / _rows(pen)
    return FRect(bar.topleft, (bar.width, height)), FRect(bar.left, bar.bottom - height, bar.width, height)


def growth(pen: Pen) -> float:
    return max(1, pen.text_scale * 0.9)


def _rows(pen: Pen) -> int:
    return 2 if pen.window.width < NARROW else 1
