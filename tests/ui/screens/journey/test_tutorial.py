"""The first chapter, and the lessons that are offered before a game with a new rule."""

import pytest

from game.composer.study import Study
from game.content.puzzles.teaching import COURSES, FIRST_STEPS, Rule
from game.engine.moves import parse_move
from game.player.records.results import Medal
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.journey.course import CourseTable
from game.ui.screens.journey.table import STUCK_SECONDS
from game.ui.table.spots import Spot, Zone
from tests.support.driver import Keyboard, Mouse, Pad
from tests.ui.reader.listener import Listener


@pytest.fixture(autouse=True)
def newcomer(window):
    window.app.settings.seen.clear()


@pytest.fixture(params=[Mouse, Keyboard, Pad])
def player(request, window):
    return request.getfixturevalue("pad") if request.param is Pad else request.param(window)


def sit(window, lesson_id):
    window.app.open(routes.PUZZLE, window.app.dealer.chapters.shelf.get(lesson_id))
    window.wait(1)
    return window.scene


def play_lesson(window, player):
    """Wins the lesson on the table, and goes on."""
    table = window.scene
    game = table.game
    while not table.sitting.over:
        played = game.played
        player.move(Study(game.rules, game.state).line(game.state)[0])
        assert game.played > played
        window.until(lambda: not table.sitting.playing_itself)
    window.wait(0.8)
    if window.scene is table and table.coach_button() is None:
        window.until(lambda: window.scene is not table)
        window.wait(0.8)
    if window.scene is table:
        player.click((640, 400)) if isinstance(player, Mouse) else player.press(Action.CONFIRM)
    else:
        player.choose("next")
    window.wait(0.8)


def test_the_first_chapter_is_played_through_and_ends_at_the_second(window, player):
    window.app.open(routes.JOURNEY)
    journey = window.scene
    player.choose("next")
    window.wait(1)
    for lesson_id in FIRST_STEPS:
        assert window.scene.sitting.mode.puzzle.id == lesson_id
        play_lesson(window, player)
    assert (window.scene, journey.chapter.number) == (journey, 2)
    assert {window.app.profile.statistics.medal(each) for each in FIRST_STEPS} == {Medal.GOLD}
    player.choose("next")
    assert window.scene.sitting.mode.puzzle == journey.chapter.puzzles[0]


def test_the_first_table_teaches_the_double_click_and_shows_nothing_untaught(window, written):
    table, mouse = sit(window, FIRST_STEPS[0]), Mouse(window)
    written.clear()
    mouse.click(mouse.at(Spot(Zone.COLUMN, 1)), times=2)
    window.wait(2)
    assert table.game.played == 1
    words = " ".join(written)
    assert "Double-click" in words
    assert not any(each in words for each in ("Par", "Build", "Score", "Undo", "Hint", "Restart", "0:0"))


def test_cards_that_were_dealt_in_order_do_not_move_as_one(window):
    table, mouse = sit(window, "learn-17"), Mouse(window)
    mouse.drag(mouse.at(Spot(Zone.COLUMN, 0, 2)), mouse.at(Spot(Zone.COLUMN, 1)))
    assert table.game.played == 0
    mouse.move(parse_move("t3-t4x2"))
    assert table.game.builds == 1


def test_a_lesson_points_to_a_move_only_for_a_player_who_is_stuck(window):
    table = sit(window, "learn-04")
    assert table.pointing.hand.suggestion is None
    window.step(0.1)
    table.update(STUCK_SECONDS, True)
    assert str(table.pointing.hand.suggestion) == "t4-t3" and not table.game.helped


def test_dragging_the_buried_queen_does_not_choose_between_the_twins(window):
    table, mouse = sit(window, "learn-14"), Mouse(window)
    home = table.game.state.home
    mouse.drag(mouse.at(Spot(Zone.COLUMN, 2, 1)), mouse.at(Spot(Zone.COLUMN, 1)))
    window.wait(3)
    assert table.game.state.home == home


def test_a_newcomer_who_goes_straight_to_a_game_is_taught_its_rules_and_then_plays_it(window):
    mouse, level = Mouse(window), window.app.catalog.level("kings-down-labyrinth")
    window.app.open(routes.PLAY, level)
    mouse.choose("teach")
    window.wait(1)
    taught = []
    while isinstance(window.scene, CourseTable):
        taught.append(window.scene.sitting.mode.puzzle.id)
        play_lesson(window, mouse)
    assert taught == [*COURSES[Rule.BASICS], *COURSES[Rule.TALON], *COURSES[Rule.KINGS]]
    assert window.scene.game.level is level and window.scene.sitting.mode.puzzle is None


def test_each_rule_is_offered_once_and_skipping_goes_on(window):
    app, keyboard, went = window.app, Keyboard(window), []

    def learn(game, talon):
        app.open(routes.LEARN, app.catalog.level(game), lambda: went.append(game), talon)
        window.step()

    learn("omiya", False)
    keyboard.choose("deal")
    learn("punjabi", False)
    assert len(went) == 2
    for game, first in (
        ("omiya", "learn-18"),
        ("kings-down-labyrinth", "learn-10"),
        ("quadrangle", "learn-19"),
    ):
        learn(game, True)
        keyboard.choose("teach")
        assert window.scene.sitting.mode.puzzle.id == first
        keyboard.press(Action.PAUSE)
        learn(game, True)
        assert went[-2:] == [game, game] and len(app.scenes) == 1


def test_a_reader_hears_the_question_the_keys_and_the_trick(window):
    listener = Listener(window)
    table = sit(window, "learn-15")
    said = listener.settle()
    assert "Can you send all four cards home?" in said and "plays it" in said
    for move in table.sitting.mode.puzzle.moves:
        listener.keyboard.move(move)
    assert "An empty table is a win." in listener.settle()
