"""Opens fonts that can write any text, by borrowing the characters that they lack."""

import io
import string
import unicodedata
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import pygame

from game.content.files.errors import DataError
from game.content.language import tr
from game.content.themes.theme_images import read_font
from game.ui.art.fallback_fonts import (
    RIGHT_TO_LEFT,
    script_of,
    shipped_fallbacks,
    spare_font,
    system_fallbacks,
)
from game.ui.art.raster import blank

MEASURING_SIZE = 200
_UNWRITABLE = "?"
_SIZES_KEPT = 600

_Face = tuple[Path, str, bool]
"""A font's file, the script to set it in, and whether it is the system's."""


class _Font(pygame.Font):
    """Splits a line into runs, each in a font that has its characters, and sets them on one baseline."""

    def __init__(self, path: Path, pixels: int) -> None:
        super().__init__(io.BytesIO(_font_data(path)), pixels)
        self._path = path
        self._sizes: dict[str | bytes, tuple[int, int]] = {}

    def size(self, text: str | bytes, /) -> tuple[int, int]:
        """Shaping a line is slow, and the same ones are measured in every frame."""
        if text not in self._sizes:
            if len(self._sizes) > _SIZES_KEPT:
                self._sizes.clear()
            self._sizes[text] = self._measure(text)
        return self._sizes[text]

    def _measure(self, text: str | bytes) -> tuple[int, int]:
        try:
            if (runs := self._runs(text)) is None:
                return super().size(text)
            return sum(pygame.Font.size(font, part)[0] for font, part in runs), self.get_height()
        except pygame.error:  # A damaged glyph; `written` leaves such a text out.
            return 0, self.get_height()

    def render(self, text: Any, *args: Any, **options: Any) -> pygame.Surface:
        if (runs := self._runs(text)) is None:
            return super().render(text, *args, **options)
        # Room is added above and below alike, so that the line stays centred where the font's own would be.
        margin = max(
            0,
            *(
                max(font.get_ascent() - self.get_ascent(), self.get_descent() - font.get_descent())
                for font, _ in runs
            ),
        )
        line, x = blank((self.size(text)[0], self.get_height() + 2 * margin)), 0
        for font, part in runs:
            if width := pygame.Font.size(font, part)[0]:
                piece = pygame.Font.render(font, part, *args, **options)
                line.blit(piece, (x, margin + self.get_ascent() - font.get_ascent()))
                x += width
        return line

    def _runs(self, text: str | bytes) -> list[tuple[pygame.Font, str]] | None:
        """None if this font can write it all."""
        if isinstance(text, bytes) or text.isascii() or has_glyphs(self._path, text):
            return None
        return [
            (_open_face(face, self.point_size) if face else self, part)
            for face, part in _split(self._path, text)
        ]


def load_font(path: Path, pixels: int, script: str = "") -> pygame.Font:
    pygame.font.init()
    if not is_alive(font := _open_font(path, pixels, script)):
        forget_fonts()
        return _open_font(path, pixels, script)
    return font


def forget_fonts() -> None:
    """Each closes, with the glyphs that it has drawn, once nothing holds it."""
    _open_font.cache_clear()
    _open_face.cache_clear()


def is_alive(font: pygame.Font) -> bool:
    """Fonts opened before a pygame.quit() are dead."""
    try:
        font.get_height()
    except pygame.error:
        return False
    return True


@lru_cache(maxsize=512)
def has_glyphs(path: Path, text: str) -> bool:
    return _covers(load_font(path, MEASURING_SIZE), text)


def can_write(path: Path, text: str) -> bool:
    return has_glyphs(path, text) or has_glyphs(spare_font(), text)


def can_show(text: str, system_fonts: bool = True) -> bool:
    """Whether every character of a name would be drawn."""
    faces = (_face_for(each, bold=False) for each in text if not (each.isascii() or _is_invisible(each)))
    return all(face is not None and (system_fonts or not face[2]) for face in faces)


def _covers(font: pygame.Font, text: str) -> bool:
    """pygame does not say what a font lacks, but it measures all such characters alike."""
    *wanted, missing = font.metrics("".join(text.split()) + "\U0010fffd")
    return missing not in wanted


@lru_cache(maxsize=1024)
def _split(path: Path, text: str) -> list[tuple[_Face | None, str]]:
    """None stands for the font at `path`."""
    runs: list[tuple[_Face | None, str]] = []
    for index, character in enumerate(text):
        face = runs[-1][0] if runs else None
        script = face[1] if face else ""
        # A space stays inside a run that is read from the right, or its words would change places.
        between = (
            character == " " and script in RIGHT_TO_LEFT and script_of(text[index + 1 :][:1] or " ") == script
        )
        stays = between or (script and _is_invisible(character))
        if not stays:
            if _is_invisible(character):
                continue
            face = None
            if not (character.isascii() or has_glyphs(path, character)):
                face = _face_for(character, bold="Bold" in path.name)
                character = character if face else _UNWRITABLE
        if runs and runs[-1][0] == face:
            runs[-1] = (face, runs[-1][1] + character)
        else:
            runs.append((face, character))
    return runs or [(None, " ")]


def _is_invisible(character: str) -> bool:
    """A joiner or a mark of direction, which only shaping reads."""
    return unicodedata.category(character) == "Cf"


@lru_cache(maxsize=4096)
def _face_for(character: str, bold: bool) -> _Face | None:
    script = script_of(character)
    faces = chain(
        ((path, script, False) for path in shipped_fallbacks(bold)),
        ((path, script, True) for path in system_fallbacks(character)),
    )
    for face in faces:
        try:
            if _covers(_open_face(face, MEASURING_SIZE), character):
                return face
        except (OSError, pygame.error):
            continue
    return None


@lru_cache(maxsize=48)
def _open_face(face: _Face, pixels: int) -> pygame.Font:
    pygame.font.init()
    return _set_script(pygame.Font(face[0], pixels), face[1])


@lru_cache(maxsize=48)
def _open_font(path: Path, pixels: int, script: str) -> pygame.Font:
    try:
        font = _Font(path, max(4, pixels))
        if path.parent != spare_font().parent:
            font.render(string.ascii_letters + string.digits, True, "white")
        return _set_script(font, script)
    except (pygame.error, ValueError) as error:
        raise DataError(path, "", tr("is not a usable font ({cause})", cause=error)) from None


def _set_script(font: pygame.Font, script: str) -> pygame.Font:
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script in RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return font


@lru_cache(maxsize=16)
def _font_data(path: Path) -> bytes:
    return read_font(path)
