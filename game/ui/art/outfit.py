"""What the player has chosen for one deck in place of the theme's own art."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import pygame

from game.cardsets.bitmaps import read_bitmap
from game.cardsets.limits import MAX_CARD_SIDE, MAX_PHOTO_SIDE
from game.cardsets.shelf import CardSet, Shelf
from game.content.decks.deck import Deck
from game.content.files.errors import DataError, quoted
from game.content.language import tr
from game.content.paths import data_root
from game.content.themes.theme import MATCHING, Look, Origin
from game.content.themes.theme_file import colour_of
from game.engine.cards import Card
from game.engine.errors import UserError
from game.ui.art.art_files import ArtFiles
from game.ui.art.own_index import centred_index_depth
from game.ui.art.raster import Size, stretched
from game.ui.art.whole_pictures import as_table, plain_table

ThemeBack = Callable[[str, int], pygame.Surface]
"""Gives this deck's back in the theme with that id, at a width."""


class Outfit:
    """Reads the chosen set's faces and the chosen back. A choice that is gone is noted and passed over."""

    def __init__(self, look: Look, deck: Deck, files: ArtFiles, theme_back: ThemeBack) -> None:
        self._look, self._files, self._theme_back = look, files, theme_back
        self._shelf = Shelf(look.home)
        self.cards: CardSet | None = None
        if deck.id in look.cards:
            try:
                self.cards = self._set_for(deck)
            except UserError as error:
                files.note(str(error))
        self._pictures = self.cards.pictures() if self.cards else {}

    def face(self, card: Card) -> pygame.Surface | None:
        """At the picture's own size."""
        path = self._pictures.get(str(card))
        return read_bitmap(path, MAX_CARD_SIDE)[0] if path else None

    @cached_property
    def index_depth(self) -> float:
        """How far down the set's own index reaches if that is centred, and otherwise 0."""
        try:
            aces = [self.face(Card(suit, 1)) for suit in range(3)]
        except DataError:
            return 0  # The card's own drawing reports it.
        depths = [centred_index_depth(ace) for ace in aces if ace]
        return max(depths) if depths and all(depths) else 0

    def back(self, size: Size, corner: int) -> pygame.Surface | None:
        """At any size; None for the theme's. docs/card-sets.md lists the ways to write one."""
        kind, _, name = self._look.back.partition(":")
        try:
            if kind == MATCHING:
                return self._of_set(self.cards, "") if self.cards else None
            if kind == "theme":
                return self._theme_back(name, size[0])
            if kind == "set":
                set_id, _, which = name.partition("/")
                return self._of_set(self._shelf.get(set_id), which)
            if kind == "picture":
                return _own_picture(self._look, name)
            if kind == "drawing":
                return self._drawing(name, size, corner)
        except UserError as error:
            self._files.note(str(error))
            return None
        self._files.note(tr("There is no card back called {name}.", name=quoted(self._look.back)))
        return None

    def _set_for(self, deck: Deck) -> CardSet:
        chosen = self._shelf.get(self._look.cards[deck.id])
        if chosen.deck != deck.id:
            raise DataError(chosen.folder, "", tr("is a set for another deck"))
        return chosen

    @staticmethod
    def _of_set(cards: CardSet, which: str) -> pygame.Surface | None:
        path = cards.pictures().get(which or next(iter(cards.backs()), ""))
        return read_bitmap(path, MAX_CARD_SIDE)[0] if path else None

    def _drawing(self, name: str, size: Size, corner: int) -> pygame.Surface:
        sprites, unit = data_root() / "sprites", size[0] / 100
        image = self._files.image(name, Origin(sprites, sprites / "backs", ""))
        return stretched(image, {"height": f"{size[1] / unit:.2f}", "corner": f"{corner / unit:.2f}"}, size)


def own_table(look: Look, size: Size) -> pygame.Surface:
    if look.table.startswith("picture:"):
        return as_table(_own_picture(look, look.table.removeprefix("picture:")), size)
    home = Shelf(look.home).home
    return plain_table(colour_of(look.table, Origin(home, home / "settings.json", "table"))[:7], size)


def _own_picture(look: Look, name: str) -> pygame.Surface:
    return read_bitmap(Shelf(look.home).picture_folder / Path(name).name, MAX_PHOTO_SIDE)[0]
