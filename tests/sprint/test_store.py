"""A copy that is dropped without `close` stands for one that was killed."""

from datetime import date

import pytest

from game.player.profile import Profile
from game.sprint.seeds import seed_of
from game.sprint.store import SprintStore
from tests.sprint.playing import clear, miss, right
from tests.support.sample_games import BUILT_IN


@pytest.fixture
def launch():
    """Gives each window's store. Writes reach the disk at once, as they do between a player's moves."""
    profiles = []

    def start():
        start.flush()
        profiles.append(Profile())
        store = SprintStore(profiles[-1], BUILT_IN.level)
        store.refresh()
        return store

    start.flush = lambda: [each.flush() for each in profiles]
    yield start
    for each in profiles:
        each.close()


def finish(attempt):
    attempt.tick(1000)
    return attempt.result


def stories(store):
    return [(each.story, each.again) for each in store.log.entries]


def test_a_finished_sprint_is_kept_and_leaves_no_save(launch, home):
    attempt = clear(launch().open(timed=True), 3)
    miss(attempt)
    result = finish(attempt)
    later = launch()
    assert list(later.log.entries) == [result] and (result.cleared, len(result.misses)) == (3, 1)
    assert later.totals.place(result) == 1 and list(home.glob("sprints/*.json")) == []


def test_one_that_is_never_begun_leaves_nothing(launch):
    launch().open(timed=True).close()
    assert stories(launch()) == []


def test_a_kill_ends_a_timed_sprint_as_it_stood_and_its_seed_then_sets_no_record(launch):
    clear(launch().open(True, 9), 3)
    later = launch()
    assert stories(later) == [("ccc", False)]
    again = later.open(True, 9)
    assert (again.sprint.story, again.again) == ("", True)
    finish(clear(again, 6))
    assert (later.totals.best(), later.totals.played) == (3, 2)


def test_a_second_window_that_only_looks_costs_the_first_nothing(launch):
    attempt = clear(launch().open(timed=True), 2)
    launch()
    launch.flush()
    finish(clear(attempt, 3))
    assert stories(launch()) == [("ccccc", False)]


def test_tables_studied_in_a_second_window_during_a_pause_set_no_record(launch):
    paused = clear(launch().open(True, 9), 2)
    finish(clear(launch().open(True, 9), 8))
    launch.flush()
    assert finish(clear(paused, 6)).again
    assert launch().totals.best() == 2


def test_two_windows_keep_two_sprints(launch):
    attempts = [clear(launch().open(timed=True), count) for count in (1, 2)]
    for attempt in attempts:
        launch.flush()
        finish(clear(attempt))
    assert sorted(stories(launch())) == [("cc", False), ("ccc", False)]


def test_an_untimed_sprint_waits_in_the_middle_of_its_table(launch):
    attempt = clear(launch().open(timed=False), 4)
    attempt.skip()
    right(attempt)
    later = launch()
    resumed = later.open(False, later.waiting().seed).sprint
    assert (resumed.story, resumed.combo, resumed.can_skip) == ("ccccs", 7, False)
    assert resumed.judge.state == attempt.sprint.judge.state and stories(later) == []


def test_a_miss_in_a_second_window_ends_the_untimed_sprint_in_both(launch):
    first = clear(launch().open(False, 9), 2)
    assert not first.played_elsewhere
    miss(launch().open(False, 9))
    launch.flush()
    assert first.played_elsewhere
    assert (stories(launch()), launch().waiting()) == ([("ccm", False)], None)


def test_a_damaged_save_is_set_aside(launch, home):
    clear(launch().open(False, 9), 2)
    launch.flush()
    for path in home.glob("sprints/untimed-9.json*"):
        path.write_text("{")
    assert launch().open(False, 9).sprint.story == ""


def test_high_scores_are_by_form_then_tables_then_combo(launch):
    store = launch()
    broken = clear(store.open(timed=True), 1)
    miss(broken)
    results = [finish(clear(broken, 1)), *(finish(clear(store.open(timed=True), n)) for n in (3, 1))]
    miss(clear(store.open(timed=False), 4))
    assert [store.totals.place(result) for result in results] == [2, 1, 3]
    assert (store.totals.best(), store.totals.best(timed=False), store.prefers_timed) == (3, 4, False)


def test_todays_seed_is_the_daily_sprint_however_it_is_opened(launch):
    store, today = launch(), date.today()
    assert finish(clear(store.open(True, seed_of(today)))).daily == str(today)
    assert store.open(True, day=today).again
