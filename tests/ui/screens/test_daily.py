"""The calendar and the achievements, through the real loop."""

import gettext
from datetime import date, timedelta

import pytest

from game.content import language
from game.descent.charms import STARTING_POOL
from game.descent.seeds import seed_of
from game.descent.store import DescentStore
from game.player.progress.achievements import ACHIEVEMENTS
from game.player.supply import puzzle_schedule
from game.ui import routes
from game.ui import routes as daily
from game.ui.desktop import clipboard
from game.ui.draw import pen
from game.ui.input.intents import Action
from game.ui.routes import DESCENT
from tests.player.records.samples import a_win
from tests.support.driver import Keyboard, Mouse, Window

TODAY = date(2030, 3, 31)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A list that holds the date."""
    now = [TODAY]
    monkeypatch.setattr("game.player.records.statistics.Statistics.__init__.__defaults__", (lambda: now[0],))
    return now


@pytest.fixture
def page(window):
    window.app.settings.reduced_motion = True
    Keyboard(window).choose("daily")
    return window.scene


def widgets(window):
    return {each.id: each for each in window.scene.widgets}


def notices(window):
    window.step()
    told, window.app.toasts.notices = window.app.toasts.notices, []
    return [each.text for each in told]


def test_todays_deal_is_one_press_away(window, page):
    Keyboard(window).press(Action.CONFIRM)
    assert window.scene.sitting.mode.slot == f"daily-{TODAY}"


@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_a_puzzle_of_last_month_is_solved_and_copied(window, page, request, monkeypatch, device):
    player = (
        request.getfixturevalue("pad") if device == "pad" else {"mouse": Mouse}.get(device, Keyboard)(window)
    )
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    for widget_id in ("month-left", "day-2030-02-11", "puzzle"):
        player.choose(widget_id)
    sitting = window.scene.sitting
    for move in sitting.advisor.line():
        sitting.play(move)
    window.app.back_to(daily.CALENDAR)
    assert "Gold" in widgets(window)["puzzle"].value and "Gold" in widgets(window)["day-2030-02-11"].about
    player.choose("copy")
    assert "11 February 2030" in copied[0] and "🥇 Daily puzzle" in copied[0]


def test_the_future_opens_only_as_midnight_passes(window, page, clock):
    Keyboard(window).press(Action.NEXT)
    assert max(each for each in widgets(window) if each.startswith("day-")) == f"day-{TODAY}"
    assert "month-right" not in widgets(window)
    clock[0] += timedelta(1)
    window.step()
    assert [each for each in widgets(window) if each.startswith("day-")] == ["day-2030-04-01"]
    Keyboard(window).press(Action.CONFIRM)
    assert window.scene.sitting.mode.slot == f"daily-{clock[0]}"


def test_a_game_that_runs_past_midnight_comes_back_to_its_own_date(window, page, clock):
    Keyboard(window).press(Action.CONFIRM)
    clock[0] += timedelta(1)
    window.app.back_to(daily.CALENDAR)
    window.step()
    assert page.day == TODAY
    Keyboard(window).press(Action.DEAL)
    assert page.day == clock[0]


def test_earned_charms_join_a_fresh_run_but_not_the_dates(window, page):
    app, keyboard = window.app, Keyboard(window)
    app.profile.statistics.add(a_win(difficulty="hard"))
    keyboard.choose("descent")
    run = DescentStore(app.profile, app.catalog).run
    assert (run.seed, run.pool) == (seed_of(TODAY), STARTING_POOL)
    app.back_to(daily.CALENDAR)
    assert widgets(window)["descent"].status == "In progress"
    app.open(DESCENT)
    keyboard.choose("new")
    assert DescentStore(app.profile, app.catalog).run.pool == STARTING_POOL | {"lodestone"}


def test_a_damaged_schedule_costs_only_the_puzzle(window, monkeypatch, tmp_path):
    (broken := tmp_path / "daily-puzzles.txt").write_text("oberon-01")
    monkeypatch.setattr(puzzle_schedule, "SCHEDULE", broken)
    puzzle_schedule._ids.cache_clear()
    for widget_id in ("daily", "puzzle"):
        Keyboard(window).choose(widget_id)
    assert notices(window) == [f"{broken}: is damaged"]
    Keyboard(window).choose("deal")
    assert window.scene.sitting.mode.slot == f"daily-{TODAY}"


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
    app.open(routes.APPEARANCE, None)
    assert "Moons" not in widgets(window)["card_back"].options.values()
    for widget_id in ("backs", "month"):
        keyboard.choose(widget_id)
    assert (app.settings.card_back, window.scene.focused.value) == ("matching", "0 of 30")
    for day in (TODAY - timedelta(back) for back in range(30)):
        app.profile.statistics.add(a_win(daily=day, day=day))
    app.back_to(routes.TITLE)
    for widget_id in ("statistics", "achievements", "month"):
        keyboard.choose(widget_id)
    app.open(routes.APPEARANCE, None)
    assert widgets(window)["card_back"].value == "Moons"


def test_every_back_is_drawn_for_every_shape(window):
    app = window.app
    for deck in {each.shape: each for each in app.catalog.decks()}.values():
        pictures = set()
        for setting in ("matching", *(each.back_setting for each in ACHIEVEMENTS if each.back)):
            app.change_look("card_back", setting)
            pictures.add(app.art.faces(deck, 40).back().get_buffer().raw)
            assert app.art.take_notices() == []
        assert len(pictures) == 7


class Wordy(gettext.NullTranslations):
    """Two fifths longer than English, as German can be."""

    def gettext(self, message):
        return message + ("n ein" * 20)[: len(message) * 2 // 5]


@pytest.mark.parametrize(
    ("size", "theme"), [((1280, 800), "heritage"), ((1280, 720), "neon"), ((800, 1280), "clear")]
)
def test_no_longer_text_is_cut_at_the_largest_size(monkeypatch, size, theme):
    window, cut, lost = Window(size, theme), pen._cut_to_fit, set()
    monkeypatch.setattr(language, "_catalogue", Wordy())
    monkeypatch.setattr(pen, "_cut_to_fit", lambda text, *room: lost.add((text, cut(text, *room))) or text)
    window.app.settings.text_scale = 1.3
    try:
        for route in (daily.CALENDAR, daily.ACHIEVEMENTS, daily.BACKS_TO_EARN):
            window.app.open(route)
            for _ in range(4):
                window.step()
                window.scene.scroll_by(700)
                window.wait(0.4)
    finally:
        window.close()
    assert lost and [text for text, left in lost if text != left] == []
