"""The marks of the modes and records can be seen and told apart, in every theme and vision."""

import pygame
import pytest

from game.content.themes.theme_file import BUILT_IN
from game.ui import routes
from game.ui.draw.canvas import Canvas
from tests.support.driver import Window
from tests.ui.marks import daily_marks, descent_marks, journey_marks, record_marks, sprint_marks
from tests.ui.marks.measuring import confusions, faint_marks, frame_of, levels
from tests.ui.marks.states import settle

MARKS = [
    each
    for part in (sprint_marks, descent_marks, journey_marks, daily_marks, record_marks)
    for each in part.MARKS
]


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("states", MARKS)
def test_each_state_stands_out_and_differs_from_the_others(states, theme):
    window = Window(theme=theme)
    window.app.settings.reduced_motion = True
    try:
        frames = {name: frame_of(window.app) for name in states(window)}
    finally:
        window.close()
    assert len(frames) > 1
    faults = [*confusions(frames), *faint_marks(frames)]
    assert not faults, "\n".join(faults)


def test_what_is_measured_is_what_the_window_shows(window):
    window.app.settings.reduced_motion = True
    window.app.open(routes.JOURNEY)
    settle(window)
    shown = window.picture()
    assert (levels(frame_of(window.app), shown.get_rect()) == pygame.surfarray.array3d(shown)).all()


def squares(ground, *colours):
    """A frame for each colour."""
    canvas, pictures = Canvas(), {}
    for colour, side in ((ground, 40), *((each, 12) for each in colours)):
        pictures[colour] = pygame.Surface((side, side))
        pictures[colour].fill(colour)
    return {
        colour: canvas.record(
            lambda top=colour: [canvas.blit(pictures[each], (0, 0)) for each in (ground, top)]
        )
        for colour in colours
    }


def test_colours_that_only_the_colour_blind_confuse_are_noticed():
    faults = confusions(squares("black", "#94dd9c", "#ffab9b", "blue"))
    assert [fault.split()[-2] for fault in faults] == ["protanopia", "deuteranopia"]


def test_a_faint_mark_is_noticed():
    [fault] = faint_marks(squares("black", "#505050", "#606060"))
    assert fault.startswith("#505050")
