"""Fast forward and dealing to a card of the ribbon, by every device."""

from game.engine.moves import DEAL
from game.ui import routes
from game.ui.input.bindings import key_bindings, pad_bindings
from game.ui.input.intents import Action
from tests.support.driver import Keyboard, Mouse


def test_one_press_reaches_the_endgame_one_undo_takes_it_back_and_it_is_not_help(window, pad):
    window.app.settings.difficulty = "medium"
    table, mouse = window.sit("festivities"), Mouse(window)

    def by_mouse():
        mouse.click(window.app.pen.pixels(table.hud.buttons()[Action.FAST_FORWARD].center))

    for press in (
        by_mouse,
        lambda: pad.press(Action.FAST_FORWARD),
        lambda: Keyboard(window).press(Action.FAST_FORWARD),
    ):
        pad.press(Action.UNDO)
        assert table.game.played == 0
        press()
        assert not (table.game.state.stock or table.game.builds or table.game.helped)
    window.until(lambda: table.sitting.par.settled, frame=0)
    window.step()
    assert window.app.toasts.remark.text.endswith(table.sitting.prospect) and "gold" in table.sitting.prospect


def test_face_up_it_leaves_a_draw_to_the_player(window):
    window.app.settings.face_up = True
    table = window.sit("relaxed-labyrinth", 265)
    Keyboard(window).press(Action.FAST_FORWARD)
    assert table.game.played == 0
    assert window.app.toasts.remark.text.startswith("Your choice: sending the 2 of Diamonds home")


def test_a_race_against_the_clock_has_none(window):
    window.app.open(routes.ARCADE, window.app.catalog.level("festivities"))
    Keyboard(window).press(Action.FAST_FORWARD)
    assert window.scene.game.played == 0


def test_a_card_in_the_ribbon_is_dealt_to_in_one_move(window, pad):
    window.app.settings.face_up, window.app.settings.autodrop = True, False
    table = window.sit("quadrangle", 1)
    game, ribbon = table.game, table.view.ribbon
    talon = game.state.stock
    Mouse(window).click(window.app.pen.pixels(ribbon.cell(ribbon.places(game.state)[talon[9]]).center))
    assert (game.moves, game.state.waste[-1]) == ([DEAL] * 10, talon[9])
    pad.press(Action.UNDO, Action.PAUSE)
    pad.choose("game")
    pad.choose("talon")
    pad.press(Action.RIGHT, Action.DOWN, Action.CONFIRM)
    assert game.state.waste == talon[: ribbon.across + 2]


def test_its_default_controls_yield_to_a_players_own(window):
    settings = window.app.settings
    settings.key_bindings["hint"], settings.pad_bindings["theme"] = ["g"], ["RS"]
    assert key_bindings(settings).action_for("g") is Action.HINT
    assert pad_bindings(settings).action_for("RS") is Action.THEME
    assert not key_bindings(settings).problems() + pad_bindings(settings).problems()
