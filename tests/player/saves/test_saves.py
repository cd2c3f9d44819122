import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.content.files.limits import MAX_SAVED_MOVES
from game.engine.moves import DEAL
from game.player.play.game import Game
from game.player.play.time_attack import ArcadeRun
from game.player.profile import Profile
from game.player.saves import slots as saves_module
from game.player.saves.save_format import Notation, Saved, replay, to_json
from game.player.storage.encoding import decode, encode
from tests.content.samples import AWKWARD_VALUES, MAP, SAVED_AS, damaged, write
from tests.player.profiles import filled, reopened, rewrite, set_aside
from tests.support.sample_games import BUILT_IN, played, winning_line

SAVE = "saves/five-trumps.json"


@pytest.mark.parametrize("game_id", ["open-santali", "triple-line"])
def test_everything_about_a_game_comes_back(game_id):
    deal, line = winning_line(game_id)
    game, run, profile = Game(BUILT_IN.level(game_id), deal), ArcadeRun(3, 900, 12.5), Profile()
    for number, move in enumerate(line[:60]):
        game.play(move, automatic=number % 3 == 2)
    game.undo(), game.undo()
    game.seconds, game.helped = 81.25, True
    profile.saves.store(Saved(game, run, date(2030, 1, 31)), "arcade")
    saved = reopened(profile).saves.load(game.level, "arcade")
    assert vars(saved.game) == vars(game)
    assert (saved.arcade, saved.daily) == (run, date(2030, 1, 31))


def test_saves_are_separate_and_listed_newest_first(tmp_path, home):
    write(home / "levels" / "own.tmx", MAP)
    own, outside = Catalog().level("own"), Catalog().level(write(tmp_path / "away.tmx", MAP))
    profile, classic = Profile(), played(moves=4)
    classic.undo()
    for game, run in [
        (Game(own, 8), None),
        (classic, None),
        (Game(outside, 9), None),
        (played(moves=2), ArcadeRun()),
    ]:
        profile.saves.store(Saved(game, run), "arcade" if run else "")
    expected = [
        ("five-trumps", 2, True),
        (outside.path, 0, False),
        ("five-trumps", 3, False),
        ("own", 0, False),
    ]
    for view in (profile, reopened(profile)):
        assert [(each.level, each.played, each.arcade) for each in view.saves.summaries()] == expected
    view.saves.discard(classic.level, "arcade")
    assert view.saves.load(classic.level, "arcade") is None
    view = reopened(view)
    assert view.saves.load(classic.level, "arcade") is None
    assert view.saves.load(classic.level).game.moves == classic.moves
    assert not list(home.glob("saves/*arcade*"))


@given(
    actions=st.lists(
        st.sampled_from(["play", "play", "automatic", "undo", "redo", "new", "save"]), max_size=30
    )
)
@settings(max_examples=60)
def test_notation_kept_up_to_date_equals_notation_made_afresh(actions):
    notation, game = Notation(), played("triple-line", 0)
    for number, action in enumerate([*actions, "save"]):
        if action in ("play", "automatic"):
            legal = game.rules.legal_moves(game.state)
            game.play(legal[number % len(legal)], action == "automatic")
        elif action == "new":
            game = played("triple-line", number)
        elif action == "save":
            assert notation.of(game) == Notation().of(game)
        else:
            getattr(game, action)()


@pytest.mark.parametrize("reopen", [True, False])
def test_a_save_under_other_rules_is_set_aside(home, reopen):
    profile, game = Profile(), played(moves=5)
    profile.saves.store(Saved(game))
    profile = reopened(profile) if reopen else profile
    assert profile.saves.load(replace(game.level, rules=replace(game.rules, rows=9))) is None
    (notice,) = profile.take_notices()
    assert "The rules of Five Trumps have changed" in notice and "set-aside" in notice
    assert reopened(profile).saves.summaries() == []
    assert {len(json.loads(data)["moves"]) for data in set_aside(home)} == {5}


