"""A piece of a deck's cloth, for a picture of a table inside a menu."""

import pygame
from pygame import FRect

from game.content.decks.deck import Deck
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.pen import Pen


class Cloth:
    """Keeps its own picture: in a large window, the theme's store has room only for the menu's backdrop."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._kept: tuple[object, pygame.Surface] | None = None

    def draw(self, pen: Pen, box: FRect) -> None:
        key = (pen.art.theme.id, pen.art.look.table, pen.size(box))
        if self._kept is None or self._kept[0] != key:
            self._kept = (key, ThemeArt(pen.art.theme, pen.art.look).backdrop(self._deck, pen.size(box)))
        pen.image(self._kept[1], box.center)
