"""The outlines of key caps and pad buttons, as SVG that is 26 units high. Lettering is added by the pen."""

import pygame

from game.ui.art.raster import rasterise

HEIGHT = 26
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
_TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}

FACE_COLOURS = {"A": "#7ee081", "B": "#ff8a80", "X": "#7cc0ff", "Y": "#ffd95a"}
_SYMBOLS = {
    "A": ('<path d="M8.6 8.6l8.8 8.8M17.4 8.6l-8.8 8.8"', "#9dbcff"),
    "B": ('<circle cx="13" cy="13" r="5.6"', "#ff8a8a"),
    "X": ('<rect x="8.2" y="8.2" width="9.6" height="9.6" rx=".4"', "#f7a1dc"),
    "Y": ('<path d="M13 6.8l5.9 10.2H7.1z"', "#63e0b8"),
}
_MARKS = {
    "menu": "M8 9h10M8 13h10M8 17h10",
    "view": "M7.5 14.5v-6.5h8M11 11.5h7.5v6.5H11z",
    "share": "M13 8v8M7.2 10l2.4 6.5M18.8 10l-2.4 6.5",
    "plus": "M8 13h10M13 8v10",
    "minus": "M8 13h10",
}

# In the markup, INK stands for the theme's text colour and GROUND for its panel's.
_BODY = f'fill="GROUND" stroke="INK" stroke-width="1.5" {_ROUND}'


def key_cap(width: float) -> str:
    """A light top over a shaded front edge. The dark rim keeps it clear of a bright button."""
    return (
        f'<rect x=".5" y=".5" width="{width - 1}" height="25" rx="6" fill="INK" stroke="GROUND"/>'
        f'<rect x="1" y="1" width="{width - 2}" height="24" rx="5.5" fill="GROUND" fill-opacity=".42"/>'
        f'<rect x="1" y="1" width="{width - 2}" height="21" rx="5.5" fill="INK"/>'
    )


def arrow(way: str, x: float) -> str:
    return (
        f'<path transform="translate({x} 11.5) rotate({_TURNS[way]})" d="M0 5.5V-5M-4.5-1L0-5.5L4.5-1"'
        f' fill="none" stroke="GROUND" stroke-width="2.2" {_ROUND}/>'
    )


def disc(rim: str = "") -> str:
    """The makers' bright colours need a dark ground, whatever the theme's is."""
    ground = "#15151b" if rim else "GROUND"
    return f'<circle cx="13" cy="13" r="12.1" fill="{ground}" stroke="{rim or "INK"}" stroke-width="1.5"/>'


def symbol(face: str) -> str:
    element, colour = _SYMBOLS[face]
    return disc("INK") + f'{element} fill="none" stroke="{colour}" stroke-width="2.1" {_ROUND}/>'


def marked(mark: str, width: float = HEIGHT) -> str:
    """One of the small buttons in the middle of a pad: round, or a lozenge if it is wider."""
    inset = 0.9 if width == HEIGHT else 3
    return (
        f'<rect x=".9" y="{inset}" width="{width - 1.8}" height="{26 - 2 * inset}" rx="{13 - inset}"'
        f" {_BODY}/>"
        f'<path transform="translate({width / 2 - 13} 0)" d="{_MARKS[mark]}" fill="none" stroke="INK"'
        f' stroke-width="1.8" {_ROUND}/>'
    )


def shoulder(width: float, right: bool) -> str:
    outline = f"M1 19V15Q1 3.5 14 3.5H{width - 4}q3 0 3 3V19.5q0 3-3 3H4q-3 0-3-3z"
    return _sided(outline, width, right)


def trigger(width: float, right: bool) -> str:
    outline = f"M1 4q0-3 3-3H{width - 4}q3 0 3 3V13Q{width - 1} 25 {width - 12} 25H8Q1 25 1 17z"
    return _sided(outline, width, not right)


def stick(width: float) -> str:
    """From the side, with its cap to write on."""
    middle = width / 2
    return (
        f'<path d="M{middle - 3.5} 17h7v5h-7z" fill="INK"/>'
        f'<path d="M{middle - 10} 25q1-4.5 10-4.5t10 4.5z" fill="INK" stroke="GROUND" stroke-width=".8"/>'
        f'<rect x=".9" y=".9" width="{width - 1.8}" height="17.2" rx="8.6" {_BODY}/>'
    )


def dpad(way: str) -> str:
    arms = "M10.5 1h5q2 0 2 2v5.5H23q2 0 2 2v5q0 2-2 2h-5.5V23q0 2-2 2h-5"
    arms += "q-2 0-2-2v-5.5H3q-2 0-2-2v-5q0-2 2-2h5.5V3q0-2 2-2z"
    lit = "M10 1.5h6l1 1V9l-4 3.5L9 9V2.5z"
    return f'<path d="{arms}" {_BODY}/><path transform="rotate({_TURNS[way]} 13 13)" d="{lit}" fill="INK"/>'


def _sided(outline: str, width: float, mirrored: bool) -> str:
    mirror = f'transform="translate({width} 0) scale(-1 1)"' if mirrored else ""
    return f'<path {mirror} d="{outline}" {_BODY}/>'


def picture(markup: str, size: tuple[int, int], scale: float, ink: str, ground: str) -> pygame.Surface:
    coloured = markup.replace("INK", ink).replace("GROUND", ground)
    return rasterise(size, f'<g transform="scale({scale})">{coloured}</g>')
