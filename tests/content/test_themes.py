import pytest

from game.content.files.errors import DataError
from game.content.themes.library import Themes
from game.engine.errors import UserError
from tests.ui.art.drawing import write_theme


def test_the_built_in_themes_come_first_and_are_sound(home):
    write_theme(home, {"theme.toml": 'name = "Été"'}, "A Summer")
    write_theme(home, {"theme.toml": ""}, ".hidden")
    themes = Themes()
    assert themes.ids() == ["heritage", "neon", "clear", "a-summer"]
    assert [problem for theme in themes.all() for problem in theme.problems] == themes.problems == []
    assert themes.theme(" ÉTÉ ") is themes.theme("A Summer")


def test_an_unknown_theme_gets_the_nearest():
    with pytest.raises(UserError, match="unknown theme 'noen'; did you mean 'neon'"):
        Themes().theme("noen")


def test_a_copy_of_a_built_in_theme_sits_beside_it_and_builds_on_it(home):
    write_theme(home, {"theme.toml": 'name = "Neon"'}, "neon")
    themes = Themes()
    copy = themes.theme("neon-custom")
    assert (copy.name, copy.base, copy.cards.finish) == ("Neon (custom)", themes.theme("neon"), "tubes")


def test_an_unreadable_theme_hides_no_other(home):
    write_theme(home, {"theme.toml": "name = "}, "broken")
    write_theme(home, {"theme.toml": ""}, "good")
    themes = Themes()
    assert themes.ids()[3:] == ["good"]
    with pytest.raises(DataError, match="is not valid TOML") as refusal:
        themes.theme("broken")
    assert themes.problems == [str(refusal.value)]


def test_spelling_is_forgiven(home):
    table = 'Base = " NEON "\n[Colours]\nOn-Accent = " 0F0 "\n'
    table += '[cards]\nstrip = "31"\n[fonts]\nbody = "cinzel-bold"'
    write_theme(home, {"theme.toml": table})
    theme = Themes().theme("mine")
    assert theme.problems == ()
    assert (theme.base.id, theme.colours["on_accent"], theme.cards.strip) == ("neon", "#00ff00", 31)
    assert theme.fonts["body"].name == "Cinzel-Bold.ttf"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[colors]", "unknown field 'colors'; did you mean 'colours'?"),
        ("colours = 3", "colours: should be a table"),
        ("base = 'noen'", "base: unknown value 'noen'; did you mean 'neon'?"),
        ("[colours]\ntext = 'blueish'", "colours, text: should be a colour"),
        ("[cards]\nfinish = 'tube'", "cards, finish: unknown value 'tube'; did you mean 'tubes'?"),
        ("[backdrops.frensh]", "backdrops: unknown field 'frensh'; did you mean 'french'?"),
        ("[backdrops.menus]\ntile_size = 0", "backdrops, menus, tile_size: should be a number from 8 to 720"),
        ("[palettes]\nfrench = 'red'", "palettes, french, colours: should be a list"),
        ("[pictures]\nlogo = { tint = 'red' }", "pictures, logo, art: is missing"),
    ],
)
def test_a_bad_field_falls_back_and_the_rest_is_kept(home, table, message):
    folder = write_theme(home, {"theme.toml": f"name = 'Kept'\n{table}"})
    themes = Themes()
    theme, usual = themes.theme("mine"), themes.theme("heritage")
    assert (theme.name, theme.colours, theme.cards) == ("Kept", usual.colours, usual.cards)
    (problem,) = themes.problems
    assert problem.startswith(f"{folder / 'theme.toml'}: {message}")


def test_sounds_fall_back_one_by_one(home):
    usual = Themes().theme("heritage")
    wave = usual.sound("win").read_bytes()
    folder = write_theme(home, {"sounds/Win.wav": wave, "sounds/deal.wav": "text", "sounds/undoo.wav": wave})
    theme = Themes().theme("mine")
    assert theme.sound("win") == folder / "sounds" / "Win.wav"
    assert [theme.sound(name) for name in ("deal", "undo", "none")] == [
        usual.sound("deal"),
        usual.sound("undo"),
        None,
    ]
    assert [problem.split(".wav: ")[1] for problem in theme.problems] == [
        "is not a WAV sound",
        "unknown sound 'undoo'; did you mean 'undo'?",
    ]
