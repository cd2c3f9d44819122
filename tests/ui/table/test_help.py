"""Hints, the win check, rewinding and Show me, as the player meets them."""

import pytest

from game.engine.moves import DEAL
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.play.dead_end import DeadEnd
from game.ui.screens.play.result import ResultPanel
from tests.support.driver import Keyboard
from tests.ui.table.seating import seat


@pytest.fixture
def keyboard(window):
    window.app.settings.reduced_motion = True
    return Keyboard(window)


def answer(window):
    """Short frames, so that the table's patience does not run out before a busy machine's solver is done."""
    window.until(lambda: not window.scene.sitting.advisor.thinking, frame=0)
    window.step()


def lose(table):
    """Deals everything at once, which loses deal 7 of Labyrinth."""
    while table.game.state.stock:
        table.play(DEAL)


def test_pressing_play_on_a_hint_makes_the_hinted_move(window, keyboard):
    table = window.sit("napoleons-guards")
    keyboard.press(Action.HINT)
    assert window.scene.text == table.sitting.help_cost and not table.game.helped
    while table.game.played < 30:
        while not table.pointing.hand.suggestion:
            keyboard.press(Action.HINT)
            window.until(lambda: not table.advice.waiting, frame=0)
        hinted, played = table.pointing.hand.suggestion, table.game.played
        keyboard.press(Action.BEST)
        assert table.game.moves[played] == hinted
        window.until(lambda: not table.sitting.playing_itself)
        if table.sitting.over:
            break
    assert table.game.helped


def test_a_hint_gives_the_standing_then_the_card_then_the_move(window, keyboard):
    table = seat(window, "relaxed-labyrinth", "a13 a10 a11 | a12")
    table.sitting.note_help()
    window.until(lambda: table.sitting.par.settled, frame=0)
    seen = []
    for _ in range(4):
        keyboard.press(Action.HINT)
        window.until(lambda: not table.advice.waiting, frame=0)
        marks = table.marks()
        seen.append(
            (window.app.toasts.remark.text[:9], len(marks.spotlight), [each[2] for each in marks.arrows])
        )
    assert seen == [("Par is st", 0, []), ("Dig for t", 1, []), *[("The move:", 0, ["good"])] * 2]


def test_rewind_waits_for_the_solver_and_goes_to_the_last_winnable_position(window, keyboard):
    window.app.settings.autodrop = False
    table = window.sit("labyrinth", 7)
    line = table.sitting.advisor.line()
    for move in line[:3]:
        table.play(move)
    lose(table)
    table.act(Action.REWIND)
    keyboard.choose("accept")
    answer(window)
    assert (table.sitting.advisor.verdict, table.game.helped) == ("winnable", True)
    assert table.game.moves[:3] == line[:3]
    keyboard.press(Action.REDO)
    answer(window)
    assert table.sitting.advisor.verdict == "lost"


def test_show_me_can_be_taken_over_and_goes_back_first_if_it_must(window, keyboard):
    window.app.settings.autodrop = False
    table = window.sit("labyrinth", 7)
    lose(table)
    table.advice.ask_to_be_shown()
    answer(window)
    window.wait(2)
    keyboard.press(Action.CONFIRM)
    played = table.game.played
    window.wait(2)
    assert (table.game.played, table.sitting.showing) == (played, False)
    table.advice.ask_to_be_shown()
    window.until(lambda: isinstance(window.scene, ResultPanel))
    assert window.scene.text == "Won with help."


def test_a_deal_that_was_never_winnable_is_named_as_such(window):
    table = window.sit("labyrinth", 1)
    while moves := table.game.rules.legal_moves(table.game.state):
        table.play(moves[-1])
    window.until(lambda: isinstance(window.scene, DeadEnd) and "No way to win" in window.scene.text)
    assert window.scene.focused.label == "New deal"


def test_arcade_offers_no_help(window, keyboard):
    window.app.open(routes.ARCADE, window.app.catalog.level("festivities"))
    keyboard.press(Action.HINT)
    assert (window.scene.pointing.hand.suggestion, window.scene.game.helped) == (None, False)


def test_a_new_deal_asks_before_it_replaces_a_game_that_was_begun(window, keyboard):
    window.sit("labyrinth", 5).play(DEAL)
    window.app.pop()
    window.sit("labyrinth", 6)
    keyboard.press(Action.NEW_DEAL)
    keyboard.choose("Keep my game")
    assert [each.deal for each in window.app.profile.saves.summaries()] == [5]
