"""Entries of a feature's own kind."""

import json
import shutil
from typing import NamedTuple

import pytest

from game.player.profile import Profile
from game.player.records.entries import Kind
from game.player.storage.encoding import encode
from tests.player.profiles import filled, reopened, set_aside

COPY_NAMES = [
    "{}.sync-conflict-20270102-120000-ABCDEFG.jsonl",
    "{} (Ann's conflicted copy 2027-01-02).jsonl",
    "{}-DESKTOP-4F2K.jsonl",
    "{} 2.jsonl",
    "Copy of {}.jsonl",
    "{}.jsonl.conflict1",
    "{}.jsonl.sync-conflict-20270102-120000-ABCDEFG.bak",
]


class Race(NamedTuple):
    id: str
    at: float
    score: int
    misses: tuple[int | str, ...] = ()
    daily: str | None = None


class Order:
    def __init__(self):
        self.scores = []

    def add(self, race):
        self.scores.append(race.score)


RACES = Kind("race", Race, rank=lambda race: race.score)


def test_entries_come_back_as_they_were_and_each_id_counts_at_its_best():
    profile, first, second = Profile(), Race("a", 1.5, 10, (7, "P12"), "2030-01-31"), Race("b", 2, 30)
    for race in (first, Race("b", 2, 20), second, Race("b", 3, 5)):
        profile.log(RACES).add(race)
    for view in (profile, reopened(profile)):
        assert (view.log(RACES).entries, view.log(RACES).totals(Order).scores) == ([first, second], [10, 30])


def test_a_field_that_cannot_be_stored_is_refused_at_once():
    with pytest.raises(TypeError):
        Profile().log(RACES).add(Race("a", 1, "ten"))


def test_totals_follow_the_order_of_play_whichever_window_wrote_first():
    first, second = Profile(), Profile()
    first.log(RACES).add(Race("late", 9, 2))
    assert first.log(RACES).totals(Order).scores == [2]
    second.log(RACES).add(Race("early", 1, 1))
    second.close()
    while first.read_ahead():
        pass
    assert first.log(RACES).totals(Order).scores == [1, 2]


@pytest.mark.parametrize("name", COPY_NAMES)
def test_a_conflict_copy_is_merged_whatever_its_name(home, tmp_path, name):
    for folder, race in ((home, Race("a", 1, 1)), (tmp_path / "other", Race("b", 2, 2))):
        profile = Profile(folder)
        profile.log(RACES).add(race)
        profile.close()
    shutil.copy(tmp_path / "other" / "records.jsonl", home / name.format("records"))
    profile = Profile()
    assert profile.log(RACES).totals(Order).scores == [1, 2]
    profile.close()
    assert profile.take_notices() == [] and not (home / name.format("records")).exists()
    assert Profile().log(RACES).totals(Order).scores == [1, 2]


@pytest.mark.parametrize("name", ["statistics.jsonl", "records.jsonl"])
def test_a_line_of_an_unknown_kind_is_kept_through_a_mending(home, name):
    filled()
    line = encode({"kind": "tournament", "entry": {"id": "x"}}, sealed=True)
    with (home / name).open("ab") as file:
        file.write(line)
    profile = Profile()
    profile.catch_up()
    profile.close()
    assert all(line in (home / each).read_bytes() for each in (name, f"{name}.bak"))
    assert (profile.take_notices(), set_aside(home)) == ([], [])


class OldRun(NamedTuple):
    id: str
    at: float
    charms: tuple[str, ...]


@pytest.mark.parametrize("fate", ["older", "deleted", "one unreadable"])
def test_the_finished_descents_of_2_0_come_from_every_copy(home, fate):
    runs = {key: {"day": "2027-01-02", "charms": "ember shears"} for key in "abc"}
    (path := home / "descent" / "finished.json").parent.mkdir(parents=True)
    if fate == "one unreadable":
        path.write_text(json.dumps(runs | {"d": 7}))
    else:
        path.with_name("finished.json.bak").write_text(json.dumps(runs))
    if fate == "older":
        path.write_text(json.dumps({"a": runs["a"]}))
    profile, kind = Profile(), Kind("descent", OldRun)
    assert [run.id for run in profile.log(kind).entries] == ["a", "b", "c"]
    profile.close()
    shutil.rmtree(path.parent)
    assert [run.charms for run in Profile().log(kind).entries] == [("ember", "shears")] * 3
