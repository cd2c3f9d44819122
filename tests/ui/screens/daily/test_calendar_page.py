"""The calendar, through the real loop."""

import gettext
from calendar import MONDAY, SUNDAY
from datetime import date, timedelta

import pytest

from game.content import language
from game.content.puzzles.library import PuzzleShelf
from game.content.region import follow_system
from game.descent.store import DescentStore
from game.player.records.results import Result
from game.player.supply import puzzle_schedule
from game.sprint import seeds as sprint_seeds
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.draw import pen
from game.ui.input.intents import Action
from tests.player.records.samples import a_win
from tests.support.driver import Keyboard, Mouse, Window
from tests.ui.screens.sprint.playing import clear_table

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


def test_five_minutes_lead_from_the_puzzle_to_the_sprint_and_offer_the_deal(window, page, monkeypatch):
    keyboard, copied = Keyboard(window), []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    keyboard.press(Action.CONFIRM)
    assert window.scene.sitting.mode.slot == f"puzzle-{TODAY}"
    keyboard.play_out()
    keyboard.choose("share")
    keyboard.choose("next")
    keyboard.press(Action.CONFIRM)
    assert window.scene.sprint.tables.seed == sprint_seeds.seed_of(TODAY)
    for _ in range(5):
        clear_table(keyboard)
    keyboard.press(Action.PAUSE)
    for widget_id in ("end", "share", "next"):
        keyboard.choose(widget_id)
    assert window.scene is page and page.focused.id == "deal"
    assert (
        "🥇 Daily puzzle" in copied[0] and copied[1] == f"{copied[0]}\n🥉 Daily Sprint: 5 tables\n🟩🟩🟩🟩🟩"
    )


def test_each_task_says_how_long_and_how_hard_it_is(page):
    assert [each.id for each in page.widgets[:4]] == ["puzzle", "sprint", "deal", "descent"]
    assert all("minute" in each.value and "Difficulty" in each.value for each in page.widgets[:4])


@pytest.mark.parametrize(("region", "first"), [("en_GB", MONDAY), ("en_US", SUNDAY)])
def test_weeks_start_on_the_regions_first_day(monkeypatch, request, region, first):
    request.addfinalizer(follow_system)
    with monkeypatch.context() as patch:
        patch.setenv("LC_ALL", region)
        request.getfixturevalue("page")
        days = [
            each for each in request.getfixturevalue("window").scene.widgets if each.id.startswith("day-")
        ]
    assert min(days, key=lambda cell: cell.rect.x).day.weekday() == first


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
    window.app.back_to(routes.CALENDAR)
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
    assert window.scene.sitting.mode.slot == f"puzzle-{clock[0]}"


def test_a_game_that_runs_past_midnight_comes_back_to_its_own_date(window, page, clock):
    Keyboard(window).press(Action.CONFIRM)
    clock[0] += timedelta(1)
    window.app.back_to(routes.CALENDAR)
    window.step()
    assert page.day == TODAY
    Keyboard(window).press(Action.DEAL)
    assert page.day == clock[0]


def test_the_daily_descent_has_a_save_of_its_own(window, page):
    app = window.app
    app.settings.seen.append("descent-rules")
    Keyboard(window).choose("descent")
    assert DescentStore(app.profile, app.catalog, daily=True).day == TODAY
    assert DescentStore(app.profile, app.catalog).run is None
    app.back_to(routes.CALENDAR)
    assert widgets(window)["descent"].status == "In progress"


def test_damaged_puzzles_cost_only_the_puzzle(window, monkeypatch, tmp_path):
    path = tmp_path / f"{puzzle_schedule.puzzle_of(TODAY).rpartition('-')[0]}.txt"
    path.write_text("nonsense")
    monkeypatch.setattr(puzzle_schedule, "_COMPOSED", PuzzleShelf(tmp_path))
    for widget_id in ("daily", "puzzle"):
        Keyboard(window).choose(widget_id)
    assert str(path) in notices(window)[0]
    Keyboard(window).choose("deal")
    assert window.scene.sitting.mode.slot == f"daily-{TODAY}"


def test_the_calendar_reads_no_game_but_the_dailies(window, monkeypatch):
    statistics, asked = window.app.profile.statistics, []
    for day in (TODAY, *[""] * 300):
        statistics.add(a_win(daily=day, day=TODAY))
    window.app.open(routes.CALENDAR)
    window.step()
    window.app.pop()
    medal = Result.medal.fget
    monkeypatch.setattr(Result, "medal", property(lambda result: asked.append(result.id) or medal(result)))
    window.app.open(routes.CALENDAR)
    window.step()
    assert len(set(asked)) == 1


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
        for route in (routes.CALENDAR, routes.SPRINT):
            window.app.open(route)
            for _ in range(4):
                window.step()
                window.scene.scroll_by(700)
                window.wait(0.4)
    finally:
        window.close()
    assert lost and [text for text, left in lost if text != left] == []


def test_a_composed_daily_puzzle_is_reviewed_from_past_games(window, page):
    keyboard = Keyboard(window)
    keyboard.press(Action.CONFIRM)
    keyboard.play_out()
    window.app.open(routes.HISTORY, None)
    keyboard.choose("Solved")
    assert type(window.scene).__name__ == "ReviewScene"
