"""Loads fonts, and renders text cropped or centred on its capitals."""

import io
import string
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pygame

from game.content.errors import DataError
from game.content.language import tr
from game.content.paths import data_root
from game.content.theme import Lettering
from game.content.theme_images import read_font
from game.ui.art.raster import blank, bloom

_MEASURING_SIZE = 200


class _Font(pygame.Font):
    """Hands a text to the spare font if only that one can write it, as a player's own names may need."""

    def __init__(self, path: Path, pixels: int) -> None:
        super().__init__(io.BytesIO(_font_data(path)), pixels)
        self._path = path

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        try:
            return pygame.Font.size(self._able(text), text)
        except pygame.error:  # A damaged glyph; `written` leaves such a text out.
            return 0, self.get_height()

    def render(self, text: Any, *args: Any, **options: Any) -> pygame.Surface:
        return pygame.Font.render(self._able(text), text, *args, **options)

    def _able(self, text: str | bytes) -> pygame.Font:
        if isinstance(text, bytes) or text.isascii() or has_glyphs(self._path, text):
            return self
        return load_font(spare_font(), self.point_size) if has_glyphs(spare_font(), text) else self


def load_font(path: Path, pixels: int, script: str = "") -> pygame.Font:
    pygame.font.init()
    try:
        _open_font(path, pixels, script).get_height()
    except pygame.error:  # Fonts opened before a pygame.quit() are dead.
        _open_font.cache_clear()
    return _open_font(path, pixels, script)


@lru_cache(maxsize=512)
def has_glyphs(path: Path, text: str) -> bool:
    """pygame does not say what a font lacks, but it measures all such characters alike."""
    *wanted, missing = load_font(path, _MEASURING_SIZE).metrics("".join(text.split()) + "\U0010fffd")
    return missing not in wanted


def can_write(path: Path, text: str) -> bool:
    return has_glyphs(path, text) or has_glyphs(spare_font(), text)


@cache
def spare_font() -> Path:
    """The fallback font, which has Greek and Cyrillic as well as Latin."""
    return data_root() / "sprites" / "fonts" / "FiraSansCondensed-Bold.ttf"


@lru_cache(maxsize=48)
def _open_font(path: Path, pixels: int, script: str) -> pygame.Font:
    try:
        font = _Font(path, max(4, pixels))
        if path.parent != spare_font().parent:
            font.render(string.ascii_letters + string.digits, True, "white")
        if script:
            font.set_script(script)
            font.set_direction(pygame.DIRECTION_RTL if script == "Arab" else pygame.DIRECTION_LTR)
    except (pygame.error, ValueError) as error:
        raise DataError(path, "", tr("is not a usable font ({cause})", cause=error)) from None
    return font


@lru_cache(maxsize=16)
def _font_data(path: Path) -> bytes:
    return read_font(path)


@lru_cache(maxsize=16)
def cap_height(path: Path) -> float:
    """The height of a capital, as a share of the font's size."""
    return max(0.5, inked("H", load_font(path, _MEASURING_SIZE), "white").height / _MEASURING_SIZE)


def written(text: str, font: pygame.Font, colour: pygame.Color | str) -> pygame.Surface:
    try:
        return font.render(text.replace("\0", ""), True, colour)
    except pygame.error:  # The text has no width, or a damaged glyph.
        return blank((0, font.get_height()))


def inked(text: str, font: pygame.Font, colour: pygame.Color | str) -> pygame.Surface:
    surface = written(text, font, colour)
    return surface.subsurface(surface.get_bounding_rect())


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
    ink, capital = line.get_bounding_rect(), written("H", font, "white").get_bounding_rect()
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
    sample = written("H", font, "white")
    capital = sample.get_bounding_rect()
    padding = sample.height - capital.bottom - capital.top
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
