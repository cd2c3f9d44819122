"""Moves a recipe's figures into the room that is left under a taller strip."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.content.decks.deck import Deck
from game.content.themes.deck_art import DeckArt, Layer, Spots
from game.engine.cards import SUIT_LETTERS
from game.ui.art.finish import figures_and_plates

_CAPTION = 12
_MOST_GROWTH = 1.35
_LOOSE_TEXT = 1.2
"""How much a text grows if no picture lies behind it."""


class Fitting:
    """Scales and moves one deck's figures to fit under `strip`, and writes their texts in `ink`."""

    def __init__(self, deck: Deck, art: DeckArt, strip: float, is_round: bool, ink: str) -> None:
        self._deck, self._art, self._strip, self._is_round = deck, art, strip, is_round
        self._height, self._ink = 100 / deck.aspect, ink
        self.layouts: dict[str, dict[str, Spots]] = {}
        """Where the pips of `layers` go."""

    def layers(self) -> Iterator[Layer]:
        """Cards of one rank that are made of the same layers are fitted together."""
        figures = [
            each
            for each in figures_and_plates(self._art)
            if each.kind != "index" and (each.role != "ornament" or self._is_rank_name(each))
        ]
        groups: dict[tuple[int, object], tuple[list[tuple[Layer, Spots]], list[str]]] = {}
        for card in self._deck.cards:
            values = self._art.values_for(self._deck, card)
            parts = [
                (each, self._art.spots(each, each.with_own(values)) if each.kind == "pips" else [])
                for each in figures
                if each.covers(card)
            ]
            key = (card.rank, tuple((id(layer), *spots) for layer, spots in parts))
            groups.setdefault(key, (parts, []))[1].append(SUIT_LETTERS[card.suit])
        for (rank, _), (parts, suits) in groups.items():
            yield from self._fit(parts, "".join(suits), rank)

    def _fit(self, parts: list[tuple[Layer, Spots]], suits: str, rank: int) -> Iterator[Layer]:
        changed = partial(replace, suits=suits, ranks=frozenset([rank]), colour=self._ink)
        captions = [layer for layer, _ in parts if self._is_name(layer)][:1]
        for layer in captions:
            foot = (6, self._height - _CAPTION - 5, 88, _CAPTION + 1)
            yield changed(layer, box=foot, size=_CAPTION + 1, align="centre")
        captioned = any(not self._is_in_strip(layer) for layer in captions)
        parts = [part for part in parts if not self._is_name(part[0]) and not self._is_in_strip(part[0])]
        bounds = self._bounds(parts, self._height - 4 - captioned * _CAPTION)
        if not bounds:
            return
        if self._is_round:
            # Shrinking towards the foot keeps whatever was inside the rim inside it.
            was = pygame.FRect(0, self._art.strip, 100, 100 - self._art.strip)
            room = pygame.FRect(0, self._strip, 100, 100 - self._strip)
        else:
            was = bounds[0].unionall(bounds)
            room = pygame.FRect(
                5, self._strip + 4, 90, self._height - self._strip - 9 - (_CAPTION + 2) * len(captions)
            )
        scale = min(room.width / was.width, room.height / was.height, _MOST_GROWTH if len(bounds) == 1 else 1)
        # Rounding the scale lets more cards share a cached pip.
        scale = int(scale * 20) / 20 if any(spots for _, spots in parts) else scale

        def place(x: float, y: float) -> tuple[float, float]:
            return room.centerx + (x - was.centerx) * scale, room.centery + (y - was.centery) * scale

        for layer, spots in parts:
            if spots:
                name = str(len(self.layouts))
                moved: Spots = [(*place(x, y), size * scale, *turn) for x, y, size, *turn in spots]
                self.layouts[name] = {str(rank): moved}
                yield changed(layer, layout=name)
            elif layer.kind != "pips":
                box = pygame.FRect(layer.box or (0, 0, 100, self._height))
                x, y = place(*box.center)
                is_loose = layer.kind == "text" and len(box.collidelistall(bounds)) == 1
                grown = _LOOSE_TEXT if is_loose else scale
                across, down = box.width * grown, box.height * grown
                yield changed(
                    layer, box=(x - across / 2, y - down / 2, across, down), size=layer.size * grown
                )

    def _is_rank_name(self, layer: Layer) -> bool:
        return layer.content in ("{rank_name}", "{label}") and self._is_in_strip(layer)

    def _is_in_strip(self, layer: Layer) -> bool:
        return bool(layer.box) and layer.box[1] + layer.box[3] <= self._art.strip + 1

    def _is_name(self, layer: Layer) -> bool:
        """A line beside the index or across the foot; it becomes a caption."""
        if layer.kind != "text" or not layer.box or self._is_round:
            return False
        return self._is_in_strip(layer) or (layer.box[2] >= 50 and layer.box[1] > 0.8 * self._height)

    def _bounds(self, parts: list[tuple[Layer, Spots]], foot: float) -> list[pygame.FRect]:
        """The rectangles that the parts cover. A part with no box is taken to end at `foot`."""
        # A figure's box may reach into the strip, but only a double-headed figure is drawn there.
        top = 3 if any(layer.kind == "art" and layer.turn == 180 for layer, _ in parts) else self._art.strip
        bounds = []
        for layer, spots in parts:
            if layer.kind == "pips":
                bounds += [pygame.FRect(x - size / 2, y - size / 2, size, size) for x, y, size, *_ in spots]
            elif box := pygame.FRect(layer.box or (4, 0, 92, foot)).clip(0, top, 100, self._height - 3 - top):
                bounds.append(box)
        return bounds
