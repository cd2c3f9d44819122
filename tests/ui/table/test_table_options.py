"""The table's options, its layouts, and presses at awkward moments."""

import itertools
import statistics

import pygame
import pytest

from game.content.files.box import Box
from game.engine.moves import DEAL
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.play.result import ResultPanel
from game.ui.table.geometry import Geometry, card_width, overlap
from game.ui.table.reflow import Needs, layout_for, mirrored
from game.ui.table.spots import Spot, Zone, holds
from tests.support.driver import Keyboard, Mouse, steer_straight
from tests.support.sample_games import BUILT_IN, solved_line, winning_line


@pytest.fixture
def keyboard(window):
    return Keyboard(window)


def test_one_click_plays_a_card(window):
    window.app.settings.autodrop, window.app.settings.one_click = False, True
    table, mouse = window.sit("napoleons-guards", 9512), Mouse(window)
    mouse.click(mouse.at(Spot(Zone.COLUMN, 5, 3)), times=2)
    assert list(map(str, table.game.moves)) == ["t6-f"]


@pytest.mark.parametrize(("setting", "words"), [("show_score", "Score"), ("show_clock", "0:00")])
def test_the_score_and_the_clock_can_be_hidden(window, written, setting, words):
    window.sit("labyrinth", 1)
    assert words in written
    window.app.change(setting, False)
    written.clear()
    window.step()
    assert written and words not in written


def test_a_left_handed_table_changes_sides_and_keeps_its_order(window):
    table = window.sit("relaxed-labyrinth", 1)
    usual = table.view.geometry.piles[Spot(Zone.STOCK)]
    window.app.change("left_handed", True)
    window.step()
    geometry = table.view.geometry
    assert usual.x < 640 < geometry.piles[Spot(Zone.STOCK)].x
    assert geometry.rooms(Zone.COLUMN) == sorted(geometry.rooms(Zone.COLUMN))


@pytest.mark.parametrize("size", [(1280, 716), (1080, 1800), (2560, 950), (700, 700), (640, 316)])
def test_no_layout_overlaps_or_leaves_the_window(size):
    area = Box(0, 0, *size)
    for level, rows, hand in itertools.product(BUILT_IN.levels(), (4, 8), (mirrored, lambda same: same)):
        layout = hand(layout_for(level.layout, area, Needs(level.deck.aspect, 0.3, rows), 8))
        width = card_width(layout, level.deck.aspect, area)
        assert width >= card_width(level.layout, level.deck.aspect, area), level.id
        piles = Geometry(layout, area, (width, round(width / level.deck.aspect)), 20, rows).piles.values()
        assert not any(overlap(a, b) for a, b in itertools.combinations(piles, 2)), level.id
        assert all(overlap(room, area) >= room.width * (room.height - 2) for room in piles), level.id


def test_a_portrait_window_gets_much_larger_cards():
    level, area = BUILT_IN.level("labyrinth"), Box(0, 0, 1080, 1800)
    layout = layout_for(level.layout, area, Needs(level.deck.aspect, 0.28, 6), 6)
    assert card_width(layout, level.deck.aspect, area) > 1.5 * card_width(
        level.layout, level.deck.aspect, area
    )


def test_undo_takes_back_a_restart_and_a_new_deal(window, keyboard):
    table = window.sit("labyrinth", 5)
    keyboard.press(Action.DEAL, Action.DEAL, Action.RESTART)
    assert table.game.played == 0
    keyboard.press(Action.UNDO)
    assert table.game.moves == [DEAL, DEAL]
    keyboard.press(Action.NEW_DEAL)
    keyboard.choose("start")
    assert table.game.deal != 5
    keyboard.press(Action.UNDO)
    assert (table.game.deal, table.game.moves) == (5, [DEAL, DEAL])
    assert window.app.profile.statistics.summary().played == 0


@pytest.mark.parametrize(
    "action", [Action.NEW_DEAL, Action.RESTART, Action.PAUSE, Action.HINT, Action.CANCEL, None]
)
def test_no_press_during_the_finish_costs_the_win(window, keyboard, action):
    deal, line = winning_line("five-trumps")
    table = window.sit("five-trumps", deal)
    for move in itertools.takewhile(lambda _: not table.sitting.finishing, line):
        table.play(move)
    assert not table.sitting.over
    if action:
        keyboard.press(action, action)
    else:
        window.post(pygame.QUIT)
        window.step()
    record = window.app.profile.statistics.summary()
    assert (record.played, record.unaided_wins) == (1, 1)


def test_a_win_plays_in_the_open_before_its_panel(window):
    deal, line = winning_line("five-trumps")
    table = window.sit("five-trumps", deal)
    for move in line:
        table.play(move)
    window.until(lambda: table.celebration is not None)
    window.wait(0.4)
    assert window.scene is table
    window.wait(2.4)
    assert isinstance(window.scene, ResultPanel)
    assert [widget.id for widget in window.scene.widgets] == [
        "next",
        "restart",
        "review",
        "copy-code",
        "leave",
    ]


def test_a_scene_takes_input_during_its_transition_and_ends_as_if_cut(window, keyboard):
    pictures = []
    for reduced in (False, True):
        window.app.settings.reduced_motion = reduced
        window.app.open(routes.RULES, window.app.catalog.level("labyrinth"))
        window.step()
        assert window.app.transition.active is not reduced
        window.until(lambda: not (window.app.transition.active or window.scene.animating))
        window.step()
        pictures.append(pygame.image.tobytes(window.picture(), "RGB"))
        window.app.pop()
    assert pictures[0] == pictures[1]
    window.app.settings.reduced_motion = False
    table = window.sit("labyrinth", 1)
    keyboard.press(Action.DEAL)
    assert window.app.transition.active and table.game.moves == [DEAL]


@pytest.mark.parametrize("game_id", ["labyrinth", "napoleons-guards"])
def test_zoom_hides_no_card_in_play(window, keyboard, game_id):
    table = window.sit(game_id, 1)
    keyboard.press(Action.DEAL, Action.ZOOM)
    pen, box = window.app.pen, table._zoom[1].box
    zoom = Box(*pen.pixels(box.topleft), *pen.size(box))
    assert not any(
        overlap(zoom, table.view.table.boxes[spot]) for spot in holds(table.game.rules, table.game.state)
    )


@pytest.mark.parametrize("game_id", ["open-santali", "napoleons-guards", "quadrangle", "triple-line"])
def test_steering_straight_at_the_card_takes_few_presses(game_id):
    deal, line = solved_line(game_id)
    assert statistics.median(steer_straight(BUILT_IN.level(game_id), deal, line)) <= 4
