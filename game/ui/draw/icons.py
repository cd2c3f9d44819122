"""The icons, each drawn on a square of 24 units."""

import math

import pygame

from game.ui.art.cache import kept_picture
from game.ui.art.raster import rasterise
from game.ui.draw.shapes import Rgba, svg_paint

_STAR = " ".join(
    f"{12 + radius * math.sin(i * math.pi / 5):.2f},{13 - radius * math.cos(i * math.pi / 5):.2f}"
    for i, radius in enumerate([11.5, 5.2] * 5)
)
_LINE = 'fill="none" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
_ICONS = {
    "star": f'<polygon points="{_STAR}" stroke="none"/>',
    "pip": '<path d="M12 3l7 9-7 9-7-9z" stroke-width="2" stroke-linejoin="round"/>',
    "hollow": '<path d="M12 3l7 9-7 9-7-9z" fill="none" stroke-width="2" stroke-linejoin="round"/>',
    "heart": '<path d="M12 21C-6 9 6-2 12 7C18-2 30 9 12 21z" stroke="none"/>',
    "left": f'<path d="M15 5l-7 7 7 7" {_LINE}/>',
    "right": f'<path d="M9 5l7 7-7 7" {_LINE}/>',
    "down": '<path d="M3 6h18l-9 13z" stroke-width="2" stroke-linejoin="round"/>',
    "lock": f'<rect x="5" y="11" width="14" height="10" rx="2"/><path d="M8 11V8a4 4 0 018 0v3" {_LINE}/>',
    "open": f'<rect x="3" y="11" width="14" height="10" rx="2"/><path d="M13 11V7a4 4 0 018 0v1" {_LINE}/>',
    "redeal": f'<path d="M20 12a8 8 0 11-3-6.2M18 1.5v5h-5" {_LINE}/>',
    "cross": f'<path d="M6 6l12 12M18 6L6 18" {_LINE}/>',
    "spiral": f'<path d="M12 12a2 2 0 014 0 4.5 4.5 0 01-9 0 7 7 0 0114 0 9.5 9.5 0 01-19 0" {_LINE}/>',
}
_OUTLINES = {
    "play": "M7 4l13 8-13 8z",
    "restart": "M4 12a8 8 0 103-6.2M6 1.5v5h5",
    "next": "M4 5l9 7-9 7zM13 5l9 7-9 7",
    "rules": "M12 6C9 4 6 4 2.5 5v14C6 18 9 18 12 20c3-2 6-2 9.5-1V5C18 4 15 4 12 6v14",
    "settings": "M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5",
    "leave": "M10 3H4v18h6M10 12h11M17 8l4 4-4 4",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8zM10 21h4",
    "rewind": "M20 5l-9 7 9 7zM11 5l-9 7 9 7",
    "show": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
    "review": "M3 3v18h18M7 15l4-6 4 4 5-8",
    "talon": "M9 6h11v16H9zM5 18V2h11",
    "waste": "M12 5h10v14H12zM8 5H7v14h1M3 5H2v14h1",
    "copy": "M8 8h13v13H8zM4 16V4h12",
    "number": "M10 3L7 21M17 3l-3 18M4 9h17M3 15h17",
    "search": "M3 10a7 7 0 1014 0 7 7 0 10-14 0M15.5 15.5L21 21",
    "clock": "M4 14a8 8 0 1016 0 8 8 0 10-16 0M12 9v5l3 2M9 2h6",
    "heart-outline": "M12 20C-4 9 6 0 12 7.5 18 0 28 9 12 20z",
    "dice": "M3 3h18v18H3zM7.5 7.5h1v1h-1zM11.5 11.5h1v1h-1zM15.5 15.5h1v1h-1z",
    "puzzle": "M6 22V3h13l-3 5 3 5H6",
}
_THIN_LINE = _LINE.replace("2.6", "2")
_ICONS |= {name: f'<path d="{path}" {_THIN_LINE}/>' for name, path in _OUTLINES.items()}


@kept_picture
def icon(name: str, pixels: int, colour: Rgba) -> pygame.Surface:
    paint = f"{svg_paint('fill', colour)} {svg_paint('stroke', colour)}"
    return rasterise((pixels, pixels), f'<g transform="scale({pixels / 24})" {paint}>{_ICONS[name]}</g>')
