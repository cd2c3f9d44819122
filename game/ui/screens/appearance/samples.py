"""Small pictures of how a deck would look with another set of cards, back or table."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.content.decks.deck import Deck
from game.engine.cards import Card
from game.ui.art.raster import Size
from game.ui.art.theme_art import ThemeArt


def of_cards(deck: Deck, set_id: str, art: ThemeArt, size: Size) -> pygame.Surface:
    art = art.wearing(replace(art.look, cards={deck.id: set_id} if set_id else {}))
    last = len(deck.suits) - 1
    return _on_the_table(art, deck, [Card(0, 1), Card(last // 2, deck.suit_lengths[last // 2])], size)


def of_back(deck: Deck, back: str, art: ThemeArt, size: Size) -> pygame.Surface:
    return _on_the_table(art.wearing(replace(art.look, back=back)), deck, [None], size)


def of_table(deck: Deck, table: str, art: ThemeArt, size: Size) -> pygame.Surface:
    return art.wearing(replace(art.look, table=table)).backdrop(deck, size)


def _on_the_table(art: ThemeArt, deck: Deck, cards: Sequence[Card | None], size: Size) -> pygame.Surface:
    picture, share = art.backdrop(deck, size).copy(), size[0] / len(cards)
    faces = art.faces(deck, round(min(share * 0.88, size[1] * 0.9 * deck.aspect)))
    for place, card in enumerate(cards):
        side = faces.face(card) if card else faces.back()
        picture.blit(side, side.get_rect(center=(share * (place + 0.5), size[1] / 2)))
    return picture
