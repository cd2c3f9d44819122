from datetime import date, timedelta

from game.achievements.catalogue import ACHIEVEMENTS
from game.ui import routes
from tests.player.records.samples import a_win
from tests.support.driver import Keyboard


def notices(window):
    window.step()
    told, window.app.toasts.notices = window.app.toasts.notices, []
    return [each.text for each in told]


def test_an_achievement_is_announced_once_and_not_at_the_table(window):
    app = window.app
    for expected in (["Achievement earned: Out of the Maze."], []):
        window.sit("five-trumps", 1)
        app.profile.statistics.add(a_win())
        assert notices(window) == []
        app.back_to(routes.TITLE)
        assert notices(window) == expected


def test_an_achievement_is_announced_when_the_result_has_been_counted_up(window):
    table = window.sit("five-trumps")
    Keyboard(window).play_out()
    window.until(lambda: not window.scene.animating)
    assert table in window.app.scenes
    assert "achievement-first-win" in window.app.settings.seen


def test_a_back_can_be_used_only_once_it_is_earned(window):
    app, keyboard = window.app, Keyboard(window)
    app.open(routes.BACKS_TO_EARN)
    keyboard.choose("month")
    assert (app.settings.card_back, window.scene.focused.value) == ("matching", "0 of 30")
    for day in (date.today() - timedelta(back) for back in range(30)):
        app.profile.statistics.add(a_win(daily=day, day=day))
    app.back_to(routes.TITLE)
    app.open(routes.ACHIEVEMENTS)
    keyboard.choose("month")
    assert app.settings.card_back == "drawing:backs/moons.svg" and window.scene.focused.value == "In use"


def test_every_back_is_drawn_for_every_shape(window):
    app = window.app
    for deck in {each.shape: each for each in app.catalog.decks()}.values():
        pictures = set()
        for setting in ("matching", *(each.back_setting for each in ACHIEVEMENTS if each.back)):
            app.change_look("card_back", setting)
            pictures.add(app.art.faces(deck, 40).back().get_buffer().raw)
            assert app.art.take_notices() == []
        assert len(pictures) == 7
