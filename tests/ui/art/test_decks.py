"""What every face must do, in every deck and theme."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.content.decks.deck import ASPECTS, Deck, Rank, Suit
from game.content.paths import data_root
from game.content.themes.deck_art import load_deck_art
from game.content.themes.library import Themes
from game.content.themes.theme import Origin
from game.content.themes.theme_file import BUILT_IN, find_font
from game.content.themes.theme_images import read_image
from game.engine.cards import Card
from game.ui.art.art_files import ArtFiles
from game.ui.art.face_sources import FaceSources
from game.ui.art.fallback_fonts import shipped_fallbacks, spare_font
from game.ui.art.painter import Painter
from tests.ui.art.drawing import DECK_IDS, built_in_art, deck_of, differing_pixels, grey_strip, pixels

SPRITES = data_root() / "sprites"
GANJIFA = ["mughal", "navagraha", "dashavatara", "dashavatara-12"]
SMALLEST_WIDTHS = {"dashavatara-12": 65, "navagraha": 73, "dashavatara": 73, "french": 80, "mughal": 84}
"""At 1280 by 720. No other deck is dealt narrower than 97."""


def smallest(theme_id, deck_id):
    return built_in_art(theme_id).faces(deck_of(deck_id), SMALLEST_WIDTHS.get(deck_id, 97))


def closest_pair(pictures):
    return min(
        (differing_pixels(pictures[a], pictures[b]), str(a), str(b)) for a, b in combinations(pictures, 2)
    )


def drawings_of(deck_id, cards):
    """The different sets of figures on the cards, whatever their colours and emblems."""
    deck, art = deck_of(deck_id), load_deck_art(SPRITES / "heritage", deck_id).at_size("large")
    return {
        tuple(
            (layer.fill_in(layer.content, art.values_for(deck, card)), layer.mirror)
            for layer in art.layers_for(card)
            if layer.kind == "art" and layer.role == "figure" and layer.content != "{emblem}"
        )
        for card in cards
    }


@cache
def characters_in(font):
    return set(map(chr, TTFont(font).getBestCmap()))


@pytest.mark.parametrize("deck_id", DECK_IDS)
@pytest.mark.parametrize("theme_id", BUILT_IN)
def test_every_face_and_every_grey_strip_differs_at_the_smallest_size(theme_id, deck_id):
    faces, cards = smallest(theme_id, deck_id), deck_of(deck_id).cards
    sides = [faces.back(), *map(faces.face, cards)]
    assert built_in_art(theme_id).take_notices() == []
    assert {side.size for side in sides} == {faces.size}
    assert len(set(map(pixels, sides))) == len(cards) + 1
    count, *pair = closest_pair({card: grey_strip(faces, card) for card in cards})
    assert count >= 12, pair


@pytest.mark.parametrize("deck_id", DECK_IDS)
def test_suits_differ_in_shape_alone(deck_id):
    faces, marks = smallest("heritage", deck_id), {}
    for number, suit in enumerate(deck_of(deck_id).suits):
        marks[suit.name] = pygame.Surface((14, 14), depth=32)
        marks[suit.name].blit(faces.mark(number, 14, "white"))
    count, *pair = closest_pair(marks)
    assert count >= 30, pair


@pytest.mark.parametrize("theme_id", BUILT_IN)
def test_every_deck_has_a_back_of_its_own(theme_id):
    backs = {pixels(built_in_art(theme_id).faces(deck_of(each), 97).back()) for each in DECK_IDS}
    assert len(backs) == len(DECK_IDS)


@pytest.mark.parametrize("deck_id", ["unsun", *GANJIFA])
@pytest.mark.parametrize("rank", [11, 12])
def test_courts_differ_in_more_than_colour_and_emblem(deck_id, rank):
    cards = [card for card in deck_of(deck_id).cards if card.rank == rank]
    assert len(drawings_of(deck_id, cards)) == len(cards)


@pytest.mark.parametrize(
    ("deck_id", "lowest_rank"), [("hex", 10), ("uta", 1), ("menagerie", 1), ("fiduciaries", 1)]
)
def test_no_two_picture_cards_are_drawn_alike(deck_id, lowest_rank):
    cards = [card for card in deck_of(deck_id).cards if card.rank >= lowest_rank]
    assert len(drawings_of(deck_id, cards)) == len(cards)


@pytest.mark.parametrize("deck_id", GANJIFA)
def test_a_round_cards_index_is_a_sixth_of_a_large_card_and_over_a_quarter_of_a_small_one(deck_id):
    art = load_deck_art(SPRITES / "heritage", deck_id)
    large, small = (
        [layer.box[3] for layer in art.at_size(size).face if layer.kind == "index"]
        for size in ("large", "small")
    )
    assert max(large) < 17
    assert min(small) > 25


@pytest.mark.parametrize("theme_id", BUILT_IN)
def test_bare_mughal_faces_of_a_suit_differ_only_in_their_strips(theme_id):
    faces = built_in_art(theme_id).faces(deck_of("mughal"), 120)
    bare = [faces.bare(Card(2, rank)) for rank in (1, 7, 12)]
    assert len(set(map(pixels, bare))) == 3
    assert len({pixels(each.subsurface(0, faces.strip, 120, 120 - faces.strip)) for each in bare}) == 1


def test_each_ganjifa_deck_has_its_own_rim_and_courts():
    for pattern in ("rim*.svg", "king-*.svg", "minister-*.svg"):
        pictures = [
            path.read_bytes() for each in GANJIFA for path in (SPRITES / "heritage" / each).glob(pattern)
        ]
        assert len(set(pictures)) == len(pictures) >= 2 * len(GANJIFA)


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize("deck_id", DECK_IDS)
def test_each_face_has_one_index_and_it_lies_in_the_strip(deck_id, size):
    art = load_deck_art(SPRITES / "heritage", deck_id).at_size(size)
    for card in deck_of(deck_id).cards:
        (index,) = (layer for layer in art.layers_for(card) if layer.kind == "index")
        assert index.box[1] + index.box[3] <= art.strip


@pytest.mark.parametrize("deck_id", DECK_IDS)
def test_every_character_on_a_card_is_in_its_font(deck_id):
    deck, art = deck_of(deck_id), load_deck_art(SPRITES / "heritage", deck_id)
    font_of = cache(find_font)
    for card in (None, *deck.cards):
        for layer in art.layers_for(card):
            if layer.kind in ("text", "index"):
                template = layer.content if layer.kind == "text" else "{rank}{label}"
                words = layer.fill_in(template, layer.with_own(art.values_for(deck, card)))
                assert set(words) <= characters_in(font_of(layer.font, layer.origin)), (card, words)


@pytest.mark.parametrize("theme_id", BUILT_IN)
def test_every_name_can_be_written_in_every_font_of_a_theme(theme_id):
    decks = list(map(deck_of, DECK_IDS))
    labels = {rank.label for deck in decks for suit in deck.suits for rank in suit.ranks}
    names = {text for deck in decks for text in (deck.name, deck.history, *map(deck.card_name, deck.cards))}
    names |= {suit.meaning for deck in decks for suit in deck.suits}
    fonts = Themes().theme(theme_id).fonts
    assert set("".join(labels) + "0123456789") <= characters_in(fonts["index"])
    for font in fonts.values():
        assert set(map(chr, range(32, 127))) | set("·×–—‘’“”…") <= characters_in(font)
        for name in names:
            assert set(name) <= characters_in(font) or set(name) <= characters_in(spare_font()), (font, name)


def test_no_svg_uses_what_the_renderer_drops():
    paths = sorted(SPRITES.rglob("*.svg"))
    assert len(paths) > 300
    for path in paths:
        markup = read_image(path.name, Origin(SPRITES, path, "")).markup
        assert " opacity=" not in "".join(tag for tag in markup.split("<") if tag.startswith("g ")), path
        gradients = [tag for tag in markup.split("<") if tag.startswith(("linearGradient", "radialGradient"))]
        assert all('gradientUnits="userSpaceOnUse"' in tag for tag in gradients), path


def test_every_font_is_used_and_has_its_licence():
    recipes = "".join(path.read_text("utf-8") for path in SPRITES.rglob("*.toml"))
    fallbacks = {path.name for bold in (False, True) for path in shipped_fallbacks(bold)}
    for font in (SPRITES / "fonts").glob("*.?tf"):
        assert f'"{font.stem}"' in recipes or font.name in fallbacks
        assert font.with_name(f"{font.stem.split('-')[0]}-LICENSE.txt").is_file()


@pytest.mark.parametrize("deck_id", DECK_IDS)
def test_no_figure_strays_into_the_clear_themes_band(deck_id):
    deck, faces, theme = deck_of(deck_id), smallest("clear", deck_id), built_in_art("clear").theme
    recipe = next(FaceSources(deck, theme, library := ArtFiles(theme)).recipes())
    bare = tuple(layer for layer in recipe.art.face if layer.role == "ground" or layer.kind == "index")
    painter = Painter(deck, replace(recipe.art, face=bare), recipe.finish, library, faces.size[0])
    for card in deck.cards:
        bands = [
            each.premul_alpha().subsurface(0, 0, faces.size[0], faces.strip - 2)
            for each in (faces.face(card), painter.paint(card))
        ]
        assert pixels(bands[0]) == pixels(bands[1]), card


def test_a_bare_card_of_the_clear_theme_is_all_in_its_suits_colour():
    faces = smallest("clear", "dashavatara-12")
    below_the_band = (faces.size[0] // 2, faces.size[1] * 3 // 4)
    for suit in range(12):
        assert faces.bare(Card(suit, 7)).get_at(below_the_band) == faces.hue(suit)


@pytest.mark.parametrize("theme_id", BUILT_IN)
def test_the_tail_of_a_queens_letter_shows_in_the_strip(theme_id):
    faces = built_in_art(theme_id).faces(deck_of("french"), 200)
    queen, ten = (faces.bare(Card(3, rank)).subsurface(0, faces.strip, 100, 8) for rank in (12, 10))
    assert pixels(queen) == pixels(ten)


@pytest.mark.parametrize("deck_id", DECK_IDS)
def test_the_clear_themes_strip_is_a_third_taller(deck_id):
    faces = smallest("clear", deck_id)
    assert 1.25 <= faces.strip / smallest("heritage", deck_id).strip <= 1.36


@pytest.mark.parametrize("shape", ASPECTS)
@pytest.mark.parametrize("theme_id", BUILT_IN)
def test_a_deck_that_no_theme_draws_gets_26_suits_that_can_be_told_apart(theme_id, shape):
    ranks = (
        *(Rank(str(n), str(n)) for n in range(1, 22)),
        Rank("Царь", "Ц"),
        Rank("王", "王"),
        Rank("后", "后"),
    )
    deck = Deck(f"mine-{shape}", "Mine", shape, tuple(Suit(f"Suit {n}", ranks) for n in range(26)), "", False)
    art = built_in_art(theme_id)
    faces = art.faces(deck, 65)
    cards = {*(Card(suit, 8) for suit in range(26)), *(Card(0, rank) for rank in range(1, 25))}
    count, *pair = closest_pair({card: grey_strip(faces, card) for card in sorted(cards)})
    assert count >= 12, pair
    assert faces.back().size == faces.size
    assert art.take_notices() == []
