"""Paragraphs that must stay inside a box."""

from dataclasses import replace

from pygame import FRect

from game.ui.draw.pen import LEFT, SMALLEST_TEXT, Pen


def text_height(pen: Pen, text: str, width: float, size: float) -> float:
    return len(pen.wrap(text, width, size)) * pen.line_height(size)


def least_width(pen: Pen, text: str, role: str = "body") -> float:
    """In less room than this, a line would be cut."""
    return replace(pen, text_scale=1).width(text, SMALLEST_TEXT, role)


def draw_prose(
    pen: Pen, text: str, box: FRect, size: float = 20, colour: str = "text", align: float = LEFT
) -> float:
    """As large as the player's text size asks, or as the box allows. Returns its bottom."""
    largest = max(SMALLEST_TEXT, round(size * pen.text_scale))
    return replace(pen, text_scale=1).paragraph(text, box, largest, colour, align)
