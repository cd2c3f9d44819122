import json
from dataclasses import asdict, fields
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.player.profile import Profile
from game.player.settings import Settings, read_settings
from tests.content.samples import AWKWARD_VALUES, SAVED_AS, write
from tests.player.profiles import reopened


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


@settings(max_examples=200)
@given(name=st.sampled_from([each.name for each in fields(Settings)]), value=AWKWARD_VALUES | st.none())
def test_any_value_gives_a_setting_of_the_right_kind(name, value):
    problems = []
    read = asdict(read_settings({"rumble": False, name: value}, Path("settings.json"), problems.append))
    defaults = asdict(Settings(rumble=name == "rumble"))
    assert type(read.pop(name)) is type(defaults.pop(name))
    assert read == defaults and [error.field for error in problems] in ([], [name])
