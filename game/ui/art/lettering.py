"""Renders text cropped or centred on its capitals."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.content.themes.theme import Lettering
from game.ui.art.fonts import MEASURING_SIZE, load_font
from game.ui.art.raster import blank, bloom


@lru_cache(maxsize=16)
def cap_height(path: Path) -> float:
    """The height of a capital, as a share of the font's size."""
    return max(0.5, inked("H", load_font(path, MEASURING_SIZE), "white").height / MEASURING_SIZE)


def written(text: str, font: pygame.Font, colour: pygame.Color | str) -> pygame.Surface:
    try:
        return font.render(text.replace("\0", ""), True, colour)
    except pygame.error:  # The text has no width, or a damaged glyph.
        return blank((0, font.get_height()))


def inked(text: str, font: pygame.Font, colour: pygame.Color | str) -> pygame.Surface:
    surface = written(text, font, colour)
    return surface.subsurface(surface.get_bounding_rect())


@lru_cache(maxsize=16)
def _capital(font: pygame.Font) -> tuple[pygame.Rect, int]:
    """Where a capital lies in a line, and the line's height."""
    sample = written("H", font, "white")
    return sample.get_bounding_rect(), sample.height


def capitals(text: str, path: Path, height: float, room: float) -> pygame.Surface:
    """White capitals `height` high, narrowed to fit, and centred so that a tail hangs below the line."""
    surface = _on_the_line(text, path, height)
    if surface.width > room:
        # Narrowing a large rendering keeps the strokes sharper than narrowing this one would.
        large = _on_the_line(text, path, height * 3)
        return pygame.transform.smoothscale(large, (max(1, int(room)), round(large.height / 3)))
    return surface


def _on_the_line(text: str, path: Path, height: float) -> pygame.Surface:
    font = load_font(path, round(height / cap_height(path)))
    line = written(text, font, "white")
    ink, capital = line.get_bounding_rect(), _capital(font)[0].copy()
    # A glyph that rises above the font's ascent pushes the whole line down.
    tallest = max((metrics[3] for metrics in font.metrics(text) if metrics), default=0)
    capital.y += max(0, tallest - font.get_ascent())
    margin = max(capital.top - ink.top, ink.bottom - capital.bottom, 0)
    surface = blank((ink.width, capital.height + 2 * margin))
    surface.fill((255, 255, 255, 0))  # Or narrowing would darken the edges.
    surface.blit(line, (-ink.left, margin - capital.top))
    return surface


def vertical(text: str, font: pygame.Font, colour: pygame.Color | str) -> pygame.Surface:
    step = font.point_size
    column = blank((step, round(step * 1.04 * len(text))))
    for row, character in enumerate(text):
        glyph = inked(character, font, colour)
        column.blit(glyph, glyph.get_rect(center=(step // 2, round(step * 1.04 * (row + 0.5)))))
    return column


def shrunk_to(surface: pygame.Surface, width: float, height: float) -> pygame.Surface:
    scale = min(width / max(1, surface.width), height / max(1, surface.height))
    return pygame.transform.smoothscale_by(surface, scale) if scale < 1 else surface


def centred_on_capitals(line: pygame.Surface, font: pygame.Font) -> pygame.Surface:
    """Padded so that centring the surface centres the capitals, wherever the font's designer put them."""
    capital, height = _capital(font)
    padding = height - capital.bottom - capital.top
    if not padding or not line.width:
        return line
    padded = blank((line.width, line.height + abs(padding)))
    padded.blit(line, (0, max(0, padding)))
    return padded


def lettered(text: str, font: pygame.Font, colour: pygame.Color, lettering: Lettering) -> pygame.Surface:
    plain = written(text, font, colour)
    if lettering == "plain" or not plain.width or colour.grayscale().r < 70:
        return plain
    return _gilt(text, font, colour) if lettering == "gilt" else _glowing(text, font, colour)


def _gilt(text: str, font: pygame.Font, colour: pygame.Color) -> pygame.Surface:
    face = written(text, font, "white")
    light, dark = colour.lerp("white", 0.62), colour.lerp("#4a2a05", 0.3)
    stops = (light, light, light, colour.lerp(light, 0.4), colour, dark, colour, colour)
    sheen = blank((1, len(stops)))
    for y, stop in enumerate(stops):
        sheen.set_at((0, y), stop)
    face.blit(pygame.transform.smoothscale(sheen, face.size), special_flags=pygame.BLEND_RGB_MULT)
    surface = blank(face.size)
    surface.blit(written(text, font, "black"), (0, max(1, font.point_size // 24)))
    surface.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(face)
    return surface


def _glowing(text: str, font: pygame.Font, colour: pygame.Color) -> pygame.Surface:
    core = written(text, font, colour.lerp("white", 0.72))
    reach = max(2, font.point_size // 7)
    margin = 2 * reach
    spread = blank((core.width + 2 * margin, core.height + 2 * margin))
    spread.blit(core, (margin, margin))
    halo = bloom(spread, reach * 0.62)
    halo.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    halo.blit(halo.copy())
    # A white halo would only look out of focus.
    halo.fill(
        colour if colour.hsva[1] > 25 else colour.lerp("#3048ff", 0.8), special_flags=pygame.BLEND_RGB_MAX
    )
    halo.blit(core, (margin, margin))
    return halo.subsurface(halo.get_rect().inflate(-margin, -margin)).copy()
