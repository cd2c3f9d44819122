"""The pictures in a theme's `maze` folder. What a theme lacks, or has spoilt, comes from its base."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Concatenate, ParamSpec, cast
from weakref import ref

import pygame

from game.content.files.errors import DataError, quoted, unknown
from game.content.files.fields import Fields
from game.content.files.reading import read_toml
from game.content.floors.plan import DEPTHS
from game.content.language import tr
from game.content.themes.theme import Origin, Theme
from game.content.themes.theme_file import colour_of
from game.ui.art.art_files import ArtFiles
from game.ui.art.cache import MEGABYTE, SurfaceCache, kept_picture
from game.ui.art.raster import Size, for_window, stretched

P = ParamSpec("P")
FOLDER = "maze"
AT_REST = {"stride": 0.0, "bob": 0.0, "sway": 0.0, "lean": 0.0, "rise": 1.0}
"""The numbers that pose the lamp-bearer and the flames."""
_SUFFIXES = (".svg", ".png")
_SECTIONS = ("all", *(f"floor_{depth}" for depth in DEPTHS))


class Sprites:
    """Draws each picture on first use, in the colours of a floor."""

    def __init__(self, theme: Theme) -> None:
        self._theme, self._files = theme, ArtFiles(theme)
        self._drawn = SurfaceCache(6 * MEGABYTE)
        self._colours = {depth: dict(theme.colours) for depth in DEPTHS}
        for each in reversed(list(theme.lineage())):
            if (path := each.folder / FOLDER / "colours.toml").exists():
                try:
                    self._read_colours(each.folder, path)
                except DataError as error:
                    self._files.note(str(error))

    def take_notices(self) -> list[str]:
        notices, self._files.notices = self._files.notices, []
        return notices

    def problems(self) -> list[str]:
        """Tries each of the theme's own pictures."""
        own, *_, root = (each.folder / FOLDER for each in (self._theme, *self._theme.lineage()))
        known = [path.stem for path in sorted(root.glob("*.svg"))]
        for path in sorted(path for suffix in _SUFFIXES for path in own.glob(f"[!.]*{suffix}")):
            if path.stem in known:
                self.square(path.stem, 16)
            else:
                self._files.note(str(DataError(path, "", unknown("picture", path.stem, known))))
        return self.take_notices()

    def colour(self, name: str, depth: int) -> pygame.Color:
        return pygame.Color(self._colours[depth][name])

    def picture(
        self, name: str, size: Size, depth: int = 1, mirror: bool = False, wearer: str = "", **pose: float
    ) -> pygame.Surface:
        """`wearer` is a lamp-bearer, whose own colour the cloak then has."""
        colours = self._colours[depth]

        def attempt(found: tuple[Theme, Path]) -> pygame.Surface:
            theme, path = found
            numbers = {key: f"{value:.2f}" for key, value in (AT_REST | pose).items()}
            image = self._files.image(path.name, Origin(theme.folder, path, ""))
            cloak = {"cloak": colours.get(f"cloak-{wearer}", colours["cloak"])}
            return stretched(image, colours | numbers | cloak, size)

        def draw() -> pygame.Surface:
            found = (
                (theme, path)
                for theme in self._theme.lineage()
                for suffix in _SUFFIXES
                if (path := theme.folder / ((name if "/" in name else f"{FOLDER}/{name}") + suffix)).exists()
            )
            return for_window(pygame.transform.flip(self._files.first_usable(found, attempt), mirror, False))

        return self._drawn.get((name, size, depth, mirror, wearer, *pose.items()), draw)

    def square(self, name: str, pixels: int, depth: int = 1) -> pygame.Surface:
        return self.picture(name, (max(1, pixels), max(1, pixels)), depth)

    def painting(self, name: str, size: Size) -> pygame.Surface:
        """From the `guardians` folder."""
        return self.picture(f"guardians/{name}", size)

    def laid_over(self, name: str, ground: str, pixels: int, alpha: int) -> pygame.Surface:
        def draw() -> pygame.Surface:
            picture = self.square(ground, pixels).copy()
            picture.blit(self.square(name, pixels))
            picture.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
            return picture

        return self._drawn.get((name, ground, pixels, alpha), draw)

    def _read_colours(self, folder: Path, path: Path) -> None:
        sections = Fields(path, read_toml(Origin(folder, path, "").locate(path.name)))
        sections.allow(_SECTIONS)
        for depth, colours in self._colours.items():
            for section in ("all", f"floor_{depth}"):
                table = sections.value(section, {})
                if not isinstance(table, dict):
                    raise sections.error(section, tr("should be a table, not {value}", value=quoted(table)))
                for name, value in table.items():
                    colours[name.lower()] = colour_of(value, Origin(folder, path, f"{section}, {name}"))


@lru_cache(maxsize=1)
def sprites_of(theme: Theme) -> Sprites:
    return Sprites(theme)


def kept_from_sprites(
    draw: Callable[Concatenate[Sprites, P], pygame.Surface],
) -> Callable[Concatenate[Sprites, P], pygame.Surface]:
    """As `kept_picture`, whose key would keep the sprites of every past theme, with all their pictures."""

    @kept_picture
    def by_reference(sprites: ref[Sprites], /, *args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
        return draw(cast(Sprites, sprites()), *args, **kwargs)

    return lambda sprites, /, *args, **kwargs: by_reference(ref(sprites), *args, **kwargs)
