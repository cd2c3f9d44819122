"""Anything in progress."""

import errno
import shutil

import pytest

from game.player.profile import Profile
from game.player.storage import journal
from tests.player.profiles import set_aside
from tests.player.records.test_entries import RACES, Race


def opened(rules="1", home=None):
    profile = Profile(home)
    keeper = profile.keeper("race/run", rules)
    return profile, keeper, keeper.load(lambda fields: fields["steps"])


def store(profile, keeper, steps, **fields):
    keeper.store({"id": "a", "steps": steps, **fields})
    profile.flush()


def test_a_window_that_is_behind_never_writes_over_newer_play():
    first, idle, _ = opened()
    store(first, idle, [1])
    second, busy, _ = opened()
    store(second, busy, [1, 2, 3])
    assert idle.changed_elsewhere
    store(first, idle, [1], seconds=9)
    idle.discard()
    assert first.take_notices() == []
    store(first, idle, [1, 9])
    assert "both are now saved" in first.take_notices()[0]
    third, keeper, steps = opened()
    assert steps == [1, 2, 3]
    keeper.discard()
    assert keeper.load(lambda fields: fields["steps"]) == [1, 9]
    assert third.saved_at(keeper.name) > 0


def test_a_conflict_copy_becomes_a_spare_save(home, tmp_path):
    for folder, steps in ((home, [1]), (tmp_path / "other", [2])):
        store(*opened(home=folder)[:2], steps)
    shutil.copy(tmp_path / "other/race/run.json", home / "race/run-LAPTOP.json")
    _, keeper, steps = opened()
    keeper.discard()
    assert (steps, keeper.load(lambda fields: fields["steps"])) == ([1], [2])


def test_a_save_of_other_rules_is_read_by_their_reader_or_else_set_aside(home):
    store(*opened()[:2], [1])
    assert Profile().keeper("race/run", "2").load(dict, {"1": lambda _: "migrated"}) == "migrated"
    profile, _, steps = opened("2")
    profile.close()
    (notice,) = profile.take_notices()
    assert steps is None and "rules" in notice and "damaged" not in notice and set_aside(home)


@pytest.mark.parametrize("ending", ["deleted", "replaced"])
def test_on_a_full_disk_the_save_stays_until_the_result_is_written(monkeypatch, ending):
    def full(path, lines):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile, keeper, _ = opened()
    store(profile, keeper, [1])
    with monkeypatch.context() as patch:
        patch.setattr(journal, "append_lines", full)
        profile.log(RACES).add(Race("a", 1, 1))
        keeper.discard() if ending == "deleted" else keeper.store({"id": "b", "steps": []})
        profile.flush()
        assert opened()[2] == [1]
    profile.close()
    assert not opened()[2] and len(Profile().log(RACES).entries) == 1
