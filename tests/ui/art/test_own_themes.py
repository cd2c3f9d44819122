"""Players' themes: partial, saved in any way, or broken."""

import re
import struct
import tomllib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.files.errors import DataError
from game.content.paths import data_root
from game.content.themes.library import Themes
from game.engine.cards import Card
from game.ui.art.theme_art import ThemeArt
from tests.content.samples import AWKWARD_TEXT, damaged
from tests.ui.art.drawing import (
    GREEN,
    GREEN_SVG,
    SVG,
    built_in_art,
    deck_of,
    draw_furniture,
    green_png,
    middle,
    own_art,
    pixels,
    write_theme,
)

ACE, TWO = Card(0, 1), Card(0, 2)
SETTINGS = """name = "Jardín"
base = "neon"
lettering = "gilt"
[colours]
accent = "#00ff00"
[fonts]
body = "Cinzel-Bold"
[cards]
finish = "poster"
stock = "#ffffee"
strip = 30
[palettes]
french = ["#112233", "#ffee00"]
[pictures]
logo = "part.svg"
tile = { art = "photo.png", tint = "#ff0000" }
card-ground = "part.svg"
[backdrops.menus]
colour = "#102030"
tile = "photo.png"
tile_size = 40
scene = "part.svg"
light = { art = "part.svg" }
"""
RECIPE = """strip = 30
corner = 8
[values]
ink = "#000000"
[suits.a]
mark = "../part.svg"
[layouts.row]
2 = [[30, 70, 20], [70, 70, 20, 180]]
[[face]]
art = "../photo.png"
turn = 0
[[face]]
pips = "{mark}"
layout = "row"
suits = "a"
ranks = "2"
[[face]]
text = "{rank_name}"
box = [10, 110, 80, 20]
size = 14
font = "Cinzel-Bold"
script = "Latn"
vertical = false
[[face]]
index = "{mark}"
box = [5, 5, 90, 20]
align = "left"
values = { ink = "{ink}" }
[[back]]
art = "../part.svg"
"""
PART = SVG.format(
    '<linearGradient id="g" x2="9"><stop offset="0" stop-color="#0f0"/></linearGradient>'
    '<g transform="scale(1)"><path d="M0 0H10V14H0Z" style="fill: #00ff00" '
    'stroke="url(#g)" stroke-dasharray="2 1"/></g>'
)
WHOLE_THEME = {"theme.toml": SETTINGS, "french/art.toml": RECIPE, "part.svg": PART, "photo.png": green_png()}


def french(art):
    return art.faces(deck_of("french"), 60)


def draw_everything(art):
    dressed = art.faces(deck_of("hex"), 40)
    cards = [french(art).face(ACE), french(art).face(TWO), french(art).back(), dressed.face(TWO)]
    return [*draw_furniture(art), *cards, french(art).mark(0, 12, "text"), french(art).slot()]


def test_a_theme_that_uses_every_feature_draws_without_a_notice(home):
    art = own_art(home, WHOLE_THEME)
    draw_everything(art)
    assert art.take_notices() == []
    assert (
        middle(art.logo(20))
        == middle(art.panel((90, 30), "tile", 1))
        == middle(french(art).face(ACE))
        == GREEN
    )
    assert art.colour("text") == built_in_art("neon").colour("text")
    assert french(art).strip == 18


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_load_the_same_however_they_were_saved(home, tmp_path, encoding):
    saved = {
        name: content.replace("\n", "\r\n").encode(encoding) if isinstance(content, str) else content
        for name, content in WHOLE_THEME.items()
    }
    clean, other = own_art(home, WHOLE_THEME), own_art(tmp_path / "other", saved)
    assert list(map(pixels, draw_everything(other))) == list(map(pixels, draw_everything(clean)))
    assert (other.theme.name, other.take_notices()) == ("Jardín", [])


def test_whole_faces_replace_only_their_own_cards(home):
    art = own_art(
        home, {"french/A1.PNG": green_png(), "french/back.svg": GREEN_SVG, "french/a14.svg": GREEN_SVG}
    )
    assert middle(french(art).face(ACE)) == middle(french(art).back()) == GREEN
    assert french(art).face(ACE).get_at((0, 0)).a == 0
    assert pixels(french(art).face(TWO)) == pixels(french(built_in_art("heritage")).face(TWO))
    stray, gaps = art.take_notices()
    assert stray.endswith("a14.svg: the French deck has no card a14")
    assert "no picture for a2, a3, a4, a5 and 47 more" in gaps
    assert art.take_notices() == []


