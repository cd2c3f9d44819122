import json
import shutil

import pytest

from game.cli.main import main
from game.content.catalog import Catalog
from game.player.play.game import Game
from game.player.profile import Profile
from game.player.saves.save_format import Saved
from tests.content.samples import MAP, write
from tests.player.profiles import filled, rewrite
from tests.support.conformance import DATA
from tests.support.sample_games import played


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main(words) == 0
        return capsys.readouterr()

    return run


def test_before_any_play(run, home):
    assert json.loads(run("saves", "--json").out) == []
    assert json.loads(run("stats", "--json").out)["played"] == 0
    assert run("saves").out.startswith("No games") and run("stats").out.startswith("No games")
    assert not home.exists()


def test_saves_lists_the_moves_played_and_not_undone(run, home):
    shutil.copytree(DATA / "format-1", home)
    arcade, classic = json.loads(run("saves", "--json").out)
    assert (arcade["game"], arcade["arcade"]) == ("five-trumps-i", True)
    assert (classic["game"], classic["deal"]) == ("triple-line", 1)
    assert classic["moves"] == list(map(str, played("triple-line", 9).moves))
    assert run("saves").out.splitlines()[1].split()[:6] == ["triple-line", "deal", "1", "9", "moves", "1:23"]


def test_saves_lists_nothing_that_does_not_replay(run, home):
    game = filled()
    rewrite(home / "saves" / "five-trumps.json", moves=["t1-t1"], played=1)
    out, err = run("saves", "--json")
    assert json.loads(out)[0]["moves"] == list(map(str, game.moves)) and "was damaged" in err


def test_a_save_is_kept_while_its_level_is_missing(run, home):
    path, profile = write(home / "levels" / "own.tmx", MAP), Profile()
    profile.saves.store(Saved(Game(Catalog().level("own"), 7)))
    profile.close()
    path.unlink()
    assert "is kept, but cannot be opened" in run("saves").err
    write(path, MAP)
    assert Profile().saves.load(Catalog().level("own")).game.deal == 7


def test_stats(run, home):
    shutil.copytree(DATA / "format-1", home)
    report = json.loads(run("stats", "--json").out)
    assert (report["played"], report["won"], report["games"]["five-trumps"]["best_time"]) == (3, 2, 120.0)
    assert report["arcade"]["five-trumps"][0]["score"] == 4200
    assert run("stats").out.splitlines()[1].split()[:7] == ["five-trumps", "3", "2", "1", "2", "2", "2:00"]
