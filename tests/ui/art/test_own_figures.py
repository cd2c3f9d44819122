"""The figures and backs that neon and clear draw for themselves, and what a player's theme inherits."""

from itertools import combinations

import pygame
import pytest

from game.engine.cards import Card
from game.ui.art.art_files import ArtFiles
from game.ui.art.face_sources import FaceSources
from game.ui.art.own_figures import FOLDER
from tests.ui.art.drawing import GREEN, GREEN_SVG, built_in_art, deck_of, middle, own_art, pixels

WHOLLY_REDRAWN = ["french", "tarock", "festivities", "five-trumps", "three-trumps", "menagerie"]
COURTS = {"unsun": 10, "mughal": 11, "navagraha": 11, "dashavatara": 11, "dashavatara-12": 11}
KING = Card(2, 13)


def folders_drawn_from(theme, deck, cards):
    art = next(FaceSources(deck, theme, ArtFiles(theme)).recipes()).art
    return [
        {
            layer.origin.source.parent
            for layer in art.layers_for(card)
            if layer.kind != "index" and layer.role != "ground"
        }
        for card in cards
    ]


@pytest.mark.parametrize(
    ("deck_id", "lowest_rank"), [*((each, 1) for each in WHOLLY_REDRAWN), *COURTS.items()]
)
@pytest.mark.parametrize("theme_id", ["neon", "clear"])
def test_a_redrawn_card_has_a_figure_and_nothing_traced(theme_id, deck_id, lowest_rank):
    deck, theme = deck_of(deck_id), built_in_art(theme_id).theme
    cards = [card for card in deck.cards if card.rank >= lowest_rank]
    assert folders_drawn_from(theme, deck, cards) == [{theme.folder / FOLDER / deck_id}] * len(cards)


@pytest.mark.parametrize("rank", [11, 12])
@pytest.mark.parametrize("theme_id", ["neon", "clear"])
def test_each_ganjifa_deck_has_courts_of_its_own(theme_id, rank):
    def figure(deck_id):
        face = (
            built_in_art(theme_id).faces(deck_of(deck_id), 100).face(Card(0, rank)).subsurface(20, 52, 60, 36)
        )
        ground = face.get_at((0, 0))
        return pygame.mask.from_threshold(face, ground, (90, 90, 90, 255))

    for one, other in combinations(map(figure, COURTS.keys() - {"unsun"}), 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 200


@pytest.mark.parametrize("base", ["neon", "clear"])
def test_a_players_theme_inherits_its_bases_figures_and_backs(tmp_path, base):
    art = own_art(tmp_path, {"theme.toml": f'base = "{base}"'})
    mine, theirs = (each.faces(deck_of("french"), 90) for each in (art, built_in_art(base)))
    assert pixels(mine.face(KING)) == pixels(theirs.face(KING))
    assert pixels(mine.back()) == pixels(theirs.back())


@pytest.mark.parametrize("deck_id", ["french", "uta"])
def test_a_players_own_back_wins_over_its_bases(tmp_path, deck_id):
    toml = 'base = "clear"\n[pictures]\ncard-emblem = "green.svg"'
    art = own_art(tmp_path, {"theme.toml": toml, "green.svg": GREEN_SVG})
    assert middle(art.faces(deck_of(deck_id), 90).back()) == GREEN


@pytest.mark.parametrize(("base", "finish"), [("neon", "poster"), ("clear", "tubes"), ("heritage", "tubes")])
def test_another_finish_than_the_bases_traces_the_heritage_figures(tmp_path, base, finish):
    art = own_art(tmp_path, {"theme.toml": f'base = "{base}"\n[cards]\nfinish = "{finish}"'})
    heritage = built_in_art("heritage").theme
    assert folders_drawn_from(art.theme, deck_of("french"), [KING]) == [{heritage.folder / "french"}]
    art.faces(deck_of("french"), 90).face(KING)
    assert art.take_notices() == []
