"""Parses and mixes colours, and measures their contrast."""

from functools import lru_cache

import pygame

BLACK, WHITE = "#101218", "#ffffff"


def parse(colour: str) -> pygame.Color | None:
    """A colour as SVG writes it, or None."""
    colour = colour.strip()
    if colour.startswith("#") and len(colour) == 4:
        colour = "#" + "".join(digit * 2 for digit in colour[1:])
    try:
        return pygame.Color(colour)
    except ValueError:
        return None


def as_text(colour: pygame.Color) -> str:
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


@lru_cache(maxsize=1024)
def plain(colour: str) -> str:
    """As "#rrggbb"; grey if it is not a colour."""
    parsed = parse(colour)
    return "#808080" if parsed is None else as_text(parsed)


def vivid(colour: str) -> str:
    """At full brightness, as a lamp would show it."""
    lit = pygame.Color(colour)
    angle, saturation, _, _ = lit.hsva
    lit.hsva = (angle, min(saturation, 92), 100, 100)
    return as_text(lit)


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    return as_text(pygame.Color(colour).lerp(other, share))


@lru_cache(maxsize=1024)
def luminance(colour: str) -> float:
    """Relative luminance, as the Web Content Accessibility Guidelines define it."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in pygame.Color(colour).normalized[:3]
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def legible_on(ground: str) -> str:
    return max((BLACK, WHITE), key=lambda ink: contrast(ink, ground))


@lru_cache(maxsize=256)
def standing_out(colour: str, ground: str, ratio: float) -> str:
    """The colour, lightened or darkened just enough to reach a contrast ratio."""
    towards = legible_on(ground)
    steps = (mix(colour, towards, step / 20) for step in range(20))
    return next((each for each in steps if contrast(each, ground) >= ratio), towards)
