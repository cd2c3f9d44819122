import pytest

from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.records.history import PAGE
from tests.support.driver import Keyboard, Mouse
from tests.ui.screens.records.tour import fill, tour


def rows(window):
    return {each.id: each for each in window.scene.widgets if each.role == "listitem"}


def test_only_what_has_been_played_has_a_row(window):
    window.app.open(routes.STATISTICS, None)
    assert rows(window) == {}
    window.app.pop()
    fill(window.app.profile)
    window.app.open(routes.STATISTICS, None)
    found = rows(window)
    assert list(found) == ["training", "puzzles", "sprints", "descents", "deals"]
    assert (found["deals"].value, found["descents"].value) == ("20 won of 25", "1 won of 24")
    assert "getting better" in found["puzzles"].about and "slipping" in found["sprints"].about


def test_times_are_shown_only_for_one_game(window):
    fill(window.app.profile)
    window.app.open(routes.STATISTICS, None)
    assert "Best time" not in rows(window)["deals"].about
    Keyboard(window).choose("game")
    Keyboard(window).press(Action.RIGHT)
    assert list(rows(window)) == ["deals", "time-attack"] and "Best time: 3:12" in rows(window)["deals"].about


@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_the_tabs_lead_to_a_past_games_review_and_back(window, pad, device):
    player = {"mouse": Mouse(window), "keyboard": Keyboard(window), "pad": pad}[device]
    fill(window.app.profile)
    window.app.open(routes.ACHIEVEMENTS)
    window.wait(0.6)
    for tab in ("tab-statistics", "tab-history"):
        player.choose(tab)
    first_page = list(rows(window))
    assert len(first_page) == PAGE and len(window.app.scenes) == 2
    player.choose("older")
    assert not rows(window).keys() & first_page
    player.choose("newer")
    player.choose(first_page[0])
    assert type(window.scene).__name__.startswith("Review")
    if device != "mouse":
        player.press(Action.CANCEL, Action.CANCEL)
        assert len(window.app.scenes) == 1


def test_the_tour_opens_every_page(window):
    assert len({name for name in tour(window) if len(window.app.scenes) == 2}) == 8
