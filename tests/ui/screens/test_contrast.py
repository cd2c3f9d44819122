"""Every scene's text is measured against what is really drawn behind it, pictures included."""

import pygame
import pytest

from game.content.themes.theme_file import BUILT_IN
from game.ui.art import tones
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.canvas import Canvas
from tests.support.driver import Window
from tests.ui.tour import tour

LEAST = 4.5
"""WCAG level AA, for text of ordinary size."""


def contrasts(window, monkeypatch):
    """Each line of the top scene, with its contrast against the mean of the pixels that it would cover."""
    app, inks, lines = window.app, {}, []
    letter, blit = ThemeArt.text, Canvas.blit

    def lettering(art, text, role, pixels, colour):
        inks[image := letter(art, text, role, pixels, colour)] = text, art.colour(colour)
        return image

    def leaving_out_text(canvas, image, position, order=None):
        if image in inks:
            lines.append((*inks[image], image.get_bounding_rect().move(position)))
        else:
            blit(canvas, image, position, order)

    picture = pygame.Surface(window.picture().size)
    with monkeypatch.context() as patch:
        patch.setattr(ThemeArt, "text", lettering)
        patch.setattr(Canvas, "blit", leaving_out_text)
        for scene in app.visible():
            lines.clear()
            scene.draw(app.pen)
    app.canvas.forget()
    app.canvas.paint(picture)
    app.canvas.forget()
    for text, ink, area in lines:
        if picture.get_rect().contains(area):
            ground = pygame.Color(pygame.transform.average_color(picture, area))
            yield text, tones.contrast(ink.hex[:7], ground.hex[:7])


@pytest.mark.parametrize("size", [(960, 600), (600, 960)], ids=["wide", "upright"])
def test_text_stands_out_in_every_scene_and_theme(monkeypatch, size):
    window, seen, measured = Window(size), set(), {}
    window.app.settings.reduced_motion = True
    try:
        for stop in tour(window):
            if type(window.scene) in seen:
                continue
            seen.add(type(window.scene))
            for theme in BUILT_IN:
                window.app.use_theme(theme)
                window.step(0)
                measured |= {(stop, theme, text): ratio for text, ratio in contrasts(window, monkeypatch)}
    finally:
        window.close()
    assert len(measured) > 1000
    assert {where: round(ratio, 1) for where, ratio in measured.items() if ratio < LEAST} == {}
