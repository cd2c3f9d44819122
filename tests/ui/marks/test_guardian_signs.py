"""A guardian's locks and figure lie on the table without hiding an index."""

from unittest.mock import patch

import pygame
import pytest

from game.content.themes.theme_file import BUILT_IN
from game.descent.table.guardians import Signs
from game.ui.table.spots import Zone
from tests.support.descent_runs import in_room
from tests.support.driver import Window
from tests.ui.marks.measuring import patches
from tests.ui.marks.states import settle
from tests.ui.screens.descent.tour import show


def indexes(view):
    (width, _), strip = view.geometry.card, view.geometry.strip
    side = 0.27 if view.painter.is_round else 0.06
    return [
        pygame.Rect(box.x + width * side, box.y + strip * 0.2, width * (1 - 2 * side), strip * 0.65)
        for spot, box in view.table.boxes.items()
        if spot.zone is Zone.COLUMN
    ]


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)], ids=["wide", "upright"])
@pytest.mark.parametrize("theme", BUILT_IN)
def test_no_sign_of_a_guardian_touches_an_index(theme, size):
    window = Window(size, theme)
    window.app.settings.reduced_motion = True
    try:
        show(window, in_room(lambda room: room.twist.id == "minotaur"))
        settle(window)
        table, pen = window.scene, window.app.pen

        def drawn(signs):
            with patch.object(table.guardian, "_signs", return_value=signs):
                return set(pen.canvas.record(lambda: table.guardian.draw_signs(pen, table.view, table.run)))

        for cards in (each for column in table.run.play.position.columns for each in column):
            for signs in (Signs(threatened=cards), Signs(held=cards)):
                [sign] = patches(drawn(signs) - drawn(Signs()))
                assert sign.width >= 16 and sign.collidelist(indexes(table.view)) < 0, signs
    finally:
        window.close()
