"""A player's SVG is drawn as a browser would draw it, and whole faces are never see-through."""

import base64

import pygame
import pytest

from game.cardsets.drawings import DRAWINGS
from game.cli.main import main
from game.content.themes.theme import Look
from game.engine.cards import Card
from game.ui.art import raster
from tests.ui.art.drawing import (
    GREEN,
    GREEN_SVG,
    SVG,
    colours_in,
    deck_of,
    green_png,
    middle,
    own_art,
    pixels,
    write_theme,
)

ACE = Card(0, 1)
CARD = 'width="10" height="14"'
STOPS = (
    '<linearGradient id="a"><stop stop-color="#0f0"/><stop offset="1" stop-color="#0f0"/></linearGradient>'
)


def ace(art):
    return art.faces(deck_of("french"), 60).face(ACE)


@pytest.mark.parametrize(
    "drawing",
    [
        f'<rect {CARD} fill="lime"/>',
        f'<rect {CARD} fill="rgba(0, 255, 0, 1)"/>',
        f'<rect {CARD} fill="hsl(120, 100%, 50%)"/>',
        f'<rect {CARD} fill="#00ff00ff"/>',
        f'<g color="#0f0"><rect {CARD} fill="currentColor"/></g>',
        '<rect width="100%" height="100%" fill="#0f0"/>',
        f'{STOPS}<linearGradient id="b" href="#a"/><rect {CARD} fill="url(#b)"/>',
        f'<style>g > .st0 {{ fill: #0f0 }}</style><g><rect class="st0" {CARD}/></g>',
        f'<defs><rect id="r" {CARD}/></defs><use href="#r" fill="#0f0"/>',
        f'<rect {CARD} fill="#0f0"/><clipPath id="c"><circle r="2"/></clipPath>'
        f'<rect {CARD} clip-path="url(#c)"/>',
        f'<filter id="f"><feFlood flood-color="#0f0"/></filter><rect {CARD} filter="url(#f)"/>',
        f'<image {CARD} href="data:image/png;base64,{base64.b64encode(green_png()).decode()}"/>',
        f'<image {CARD} href="../my%20photo.png"/>',
    ],
    ids=lambda drawing: drawing[:60],
)
def test_all_of_svg_is_drawn(home, drawing):
    art = own_art(home, {"french/a1.svg": SVG.format(drawing), "my photo.png": green_png()})
    assert middle(ace(art)) == GREEN


def test_text_is_written_even_in_a_font_that_is_missing(home):
    text = '<text y="10" font-size="12" font-family="No Such Font" fill="#0f0">H</text>'
    assert "#00ff00" in colours_in(ace(own_art(home, {"french/a1.svg": SVG.format(text)})))


def test_illustrators_names_for_namespaces(home):
    head = '<!DOCTYPE svg [\n\t<!ENTITY ns_svg "http://www.w3.org/2000/svg">\n]>'
    drawing = head + GREEN_SVG.replace("http://www.w3.org/2000/svg", "&ns_svg;")
    assert middle(ace(own_art(home, {"french/a1.svg": drawing}))) == GREEN


def test_an_embedded_svg_cannot_read_a_file(home, tmp_path):
    (tmp_path / "beside.png").write_bytes(green_png())
    inner = SVG.format(f'<image {CARD} href="{tmp_path / "beside.png"}"/>')
    outer = f'<image {CARD} href="data:image/svg+xml;base64,{base64.b64encode(inner.encode()).decode()}"/>'
    assert middle(ace(own_art(home, {"french/a1.svg": SVG.format(outer)}))) != GREEN


def test_a_drawing_is_kept_for_the_next_run(home, monkeypatch):
    monkeypatch.setattr(raster, "_drawings_folder", home / "cache")
    first = ace(own_art(home, {"french/a1.svg": GREEN_SVG}))
    monkeypatch.setattr(DRAWINGS, "_worker", None)
    assert pixels(ace(own_art(home, {}))) == pixels(first)


def test_a_see_through_face_lies_on_card_stock(home):
    clear = raster.as_png(pygame.Surface((10, 14), pygame.SRCALPHA))
    art = own_art(home, {"french/a1.png": clear, "theme.toml": '[cards]\nstock = "#00ff00"'})
    assert middle(ace(art)) == GREEN


def test_whole_faces_get_the_games_index_only_if_the_player_asks(home):
    art = own_art(home, {"french/a1.png": green_png()})
    assert "#fffdf7" not in colours_in(ace(art))
    assert "#fffdf7" in colours_in(ace(art.wearing(Look(index="always"))))


@pytest.mark.parametrize("files", [{"theme.toml": "", "french/AS.png": green_png()}, {"AS.png": green_png()}])
def test_check_refuses_a_folder_in_which_no_name_is_recognised(home, capsys, files):
    assert main(["check", str(write_theme(home, files))]) == 2
    assert "try 'labyrinth import'" in capsys.readouterr().err
