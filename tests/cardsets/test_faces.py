"""How imported art sits on the table, and the backs and tables chosen beside it."""

import pygame
import pytest

from game.content.themes.library import Themes
from game.content.themes.theme import Look
from game.engine.cards import Card
from game.ui.art.raster import as_png
from game.ui.art.theme_art import ThemeArt
from tests.cardsets import samples
from tests.cardsets.samples import BACK, FRENCH, faces_of, imported, is_near, write
from tests.ui.art.drawing import built_in_art, deck_of, grey_strip, middle, pixels

pytestmark = pytest.mark.usefixtures("in_process")
ACE = Card(0, 1)


def kept(tmp_path, files):
    return imported(write(tmp_path / "set", files))[0][0]


def dressed(**look):
    return ThemeArt(Themes().theme("heritage"), Look(**look))


@pytest.mark.parametrize(("picture", "size"), [((20, 40), (70, 140)), ((20, 20), (100, 100))])
def test_a_set_keeps_its_proportions_inside_the_decks(tmp_path, picture, size):
    faces = faces_of(kept(tmp_path, samples.pysol(size=picture)), 100)
    assert faces.size == faces.face(ACE).size == faces.back().size == size


@pytest.mark.parametrize(
    ("offset", "index", "strip"), [(9, "imported", 45), (4, "never", 20), (4, "imported", 28)]
)
def test_the_sets_offset_is_honoured_and_leaves_room_for_the_index(tmp_path, offset, index, strip):
    assert faces_of(kept(tmp_path, samples.pysol(offset=offset)), 100, index=index).strip == strip


def test_the_index_names_a_covered_card_whose_art_does_not(tmp_path):
    cards = kept(tmp_path, dict.fromkeys(samples.loose(), samples.png("grey")))
    for index, count in (("imported", 52), ("never", 1)):
        faces = faces_of(cards, 100, index=index)
        assert len({pixels(grey_strip(faces, card)) for card in FRENCH}) == count


def test_see_through_pictures_lie_on_card_stock(tmp_path):
    ink = pygame.Surface((50, 70), pygame.SRCALPHA)
    ink.fill("black", (5, 5, 8, 8))
    face = faces_of(kept(tmp_path, dict.fromkeys(samples.loose(), as_png(ink))), 100).face(ACE)
    assert is_near(face, (255, 255, 255))
    assert (face.get_at((18, 18)), face.get_at((0, 0)).a) == ((0, 0, 0, 255), 0)


def test_a_margin_round_the_card_is_cut_off(tmp_path):
    padded = pygame.Surface((64, 64), pygame.SRCALPHA)
    padded.fill("red", (11, 2, 42, 60))
    assert kept(tmp_path, dict.fromkeys(samples.loose(), as_png(padded))).aspect == 0.7


def test_any_back_goes_with_any_faces(tmp_path, home):
    cards = kept(tmp_path, samples.pysol())
    write(home, {"pictures/cat.png": samples.png("green", (300, 100))})
    hexes = deck_of("hex")
    assert is_near(dressed(back="set:sample/back1").faces(hexes, 60).back(), BACK)
    assert is_near(faces_of(cards, back="picture:cat.png").back(), (0, 255, 0))
    neon = middle(built_in_art("neon").faces(deck_of("french"), 60).back())
    assert is_near(faces_of(cards, back="theme:neon").back(), neon[:3])
    art = dressed(back="drawing:heritage/table/lamp.svg")
    assert pixels(art.faces(hexes, 60).back()) != pixels(dressed().faces(hexes, 60).back())
    assert pixels(art.faces(hexes, 60).face(ACE)) == pixels(dressed().faces(hexes, 60).face(ACE))
    assert art.take_notices() == []


def test_the_table_takes_a_colour_or_a_picture_and_the_menus_do_not(home):
    write(home, {"pictures/cat.png": samples.png("blue")})
    for table in ("#0000c0", "picture:cat.png"):
        art = dressed(table=table)
        red, green, blue, _ = middle(art.backdrop(deck_of("french"), (64, 36)))
        assert max(red, green) < 30 < 150 < blue
        assert pixels(art.backdrop(None, (64, 36))) == pixels(dressed().backdrop(None, (64, 36)))


@pytest.mark.parametrize(
    "look",
    [
        {"cards": {"french": "gone"}},
        {"back": "set:gone/back1"},
        {"back": "gone"},
        {"table": "picture:gone.png"},
        {"table": "gone"},
    ],
)
def test_a_choice_that_is_gone_falls_back_and_says_so(look):
    def drawn(art):
        faces = art.faces(deck_of("french"), 40)
        return list(map(pixels, (faces.face(ACE), faces.back(), art.backdrop(faces.deck, (64, 36)))))

    art = dressed(**look)
    assert drawn(art) == drawn(built_in_art("heritage"))
    (notice,) = art.take_notices()
    assert "gone" in notice


@pytest.mark.parametrize(("own_index", "ink_shows"), [((28, 5, 44, 27), False), ((5, 5, 12, 27), True)])
def test_a_centred_index_is_hidden_whole_and_one_in_the_corner_not_at_all(tmp_path, own_index, ink_shows):
    picture = pygame.Surface((100, 140))
    picture.fill("white")
    picture.fill("blue", own_index)
    face = faces_of(kept(tmp_path, dict.fromkeys(samples.loose(), as_png(picture))), 100).face(Card(0, 10))
    ink = pygame.mask.from_threshold(face, "blue", (40, 40, 40, 255)).count()
    assert ink > 250 if ink_shows else ink == 0
