"""The window's entry point to a theme's art."""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable
from functools import cache
from typing import TYPE_CHECKING

import pygame

from game.content.files.errors import DataError
from game.content.themes.library import Themes
from game.content.themes.theme import MATCHING, Backdrop, Look, Picture, Theme
from game.content.themes.theme_images import Image
from game.ui.art import tones
from game.ui.art.art_files import ArtFiles
from game.ui.art.backdrop import BackdropPainter, PaintRows
from game.ui.art.cache import MEGABYTE, Cache, SurfaceCache
from game.ui.art.fonts import is_alive, load_font
from game.ui.art.lettering import cap_height, centred_on_capitals, lettered
from game.ui.art.raster import Size, blank, centre, fitted, for_window, nine_slice

if TYPE_CHECKING:
    from game.content.decks.deck import Deck
    from game.ui.art.face_sources import FaceSources
    from game.ui.art.faces import Faces
    from game.ui.art.outfit import Outfit

_FACE_BYTES = 16 * MEGABYTE
_MOST_SIZES = 40
_MOST_FONTS = 32
_USUAL_CAP_HEIGHT = 0.68


class ThemeArt:
    """Gives a theme's colours, text, panels, backdrops and faces, each drawn on first use and cached.

    Surfaces are shared: copy one before changing it.
    """

    def __init__(self, theme: Theme, look: Look | None = None) -> None:
        self.theme, self.look = theme, look or Look()
        self._files = ArtFiles(theme)
        self._files.notices += theme.problems
        self._fonts: Cache[pygame.Font] = Cache(_MOST_FONTS, lambda font: 1)
        self._texts = SurfaceCache(4 * MEGABYTE)
        self._pictures = SurfaceCache(8 * MEGABYTE)
        self._backdrops = SurfaceCache(4 * MEGABYTE)
        self._sources: dict[Deck, FaceSources] = {}
        self._faces: dict[tuple[str, int], Faces] = {}

    def wearing(self, look: Look) -> ThemeArt:
        """The same theme with other cards or another table. Text and panels are not drawn again."""
        other = copy.copy(self)
        other.look, other._sources, other._faces = look, {}, {}
        return other

    def take_notices(self) -> list[str]:
        """Messages about the files that have failed since the last call. Each is returned once."""
        notices, self._files.notices = self._files.notices, []
        return notices

    def colour(self, name: str) -> pygame.Color:
        return pygame.Color(self.theme.colours[name])

    def font(self, role: str, pixels: int) -> pygame.Font:
        """A font with small letters is enlarged, so that a size reads alike in every theme."""

        def load() -> pygame.Font:
            path = self._files.font_for(role)
            return load_font(path, round(pixels * max(1, _USUAL_CAP_HEIGHT / cap_height(path))))

        font = self._fonts.get((role, pixels), load)
        return font if is_alive(font) else load()

    def text(self, string: str, role: str, pixels: int, colour: str) -> pygame.Surface:
        def write() -> pygame.Surface:
            font, lettering = self.font(role, pixels), self.theme.lettering if role == "display" else "plain"
            line = lettered(string, font, self.colour(colour), lettering)
            return for_window(centred_on_capitals(line, font))

        return self._texts.get((string, role, pixels, colour), write)

    def backdrop(self, deck: Deck | None, size: Size) -> pygame.Surface:
        """Behind a deck's table, or behind the menus."""
        key = (self.backdrop_key(deck), tuple(size))
        return self._backdrops.get(key, lambda: self.backdrop_painter(deck, size)(0, size[1]))

    def backdrop_colour(self, deck: Deck | None) -> pygame.Color:
        return pygame.Color(self._backdrops_for(deck)[0].colour)

    def backdrop_key(self, deck: Deck | None) -> Hashable:
        """The same for any two that look the same."""
        own_table = self.look.table if deck else MATCHING
        return (self._files, id(self._backdrops_for(deck)[0]) if own_table == MATCHING else own_table)

    def backdrop_painter(self, deck: Deck | None, size: Size) -> PaintRows:
        if deck and self.look.table != MATCHING:
            try:
                whole = self._own_table(size)
            except DataError as error:
                self._files.note(str(error))
            else:
                return lambda top, bottom: whole.subsurface(0, top, size[0], bottom - top).copy()
        backdrops = self._backdrops_for(deck)
        painter = cache(
            lambda index: BackdropPainter(backdrops[index], self.theme.colours, self._files, size)
        )
        return lambda top, bottom: self._files.first_usable(
            range(len(backdrops)), lambda index: painter(index).paint(top, bottom)
        )

    def panel(self, size: Size, kind: str, scale: float, may_shorten: bool = False) -> pygame.Surface:
        """A shortened one is for `Canvas.lengthened`."""
        if min(size) < 1:
            return blank((max(0, size[0]), max(0, size[1])))
        return self._picture(
            kind,
            (*size, scale, may_shorten),
            lambda image, values: nine_slice(image, values, size, scale, may_shorten),
        )

    def logo(self, height: int) -> pygame.Surface:
        return self._emblem("logo", height, self.theme.colours["accent"])

    def particle(self, colour: pygame.Color | str, pixels: int) -> pygame.Surface:
        """The colour may be a theme's by name."""
        tint = self.theme.colours.get(colour, colour) if isinstance(colour, str) else colour
        return self._emblem("particle", pixels, tones.as_text(pygame.Color(tint)))

    def faces(self, deck: Deck, width: int) -> Faces:
        """Hold on to the result while it is in use: only the latest sizes are kept here."""
        # Imported late, since the title screen has no cards and start-up should not wait for these.
        from game.ui.art.face_sources import FaceSources
        from game.ui.art.faces import Faces

        key = (deck.id, max(8, width))
        faces = self._faces.pop(key, None)
        if faces is None or (faces.deck is not deck and faces.deck != deck):
            if deck not in self._sources:
                self._sources[deck] = FaceSources(
                    deck, self.theme, self._files, self._outfit(deck), self.look.index
                )
            faces = Faces(self._sources[deck], key[1], _FACE_BYTES)
            while len(self._faces) > _MOST_SIZES or (
                len(self._faces) > 1 and sum(each.bytes for each in self._faces.values()) > _FACE_BYTES
            ):
                self._faces.pop(next(iter(self._faces))).release()
        self._faces[key] = faces
        return faces

    def _backdrops_for(self, deck: Deck | None) -> list[Backdrop]:
        keys = (deck.id if deck else "menus", "default")
        return [each.backdrops[key] for each in self.theme.lineage() for key in keys if key in each.backdrops]

    def _outfit(self, deck: Deck) -> Outfit | None:
        if deck.id not in self.look.cards and self.look.back == MATCHING:
            return None
        from game.ui.art.outfit import Outfit

        home = self.look.home
        return Outfit(
            self.look,
            deck,
            self._files,
            lambda theme_id, width: ThemeArt(Themes(home).theme(theme_id)).faces(deck, width).back(),
        )

    def _own_table(self, size: Size) -> pygame.Surface:
        from game.ui.art.outfit import own_table

        return for_window(own_table(self.look, size))

    def _emblem(self, name: str, pixels: int, colour: str) -> pygame.Surface:
        side = max(1, pixels)

        def draw(image: Image, values: dict[str, str]) -> pygame.Surface:
            square = blank((side, side))
            centre(square, fitted(image, values | {"colour": colour}, side, side), side / 2, side / 2)
            return square

        return self._picture(name, (side, colour), draw)

    def _picture(
        self, name: str, key: tuple[object, ...], draw: Callable[[Image, dict[str, str]], pygame.Surface]
    ) -> pygame.Surface:
        def attempt(picture: Picture) -> pygame.Surface:
            return draw(
                self._files.image(picture.name, picture.origin), {**self.theme.colours, **picture.values}
            )

        pictures = (theme.pictures[name] for theme in self.theme.lineage() if name in theme.pictures)
        return self._pictures.get(
            (name, *key), lambda: for_window(self._files.first_usable(pictures, attempt))
        )
