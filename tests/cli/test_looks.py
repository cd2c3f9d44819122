import json

import pygame
import pytest

from game.cli.main import main
from tests.ui.art.drawing import GREEN, GREEN_SVG, write_theme


def test_themes_lists_the_usable_and_warns_of_the_rest(home, capsys):
    write_theme(home, {"theme.toml": "name = 'Moss'"}, "moss")
    write_theme(home, {"theme.toml": "["}, "broken")
    assert main(["themes", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [(each["id"], each["name"]) for each in json.loads(out)] == [
        ("heritage", "Heritage"),
        ("neon", "Neon"),
        ("clear", "Clear"),
        ("moss", "Moss"),
    ]
    assert "is not valid TOML" in err
    assert main(["themes"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == [
        "heritage",
        "neon",
        "clear",
        "moss",
    ]


def test_a_sheet_shows_every_face_and_the_back(home, tmp_path, capsys):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "long.toml").write_text('suits = ["Sun", "Moon (crescent)"]\nranks = ["1-19"]')
    names = ["back", *(f"{suit}{rank}" for suit in "ab" for rank in range(1, 20))]
    write_theme(home, {f"long/{name}.svg": GREEN_SVG for name in names})
    assert main(["sheet", "long", "-o", str(tmp_path / "sheet.png"), "--theme", "mine"]) == 0
    assert capsys.readouterr().err == ""
    green = pygame.mask.from_threshold(pygame.image.load(tmp_path / "sheet.png"), GREEN, (2, 2, 2, 255))
    assert len(green.get_bounding_rects()) == len(names)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["frensh", "-o", "a.png"], "did you mean 'french'?"),
        (["french", "-o", "a.png", "--theme", "clera"], "did you mean 'clear'?"),
        (["five-trumps", "-o", "no/such/a.png", "--theme", "clear"], "cannot be written"),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    assert main(["sheet", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.rglob("*.png"))
