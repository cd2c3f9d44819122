import pytest

from game.content import level_file, paths
from game.content.catalog import Catalog
from game.engine.errors import UserError
from tests.content.samples import DECK, MAP, edited, write
from tests.support.conformance import GAMES, reference_rules
from tests.support.sample_games import BUILT_IN


@pytest.mark.parametrize("name", ["napoleons-forty", "Napoleon's Forty", " NAPOLEON’S  FORTY "])
def test_a_game_is_found_by_loading_only_its_map(name, monkeypatch):
    loaded, load = [], level_file.load_level
    monkeypatch.setattr(
        level_file, "load_level", lambda path, decks: loaded.append(path) or load(path, decks)
    )
    catalog = Catalog()
    assert len(catalog.level_ids()) == len(GAMES) and catalog.problems == []
    assert catalog.level(name).id == "napoleons-forty"
    assert [path.name for path in loaded] == ["napoleons-forty.tmx"]


def test_a_deck_is_found_by_id_or_name():
    assert BUILT_IN.deck("MUGHAL") is BUILT_IN.deck("mughal ganjifa")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("quadrangel", "unknown game 'quadrangel'; did you mean 'quadrangle'"),
        ("guards", "did you mean 'napoleons-guards'"),
        ("", "unknown game ''; choose from"),
        ("nowhere.tmx", "nowhere.tmx: there is no such file"),
        ("x" * 5000 + ".tmx", "cannot be read|no such file"),
    ],
    ids=lambda text: text[:12],
)
def test_an_unknown_game(name, message):
    with pytest.raises(UserError, match=message):
        BUILT_IN.level(name)


def test_the_players_files_appear_and_bad_ones_hide_nothing(home):
    write(home / "decks" / "garden.toml", DECK)
    write(home / "decks" / "broken.toml", "suits = 3")
    write(home / "levels" / "迷路 2.TMX", edited(MAP, "generals", "Jardín"))
    write(home / "levels" / "bad.tmx", edited(MAP, "generals", "broken"))
    write(home / "levels" / "._bad.tmx", "left by macOS")
    (home / "levels" / "folder.tmx").mkdir()
    catalog = Catalog()
    assert [level.id for level in catalog.levels()][len(GAMES) :] == ["迷路-2"]
    assert catalog.level("chateau 迷路").deck == catalog.decks()[-1] == catalog.deck("garden")
    broken_deck, broken_level, folder = catalog.problems
    assert "broken.toml: suits: should be a list" in broken_deck
    assert "bad.tmx: deck: " in broken_level and broken_deck in broken_level
    assert "folder.tmx: is not a file" in folder
    with pytest.raises(UserError, match=r"bad\.tmx: deck"):
        catalog.level("bad")


def test_a_players_file_cannot_take_a_built_in_ones_place(home):
    write(home / "decks" / "French.toml", DECK)
    write(home / "levels" / "labyrinth.tmx", edited(MAP, "Château 迷路", "Labyrinth"))
    catalog = Catalog()
    assert catalog.level("Labyrinth").rules == reference_rules("labyrinth")
    assert catalog.level("labyrinth-custom").name == "Labyrinth (custom)"
    assert (catalog.deck("french").name, catalog.deck("french-custom").name) == ("French", "Jardín")
    assert ["rename the file" in problem for problem in catalog.problems] == [True, True]


def test_a_map_from_elsewhere_shares_an_id_only_with_the_same_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = BUILT_IN.level("labyrinth").path.read_text("utf-8")
    write(tmp_path / "labyrinth.tmx", text)
    assert BUILT_IN.level("labyrinth.tmx").id == "labyrinth"
    write(tmp_path / "labyrinth.tmx", edited(text, "never", "always"))
    level = BUILT_IN.level("labyrinth.tmx")
    assert (level.id, level.rules.building, level.path) == (
        "labyrinth-custom",
        "always",
        tmp_path / "labyrinth.tmx",
    )


def test_data_inside_the_package_is_preferred_as_in_a_release(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "_PACKAGE", tmp_path / "game")
    assert paths.data_root() == tmp_path
    (tmp_path / "game" / "decks").mkdir(parents=True)
    assert paths.data_root() == tmp_path / "game"


def test_the_players_folder(home, monkeypatch):
    assert paths.player_home() == home
    monkeypatch.setenv("LABYRINTH_HOME", "")
    assert paths.player_home().name == "labyrinth-solitaire"