def test_an_svg_as_an_editor_saves_it(home):
    drawing = """<?xml version='1.0' encoding='UTF-8'?><!-- Made with an editor -->
    <s:svg xmlns:s="http://www.w3.org/2000/svg" xmlns:e="urn:editor" width="10mm" height="14mm" e:version="1">
    <e:view zoom="2"/><s:title>Ace &amp; all</s:title><s:metadata><e:note/></s:metadata>
    <s:rect id="rect12345678" e:label="a &lt; b" width='10' height='14'
      style="fill:#00ff00;stroke:none;"/></s:svg>"""
    assert middle(french(own_art(home, {"french/a1.svg": drawing})).face(ACE)) == GREEN


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a1.png", green_png()[:-20], "is damaged or cut short"),
        ("a1.png", b"GIF89a", "is not a PNG picture"),
        (
            "a1.png",
            green_png()[:16] + struct.pack(">II", 50_000, 50_000) + green_png()[24:],
            "the limit is 4,096",
        ),
        ("a1.svg", GREEN_SVG[:-4], "is not valid XML"),
        ("a1.svg", "<html/>", "is not an SVG picture"),
        ("a1.svg", "<svg/>", "viewBox: should be four numbers"),
        ("a1.svg", SVG.format('<image href="other.png"/>'), "'other.png': there is no such file"),
        ("a1.svg", SVG.format('<image href="../../other.png"/>'), "is outside the folder"),
        ("a1.svg", SVG.format('<circle r="1e30"/>'), "<circle> r: has a number over the limit"),
        ("a1.svg", SVG.format('<g stroke-dasharray=".00001"><circle r="9"/></g>'), "is too fine to draw"),
        ("a1.svg", SVG.format('<circle fill="var(--acent)"/>'), "did you mean 'accent'?"),
        ("a1.svg", SVG.format("<g/>" * 10_001), "limit of 10,000 elements"),
        (
            "a1.svg",
            '<!DOCTYPE svg [<!ENTITY a "b">]>' + GREEN_SVG,
            "XML entities such as 'a' are not allowed",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_face_falls_back_and_says_why(home, name, content, cause):
    art = own_art(home, {f"french/{name}": content})
    assert pixels(french(art).face(ACE)) == pixels(french(built_in_art("heritage")).face(ACE))
    notice = art.take_notices()[-1]
    assert notice.startswith(str(home / "sprites" / "mine" / "french" / name))
    assert cause in notice


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("strip = 30", "strip = 300", "strip: should be a number from 10 to 70"),
        ("layout =", "layuot =", "face 2: unknown field 'layuot'; did you mean 'layout'?"),
        ('layout = "row"', 'layout = "rows"', "face 2: unknown layout 'rows'; did you mean 'row'?"),
        ("2 = [[", "3 = [[", "face 2: the layout 'row' has no spots for rank '2'"),
        ("{rank_name}", "{rankname}", "face 3: unknown value 'rankname'; did you mean 'rank_name'?"),
        ("{rank_name}", "王", "face 3: the font Cinzel-Bold.ttf cannot write '王'"),
        ("Cinzel-Bold", "Cinzel", "face 3: unknown font 'Cinzel'; did you mean 'Cinzel-Bold'?"),
        ("[10, 110, 80, 20]", "[10, 110]", "face 3, box: should be [x, y, width, height]"),
        ("../photo.png", "gone.png", "face 1: 'gone.png': there is no such file"),
        ("../photo.png", "../../outside.png", "face 1: 'french/../../outside.png' is outside the folder"),
        ('ink = "#000000"', 'ink = "blak"', "face 3: the colour should be such as"),
    ],
)
def test_a_broken_recipe_falls_back_and_says_where(home, old, new, message):
    art = own_art(home, WHOLE_THEME | {"theme.toml": "", "french/art.toml": RECIPE.replace(old, new)})
    (home / "sprites" / "outside.png").write_bytes(green_png())
    assert pixels(french(art).face(TWO)) == pixels(french(built_in_art("heritage")).face(TWO))
    (notice,) = art.take_notices()
    assert f"art.toml: {message}" in notice


