"""The short cuts that keep frames quick must not change the picture."""

import gc
import weakref

import pygame
import pytest

from game.content.catalog import Catalog
from game.engine.cards import Card
from game.ui import routes
from game.ui.art import raster
from game.ui.art.cache import SurfaceCache
from game.ui.art.raster import rasterise, rasterise_box
from game.ui.art.theme_art import ThemeArt
from game.ui.draw import canvas as canvas_module
from game.ui.draw import shapes
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.canvas import Canvas
from game.ui.draw.pen import Pen
from game.ui.kit.menu import Dialog
from game.ui.table.card_painter import CardPainter
from tests.support.driver import Window
from tests.ui.art.drawing import PANELS, built_in_art, deck_of, pixels

LARGE = (3840, 2160)


def painter_of(colour):
    def paint(top, bottom):
        band = pygame.Surface((LARGE[0], bottom - top))
        band.fill(colour)
        return band

    return lambda: paint


def colours(surface):
    return {surface.get_at((0, y))[:3] for y in range(surface.height)}


@pytest.mark.parametrize("size", [(300, 90), (20, 200), (12, 12)])
def test_a_box_drawn_from_its_corners_is_the_box_drawn_whole(size):
    def markup(box):
        return f'<rect width="{box[0]}" height="{box[1]}" rx="6" fill="#c84" fill-opacity=".6"/>'

    quick, whole = rasterise_box(size, 6, markup), rasterise(size, markup(size))
    assert quick.size == size
    assert (
        max(
            abs(a - b)
            for a, b in zip(pixels(quick.premul_alpha()), pixels(whole.premul_alpha()), strict=True)
        )
        <= 2
    )


@pytest.mark.parametrize("size", [(301, 203), (901, 603)])
def test_a_picture_drawn_in_bands_has_no_seam(size, monkeypatch):
    markup = (
        '<radialGradient id="g"><stop stop-color="#fc0"/><stop offset="1" stop-color="#04a"/>'
        "</radialGradient>"
        f'<ellipse cx="150" cy="{size[1] / 2}" rx="140" ry="{size[1] * 0.47}" fill="url(#g)" opacity=".8"/>'
    )
    banded = rasterise(size, markup)
    monkeypatch.setattr(raster, "_TWO_BANDS", 10**9)
    pairs = zip(pixels(banded.premul_alpha()), pixels(rasterise(size, markup).premul_alpha()), strict=True)
    differences = [abs(a - b) for a, b in pairs]
    assert max(differences) <= 16 and sum(differences) < len(differences) / 100


def test_a_scene_that_glides_in_paints_its_backdrop_once(monkeypatch):
    window, keys, show = Window(), set(), Backdrop.show
    monkeypatch.setattr(Backdrop, "show", lambda self, key, *rest: (keys.add(key), show(self, key, *rest)))
    try:
        for route in (routes.JOURNEY, routes.DESCENT, routes.SPRINT, routes.CALENDAR):
            keys.clear()
            window.app.open(route)
            for _ in range(6):
                window.step()
            assert len(keys) == 1
    finally:
        window.close()


def test_a_large_backdrop_dissolves_over_a_few_frames_and_never_has_a_gap():
    canvas, target = Canvas(), pygame.Surface((1, LARGE[1]))

    def frame(colour):
        canvas.backdrop.advance(1 / 60)
        canvas.fill(colour, LARGE, painter_of(colour))
        canvas.forget()
        target.fill("green")
        canvas.paint(target)
        return colours(target)

    assert frame("red") == {(255, 0, 0)}
    assert not canvas.backdrop.take_behind()
    seen = []
    while not seen or canvas.backdrop.take_behind():
        seen.append(frame("blue"))
        assert all(green == 0 and red + blue > 250 for red, green, blue in seen[-1])
        assert sum(picture.height for picture, _, _ in canvas.backdrop.layers()) < 1.5 * LARGE[1]
    assert 1 < len(seen) < 25
    assert ((255, 0, 0) in seen[0], len(seen[0]), seen[-1]) == (True, 2, {(0, 0, 255)})


@pytest.mark.parametrize("theme_id", ["heritage", "neon", "clear"])
def test_a_tall_panel_or_plate_with_its_middle_repeated_is_the_one_drawn_whole(theme_id, monkeypatch):
    def drawn():
        pen, pictures = Pen.centred(Canvas(), ThemeArt(built_in_art(theme_id).theme), (1920, 1080), 1), []
        box = pygame.FRect(10, 11, 200, 503)
        for kind in (*PANELS, None):
            pen.panel(box, kind) if kind else pen.plate(box, "panel", 14, 200)
            pen.canvas.forget()
            pen.canvas.paint(target := pygame.Surface((400, 800)))
            pictures.append(pygame.image.tobytes(target, "RGB"))
        return pictures, pen.art.panel((300, 755), "dialog", 1.5, True).height

    quick, height = drawn()
    monkeypatch.setattr(raster, "REPEATED_ROWS", 1000)
    whole, whole_height = drawn()
    assert quick == whole and height < whole_height / 3