def test_moving_piles_or_renaming_a_level_keeps_its_save():
    game = filled()
    moved = replace(game.level, name="Other", layout=BUILT_IN.level("five-trumps-ii").layout)
    assert Profile().saves.load(moved).game.state == game.state


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": ["d", "t1-t1"], "played": 1}, "move 2: t1-t1 is not legal"),
        ({"moves": ["d"] * (MAX_SAVED_MOVES + 1)}, "the limit is 50,000"),
        ({"played": 6}, "played: should be a whole number from 0 to 5"),
        ({"deal": 0}, "deal: should be"),
    ],
)
def test_a_save_that_does_not_replay_gives_way_to_its_last_good_copy(home, changes, cause):
    game = filled()
    rewrite(home / SAVE, **changes)
    profile = Profile()
    assert profile.saves.load(game.level).game.steps == game.steps
    assert cause in profile.take_notices()[0]


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_save_that_an_editor_has_laid_out_again_still_loads(home, way):
    game = filled()
    write(home / SAVE, SAVED_AS[way](json.dumps(json.loads((home / SAVE).read_bytes()), indent=4)))
    profile = Profile()
    assert (profile.saves.load(game.level).game.steps, profile.take_notices()) == (game.steps, [])


def test_a_game_past_the_move_limit_keeps_its_last_save(monkeypatch):
    monkeypatch.setattr(saves_module, "MAX_SAVED_MOVES", 2)
    profile, game = Profile(), played("triple-line", 0)
    for _ in range(4):
        game.play(DEAL)
        profile.saves.store(Saved(game))
    assert len(profile.take_notices()) == 1
    assert reopened(profile).saves.load(game.level).game.played == 2


def test_a_stray_copy_of_a_save_is_not_listed(home):
    filled()
    write(home / "saves" / "five-trumps (1).json", (home / SAVE).read_bytes())
    assert len(Profile().saves.summaries()) == 1


GAME = played(moves=8)
FIELDS = to_json(Saved(GAME, ArcadeRun(id="run"), date(2030, 1, 31)), Notation(), None, 1.0) | {"id": "game"}


@settings(max_examples=200)
@given(data=damaged(encode(FIELDS, sealed=True)))
def test_damaged_bytes_give_the_same_game_or_a_clear_error(data):
    try:
        game = replay(decode(data, GAME.level.path), GAME.level.path, GAME.level).game
    except DataError as error:
        assert str(error).isprintable()
    else:
        assert game.steps == GAME.steps


@settings(max_examples=300)
@given(key=st.sampled_from([*FIELDS, "format", "checksum"]), value=AWKWARD_VALUES | st.none())
def test_an_awkward_field_gives_a_game_or_a_clear_error(key, value):
    data = json.dumps(FIELDS | {key: value}).encode()
    try:
        saved = replay(decode(data, GAME.level.path), GAME.level.path, GAME.level)
    except DataError as error:
        assert str(error).isprintable() and len(error.cause) < 500
    else:
        assert 0 <= saved.game.played <= len(saved.game.steps) and saved.game.seconds >= 0
        assert saved.arcade is None or (saved.arcade.board >= 1 and 0 <= saved.arcade.elapsed <= 10**12)


@pytest.mark.parametrize(("theirs", "kept"), [(3, [5]), (8, [8]), (None, [5, 4])])
def test_a_conflict_copy_of_a_save_loses_no_play(home, tmp_path, theirs, kept):
    ours, other = played(moves=5), played(moves=theirs or 4)
    other.id = ours.id if theirs else other.id
    for folder, game in ((home, ours), (tmp_path / "other", other)):
        profile = Profile(folder)
        profile.saves.store(Saved(game))
        profile.close()
    (tmp_path / "other/saves/five-trumps.json").rename(home / "saves/five-trumps (conflicted copy).json")
    for _ in range(2):
        profile = Profile()
        assert sorted((save.played for save in profile.saves.summaries()), reverse=True) == kept
        profile.close()
