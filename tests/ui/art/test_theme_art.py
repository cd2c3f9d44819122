import gc
import weakref

import pygame
import pytest

from game.content.themes.library import Themes
from game.content.themes.theme import COLOURS, PANELS
from game.content.themes.theme_file import BUILT_IN
from game.engine.cards import Card
from game.ui.art import tones
from game.ui.art.cache import Cache
from game.ui.art.geometry import measure, scale_of
from game.ui.art.lettering import capitals
from game.ui.art.theme_art import ThemeArt
from tests.ui.art.drawing import (
    DECK_IDS,
    built_in_art,
    deck_of,
    differing_pixels,
    draw_furniture,
    pixels,
)

every_theme = pytest.mark.parametrize("theme_id", BUILT_IN)


@every_theme
@pytest.mark.parametrize("size", [(1, 1), (5, 300), (241, 37), (900, 500)])
def test_a_panel_is_exactly_the_size_asked_for(theme_id, size):
    art = built_in_art(theme_id)
    assert {art.panel(size, kind, scale).size for kind in PANELS for scale in (0.5, 1, 3)} == {size}


@every_theme
@pytest.mark.parametrize("kind", ["tile", "button", "primary"])
def test_focus_shows_even_in_greyscale(theme_id, kind):
    panels = [built_in_art(theme_id).panel((200, 44), each, 1) for each in (kind, f"{kind}-focus")]
    assert differing_pixels(*map(pygame.transform.grayscale, panels)) > 2 * 2 * 200


@every_theme
def test_a_theme_has_every_colour(theme_id):
    assert set(built_in_art(theme_id).theme.colours) == set(COLOURS)


@every_theme
def test_backdrops_are_opaque_and_dark_enough_to_write_on(theme_id):
    art = built_in_art(theme_id)
    for deck in (None, *map(deck_of, DECK_IDS)):
        backdrop = art.backdrop(deck, (321, 181))
        assert backdrop.size == (321, 181)
        assert not backdrop.get_flags() & pygame.SRCALPHA
        assert tones.contrast(art.theme.colours["text"], tones.as_text(backdrop.get_at((160, 80)))) >= 7
    assert art.take_notices() == []


def test_the_themes_share_no_furniture():
    drawn = [list(map(pixels, draw_furniture(built_in_art(each)))) for each in BUILT_IN]
    assert all(len(set(versions)) == len(BUILT_IN) for versions in zip(*drawn, strict=True))


def test_a_face_is_composed_once_and_twins_share_it():
    faces = ThemeArt(Themes().theme("heritage")).faces(deck_of("french"), 90)
    assert not faces.ready(Card(2, 5))
    faces.face(Card(2, 5), keep=False)
    assert not faces.ready(Card(2, 5))
    assert faces.face(Card(2, 5)) is faces.face(Card(2, 5, pack=1))
    assert faces.ready(Card(2, 5, pack=1))
    assert faces.blank().size == faces.slot().size == faces.size == (90, 126)


def test_old_sizes_are_let_go():
    art, deck = ThemeArt(Themes().theme("clear")), deck_of("french")
    first = weakref.ref(art.faces(deck, 600))
    assert art.faces(deck, 600) is first()
    for width in range(601, 612):
        art.faces(deck, width).face(Card(0, 2))
    gc.collect()
    assert first() is None


def test_large_faces_are_let_go_unless_someone_holds_them():
    deck = deck_of("french")
    faces = ThemeArt(Themes().theme("clear")).faces(deck, 600)
    held = faces.face(Card(0, 1))
    for card in deck.cards[1:10]:
        faces.face(card)
    assert [faces.ready(Card(0, rank)) for rank in (1, 2, 10)] == [True, False, True]
    assert faces.face(Card(0, 1)) is held


def test_a_cache_drops_what_was_used_least_lately():
    cache, made = Cache(6, len), []
    for key in ("aaa", "bbb", "aaa", "cc", "aaa", "bbb"):
        cache.get(key, lambda key=key: made.append(key) or key)
    assert made == ["aaa", "bbb", "cc", "bbb"]


def test_a_look_outlives_the_font_module():
    art = built_in_art("heritage")
    width = art.font("body", 20).size("Queen")
    pygame.font.quit()
    assert art.font("body", 20).size("Queen") == width


@every_theme
def test_letters_that_a_font_lacks_come_from_the_spare(theme_id):
    art = built_in_art(theme_id)
    assert pixels(art.text("Жук", "body", 20, "text")) != pixels(art.text("Щит", "body", 20, "text"))
    assert art.text("Жук", "body", 20, "text").width == art.font("body", 20).size("Жук")[0]
    assert art.text("", "display", 20, "text").get_bounding_rect().width == 0


@every_theme
@pytest.mark.parametrize("role", ["body", "bold"])
def test_capitals_sit_in_the_middle_of_their_line(theme_id, role):
    line = built_in_art(theme_id).text("HEX", role, 40, "text")
    ink = line.get_bounding_rect()
    assert abs(ink.top - (line.height - ink.bottom)) <= 2


@every_theme
def test_the_tail_of_a_q_hangs_below_the_line(theme_id):
    font = built_in_art(theme_id).theme.fonts["index"]
    letters = [capitals(letter, font, 30, 99) for letter in "OQ"]
    o_top, q_top = (each.get_bounding_rect().top - each.height / 2 for each in letters)
    assert o_top == q_top


@pytest.mark.parametrize(
    ("tag", "attributes", "expected"),
    [
        ("circle", {"r": "5"}, (10, 10)),
        ("rect", {"width": "100", "height": "2"}, (100, 4)),
        ("path", {"d": "M5 5h100v2H5z"}, (100, 4)),
        ("polygon", {"points": "0,0 10,0 10,10 0,10"}, (10, 10)),
        ("path", {"d": "M0 0C0 13 20 13 20 0C20-13 0-13 0 0Z"}, (20, 13.5)),
        ("path", {"d": "M0 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z"}, (10, 7)),
        ("path", {"d": "nonsense"}, (0, 0)),
    ],
)
def test_shapes_are_measured_roughly(tag, attributes, expected):
    assert measure(tag, attributes) == pytest.approx(expected, rel=0.1)


def test_the_scale_of_a_transform():
    assert scale_of("translate(3 4) scale(-2 2) matrix(0 3 -3 0 9 9)") == pytest.approx(6)
