"""What release 1.0 offered keeps working, and what it stored opens whole.

Release 1.0 itself made the data that these tests read, so that data is never made again.
"""

import json
import shutil
from dataclasses import asdict
from datetime import date

import pytest

from game.cli.main import main
from game.content.catalog import Catalog
from game.content.levels.fingerprint import fingerprint
from game.engine.position import describe
from game.player.dealer import Dealer
from game.player.profile import Profile
from tests.support.conformance import DATA

FOLDER = DATA / "folder-1.0" / "home"
AS_READ = json.loads((DATA / "folder-1.0" / "as-read-by-1.0.json").read_bytes())


@pytest.fixture
def profile(home):
    shutil.copytree(FOLDER, home)
    profile = Profile()
    yield profile
    profile.close()
    assert profile.take_notices() == [] and not (home / "set-aside").exists()


@pytest.fixture
def dealer(profile):
    dealer = Dealer(profile)
    yield dealer
    dealer.close()


@pytest.mark.parametrize("expected", AS_READ["saves"], ids=lambda save: save["game"])
def test_every_save_resumes_where_it_was(profile, expected):
    saved = profile.saves.load(Catalog().level(expected["game"]), "arcade" if expected["arcade"] else "")
    game, run = saved.game, saved.arcade
    assert expected == {
        "game": game.level.id,
        "deal": game.deal,
        "played": game.played,
        "steps": len(game.steps),
        "seconds": game.seconds,
        "helped": game.helped,
        "daily": saved.daily and str(saved.daily),
        "arcade": run and [run.board, run.banked, run.elapsed],
        "position": describe(game.rules, game.state),
    }


def test_the_commands_find_every_save_and_no_fault(profile, home, capsys):
    assert main(["saves", "--json"]) == 0
    listed = [
        (each["game"], each["deal"], len(each["moves"])) for each in json.loads(capsys.readouterr().out)
    ]
    assert sorted(listed) == sorted((each["game"], each["deal"], each["played"]) for each in AS_READ["saves"])
    for pattern in ("settings.json", "saves/*.json", "levels/*", "decks/*"):
        assert {main(["check", str(path)]) for path in home.glob(pattern)} == {0}
    assert capsys.readouterr().err == ""


def test_every_setting_is_kept(profile):
    assert json.loads(json.dumps(asdict(profile.settings))).items() >= AS_READ["settings"].items()


def test_every_result_is_kept(profile):
    record = profile.statistics
    for game_id, figures in AS_READ["summaries"].items():
        assert {name: getattr(record.summary(game_id), name) for name in figures} == figures
    assert [[run.score, run.board] for run in record.high_scores("festivities")] == AS_READ["high_scores"]
    assert record.daily_won(date(2026, 12, 24)) and not record.daily_won(date(2026, 12, 25))


def test_the_players_own_game_keeps_its_deck_and_the_deals_found_for_it(dealer):
    catalog = Catalog()
    level = catalog.level("Walled Garden")
    assert (level.id, level.deck.name, catalog.problems) == ("my-garden", "Garden", [])
    stored = json.loads((FOLDER / "deals" / f"{fingerprint(level.rules)}.json").read_bytes())
    found = {int(deal): grade for deal, grade, *_ in map(str.split, stored["found"])}
    assert found and {deal: dealer.book.lookup(level, deal).difficulty for deal in found} == found
    assert dealer.book.offer(level).deal in found.keys() - stored["offered"]
