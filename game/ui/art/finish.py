"""Finishes: the ways in which a theme restyles the heritage recipes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.content.decks.deck import Deck
from game.content.themes.deck_art import DeckArt, Layer, Values
from game.content.themes.theme import Theme
from game.content.themes.theme_images import Svg
from game.engine.cards import SUIT_LETTERS, Card
from game.ui.art import tones
from game.ui.art.tracing import Shape, trace

_BUSY = 30
"""A picture with this many shapes loses its specks."""
_SPECK = 2.2
"""A shape shorter than this many pixels is a speck."""


class Job(NamedTuple):
    """One picture to be inked, for one suit at one size."""

    layer: Layer
    values: Values
    hue: str
    zoom: float
    unit: float

    def colour_of(self, shape: Shape) -> str:
        """The shape's colour in the original picture."""
        paint = shape.fill or shape.stroke
        if paint == "var(--skin)":
            return tones.WHITE  # Whatever its tone, a face must not turn the colour of a coat.
        return tones.plain(self.values.get(paint[6:-1], "") if paint.startswith("var(") else paint)


class Finish:
    """Adapts a recipe to a theme. This base class is the `painted` finish, which changes nothing."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    def dress(self, deck: Deck, art: DeckArt) -> DeckArt:
        """The recipe with this finish's layers, colours and strip."""
        return art

    def restyles(self, layer: Layer) -> bool:
        return False

    def restyle(self, svg: Svg, layer: Layer, values: Values, zoom: float, unit: float) -> Svg:
        """`zoom` is the pixels in one of the picture's units; `unit`, in a hundredth of the card's width."""
        return svg

    def prefers_mark(self, pixels: float) -> bool:
        """Whether a pip of this size is drawn as the suit's plain mark instead of its detailed emblem."""
        return False

    def bared(self, values: Values) -> Values:
        """A card's values for when it is drawn without its figures."""
        return values

    def polish(self, card: pygame.Surface) -> None:
        """Changes a whole card once all but its index is drawn."""

    def own_layer(self, picture: str, box: tuple[float, ...] = ()) -> Layer:
        found = next(each.pictures[picture] for each in self.theme.lineage() if picture in each.pictures)
        values = {**self.theme.colours, "stock": self.theme.cards.stock, **found.values}
        return Layer(found.origin, "art", found.name, box, role="ground", values=values)

    def own_back(self, deck: Deck) -> tuple[Layer, ...]:
        height = 100 / deck.aspect
        side = min(100, height) * 0.7
        emblem = self.own_layer("card-emblem", ((100 - side) / 2, (height - side) / 2, side, side))
        return self.own_layer("card-back"), emblem


class Inking(Finish, ABC):
    """A finish that traces the figures and inks them afresh, on the theme's own ground and back."""

    def restyles(self, layer: Layer) -> bool:
        return layer.role != "ground" and layer.kind != "index"

    def restyle(self, svg: Svg, layer: Layer, values: Values, zoom: float, unit: float) -> Svg:
        job = Job(layer, values, values["hue"], zoom, unit)
        if layer.role == "plate":
            stock = self.theme.cards.stock
            largest = sorted(trace(svg), key=lambda shape: -shape.thickness)[:1]
            shapes = [
                each.inked(stock, tones.mix(job.hue, stock, 0.3), 0.7 * unit / zoom) for each in largest
            ]
        else:
            shapes = list(self.ink(_without_specks(trace(svg), zoom), job))
        # Round joins take longer, and cannot be seen on a small card.
        join = "round" if unit > 1.5 else "bevel"
        return replace(
            svg, markup=f'<g stroke-linejoin="{join}" stroke-linecap="round">{"".join(shapes)}</g>'
        )

    @abstractmethod
    def ink(self, shapes: list[Shape], job: Job) -> Iterable[str]:
        """The markup of the shapes."""

    def hues(self, deck: Deck, art: DeckArt) -> list[str]:
        palettes = self.theme.palettes
        if palette := palettes.get(deck.id) or palettes.get("default"):
            return [palette[suit % len(palette)] for suit in range(len(deck.suits))]
        return [hue_of(deck, art, suit) for suit in range(len(deck.suits))]

    def recipe(self, deck: Deck, art: DeckArt, face: Iterable[Layer], by_suit: list[Values]) -> DeckArt:
        suits = {key: art.suits.get(key, {}) | own for key, own in zip(SUIT_LETTERS, by_suit, strict=False)}
        return replace(
            art, suits=suits, face=(self.own_layer("card-ground"), *face), back=self.own_back(deck)
        )


def _without_specks(shapes: list[Shape], zoom: float) -> list[Shape]:
    """Drops the shapes of a busy picture that are too small to see at this size."""
    if len(shapes) < _BUSY:
        return shapes
    return [each for each in shapes if (each.length + each.stroke_width) * zoom >= _SPECK]


def hue_of(deck: Deck, art: DeckArt, suit: int) -> str:
    values = art.values_for(deck, Card(suit, 1))
    return tones.plain(values.get("hue", values.get("ink", "")))


def in_ink(layer: Layer, colour: str, mark: str = "") -> Layer:
    """A text or an index in another colour; an index's mark may have a colour of its own."""
    if layer.kind == "index":
        return replace(layer, colour=colour, font="index", values=layer.values | {"ink": mark or colour})
    return replace(layer, colour=colour)


def figures_and_plates(art: DeckArt) -> Iterator[Layer]:
    """The face's layers without its grounds. A ground between a figure and a text is kept, as a plate."""
    over_figure = False
    for layer, following in zip_longest(art.face, art.face[1:]):
        below_strip = bool(layer.box) and layer.box[1] >= art.strip
        if layer.role != "ground" or layer.kind == "index":
            over_figure |= layer.role == "figure"
            yield layer
        elif over_figure and below_strip and following and following.kind == "text":
            yield replace(layer, role="plate")
