"""Training's page and table, through the real loop."""

import pytest

from game.player.training.record import FIRST_RATING
from game.ui import routes
from game.ui.input.intents import Action
from tests.support.driver import Keyboard, Mouse, Pad
from tests.ui.reader.listener import Listener


@pytest.mark.parametrize("device", [Mouse, Keyboard, Pad])
def test_a_first_try_a_miss_and_the_miss_tried_again(window, request, device):
    player = request.getfixturevalue("pad") if device is Pad else device(window)
    training = window.app.dealer.training
    window.app.open(routes.JOURNEY)
    player.choose("training")
    page = window.scene
    player.choose("start")
    table = window.scene
    window.wait(2)
    assert table.game.seconds > 1 and not table.game.played
    player.play_out()
    assert training.form.rating > FIRST_RATING
    player.choose("next")
    missed = table.sitting.mode.puzzle
    table.play(missed.moves[0])
    table.act(Action.UNDO)
    table.leave()
    assert (window.scene, training.form.missed) == (page, [missed.id])
    player.choose(missed.id)
    player.play_out()
    assert (training.miss_count(), training.form.tries) == (0, 2)


def test_leaving_and_coming_back_resumes_the_first_try(window):
    keyboard = Keyboard(window)
    window.app.open(routes.TRAINING)
    keyboard.choose("start")
    game = window.scene.game
    window.wait(1)
    window.scene.leave()
    keyboard.choose("Continue")
    assert (window.scene.game.id, window.app.dealer.training.form.tries) == (game.id, 0)


def test_a_reader_hears_the_rating_and_who_estimates_it(window):
    listener = Listener(window)
    window.app.open(routes.TRAINING)
    said = listener.settle()
    assert f"Your rating: {FIRST_RATING:,}" in said and "estimated by simulated players" in said
