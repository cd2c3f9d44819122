"""Small smooth-edged pictures that need no theme art: plates, rings, shadows and arrows."""

import math
from functools import lru_cache

import pygame

from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, rasterise, rasterise_box
from game.ui.units import Point

Rgba = tuple[int, int, int, int]


def rgba(colour: pygame.Color, alpha: int | None = None) -> Rgba:
    return (colour.r, colour.g, colour.b, colour.a if alpha is None else alpha)


def svg_paint(attribute: str, colour: Rgba) -> str:
    return f'{attribute}="rgb{colour[:3]}" {attribute}-opacity="{colour[3] / 255:.3f}"'


def _rounded(size: tuple[int, int], inset: float, radius: float, paint: str) -> str:
    width, height = size[0] - 2 * inset, size[1] - 2 * inset
    radius = min(radius, width / 2, height / 2)
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" {paint}/>'


@kept_picture
def plate(size: tuple[int, int], radius: float, colour: Rgba) -> pygame.Surface:
    size = (max(1, size[0]), max(1, size[1]))
    if radius:
        return rasterise_box(size, radius, lambda box: _rounded(box, 0, radius, svg_paint("fill", colour)))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


@kept_picture
def dusk(size: tuple[int, int], radius: float, colour: Rgba, top: int) -> pygame.Surface:
    """A plate that is clear above `top`, and fades in below it."""
    film, fade = plate(size, radius, colour).copy(), max(1, size[0] // 4)
    for y in range(min(size[1], top + fade)):
        alpha = 255 * max(0, y - top) // fade
        film.fill((255, 255, 255, alpha), (0, y, size[0], 1), pygame.BLEND_RGBA_MULT)
    return film


@kept_picture
def recess(size: tuple[int, int], radius: float, colour: Rgba, edge: Rgba, line: float) -> pygame.Surface:
    paint = f'{svg_paint("fill", colour)} {svg_paint("stroke", edge)} stroke-width="{line}"'
    return rasterise_box(size, radius + line, lambda box: _rounded(box, line / 2, radius, paint))


def well(size: tuple[int, int], radius: float, colour: Rgba, edge: Rgba) -> pygame.Surface:
    return recess(size, radius, colour, edge, max(1.0, radius / 5))


@kept_picture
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
                f'fill="none" stroke-width="{thick}" {svg_paint("stroke", paint)}',
            )
            for thick, paint in [*strokes, (width, colour)]
        )

    return rasterise_box(whole, margin + radius + 1, markup)


@kept_picture
def shadow(size: tuple[int, int], radius: float, blur: int, alpha: int) -> pygame.Surface:
    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    paint = svg_paint("fill", (0, 0, 0, alpha // 6))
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
        f'<g {svg_paint("stroke", paint)} stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M{tail_at}Q{bend_at} {neck}" fill="none" stroke-width="{width + extra}"/>'
        f'<path d="M{"L".join(head)}z" {svg_paint("fill", paint)} stroke-width="{1 + extra}"/></g>'
        for paint, extra in ((edge, width * 0.8), (colour, 0))
    )
    return rasterise((round(far.x - corner.x), round(far.y - corner.y)), body), (corner.x, corner.y)
