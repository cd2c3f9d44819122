"""A finish dresses another theme's recipe in this theme's clothes. This one leaves it as it was painted."""

from dataclasses import replace

import pygame

from game.content.deck import Deck
from game.content.deck_art import DeckArt, Layer, Values
from game.content.theme import Theme
from game.content.theme_images import Svg
from game.engine.cards import SUIT_LETTERS, Card
from game.ui.art import tones


class Finish:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    def dress(self, deck: Deck, art: DeckArt) -> DeckArt:
        return art

    def restyle(
        self, svg: Svg, layer: Layer, values: Values, box: tuple[float, float], unit: float
    ) -> tuple[Svg, Values]:
        """For each figure and ornament. `box` is in pixels, and `unit` is a hundredth of the card's width."""
        return svg, values

    def polish(self, card: pygame.Surface) -> None:
        """Changes a whole card once its layers are drawn."""

    def own_layer(self, picture: str, box: tuple[float, ...] = ()) -> Layer:
        found = next(each.pictures[picture] for each in self.theme.lineage() if picture in each.pictures)
        values = {**self.theme.colours, "stock": self.theme.cards.stock, **found.values}
        return Layer(found.origin, "art", found.name, box, role="ground", values=values)

    def own_back(self, deck: Deck) -> tuple[Layer, ...]:
        height = 100 / deck.aspect
        side = min(100, height) * 0.7
        emblem = self.own_layer("card-emblem", ((100 - side) / 2, (height - side) / 2, side, side))
        return self.own_layer("card-back"), emblem

    def hues(self, deck: Deck, art: DeckArt) -> list[str]:
        palettes = self.theme.palettes
        if palette := palettes.get(deck.id) or palettes.get("default"):
            return [palette[suit % len(palette)] for suit in range(len(deck.suits))]
        return [hue_of(deck, art, suit) for suit in range(len(deck.suits))]


def hue_of(deck: Deck, art: DeckArt, suit: int) -> str:
    values = art.values_for(deck, Card(suit, 1))
    return tones.as_text(tones.parse(values.get("hue", values.get("ink", ""))) or pygame.Color("gray"))


def with_suit_values(art: DeckArt, added: list[Values]) -> DeckArt:
    suits = {
        letter: art.suits.get(letter, {}) | own for letter, own in zip(SUIT_LETTERS, added, strict=False)
    }
    return replace(art, suits=suits)
