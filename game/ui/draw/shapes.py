"""Small smooth-edged pictures that need no theme art: plates, rings, shadows and icons."""

import math
from functools import lru_cache

import pygame

from game.ui.art.cache import MEGABYTE, SurfaceCache
from game.ui.art.raster import Size, rasterise, rasterise_box
from game.ui.units import Point

Rgba = tuple[int, int, int, int]

_KEPT = SurfaceCache(6 * MEGABYTE)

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


def rgba(colour: pygame.Color, alpha: int | None = None) -> Rgba:
    return (colour.r, colour.g, colour.b, colour.a if alpha is None else alpha)


def _paint(attribute: str, colour: Rgba) -> str:
    return f'{attribute}="rgb{colour[:3]}" {attribute}-opacity="{colour[3] / 255:.3f}"'


def _rounded(size: tuple[int, int], inset: float, radius: float, paint: str) -> str:
    width, height = size[0] - 2 * inset, size[1] - 2 * inset
    radius = min(radius, width / 2, height / 2)
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


@_KEPT.keeps
def plate(size: tuple[int, int], radius: float, colour: Rgba) -> pygame.Surface:
    size = (max(1, size[0]), max(1, size[1]))
    if radius:
        return rasterise_box(size, radius, lambda box: _rounded(box, 0, radius, _paint("fill", colour)))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


@_KEPT.keeps
def dusk(size: tuple[int, int], radius: float, colour: Rgba, top: int) -> pygame.Surface:
    """A plate that is clear above `top`, and fades in below it."""
    film, fade = plate(size, radius, colour).copy(), max(1, size[0] // 4)
    for y in range(min(size[1], top + fade)):
        alpha = 255 * max(0, y - top) // fade
        film.fill((255, 255, 255, alpha), (0, y, size[0], 1), pygame.BLEND_RGBA_MULT)
    return film


@_KEPT.keeps
def recess(size: tuple[int, int], radius: float, colour: Rgba, edge: Rgba, line: float) -> pygame.Surface:
    paint = f'{_paint("fill", colour)} {_paint("stroke", edge)} stroke-width="{line}"'
    return rasterise_box(size, radius + line, lambda box: _rounded(box, line / 2, radius, paint))


def well(size: tuple[int, int], radius: float, colour: Rgba, edge: Rgba) -> pygame.Surface:
    return recess(size, radius, colour, edge, max(1.0, radius / 5))


@_KEPT.keeps
def ring(size: tuple[int, int], radius: float, colour: Rgba, width: float, glow: int = 0) -> pygame.Surface:
    """An outline just outside a rounded box, to be centred on it."""
    margin = math.ceil(width) + glow
    whole = (size[0] + 2 * margin, size[1] + 2 * margin)
    strokes = [(width + glow * step / 5, (*colour[:3], 30)) for step in range(1, 6) if glow]

    def markup(box: Size) -> str:
        return "".join(
            _rounded(
                box,
                margin + 0.5 - thick / 2,
                radius + thick / 2,
                f'fill="none" stroke-width="{thick}" {_paint("stroke", paint)}',
            )
            for thick, paint in [*strokes, (width, colour)]
        )

    return rasterise_box(whole, margin + radius + 1, markup)


@_KEPT.keeps
def shadow(size: tuple[int, int], radius: float, blur: int, alpha: int) -> pygame.Surface:
    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    paint = _paint("fill", (0, 0, 0, alpha // 6))
    insets = [blur * step / 4 for step in range(6)]
    return rasterise_box(
        whole,
        radius + blur * 1.25,
        lambda box: "".join(_rounded(box, inset, radius + blur - inset, paint) for inset in insets),
    )


@lru_cache(maxsize=2)
def arrow(start: Point, end: Point, width: float, colour: Rgba, edge: Rgba) -> tuple[pygame.Surface, Point]:
    """A curved arrow, and the corner to blit it at."""
    tail, tip = pygame.Vector2(start), pygame.Vector2(end)
    bend = (tail + tip) / 2 + (tip - tail).rotate(math.copysign(90, tip.x - tail.x)) * 0.12
    back = (bend - tip).normalize() * width * 3.6 if bend != tip else pygame.Vector2()
    margin = pygame.Vector2(4 * width)
    corner = pygame.Vector2(min(tail.x, bend.x, tip.x), min(tail.y, bend.y, tip.y)) - margin
    far = pygame.Vector2(max(tail.x, bend.x, tip.x), max(tail.y, bend.y, tip.y)) + margin
    points = (tail, bend, tip + back, tip, tip + back + back.rotate(90) / 2, tip + back - back.rotate(90) / 2)
    tail_at, bend_at, neck, *head = (f"{each.x - corner.x:.1f} {each.y - corner.y:.1f}" for each in points)
    body = "".join(
        f'<g {_paint("stroke", paint)} stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M{tail_at}Q{bend_at} {neck}" fill="none" stroke-width="{width + extra}"/>'
        f'<path d="M{"L".join(head)}z" {_paint("fill", paint)} stroke-width="{1 + extra}"/></g>'
        for paint, extra in ((edge, width * 0.8), (colour, 0))
    )
    return rasterise((round(far.x - corner.x), round(far.y - corner.y)), body), (corner.x, corner.y)


@lru_cache(maxsize=64)
def icon(name: str, pixels: int, colour: Rgba) -> pygame.Surface:
    paint = f"{_paint('fill', colour)} {_paint('stroke', colour)}"
    return rasterise((pixels, pixels), f'<g transform="scale({pixels / 24})" {paint}>{_ICONS[name]}</g>')
