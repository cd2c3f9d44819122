"""Where the bars above and below the table lie. They grow with the text size."""

from pygame import FRect

from game.ui.draw.pen import Pen

TOP_BAR, BOTTOM_BAR = 38, 46


def top_bar(pen: Pen) -> FRect:
    window = pen.window
    return FRect(window.left, window.top, window.width, TOP_BAR * growth(pen))


def bottom_bar(pen: Pen) -> FRect:
    window, height = pen.window, BOTTOM_BAR * growth(pen)
    return FRect(window.left, window.bottom - height, window.width, height)


def growth(pen: Pen) -> float:
    """A tall window has room to spare, which makes the buttons easier to touch."""
    return max(1, pen.text_scale * 0.9, 1.4 if pen.screen[1] > pen.screen[0] else 1)
