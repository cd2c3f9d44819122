"""The shipped levels and decks against the reference, and against Tiled itself."""

import os
import shutil
import subprocess
from itertools import combinations

import pytest

from game.content.catalog import Catalog
from game.content.files.fields import slug
from game.content.levels.fingerprint import fingerprint
from game.engine.cards import Card
from tests.support.conformance import DATA, GAMES, reference_rules
from tests.support.sample_games import BUILT_IN, played

TWO_PACK_GAMES = [game_id for game_id, game in GAMES.items() if game["family"] == "forty-thieves"]


def left_of(a, b):
    return a.x + a.width <= b.x


def above(a, b):
    return a.y + a.height <= b.y


def test_the_catalog_holds_exactly_the_reference_games_and_decks():
    assert sorted(BUILT_IN.level_ids()) == sorted(level.id for level in BUILT_IN.levels()) == sorted(GAMES)
    assert {deck.id for deck in BUILT_IN.decks()} == {game["deck"] for game in GAMES.values()}
    assert all(deck.history for deck in BUILT_IN.decks())


@pytest.mark.parametrize("game_id", GAMES)
def test_a_level_matches_the_reference(game_id):
    level, game = BUILT_IN.level(game_id), GAMES[game_id]
    assert (level.name, level.deck.id, level.skill) == (
        game["name"],
        game["deck"],
        game.get("skill", level.skill),
    )
    assert level.rules == reference_rules(game_id)
    assert slug(level.name) == game_id, "finding a game by name should load only its map"
    layout = level.layout
    boxes = [*layout.columns, *layout.foundations, layout.stock, *filter(None, [layout.waste])]
    assert all(
        left_of(a, b) or left_of(b, a) or above(a, b) or above(b, a) for a, b in combinations(boxes, 2)
    )


@pytest.mark.parametrize("game_id", TWO_PACK_GAMES)
def test_a_two_pack_layout_matches_the_reference(game_id):
    layout, game = BUILT_IN.level(game_id).layout, GAMES[game_id]
    pairs = [(foundation, column) for foundation in layout.foundations for column in layout.columns]
    if game["foundations_at"] == "top":
        assert all(above(foundation, column) for foundation, column in pairs)
    else:
        assert all(left_of(column, foundation) for foundation, column in pairs)
    stock, waste = layout.stock, layout.waste
    assert not any(left_of(box, stock) or above(box, stock) for box in (*layout.columns, *layout.foundations))
    if game["waste_at"] == "beside-stock":
        assert left_of(stock, waste) and waste.y == stock.y
    else:
        assert above(stock, waste) and waste.x == stock.x


@pytest.mark.parametrize(
    ("deck", "card", "name", "label"),
    [
        ("french", Card(3, 12), "Queen of Spades", "Q"),
        ("tarock", Card(0, 12), "Cavalier (12) of Clubs", "C"),
        ("hex", Card(2, 16), "Hex (16) of Hearts", "Hex"),
        ("unsun", Card(3, 15), "Dragon (15) of Ōru", "Dragon"),
        ("menagerie", Card(1, 3), "Fire Tiger (3)", "3"),
        ("three-trumps", Card(3, 2), "The Moon (2)", "II"),
        ("three-trumps", Card(2, 2), "2 of Bells", "2"),
    ],
)
def test_card_names(deck, card, name, label):
    assert (BUILT_IN.deck(deck).card_name(card), BUILT_IN.deck(deck).rank_of(card).label) == (name, label)


def test_any_difference_in_the_rules_changes_the_fingerprint():
    changes = [{"refill": "opening"}, {"build_on": "ends"}, {"rows": 7}, {"empty_rank": 1}]
    rules = [*map(reference_rules, GAMES), *(reference_rules("labyrinth", **each) for each in changes)]
    assert len(set(map(fingerprint, rules))) == len(rules)


def test_a_map_saved_by_tiled_1_8_plays_the_same():
    level = Catalog().level(DATA / "tiled" / "triple-line.tmx")
    assert (level.id, level.rules) == ("triple-line", reference_rules("triple-line"))
    assert played("triple-line", level=level).state.won


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("game_id", ["oberon", "triple-line"])
def test_a_map_saved_again_by_the_installed_tiled_plays_the_same(game_id, tmp_path):
    shipped, copy = BUILT_IN.level(game_id), tmp_path / f"{game_id}.tmx"
    private = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"], str(tmp_path))
    environment = os.environ | private | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tiled", "--export-map", "tmx", shipped.path, copy], env=environment, check=True, timeout=120
    )
    level = Catalog().level(copy)
    assert (level.name, level.rules, level.layout) == (shipped.name, shipped.rules, shipped.layout)
    assert played(game_id, level=level).state.won
