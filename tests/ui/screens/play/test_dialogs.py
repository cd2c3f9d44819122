"""The pause menu, the celebrations and the review."""

import pytest

from game.content.files.box import Box
from game.player.records.results import Medal
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.table.celebration_shapes import SHAPES
from tests.support.driver import Keyboard
from tests.support.sample_games import winning_line
from tests.ui.table.seating import seat


def test_pause_has_eight_controls_and_the_rest_are_one_step_behind_it(window, pad):
    table, reached = window.sit("quadrangle", 1594), set()
    for player in (pad, Keyboard(window)):
        player.press(Action.PAUSE)
        pause = window.scene
        assert len(pause.widgets) == 8
        for door in ("help", "game"):
            player.choose(door)
            assert len(window.scene.widgets) <= 8
            reached |= {each.id for each in (*pause.widgets, *window.scene.widgets)}
            player.choose("back")
        player.press(Action.CANCEL)
        assert window.scene is table
    assert reached >= {
        *("resume", "restart", "next", "rules", "settings", "leave", "hint", "rewind", "show-me", "review"),
        *("talon", "waste", "copy-code", "deal-number", "appearance", "statistics", "quit", "find"),
    }


@pytest.mark.parametrize(("helped", "medal"), [(False, Medal.GOLD), (True, Medal.BRONZE)])
def test_the_celebration_fits_the_medal_and_the_review_is_free(window, helped, medal):
    table = window.sit("festivities", 21)
    table.game.helped = helped
    table.act(Action.FAST_FORWARD)
    window.until(lambda: table.sitting.par.settled, frame=0)
    for move in table.sitting.advisor.line():
        table.play(move)
    window.until(lambda: table.celebration)
    assert table.celebration.medal is medal
    window.until(lambda: window.scene is not table)
    Keyboard(window).press(Action.REVIEW)
    assert type(window.scene).__name__ == "ReviewScene"


def test_a_celebration_begun_before_the_par_was_known_changes_to_fit_the_medal(window):
    window.app.settings.face_up = True
    deal, line = winning_line("five-trumps")
    table = window.sit("five-trumps", deal)
    for move in line:
        table.play(move)
    table.announce()
    assert table.celebration.medal is Medal.BRONZE
    window.until(lambda: table.sitting.par.settled, frame=0)
    window.step()
    assert table.celebration.medal is table.sitting.best_medal is not Medal.BRONZE


@pytest.mark.parametrize("room", [Box(0, 40, 1280, 630), Box(0, 70, 800, 1120)])
@pytest.mark.parametrize("count", [5, 52, 144])
def test_each_medal_has_its_own_shape_inside_the_window(room, count):
    shapes = [[shape(room, index, count, 0).centre for index in range(count)] for shape in SHAPES.values()]
    assert shapes[0] != shapes[1] != shapes[2] != shapes[0]
    assert all(
        0 < at.x < room.width and room.y < at.y < room.y + room.height for shape in shapes for at in shape
    )


def test_the_review_draws_the_deadlock_and_says_it(window, written):
    table = seat(window, "relaxed-labyrinth", "a13 b10 a12 c13 | b13 a11 b12 | b11 c12 | d13")
    window.app.open(routes.REVIEW, table.game, lambda played: None)
    window.step()
    marks = window.scene._marks()
    assert sorted(map(str, marks.wanted)) == ["a11", "b10"]
    assert sorted(map(str, marks.tags)) == ["a12", "a13", "b12", "b13"] and len(marks.arrows) == 2
    assert any(text.startswith("Deadlock. The Jack of Clubs lies between") for text in written)
