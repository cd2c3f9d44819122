"""One deck's cards in one theme at one size, composed on first use and then cached."""

from functools import cached_property, partial
from weakref import WeakValueDictionary

import pygame

from game.content.themes.theme import Origin
from game.content.themes.theme_file import MIN_STRIP
from game.engine.cards import Card
from game.ui.art import own_index, tones
from game.ui.art.cache import SurfaceCache
from game.ui.art.face_sources import FaceSources, FinishedRecipe
from game.ui.art.finish import hue_of
from game.ui.art.painter import Painter
from game.ui.art.raster import blank, centre, for_window, resized, rounded, stretched

_SHEET_STRIP = 38
"""Enough for the usual index, which has the suit under the rank."""


class Faces:
    """Gives the surfaces of one deck's faces, back, empty slot and suit marks, at one width."""

    def __init__(self, sources: FaceSources, width: int, budget: int) -> None:
        """Keeps `budget` bytes of the latest faces, and any others for as long as a caller holds them.

        An imported set keeps its own proportions inside the deck's, so it may be narrower than `width`.
        """
        self.deck = sources.deck
        self.size = (width, max(1, round(width / self.deck.aspect)))
        self._sources, self._files = sources, sources.files
        self._art = next(sources.recipes()).art
        whole = sources.pictures.keys() - {"back"}
        strip, corner = (whole and sources.theme.cards.strip) or self._art.strip, self._art.corner
        self.card_set = cards = sources.outfit.cards if sources.outfit else None
        self._indexed = sources.index == "always" or (sources.index == "imported" and cards is not None)
        if cards:
            width = max(1, min(width, round(self.size[1] * cards.aspect)))
            self.size = (width, max(1, min(self.size[1], round(width / cards.aspect))))
            strip, corner = cards.strip or (0 if self._indexed else _SHEET_STRIP), max(3, cards.corner)
        self._is_round = corner == 50
        if self._indexed and (cards or whole):
            strip = max(strip, own_index.ROUND_STRIP if self._is_round else own_index.STRIP)
        self.strip = max(1, min(self.size[1], round(max(MIN_STRIP, strip) * width / 100)))
        """How many pixels of a covered card must show."""
        self.corner = round(corner * width / 100)
        self._painters: dict[FinishedRecipe, Painter] = {}
        self._marks: dict[tuple[int, int, str], pygame.Surface] = {}
        self._latest = SurfaceCache(budget)
        self._kept: WeakValueDictionary[Card | None, pygame.Surface] = WeakValueDictionary()

    @property
    def bytes(self) -> int:
        return self._latest.load + sum(painter.bytes for painter in self._painters.values())

    def release(self) -> None:
        """Keeps only the faces that a caller holds."""
        self._latest.clear()
        self._painters.clear()

    def face(self, card: Card, keep: bool = True) -> pygame.Surface:
        """Pass `keep=False` for a large face that is wanted once."""
        return self._side(Card(card.suit, card.rank), keep)

    def bare(self, card: Card) -> pygame.Surface:
        """The face without its pips and figures, composed at each call. A whole picture stays as it is."""
        if self.card_set or str(Card(card.suit, card.rank)) in self._sources.pictures:
            return self.face(card)
        return for_window(self._composed(Card(card.suit, card.rank), bare=True))

    def ready(self, card: Card) -> bool:
        """Whether the face is already composed."""
        return Card(card.suit, card.rank) in self._kept

    def back(self) -> pygame.Surface:
        return self._side(None, keep=True)

    def blank(self) -> pygame.Surface:
        """Stands in for a face that is not composed yet."""
        return self._blank

    def slot(self) -> pygame.Surface:
        """Marks an empty pile."""
        return self._slot

    def hue(self, suit: int) -> pygame.Color:
        return pygame.Color(hue_of(self.deck, self._art, suit))

    def mark(self, suit: int, pixels: int, colour: pygame.Color | str) -> pygame.Surface:
        """The suit's silhouette in a square. The colour may be a theme's by name, and see-through."""
        tint = pygame.Color(
            self._sources.theme.colours.get(colour, colour) if isinstance(colour, str) else colour
        )
        pixels = max(1, pixels)
        shape = self._files.first_usable(
            self._sources.recipes(),
            lambda recipe: self._painter(recipe).mark(suit, pixels, tones.as_text(tint)),
        )
        square = blank((pixels, pixels))
        centre(square, shape, pixels / 2, pixels / 2)
        if tint.a < 255:
            square.fill((255, 255, 255, tint.a), special_flags=pygame.BLEND_RGBA_MULT)
        return for_window(square)

    @cached_property
    def _blank(self) -> pygame.Surface:
        theme = self._sources.theme
        paint = f'fill="{theme.cards.stock}" stroke="{theme.colours["line"][:7]}"'
        return for_window(rounded(self.size, self.corner, paint, 0.5))

    @cached_property
    def _slot(self) -> pygame.Surface:
        line, colour = max(1, round(self.size[0] / 64)), self._sources.theme.colours["slot"]
        stroke = (
            f'stroke="{colour[:7]}" stroke-opacity="{pygame.Color(colour).a / 255}" stroke-width="{line}"'
        )
        return for_window(
            rounded(self.size, self.corner, f'fill="#000" fill-opacity=".2" {stroke}', line / 2 + 1)
        )

    def _side(self, card: Card | None, keep: bool) -> pygame.Surface:
        surface = self._kept.get(card)
        if surface is None:
            ways = (self._chosen, self._whole, self._composed)
            surface = for_window(self._files.first_usable(ways, lambda way: way(card)))
            if not keep:
                return surface
            self._kept[card] = surface
            if len(self._kept) - (None in self._kept) == sum(self.deck.suit_lengths):
                self._painters.clear()
        return self._latest.get(card, lambda: surface)

    def _chosen(self, card: Card | None) -> pygame.Surface | None:
        if (outfit := self._sources.outfit) is None:
            return None
        picture = outfit.face(card) if card else outfit.back(self.size, self.corner)
        if picture is None:
            return None
        from game.ui.art.whole_pictures import as_card

        return self._with_index(as_card(picture, self.size, self.corner, is_back=card is None), card)

    def _with_index(self, face: pygame.Surface, card: Card | None) -> pygame.Surface:
        if card and self._indexed:
            own_index.draw_index(
                face,
                self.deck,
                card,
                hue=hue_of(self.deck, self._art, card.suit),
                mark=partial(self._index_mark, card.suit),
                font=self._files.font_for("index"),
                is_round=self._is_round,
                cover=outfit.index_depth if (outfit := self._sources.outfit) else 0,
            )
        return face

    def _index_mark(self, suit: int, pixels: int, colour: str) -> pygame.Surface:
        if (suit, pixels, colour) not in self._marks:
            self._marks[suit, pixels, colour] = self.mark(suit, pixels, colour)
        return self._marks[suit, pixels, colour]

    def _whole(self, card: Card | None) -> pygame.Surface | None:
        if (path := self._sources.pictures.get(str(card or "back"))) is None:
            return None
        from game.cardsets.bitmaps import is_solid
        from game.ui.art.whole_pictures import on_stock

        theme = self._sources.theme
        picture = stretched(
            self._files.image(path.name, Origin(theme.folder, path, "")), theme.colours, self.size
        )
        if not is_solid(picture, self._is_round):
            picture = on_stock(picture, theme.cards.stock)
            picture.blit(rounded(self.size, self.corner, 'fill="none" stroke="#888"', 0.5))
        shape = rounded(self.size, self.corner, 'fill="#fff"')
        picture.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
        return self._with_index(picture, card)

    def _composed(self, card: Card | None, bare: bool = False) -> pygame.Surface:
        side = self._files.first_usable(
            self._sources.recipes(), lambda each: self._painter(each).paint(card, bare)
        )
        return side if side.size == self.size else resized(side, self.size)

    def _painter(self, recipe: FinishedRecipe) -> Painter:
        if recipe not in self._painters:
            self._painters[recipe] = Painter(self.deck, recipe.art, recipe.finish, self._files, self.size[0])
        return self._painters[recipe]
