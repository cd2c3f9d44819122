"""Suits can be told apart by colour in every kind of vision, and every index can be read."""

from dataclasses import replace
from functools import cache
from statistics import mode

import pygame
import pytest

from game.content.themes.theme_file import BUILT_IN
from game.engine.cards import Card
from game.ui.art import tones
from game.ui.art.art_files import ArtFiles
from game.ui.art.face_sources import FaceSources
from game.ui.art.painter import Painter
from tests.ui.art.drawing import DECK_IDS, built_in_art, colours_in, deck_of
from tests.ui.art.vision import closest_colours

pytestmark = [pytest.mark.parametrize("deck_id", DECK_IDS), pytest.mark.parametrize("theme_id", BUILT_IN)]

WIDTH = 100


@cache
def indices_of(theme_id, deck_id, size):
    """For each suit's first and last cards, the colours of the index's pixels and of those behind them."""
    deck, theme = deck_of(deck_id), built_in_art(theme_id).theme
    recipe = next(FaceSources(deck, theme, files := ArtFiles(theme)).recipes())
    art = recipe.art.at_size(size)
    face = art.face
    indexed = face[: 1 + max(place for place, layer in enumerate(face) if layer.kind == "index")]
    painters = [
        Painter(deck, replace(art, face=layers), recipe.finish, files, WIDTH)
        for layers in (indexed, tuple(layer for layer in indexed if layer.kind != "index"))
    ]
    strip = pygame.Rect(0, 0, WIDTH, art.strip * WIDTH / 100)
    cards = [Card(suit, rank) for suit, last in enumerate(deck.suit_lengths) for rank in (1, last)]
    found = {}
    for card in cards:
        after, before = (colours_in(painter.paint(card).subsurface(strip)) for painter in painters)
        inks = inks_of(deck, art, card)
        # Any other colour is a soft edge.
        found[card] = [
            (ink, was) for ink, was in zip(after, before, strict=True) if ink in inks and ink != was
        ]
        assert len(found[card]) > 40, card
    return found


def inks_of(deck, art, card):
    """Of the index's rank and of its mark."""
    (index,) = (layer for layer in art.layers_for(card) if layer.kind == "index")
    values = index.with_own(art.values_for(deck, card))
    return {tones.plain(index.fill_in(name, values)) for name in (index.colour, "{ink}")}


def test_suit_colours_stay_apart_in_every_vision(theme_id, deck_id):
    suits = range(len(deck_of(deck_id).suits))
    faces = built_in_art(theme_id).faces(deck_of(deck_id), WIDTH)
    distance, *which = closest_colours([faces.hue(suit) for suit in suits])
    assert distance >= (20 if theme_id == "clear" or len(suits) <= 5 else 15), which


@pytest.mark.parametrize("size", ["small", "large"])
def test_the_colours_of_the_strips_stay_apart_in_every_vision(theme_id, deck_id, size):
    """A strip shows its suit in the ink of its mark, or in the ground behind that."""
    aces = [pixels for card, pixels in indices_of(theme_id, deck_id, size).items() if card.rank == 1]
    inks = [min({ink for ink, _ in pixels}, key=tones.luminance) for pixels in aces]
    grounds = [mode(ground for _, ground in pixels) for pixels in aces]
    distance, *which = max(closest_colours(inks), closest_colours(grounds))
    assert distance >= 15, which


@pytest.mark.parametrize("size", ["small", "large"])
def test_every_index_stands_out_from_what_is_behind_it(theme_id, deck_id, size):
    for card, pixels in indices_of(theme_id, deck_id, size).items():
        ratios = sorted(tones.contrast(*pair) for pair in pixels)
        # One pixel in a hundred may touch a rim or an ornament.
        assert ratios[len(ratios) // 100] >= (7 if theme_id == "clear" else 4.5), card
