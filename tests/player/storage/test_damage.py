"""Every stored file, spoilt in every way."""

import json
import random
import shutil

import pytest

from game.player.profile import Profile
from game.player.saves.save_format import Saved
from game.player.storage import document, lines
from tests.content.samples import SAVED_AS
from tests.player.profiles import filled, reopened, rewrite, set_aside
from tests.support.sample_games import played, record_result

SAVE, SETTINGS, RECORD = FILES = ["saves/five-trumps.json", "settings.json", "statistics.jsonl"]
DAMAGE = {
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "hole": lambda data: data[:9] + b"\xff\x00" + data[11:],
    "wrong shape": lambda data: b"[1, 2]\n",
    "too deep": lambda data: b"[" * 100_000,
}


def contents(profile, game):
    saved = profile.saves.load(game.level)
    return saved and saved.game.steps, profile.settings.theme, profile.statistics.summary().won


def assert_recovered(game, name):
    profile = Profile()
    assert contents(profile, game) == (game.steps, "neon", 3)
    profile.close()
    (notice,) = profile.take_notices()
    assert f"{name.split('/')[-1]} was damaged" in notice and "last good copy" in notice
    profile = Profile()
    assert (contents(profile, game), profile.take_notices()) == ((game.steps, "neon", 3), [])


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("way", DAMAGE)
def test_a_damaged_file_is_set_aside_and_its_last_good_copy_used(home, name, way):
    game, path = filled(), home / name
    path.write_bytes(spoilt := DAMAGE[way](path.read_bytes()))
    assert_recovered(game, name)
    assert set_aside(home) == [spoilt]


@pytest.mark.parametrize("name", FILES)
def test_an_emptied_file(home, name):
    game = filled()
    (home / name).write_bytes(b"")
    assert_recovered(game, name)


@pytest.mark.parametrize("name", FILES)
def test_a_folder_in_a_files_place(home, name):
    game = filled()
    (home / name).unlink()
    (home / name).mkdir()
    assert_recovered(game, name)


@pytest.mark.parametrize(("name", "deal"), [(SAVE, b'"deal":1'), (RECORD, b'",1,true')])
def test_one_changed_digit_is_noticed(home, name, deal):
    game, path = filled(), home / name
    path.write_bytes(path.read_bytes().replace(deal, deal.replace(b"1", b"3"), 1))
    assert_recovered(game, name)
    assert {result.deal for result in Profile().statistics.recent(None, 9)} == {1}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_backup_costs_nothing(home, name):
    game = filled()
    (home / f"{name}.bak").write_bytes(b'{"for')
    profile = Profile()
    assert (contents(profile, game), profile.take_notices()) == ((game.steps, "neon", 3), [])


@pytest.mark.parametrize("name", FILES)
def test_with_both_copies_damaged_the_rest_survives_and_play_goes_on(home, name):
    game = filled()
    (home / name).write_bytes(b"one")
    (home / f"{name}.bak").write_bytes(b"two")
    profile = Profile()
    expected = (
        None if name == SAVE else game.steps,
        "heritage" if name == SETTINGS else "neon",
        3 * (name != RECORD),
    )
    assert contents(profile, game) == expected
    profile.close()
    (notice,) = profile.take_notices()
    assert "last good copy" not in notice and sorted(set_aside(home)) == [b"one", b"two"]
    game = filled()
    assert contents(Profile(), game) == (game.steps, "neon", expected[2] + 3)


def test_a_damaged_save_that_was_never_read_is_not_overwritten_unseen(home):
    game = filled()
    (home / SAVE).write_bytes(b"spoilt")
    profile = Profile()
    profile.saves.store(Saved(game))
    profile.close()
    assert (set_aside(home), len(profile.take_notices())) == ([b"spoilt"], 1)


def test_two_copies_of_the_record_mend_each_other_in_order(home):
    filled()
    before = Profile().statistics.recent(None, 9)
    first, second, third = (home / RECORD).read_bytes().splitlines(keepends=True)
    (home / RECORD).write_bytes(b"x" + first + second + third)
    (home / f"{RECORD}.bak").write_bytes(first + second + third[:40])
    assert Profile().statistics.recent(None, 9) == before


def test_a_torn_last_line_does_not_spoil_the_next_result(home):
    filled()
    for name in (RECORD, f"{RECORD}.bak"):
        (home / name).write_bytes((home / name).read_bytes()[:-20])
    profile = Profile()
    record_result(profile.statistics, played(), won=True)
    assert reopened(profile).statistics.summary().won == 3


def test_a_lost_record_comes_back_from_its_copy(home):
    game = filled()
    (home / RECORD).unlink()
    assert_recovered(game, RECORD)


def test_a_folder_deleted_during_play_is_made_again(home):
    game, profile = filled(), Profile()
    shutil.rmtree(home)
    profile.saves.store(Saved(game))
    assert reopened(profile).saves.load(game.level).game.steps == game.steps


def test_files_from_a_newer_release_are_left_untouched(home):
    game = filled()
    for name in (SAVE, SETTINGS):
        rewrite(home / name, format=2, moves={"new": "shape"})
    future = json.dumps({"format": 2, "shape": "new"}).encode() + b"\n"
    (home / RECORD).write_bytes(future + (home / RECORD).read_bytes())
    before = {name: (home / name).read_bytes() for name in (*FILES, f"{SAVE}.bak")}
    profile = Profile()
    assert contents(profile, game) == (None, "heritage", 3)
    profile.saves.store(Saved(game))
    profile.flush()
    profile.saves.discard(game.level)
    profile.settings.muted = True
    profile.close()
    assert ["newer release" in notice for notice in profile.take_notices()] == [True] * 3
    assert {name: (home / name).read_bytes() for name in before} == before
    assert set_aside(home) == []


@pytest.mark.parametrize("way", [way for way in SAVED_AS if "no mark" not in way])
def test_a_record_saved_by_an_editor_is_whole(home, way):
    filled()
    (home / f"{RECORD}.bak").unlink()
    (home / RECORD).write_bytes(SAVED_AS[way]((home / RECORD).read_text("utf-8")))
    profile = Profile()
    assert profile.statistics.summary().won == 3
    profile.close()
    assert profile.take_notices() == []


def test_zeros_at_the_start_of_the_record_cost_only_their_line(home):
    filled()
    (home / f"{RECORD}.bak").unlink()
    (home / RECORD).write_bytes(bytes(16) + (home / RECORD).read_bytes()[16:])
    assert Profile().statistics.summary().won == 2


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_its_limit_is_kept_and_the_limit_named(home, name, monkeypatch):
    game = filled()
    monkeypatch.setattr(lines, "MAX_STATISTICS_BYTES", 2**20)
    monkeypatch.setattr(document, "MAX_DOCUMENT_BYTES", 2**20)
    (home / name).write_bytes(large := (home / name).read_bytes() + b"\n" * 2**20)
    profile = Profile()
    assert contents(profile, game) == (game.steps, "neon", 3)
    profile.close()
    (notice,) = profile.take_notices()
    assert "is larger than the limit of 1 MB" in notice and "was damaged" not in notice
    assert set_aside(home) == [large]
