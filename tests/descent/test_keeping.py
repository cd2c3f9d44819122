"""Saving a run, recording its end, and opening what 2.0 stored."""

import errno
import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from build.descent.shopper import Player
from game.descent import maze
from game.descent.actions import Abandon, Pass, Play, Rewind, after
from game.descent.records import DESCENTS
from game.descent.run import Phase, Setup
from game.descent.saves import RULES, Attempt, as_json
from game.descent.seeds import seed_of
from game.descent.store import DescentStore
from game.engine.position import write_position
from game.player.profile import Profile
from game.player.storage import journal
from tests.support.descent_runs import CATALOG, best_moves, in_room, next_action

OLD = Path(__file__).parents[1] / "data" / "folder-2.0"
OLD_SAVES = [
    json.loads(line) for line in (Path(__file__).parent / "saves-2.0.jsonl").read_text().splitlines()
]


@pytest.fixture
def opened():
    """Opens another window, once the others have written what they have."""
    profiles = []

    def open_store(daily=False):
        for profile in profiles:
            profile.flush()
        profiles.append(Profile())
        return DescentStore(profiles[-1], CATALOG, daily)

    yield open_store
    for profile in profiles:
        profile.close()


def before_the_minotaur(store, day=None):
    active = store.start(Setup(1), day)
    run = in_room(lambda room: room.floor == 3 and room.twist.id == "minotaur", story="pp", guardians=2)
    active.attempt = active.attempt._replace(run=run)
    active.act(Play(best_moves(run)[0]))
    return active


def finish(active):
    while not active.run.over:
        active.act(next_action(active.run))


def test_a_run_resumes_after_every_action(opened):
    active = opened().start(Setup(3))
    while active.run.room.floor == 1:
        active.act(next_action(active.run))
        again = opened().run
        assert replace(again, table=None) == replace(active.run, table=None)
        assert again.phase is not Phase.TABLE or again.table == active.run.table


def test_quitting_takes_no_build_back_and_returns_no_rewind(opened):
    active = opened().start(Setup(3))
    while not (active.run.table and active.run.play.burnt == 2):
        active.act(next_action(active.run))
    active.act(Rewind())
    again = opened().run
    assert (again.play.burnt, again.oil, again.rewinds) == (1, active.run.oil, 2)
    assert after(again, Rewind()).play.burnt == 0


def test_a_win_in_one_window_outlasts_a_new_run_in_another(opened):
    first = opened()
    second = before_the_minotaur(opened())
    opened()
    first.refresh()
    assert first.run.room.floor == 3
    first.start(Setup(9))
    first.profile.flush()
    finish(second)
    later = opened()
    assert (later.totals.runs, later.totals.wins, later.run.setup.seed) == (1, 1, 9)


def test_a_window_that_was_left_behind_writes_over_nothing(opened):
    behind = opened().start(Setup(3))
    ahead = opened().active
    for _ in range(3):
        ahead.act(next_action(ahead.run))
    opened()
    behind.act(Pass())
    assert opened().run.play.burnt == 1


def test_a_full_disk_leaves_the_save_until_the_result_is_written(opened, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    active = before_the_minotaur(store := opened())
    store.profile.flush()
    with monkeypatch.context() as patch:
        patch.setattr(journal, "append_lines", full)
        finish(active)
        assert opened().run.room.twist.id == "minotaur"


def test_a_saved_run_keeps_its_own_terms_when_the_rules_change(opened, monkeypatch):
    run = opened().start(Setup(3)).run
    monkeypatch.setattr(maze, "SHORTFALLS", (2, 2, 2))
    monkeypatch.setattr(maze, "GAMES", maze.GAMES[::-1][:3])
    assert opened().run.maze.rooms == run.maze.rooms != maze.build_maze(3).rooms


@pytest.mark.parametrize(
    "change",
    [
        {"rules": "descent-9"},
        {"oil": -1},
        {"charms": "nonsense"},
        {"moves": "t1-t1"},
        {"table": "P1"},
        {"path": "9-9"},
        {"rooms": []},
    ],
)
def test_a_save_that_cannot_be_followed_is_set_aside_with_a_notice(opened, home, change):
    keeper = opened().profile.keeper("descent/run", RULES)
    keeper.store(as_json(Attempt("a", in_room(lambda room: room.game))) | change)
    again = opened()
    assert again.run is None
    again.profile.flush()
    assert again.profile.take_notices() and list((home / "set-aside").iterdir())


def test_the_daily_run_has_its_own_save_and_its_own_date(opened):
    day = date(2027, 1, 2)
    opened().start(Setup(4))
    active = before_the_minotaur(opened(daily=True), day)
    assert (opened().run.setup.seed, opened(daily=True).day) == (4, day)
    finish(active)
    assert [run.won for run in opened().totals.of_day(day)] == [True]
    assert (opened().run.setup.seed, opened(daily=True).run) == (4, None)


def test_a_run_that_cleared_nothing_has_felled_nothing(opened):
    active = opened().start(Setup(seed_of(date.today())), date.today())
    while active.run.phase is not Phase.TABLE:
        active.act(next_action(active.run))
    active.act(Abandon())
    (record,) = opened().totals.of_day(date.today())
    assert (record.tables, record.felled, record.floor) == (0, 0, 1)
    assert record._replace(guardians=None, floor=3).felled == 0


def test_relaxed_scores_are_kept_apart(opened):
    active = before_the_minotaur(opened())
    active.attempt = active.attempt._replace(run=replace(active.run, setup=Setup(1, relaxed=True)))
    finish(active)
    totals = opened().totals
    assert (len(totals.best), len(totals.best_relaxed)) == (0, 1)


def test_a_run_from_2_0_opens_in_mid_table_and_can_be_finished(opened, home):
    shutil.copytree(OLD / "home", home)
    old, store = json.loads((OLD / "as-read-by-2.0.json").read_text()), opened()
    run, was = store.run, old["run"]
    assert (run.room.id, run.oil, run.score, list(run.charms)) == (
        was["room"],
        was["oil"],
        was["score"],
        was["charms"],
    )
    assert (run.room.game, run.room.par, list(map(str, run.play.moves))) == (
        was["game"],
        was["par"],
        was["moves"],
    )
    assert write_position(run.pack.state(run.play.stages[0])) == " | ".join(was["position"]["columns"])
    assert [each.id for each in store.totals.best] == [each["id"] for each in old["descents"]]
    assert store.totals.open_difficulty == old["open_rung"]
    store.active.act(Rewind())
    assert opened().run == store.run
    finished = Player(2).finish(opened().run)
    assert finished.over and finished.score > run.score


@pytest.mark.parametrize("case", OLD_SAVES, ids=lambda case: str(case["save"]["seed"]))
def test_other_runs_from_2_0_have_the_figures_that_it_gave_them(opened, home, case):
    (home / "descent").mkdir(parents=True)
    (home / "descent" / "run.json").write_text(json.dumps(case["save"]))
    store, was = opened(), case["as_read_by_2.0"]
    if run := store.run:
        assert (run.oil, run.score, run.room.id, run.phase.name, list(run.charms)) == tuple(was.values())
    else:
        (record,) = store.profile.log(DESCENTS).entries
        assert (record.score, record.won) == (was["score"], was["phase"] == "WON")
