"""The `poster` finish: a very large index on a band of the suit's colour, over a figure in three inks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import pygame

from game.content.decks.deck import Deck
from game.content.themes.deck_art import DeckArt, Layer, Values
from game.ui.art import tones
from game.ui.art.finish import Inking, Job, in_ink
from game.ui.art.fitting import Fitting
from game.ui.art.own_figures import OwnLayer
from game.ui.art.tracing import Shape

_TALLER = 1.32
_SMALLEST_OUTLINE, _SMALLEST_EMBLEM = 13, 44
"""In pixels: a smaller silhouette is drawn solid black, and a smaller pip as the suit's mark."""
_SPARK = 4
"""A shape thinner than this, in hundredths of the card's width, is too fine to outline."""
_PLAIN_EMBLEM = 6
"""A picture of at most this many shapes keeps the suit's exact colour."""
_ROUND = 40
"""A corner larger than this leaves no straight top edge."""


class Poster(Inking):
    """The clear theme's finish. It enlarges the strip and redraws figures in black, white and one colour."""

    def dress(self, deck: Deck, art: DeckArt) -> DeckArt:
        art = art.at_size("small")  # Its figures leave the most room for the band.
        strip, is_round = art.strip * _TALLER, art.corner > _ROUND
        fitting = Fitting(deck, art, strip, is_round, tones.BLACK)
        face = list(fitting.layers())
        for layer in art.face:
            if layer.kind == "index":
                box = (15, 13.5, 70, strip - 15.5) if is_round else (7, 5.2, 86, strip - 11)
                face.append(
                    in_ink(replace(layer, box=box, align="centre" if is_round else "spread"), "{on_hue}")
                )
        inks = [self._inks(hue) for hue in self.hues(deck, art)]
        return self.recipe(deck, replace(art, strip=strip, layouts=fitting.layouts), face, inks)

    def _inks(self, hue: str) -> Values:
        """A light colour needs a black `edge` to show on the stock; a dark one needs a gap beside black."""
        stock = self.theme.cards.stock
        return {
            "hue": hue,
            "on_hue": tones.legible_on(hue),
            "edge": stock if tones.contrast(hue, stock) >= 4.5 else tones.BLACK,
            "pale": tones.mix(tones.standing_out(hue, stock, 1.6), stock, 0.76),
        }

    def restyles(self, layer: Layer) -> bool:
        return super().restyles(layer) and not isinstance(layer, OwnLayer)

    def prefers_mark(self, pixels: float) -> bool:
        return pixels < _SMALLEST_EMBLEM

    def bared(self, values: Values) -> Values:
        """The band fills the card, since an empty white half would outshine the index."""
        return values | {"strip": values["height"]}

    def ink(self, shapes: list[Shape], job: Job) -> Iterator[str]:
        hue, zoom, unit = job.hue, job.zoom, job.unit
        line, stock = 0.8 * unit**0.75 / zoom, self.theme.cards.stock
        if len(shapes) == 1 and shapes[0].fill:
            if tones.contrast(hue, stock) >= 4.5:
                yield shapes[0].inked(hue)
            elif shapes[0].length * zoom < _SMALLEST_OUTLINE:
                yield shapes[0].inked(tones.BLACK)
            else:
                yield shapes[0].inked(hue, tones.BLACK, 1.4 * line)
            return
        if all(
            shape.thickness * zoom < _SPARK * unit and not (shape.fill and shape.stroke) for shape in shapes
        ):
            # Sparks and rays, with no body behind them to show against.
            dark = tones.standing_out(hue, stock, 4.5)
            yield from (
                each.inked(dark if each.fill else "none", dark, 0.5 * line + each.stroke_width)
                for each in shapes
            )
            return
        # Black lines must show on a figure, but a plain emblem keeps the suit's exact colour.
        body = tones.standing_out(hue, tones.BLACK, 3) if len(shapes) > _PLAIN_EMBLEM else hue
        for shape in shapes:
            flat = _flat_colour(job.colour_of(shape), hue, body, stock)
            if not shape.fill:
                if shape.stroke_width > 2.5 * line:
                    yield shape.inked(stroke=tones.BLACK, width=shape.stroke_width + line)
                    yield shape.inked(stroke=flat, width=shape.stroke_width - line)
                else:
                    yield shape.inked(stroke=tones.BLACK, width=max(shape.stroke_width, 0.7 * line))
            elif shape.thickness > 3 * line:
                yield shape.inked(flat, tones.BLACK, line)
            elif shape.stroke:
                yield shape.inked(flat, tones.BLACK, 0.6 * line)
            else:
                yield shape.inked(flat)


@lru_cache(maxsize=2048)
def _flat_colour(was: str, hue: str, body: str, stock: str) -> str:
    _, saturation, brightness, _ = pygame.Color(was).hsva
    lightness = tones.luminance(was)
    if brightness < 26:
        return tones.BLACK
    if lightness > 0.5 and saturation < 42:
        return stock
    if lightness > 0.3:
        return tones.mix(hue, stock, 0.68)
    return body
