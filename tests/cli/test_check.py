import shutil

import pytest

from game.cli.main import main
from game.content.paths import data_root
from tests.content.samples import DECK, MAP, edited, write
from tests.player.profiles import rewrite
from tests.support.conformance import DATA

FACE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><rect width="5" height="7" fill="red"/></svg>'
)


@pytest.mark.parametrize(
    ("path", "description"),
    [
        (data_root() / "levels" / "quadrangle.tmx", "the level Quadrangle"),
        (data_root() / "decks" / "uta.toml", "100 cards in 5 suits"),
        (data_root() / "sprites" / "clear" / "theme.toml", "(clear)"),
        (DATA / "format-1" / "saves" / "triple-line.json", "deal 1, 9 moves played"),
        (DATA / "format-1" / "settings.json", "settings"),
    ],
)
def test_a_good_file(path, description, capsys, home):
    assert main(["check", str(path)]) == 0
    out, err = capsys.readouterr()
    assert description in out and err == "" and not home.exists()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tmx", edited(MAP, '"rows"', '"rwos"'), "did you mean 'rows'?"),
        ("a.toml", edited(DECK, "round", "oval"), "shape: unknown value 'oval'"),
        ("a.json", '{"format": 1, "moves": [', "is not valid JSON"),
        ("a.json", '{"format": 2}', "from a newer release"),
        ("settings.json", '{"volume": "loud"}', "volume: should be a number"),
        ("a.json", '{"type": "map", "tilewidth": 8, "layers": []}', "is a Tiled map in JSON"),
        ("a.tmj", '{"tilewidth": 8, "layers": [], "tiledversion": "1.10"}', "choose .tmx"),
        ("a.tsj", '{"type": "tileset", "tilewidth": 8}', "is a Tiled tileset"),
        ("a.tsx", "<tileset/>", "is a Tiled tileset"),
        ("a.txt", "", "is not a level (.tmx)"),
        ("theme.toml", "[colours]\nacent = '#fff'", "did you mean 'accent'?"),
        ("french/a1.png", "not a picture", "is not a PNG picture"),
        ("frensh/back.svg", FACE, "did you mean 'french'?"),
        ("notes/a.txt", "", "is not a theme"),
    ],
    ids=lambda text: text[:16],
)
def test_a_bad_file(name, content, message, tmp_path, capsys):
    path = write(tmp_path / "mine" / name, content)
    assert main(["check", str(tmp_path / "mine" if "/" in name else path)]) == 2
    out, err = capsys.readouterr()
    assert out == "" and "mine" in err and message in err


def test_a_theme_may_replace_only_a_few_cards(tmp_path, capsys):
    write(tmp_path / "mine" / "generals" / "a1.svg", FACE)
    assert main(["check", str(tmp_path / "mine")]) == 0
    assert "no picture for a2" in capsys.readouterr().err


def test_a_save_is_replayed_and_left_alone(home, capsys):
    shutil.copytree(DATA / "format-1", home)
    rewrite(path := home / "saves" / "triple-line.json", deal=2)
    before = path.read_bytes()
    assert main(["check", str(path)]) == 2
    assert "move 1: t4-f is not legal" in capsys.readouterr().err
    assert path.read_bytes() == before and not (home / "set-aside").exists()


def test_settings_that_name_nothing_get_a_warning(tmp_path, capsys):
    path = write(tmp_path / "settings.json", '{"favorites": [], "Favourites": ["Santali", "obron"]}')
    assert main(["check", str(path)]) == 0
    key, game = capsys.readouterr().err.splitlines()
    assert "did you mean 'favourites'?" in key and "did you mean 'oberon'?" in game


@pytest.mark.parametrize(
    ("bindings", "named"),
    [
        ('{"undo": ["U", "ctrl+z"], "Hint": "j"}', ""),
        ('{"udno": ["u"]}', "udno"),
        ('{"undo": ["nokey"]}', "nokey"),
    ],
)
def test_a_binding_works_or_is_named(tmp_path, capsys, bindings, named):
    path = write(tmp_path / "settings.json", f'{{"key_bindings": {bindings}}}')
    assert main(["check", str(path)]) == (2 if named else 0)
    assert named in capsys.readouterr().err


def test_a_missing_file(tmp_path, capsys):
    assert main(["check", str(tmp_path / "nothing")]) == 2
    assert "there is no such file" in capsys.readouterr().err
