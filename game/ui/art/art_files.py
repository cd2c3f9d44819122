"""Access to the files that one theme draws from."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from game.content.files.errors import DataError
from game.content.language import tr
from game.content.themes.theme import Origin, Theme
from game.content.themes.theme_file import find_font
from game.content.themes.theme_images import Image, Png, read_image
from game.ui.art.cache import MEGABYTE, Cache
from game.ui.art.fonts import load_font

Option = TypeVar("Option")
Result = TypeVar("Result")

_PARSED_BYTES_A_CHARACTER = 12


class ArtFiles:
    """Reads a theme's pictures and fonts once each, and keeps a notice for each one that fails."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._images: Cache[Image | DataError] = Cache(8 * MEGABYTE, _weight)
        self._fonts: dict[tuple[str, Path], Path] = {}
        self._roles: dict[str, Path] = {}
        self._noticed: set[str] = set()
        self.notices: list[str] = []

    def note(self, message: str) -> None:
        if message not in self._noticed:
            self._noticed.add(message)
            self.notices.append(message)

    def first_usable(self, options: Iterable[Option], use: Callable[[Option], Result | None]) -> Result:
        """The result for the first option that works. Each failure becomes a notice; the last is raised."""
        failure = None
        for option in options:
            try:
                if (result := use(option)) is not None:
                    return result
            except DataError as error:
                failure = error
                self.note(str(error))
        raise failure or DataError(
            self._theme.folder, "", tr("has nothing to draw with; install the game again")
        )

    def image(self, name: str, origin: Origin) -> Image:
        def read() -> Image | DataError:
            try:
                return read_image(name, origin)
            except DataError as error:
                return error

        if isinstance(found := self._images.get((origin.source, name), read), DataError):
            raise found.with_traceback(None)
        return found

    def font_path(self, name: str, origin: Origin) -> Path:
        """A recipe's font; "index" stands for the theme's own."""
        if name == "index":
            return self.font_for(name)
        if (name, origin.source) not in self._fonts:
            self._fonts[name, origin.source] = find_font(name, origin)
        return self._fonts[name, origin.source]

    def font_for(self, role: str) -> Path:
        if role not in self._roles:
            paths = (theme.fonts[role] for theme in self._theme.lineage() if role in theme.fonts)
            self._roles[role] = self.first_usable(paths, lambda path: path if load_font(path, 16) else None)
        return self._roles[role]


def _weight(image: Image | DataError) -> int:
    if isinstance(image, DataError):
        return 1024
    return len(image.data) if isinstance(image, Png) else _PARSED_BYTES_A_CHARACTER * len(image.markup)