@pytest.mark.parametrize("game_id", ["relaxed-labyrinth", "punjabi"])
@pytest.mark.parametrize("theme_id", ["heritage", "neon", "clear"])
def test_leaving_out_the_middle_of_rings_and_shadows_does_not_show(game_id, theme_id, monkeypatch):
    def drawn(smallest_hole):
        monkeypatch.setattr(canvas_module, "SMALLEST_HOLE", smallest_hole)
        canvas, art, card = Canvas(), built_in_art(theme_id), Card(1, 7)
        painter = CardPainter(canvas, art.faces(Catalog().level(game_id).deck, 240))
        painter.patient, ink = True, art.colour("accent")
        painter.lying(card, (30.4, 30.6), 1)
        painter.halo((30.4, 30.6), ink, ink, 1, below=21)
        painter.lifted(card, (360, 60), 1, 11, 2)
        painter.outline((700, 30), ink, ink, 3, glows=True)
        painter.rim((700, 30), ink, 3)
        (target := pygame.Surface((1000, 480))).fill("white")
        canvas.paint(target)
        return pygame.image.tobytes(target, "RGB")

    quick, whole = drawn(1), drawn(10**9)
    assert max(abs(a - b) for a, b in zip(quick, whole, strict=True)) <= 2


def test_a_dialog_fades_in_and_out_and_leaves_no_trace():
    window = Window()

    def darkness(frames):
        for _ in range(frames):
            window.step()
        return -sum(pygame.transform.average_color(window.picture(), (0, 0, 200, 200)))

    try:
        window.app.open(routes.SETTINGS)
        plain, before = darkness(30), pygame.image.tobytes(window.picture(), "RGB")
        window.app.push(Dialog(window.app, "Title", "", [("Yes", list)]))
        coming, dimmed = darkness(4), darkness(30)
        window.app.pop()
        leaving = darkness(4)
        assert plain < coming < dimmed and plain < leaving < dimmed
        assert darkness(30) == plain and pygame.image.tobytes(window.picture(), "RGB") == before
    finally:
        window.close()


def test_a_picture_too_large_to_keep_is_not_drawn_again_while_it_is_shown():
    cache, canvas, target, made = SurfaceCache(100), Canvas(), pygame.Surface((50, 50)), []
    for _ in range(3):
        for name in "ab":
            canvas.blit(cache.get(name, lambda name=name: made.append(name) or target.copy()), (0, 0))
        assert canvas.paint(target) == [target.get_rect()]
        canvas.forget()
    assert made == ["a", "b"]


@pytest.mark.parametrize("game_id", ["relaxed-labyrinth", "punjabi", "triple-line"])
def test_painting_only_the_changes_leaves_the_picture_of_a_whole_repaint(game_id):
    window = Window()
    try:
        table = window.sit(game_id, 3)
        for _ in range(3):
            table.pointing.hand.deal()
            for _ in range(12):
                window.step()
        window.until(lambda: not table.animating)
        window.app.focused = False
        window.wait(1)
        patched = window.picture()
        window.app.canvas.forget()
        window.app.invalidate()
        window.app.draw(whole := pygame.Surface(patched.size, 0, patched))
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(patched, "RGB")
    finally:
        window.close()


def test_a_new_theme_reaches_every_part_of_the_table():
    window = Window()
    try:
        table = window.sit("labyrinth", 3)
        window.app.focused, window.app.settings.show_clock = False, False
        window.until(lambda: not table.animating)
        window.app.use_theme("neon")
        window.app.invalidate()
        window.step()
        assert table.animating
        window.until(lambda: not table.animating)
        window.wait(1)
        gradual, window.app.settings.reduced_motion = window.picture(), True
        window.app.use_theme("neon")
        window.app.invalidate()
        window.step()
        window.until(lambda: not table.animating)
        assert pygame.image.tobytes(window.picture(), "RGB") == pygame.image.tobytes(gradual, "RGB")
    finally:
        window.close()


def test_the_pictures_of_a_past_theme_are_freed_at_rest():
    window = Window()
    try:
        picture = weakref.ref(shapes.plate((77, 33), 5, (1, 2, 3, 4)))
        window.loop.tidy()
        assert picture() is not None
        window.app.use_theme("neon")
        window.loop.tidy()
        assert picture() is None
    finally:
        window.close()


def test_a_closed_table_is_freed_at_rest():
    window = Window()
    gc.disable()
    try:
        view = weakref.ref(window.sit("labyrinth", 1).view)
        window.app.pop()
        window.wait(2)
        window.loop.tidy()
        assert view() is None
    finally:
        gc.enable()
        window.close()


@pytest.mark.parametrize("theme_id", ["heritage", "neon", "clear"])
def test_dimming_a_card_leaves_its_index_as_it_was(theme_id):
    art, canvas, card = built_in_art(theme_id), Canvas(), Card(1, 7)
    painter = CardPainter(canvas, art.faces(deck_of("french"), 100))
    plain, dimmed = (pygame.Surface(painter.faces.size) for _ in range(2))
    plain.blit(painter.face_now(card))
    canvas.blit(plain, (0, 0))
    painter.dim((0, 0), art.colour("veil"), None)
    canvas.paint(dimmed)
    strip = (0, 0, 100, painter.faces.strip)
    assert pixels(dimmed.subsurface(strip)) == pixels(plain.subsurface(strip))
    assert sum(pygame.transform.average_color(dimmed)) < sum(pygame.transform.average_color(plain))
