import json

import pytest

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.descent.actions import Abandon, Pass
from game.descent.maze import Kind
from game.descent.mode import RoomSitting
from game.descent.run import Phase
from game.descent.store import DescentStore
from game.engine.errors import UserError
from game.player.profile import Profile
from tests.support.descent_runs import at_par, play_until, reach


@pytest.fixture
def catalog():
    return Catalog()


@pytest.fixture
def opened(catalog):
    """Opens another copy of the game, once the others have written what they have."""
    profiles = []

    def open_store():
        for profile in profiles:
            profile.flush()
        profiles.append(Profile())
        return DescentStore(profiles[-1], catalog)

    yield open_store
    for profile in profiles:
        profile.close()


def test_a_run_resumes_after_every_action(opened):
    store = opened()
    store.start(3, unlocked=["shears"])
    while not store.run.over:
        store.act(at_par(store.run))
        assert opened().run == store.run
    later = opened()
    assert (later.record.won, later.record.score, later.open_rung()) == (True, store.run.score, 1)
    later.dismiss()
    assert (opened().run, len(opened().high_scores())) == (None, 1)


def test_a_table_resumes_with_its_moves_charm_uses_and_clock(opened, catalog):
    store = opened()
    run = reach(store, catalog, lambda room: room.kind is Kind.RUSH, "wheel")
    sitting = RoomSitting(store)
    sitting.choose_clock(True)
    sitting.advance(7)
    sitting.play(run.rules().casts(sitting.game.state, "wheel")[0])
    again = RoomSitting(opened())
    assert (again.game.state, again.game.seconds, again.room_mode.timed) == (sitting.game.state, 7, True)
    assert run.rules().uses_left(again.game.state, "wheel") == 1
    again.undo()
    assert RoomSitting(opened()).game.state == run.position()


def test_a_rush_goes_on_when_its_clock_runs_out(opened, catalog):
    store = opened()
    reach(store, catalog, lambda room: room.kind is Kind.RUSH)
    sitting = RoomSitting(store)
    sitting.choose_clock(True)
    sitting.advance(999)
    assert (sitting.ending, sitting.hint(), sitting.advisor.solver.pid) == (None, None, None)


@pytest.mark.parametrize(
    "damage",
    [
        {"actions": ["pass", "enter nowhere"]},
        {"actions": ["pass", 7]},
        {"actions": "pass"},
        {"moves": "t1-t99"},
        {"moves": "hook@1.2"},
        {"moves": "x"},
        {"seed": 0},
        {"rung": 99},
        {"seconds": "soon"},
    ],
)
def test_a_broken_save_is_told_of_and_its_last_good_copy_is_used(opened, home, damage):
    store = opened()
    store.start(1)
    store.act(Abandon())
    store.start(2)
    run = play_until(store, lambda run: run.phase is Phase.TABLE)
    store.profile.close()
    path = home / "descent" / "run.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    later = opened()
    assert later.run == run
    assert "run.json was damaged" in later.profile.take_notices()[0]
    assert len(later.records()) == 1


def test_a_broken_floor_map_does_not_cost_the_save(opened, monkeypatch, home):
    run = opened().start(1)

    def broken(depth):
        raise DataError(home / "floor.tmx", "", "has no entrance")

    with monkeypatch.context() as patch:
        patch.setattr("game.descent.maze.floor_maps", broken)
        with pytest.raises(UserError, match="has no entrance"):
            opened().start(2)
        with pytest.raises(UserError, match="has no entrance"):
            _ = opened().run
    assert opened().run == run


def test_two_copies_keep_a_whole_run_and_count_each_once(opened):
    one = opened()
    one.start(1)
    other = opened()
    assert other.run == one.run
    one.act(Pass())
    one.profile.flush()
    other.refresh()
    assert other.run == one.run
    for store in (one, other):
        store.act(Abandon())
        store.profile.flush()
    other.start(2)
    other.act(Abandon())
    assert [record.seed for record in opened().records()] == [1, 2]


def test_closing_an_idle_copy_does_not_undo_the_others_play(opened, catalog):
    idle = opened()
    reach(idle, catalog, lambda room: room.kind is Kind.TABLE)
    sitting = RoomSitting(idle)
    sitting.play(idle.run.room.table.moves[0])
    busy = opened()
    run = busy.act(at_par(busy.run))
    busy.profile.flush()
    sitting.advance(5, hands_on=True)
    sitting.close()
    assert opened().run == run
