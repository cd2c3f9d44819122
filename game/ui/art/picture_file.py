"""Writes a picture to a file, and says so if it could not."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.content.files.errors import printable
from game.engine.errors import UserError
from game.ui.art.raster import as_png


def save_png(picture: pygame.Surface, path: Path) -> None:
    """`pygame.image.save` does not notice a full disk, so the bytes are written here."""
    data, begun = as_png(picture), False
    try:
        with path.open("wb") as file:
            begun = True
            file.write(data)
    except OSError as error:
        # A picture that was cut short would pass for a whole one.
        with suppress(OSError):
            if begun and path.is_file():
                path.unlink()
        raise UserError(f"{printable(path)}: cannot be written ({error.strerror})") from None
