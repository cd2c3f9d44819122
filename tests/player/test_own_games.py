"""A later release adds a game with the id of a player's level."""

import shutil

from game.content.catalog import Catalog
from game.player import own_games
from game.player.own_games import FIRST_GAMES
from game.player.profile import Profile
from tests.support.conformance import DATA
from tests.support.sample_games import BUILT_IN, played


def test_the_first_games_are_those_of_the_catalog():
    assert {game: BUILT_IN.level(game).deck.id.removesuffix("-12") for game in FIRST_GAMES} == {
        game: deck.removesuffix("-12") for game, deck in FIRST_GAMES.items()
    }


def test_the_players_level_keeps_its_record_and_its_save(home, monkeypatch):
    shutil.copytree(DATA / "folder-1.0" / "home", home)
    profile = Profile()
    profile.statistics.add(
        profile.statistics.result_of(played(), True)._replace(game="my-garden", built_in=False)
    )
    before, steps = (
        profile.statistics.summary("my-garden"),
        profile.saves.load(Catalog().level("my-garden")).game.steps,
    )
    profile.close()
    monkeypatch.setattr(own_games, "built_in_ids", lambda: {"my-garden"})
    (home / "levels" / "my-garden.tmx").rename(home / "levels" / "my-garden-custom.tmx")
    profile = Profile()
    assert (
        profile.statistics.summary("my-garden-custom"),
        profile.statistics.summary("my-garden").played,
    ) == (before, 0)
    assert profile.saves.load(Catalog().level("my-garden-custom")).game.steps == steps
    profile.statistics.add(profile.statistics.result_of(played(), True)._replace(game="my-garden"))
    profile.close()
    assert Profile().statistics.summary("my-garden").played == 1
    assert not any("set-aside" in notice for notice in profile.take_notices())
