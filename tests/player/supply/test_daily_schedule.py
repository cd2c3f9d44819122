import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.content.catalog import Catalog
from game.content.paths import data_root
from game.player.profile import Profile
from game.player.supply import daily_schedule, proved
from game.player.supply.daily_schedule import deal_of, deals_of, game_of
from game.player.supply.deals import DealBook
from game.player.supply.proved import read_shipped, write_shipped
from game.solver.background.process import SolverProcess
from tests.support.conformance import GAMES, reference_rules

PINNED = [
    (date.fromisoformat(day), game_id, int(deal))
    for day, game_id, deal in map(
        str.split, (Path(__file__).parents[2] / "data" / "dailies-2027.txt").read_text().splitlines()
    )
]
"""The games are those that version 1.0 gave these dates."""


def test_a_year_of_dailies_never_changes():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
    assert [(day, game_of(day), deal_of(reference_rules(game_of(day)), day)) for day in days] == PINNED


def test_every_scheduled_deal_is_shipped():
    for rules in map(reference_rules, GAMES):
        assert set(deals_of(rules)) <= read_shipped(rules).keys() and len(deals_of(rules)) >= 75


@pytest.mark.parametrize("day", [date.min, date(2025, 12, 31), date.max])
def test_any_date_has_a_daily(day):
    rules = reference_rules(game_of(day))
    assert deal_of(rules, day) in deals_of(rules)


def test_more_games_and_more_deals_change_no_daily(tmp_path, home, monkeypatch):
    levels = shutil.copytree(data_root() / "levels", tmp_path / "levels")
    (home / "levels").mkdir(parents=True)
    for folder in (levels, home / "levels"):
        shutil.copy(levels / "oberon.tmx", folder / "aardvark.tmx")
    for module in (daily_schedule, proved):
        monkeypatch.setattr(module, "data_root", lambda: tmp_path)
    daily_schedule._rows.cache_clear()
    for day, game_id, deal in PINNED[:5]:
        level = Catalog().level(game_of(day))
        shipped = read_shipped(level.rules)
        extra = shipped[deal]._replace(deal=4_000_000_000)
        write_shipped(level.rules, {extra.deal: extra} | shipped)
        assert (level.id, DealBook(Profile(), SolverProcess()).daily(level, day).deal) == (game_id, deal)
