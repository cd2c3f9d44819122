import json
from dataclasses import asdict, fields
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.player.profile import Profile
from game.player.settings import Settings, read_settings
from tests.content.samples import AWKWARD_VALUES, MAP, SAVED_AS, write
from tests.player.profiles import reopened, set_aside


def test_a_first_run_has_the_defaults_and_writes_nothing(home):
    profile = Profile()
    assert (profile.settings, profile.saves.summaries(), profile.statistics.summary().played) == (
        Settings(),
        [],
        0,
    )
    profile.close()
    assert profile.take_notices() == [] and not home.exists()


def test_changes_are_kept_even_those_made_in_place():
    profile = Profile()
    profile.settings.window_size, profile.settings.volume = (800, 600), 0
    profile.settings.key_bindings["undo"] = ["u"]
    profile.save_settings()
    profile.settings.key_bindings["undo"].append("é")
    profile.save_settings()
    assert reopened(profile).settings == Settings(
        window_size=(800, 600), volume=0, key_bindings={"undo": ["u", "é"]}
    )


def test_a_bad_value_falls_back_alone_and_unknown_keys_survive(home):
    path = write(home / "settings.json", '{"format": 1, "volume": 7, "theme": "neon", "future": {"a": [1]}}')
    profile = Profile()
    assert profile.settings == Settings(theme="neon")
    (notice,) = profile.take_notices()
    assert "settings.json: volume: should be a number from 0 to 1, not '7'" in notice
    profile.settings.muted = True
    assert reopened(profile).take_notices() == []
    assert json.loads(path.read_bytes()) == {
        "format": 1,
        "volume": 0.7,
        "theme": "neon",
        "future": {"a": [1]},
        "muted": True,
    }


@pytest.mark.parametrize("way", SAVED_AS)
def test_settings_typed_by_hand(home, way):
    text = '{\n"volume": " 0.5",\n"Muted": "Yes", "difficulty": "HARD ", "window_size": ["800", 600.0]\n}'
    write(home / "settings.json", SAVED_AS[way](text))
    profile = Profile()
    assert profile.settings == Settings(volume=0.5, muted=True, difficulty="hard", window_size=(800, 600))
    profile.settings.muted = False
    assert reopened(profile).settings.muted is False


def test_two_copies_keep_each_others_changes():
    first, second = Profile(), Profile()
    first.settings.theme, second.settings.muted = "clear", True
    first.close()
    assert reopened(second).settings == Settings(theme="clear", muted=True)


def test_two_copies_keep_each_others_entries_in_a_list_or_table(home):
    start = {
        "favourites": ["Oberon", "omiya"],
        "recent": ["omiya", "oberon"],
        "key_bindings": {"deal": ["x"]},
    }
    write(home / "settings.json", json.dumps(start))
    first, second = Profile(), Profile()
    first.settings.favourites = ["omiya", "titania"]
    first.settings.recent = ["oberon", "omiya"]
    first.settings.seen.append("one")
    first.settings.key_bindings = {"undo": ["u"]}
    first.close()
    second.settings.favourites.append("santali")
    second.settings.recent.insert(0, "santali")
    second.settings.seen.append("two")
    second.settings.key_bindings["hint"] = ["j"]
    second.save_settings()
    second.settings.favourites.append("punjabi")
    after = reopened(second).settings
    assert after.favourites == ["omiya", "titania", "santali", "punjabi"]
    assert after.recent == ["santali", "oberon", "omiya"]
    assert (sorted(after.seen), after.key_bindings) == (["one", "two"], {"undo": ["u"], "hint": ["j"]})


@settings(max_examples=25)
@given(turns=st.lists(st.tuples(st.integers(0, 1), st.integers(0, 2), st.booleans()), max_size=12))
def test_entries_that_two_copies_add_and_remove_in_any_order(tmp_path_factory, turns):
    home = tmp_path_factory.mktemp("home")
    copies = Profile(home), Profile(home)
    for who, entry, wait in turns:
        copy = copies[who]
        copy.settings.seen = sorted(set(copy.settings.seen) ^ {f"{who}-{entry}"})
        copy.save_settings()
        if wait:
            copy.flush()
    for copy in copies:
        copy.close()
    assert sorted(Profile(home).settings.seen) == copies[0].settings.seen + copies[1].settings.seen


def test_games_may_be_written_by_name(home):
    write(home / "levels" / "mine.tmx", MAP)
    names = ["Santali", " NAPOLEON'S FORTY", "santali", "Château 迷路"]
    write(home / "settings.json", json.dumps({"favourites": names, "recent": "Triple Line"}))
    profile = Profile()
    assert profile.settings == Settings(
        favourites=["santali", "napoleons-forty", "mine"], recent=["triple-line"]
    )
    assert profile.take_notices() == []


def test_an_unknown_game_is_named_once_and_kept(home):
    write(home / "settings.json", '{"favourites": ["santli"], "recent": ["played-by-path", "Obron"]}')
    profile = Profile()
    first, second = profile.take_notices()
    assert "'santli'" in first and "'Obron'" in second
    profile = reopened(profile)
    assert (profile.settings.favourites, profile.take_notices()) == (["santli"], [])


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (b'"muted": true,', "line 3: has a comma after the last entry"),
        (b'"seen": ["a",\n]', "line 3: has a comma after the last entry"),
        (b'"muted": True', "line 3: is not valid JSON"),
        ('"muted":\u00a0true'.encode(), "line 3: has a non-breaking space"),
        ('"seen": ["é"]'.encode("cp1252"), "line 3: is not UTF-8 text"),
    ],
)
def test_a_slip_with_no_good_copy_is_named_and_left_to_be_mended(home, slip, message):
    path = write(home / "settings.json", typed := b'{\n"theme": "neon",\n%s\n}' % slip)
    profile = Profile()
    profile.settings.recent = ["oberon"]
    profile.save_settings()
    profile.flush()
    (notice,) = profile.take_notices()
    assert message in notice and (path.read_bytes(), set_aside(home)) == (typed, [])
    write(path, '{"theme": "neon", "recent": ["omiya"]}')
    profile.settings.volume = 0.5
    assert reopened(profile).settings == Settings(theme="neon", volume=0.5, recent=["oberon", "omiya"])


def test_a_slip_made_while_the_game_is_open_is_not_written_over(home):
    profile = Profile()
    path = write(home / "settings.json", '{"theme": "neon",}')
    profile.settings.muted = True
    profile.close()
    assert path.read_bytes() == b'{"theme": "neon",}' and "line 1" in profile.take_notices()[0]


def test_half_a_surrogate_pair_never_becomes_a_setting(home):
    write(home / "settings.json", '{"key_bindings": {"undo": ["\\ud800"]}}')
    profile = Profile()
    assert profile.settings == Settings() and b"key_bindings" in profile.take_notices()[0].encode()


@settings(max_examples=200)
@given(name=st.sampled_from([each.name for each in fields(Settings)]), value=AWKWARD_VALUES | st.none())
def test_any_value_gives_a_setting_of_the_right_kind(name, value):
    problems = []
    read = asdict(read_settings({"rumble": False, name: value}, Path("settings.json"), problems.append))
    defaults = asdict(Settings(rumble=name == "rumble"))
    assert type(read.pop(name)) is type(defaults.pop(name))
    assert read == defaults and [error.field for error in problems] in ([], [name])
