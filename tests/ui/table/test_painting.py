"""The short cuts that keep frames quick must not change the picture."""

import gc
import weakref

import pygame
import pytest

from game.engine.cards import Card
from game.ui.art.cache import SurfaceCache
from game.ui.art.raster import rasterise, rasterise_box
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.canvas import Canvas
from game.ui.table.card_painter import CardPainter
from tests.support.driver import Window
from tests.ui.art.drawing import built_in_art, deck_of, pixels

LARGE = (3840, 2160)


def painter_of(colour):
    def paint(top, bottom):
        band = pygame.Surface((LARGE[0], bottom - top))
        band.fill(colour)
        return band

    return lambda: paint


def colours(bands):
    return {band.get_at((0, 0))[:3] for band in bands.values()}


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


def test_a_large_backdrop_is_replaced_over_a_few_frames_and_never_has_a_gap():
    cloth = Backdrop()
    assert colours(cloth.bands("red", LARGE, painter_of("red"))) == {(255, 0, 0)}
    assert not cloth.take_behind()
    seen = []
    while not seen or cloth.take_behind():
        bands = cloth.bands("blue", LARGE, painter_of("blue"))
        assert sum(band.height for band in bands.values()) == LARGE[1]
        seen.append(colours(bands))
    assert 1 < len(seen) < 12
    assert (seen[0], seen[-1]) == ({(255, 0, 0), (0, 0, 255)}, {(0, 0, 255)})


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