def test_no_path_or_link_leads_out_of_the_theme(home, tmp_path):
    outside = tmp_path / "outside.svg"
    outside.write_text(GREEN_SVG)
    table = f"[pictures]\nlogo = '{outside}'\ntile = 'link.svg'\n[fonts]\nbody = '../font.ttf'"
    folder = write_theme(home, {"theme.toml": table, "french/notes.txt": "", "sounds/notes.txt": ""})
    for link in ("link.svg", "french/a1.svg", "sounds/win.wav"):
        try:
            (folder / link).symlink_to(outside)
        except OSError:
            pytest.skip("this system does not let us make links")
    art = ThemeArt(Themes().theme("mine"))
    assert list(map(pixels, draw_everything(art))) == list(
        map(pixels, draw_everything(built_in_art("heritage")))
    )
    assert sum("is outside the folder" in notice for notice in art.take_notices()) == 5


def test_a_font_of_the_themes_own_is_used_unless_it_is_broken(home):
    font = (data_root() / "sprites" / "fonts" / "Cinzel-Bold.ttf").read_bytes()
    table = "[fonts]\nbody = 'good.ttf'\nbold = 'bad.ttf'"
    art, usual = (
        own_art(home, {"theme.toml": table, "good.ttf": font, "bad.ttf": font[:300]}),
        built_in_art("heritage"),
    )
    assert art.font("body", 20).size("Queen") == usual.font("display", 20).size("Queen")
    assert art.font("bold", 20).size("Queen") == usual.font("bold", 20).size("Queen")
    (notice,) = art.take_notices()
    assert "bad.ttf: is not a usable font" in notice


def test_the_manuals_examples_work(home):
    manual = (Path(__file__).parents[3] / "docs" / "themes.md").read_text("utf-8")
    files = dict(re.findall(r"`sprites/moss/([\w/.-]+)`[^`]*?:\n\n```\w+\n(.*?)```", manual, re.DOTALL))
    assert set(files) == {"theme.toml", "french/art.toml", "french/paper.svg", "french/leaf.svg"}
    art = own_art(home, files)
    draw_everything(art)
    assert len({pixels(french(art).face(card)) for card in deck_of("french").cards}) == 52
    assert art.take_notices() == []
    assert art.theme.name == tomllib.loads(files["theme.toml"])["name"]


@st.composite
def damaged_themes(draw):
    name = draw(st.sampled_from(sorted(WHOLE_THEME)))
    content = WHOLE_THEME[name]
    if isinstance(content, bytes) or draw(st.integers(0, 3)) == 0:
        return WHOLE_THEME | {
            name: draw(damaged(content if isinstance(content, bytes) else content.encode()))
        }
    # A wrong value in a file that still parses reaches much further in.
    start, end = draw(
        st.sampled_from([found.span() for found in re.finditer(r'"[^"\n]*"|\b\d+\b|\[[\d, ]+\]', content)])
    )
    quoted = AWKWARD_TEXT.map(lambda text: f'"{text}"')
    others = st.sampled_from(
        ["0", "-1", "0.001", "399", "1e9", "nan", "true", "[]", "[[1]]", "{}", "{ a = [] }"]
    )
    return WHOLE_THEME | {
        name: (content[:start] + draw(quoted | others) + content[end:]).encode(errors="replace")
    }


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(damaged_themes())
def test_a_damaged_theme_is_drawn_or_refused_with_its_file_named(home, files):
    folder = str(write_theme(home, files))
    try:
        art = ThemeArt(Themes().theme("mine"))
    except DataError as error:
        messages = [str(error)]
    else:
        assert all(surface.width and surface.height for surface in draw_everything(art))
        messages = art.take_notices()
    assert all(message.startswith(folder) for message in messages)


@pytest.mark.parametrize(("only", "green_at"), [("small", 99), ("Large", 100)])
def test_a_layer_may_be_only_for_small_or_large_cards(tmp_path, only, green_at):
    layers = f'[[face]]\nart = "green.svg"\nonly = "{only}"\n[[back]]\nart = "green.svg"'
    art = own_art(tmp_path, {"french/art.toml": f"strip = 30\n{layers}", "french/green.svg": GREEN_SVG})
    for width in (99, 100):
        assert (middle(art.faces(deck_of("french"), width).face(ACE)) == GREEN) == (width == green_at)
    assert art.take_notices() == []
