"""Text can be read wherever it is written, and the focus is the brightest thing on the screen."""

from statistics import fmean

import pygame
import pytest

from game.content.themes.theme import PANELS
from game.content.themes.theme_file import BUILT_IN
from game.ui.art import tones
from tests.ui.art.drawing import DECK_IDS, built_in_art, colours_in, deck_of
from tests.ui.art.vision import closest_colours

pytestmark = pytest.mark.parametrize("theme_id", BUILT_IN)

INKS = ("text", "muted", "accent", "good", "bad")
SIGNALS = ("cursor", "playable", "target", "hint")


def least_contrast(art, ink, grounds):
    return min(tones.contrast(art.theme.colours[ink], ground) for ground in grounds)


def light_of(art, kind, size):
    """The luminance of each pixel of a panel that lies on a dialog."""
    surface = pygame.Surface(size, depth=32)
    surface.fill(art.colour("panel"))
    surface.blit(art.panel(size, kind, 1))
    return list(map(tones.luminance, colours_in(surface)))


def test_text_stands_out_on_every_panel(theme_id):
    art = built_in_art(theme_id)
    for kind in PANELS:
        grounds = set(colours_in(art.panel((200, 44), kind, 1).subsurface(99, 12, 2, 20)))
        for ink in ["on_accent"] if kind.startswith("primary") else INKS:
            needed = 7 if theme_id == "clear" and ink in ("text", "muted", "on_accent") else 4.5
            assert least_contrast(art, ink, grounds) >= needed, (kind, ink)


def test_text_stands_out_on_the_plain_colours(theme_id):
    art = built_in_art(theme_id)
    for ink in (*INKS, *SIGNALS):
        assert least_contrast(art, ink, [art.theme.colours[name] for name in ("panel", "bar")]) >= 4.5, ink
    for ground in ("accent", "good", "bad", "focus", *SIGNALS):
        assert least_contrast(art, "on_accent", [art.theme.colours[ground]]) >= 4.5, ground


def test_text_and_signals_stand_out_on_every_part_of_every_backdrop(theme_id):
    art = built_in_art(theme_id)
    for deck in (None, *map(deck_of, DECK_IDS)):
        # Each sample is a patch about as large as a small letter.
        patches = set(colours_in(pygame.transform.smoothscale(art.backdrop(deck, (640, 400)), (80, 50))))
        lightest = [max(patches, key=tones.luminance)]
        for ink in (*INKS, *SIGNALS):
            assert least_contrast(art, ink, lightest) >= (4.5 if ink in INKS else 3), (deck and deck.id, ink)


def test_the_focus_is_the_brightest_colour(theme_id):
    theme = built_in_art(theme_id).theme
    light = {name: tones.luminance(colour[:7]) for name, colour in theme.colours.items()}
    assert light["focus"] == light["cursor"] == max(*light.values(), tones.luminance(theme.cards.stock))
    assert all(light[name] < 0.8 * light["cursor"] for name in SIGNALS[1:])


@pytest.mark.parametrize("size", [(120, 40), (400, 46)])
def test_a_focused_plain_button_outshines_an_unfocused_primary_one(theme_id, size):
    art = built_in_art(theme_id)
    plain, primary, both = (
        light_of(art, kind, size) for kind in ("button-focus", "primary", "primary-focus")
    )
    assert fmean(both) > fmean(plain) > fmean(primary)
    assert max(plain) > 2 * max(primary)


def test_the_tables_signals_differ_in_every_vision(theme_id):
    distance, *which = closest_colours([built_in_art(theme_id).theme.colours[name] for name in SIGNALS])
    assert distance >= 20, which
