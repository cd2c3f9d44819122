import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.content.catalog import Catalog
from game.engine.errors import UserError
from game.player import deals
from game.player.deals import DIFFICULTIES, LOW_SUPPLY, DealBook, odds
from game.player.profile import Profile
from game.player.proved import read_shipped
from game.solver.budget import Budget
from game.solver.difficulty import plain_wins
from game.solver.plan import wins
from game.solver.process import SolverProcess
from tests.conformance import GAMES
from tests.player.profiles import reopened
from tests.solver.waiting import wait_until


@pytest.fixture
def solver():
    solver = SolverProcess()
    yield solver
    solver.close()


@pytest.fixture
def level():
    return Catalog().level("the-generals")


def edited(level, **changes):
    return replace(level, rules=replace(level.rules, **changes))


def finish_searching(book):
    wait_until(lambda: book.update() or not book.searching)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_ships_deals_of_each_grade_and_its_odds(game_id):
    level = Catalog().level(game_id)
    scale, entries = read_shipped(level.rules)
    counts = Counter(entry.difficulty for entry in entries.values())
    assert len(entries) >= 200 and min(counts[difficulty] for difficulty in DIFFICULTIES) >= 60
    sample = list(entries.values())[::25]
    for entry in sample:
        assert wins(level.rules, level.rules.start(entry.deal), entry.checked(level.rules).moves)
    for entry in sample[:3]:
        assert scale.grade(plain_wins(level.rules, entry.deal, Budget(60))) == entry.difficulty
    measured = odds(level)
    assert measured.deals >= (1000 if level.rules.family == "labyrinth" else 200)
    assert 0 < measured.interval[0] < measured.winnable <= measured.interval[1] <= 1
    assert measured.median_moves >= level.rules.card_count - len(level.rules.suits)


def test_offers_need_no_solver_and_never_repeat_across_runs(level, solver):
    profile, offered = Profile(), []
    for difficulty in [*DIFFICULTIES, None] * 2:
        book = DealBook(profile, solver)
        for _ in range(10):
            proved = book.offer(level, difficulty)
            assert difficulty in (None, proved.difficulty) and book.lookup(level, proved.deal) == proved
            offered.append(proved.deal)
        profile = reopened(profile)
    assert len(set(offered)) == len(offered) and solver.pid is None


def test_a_grade_that_runs_low_is_topped_up(level, solver):
    book, offered = DealBook(Profile(), solver), set()
    for _ in range(100):
        proved = book.offer(level, "hard")
        assert proved.difficulty == "hard" and proved.deal not in offered
        offered.add(proved.deal)
        finish_searching(book)


def test_with_no_solver_the_nearest_grade_and_then_the_oldest_deals_come(level, solver):
    solver.close()
    book = DealBook(Profile(), solver)
    count = len(read_shipped(level.rules).entries)
    offers = [book.offer(level, "hard") for _ in range(count + 3)]
    assert list(dict.fromkeys(offer.difficulty for offer in offers)) == ["hard", "medium", "easy"]
    assert len(set(offers[:count])) == count and offers[count:] == offers[:3]


def test_edited_rules_get_their_own_deals_and_keep_them(level, solver):
    level, profile = edited(level, columns=6), Profile()
    book = DealBook(profile, solver)
    assert book.offer(level, "easy") is None and odds(level) is None
    finish_searching(book)
    solver.close()
    book = DealBook(reopened(profile), solver)
    offers = {book.offer(level, "easy") for _ in range(LOW_SUPPLY)}
    assert len(offers) == LOW_SUPPLY
    assert all(wins(level.rules, level.rules.start(offer.deal), offer.moves) for offer in offers)
    with pytest.raises(UserError, match="no daily deal"):
        book.daily(level, date(2030, 1, 1))


def test_the_search_gives_up_on_hopeless_rules(level, solver, monkeypatch):
    monkeypatch.setattr(deals, "ROUND_SECONDS", 0.01)
    level, book = edited(level, columns=1, rows=1), DealBook(Profile(), solver)
    assert book.offer(level) is None and book.searching
    finish_searching(book)
    assert book.offer(level) is None and not book.searching


def test_the_daily_deal_ignores_the_player_and_does_not_recur_for_months(level, solver, tmp_path):
    days = [date(2030, 1, 1) + timedelta(days) for days in range(200)]
    first, second = DealBook(Profile(), solver), DealBook(Profile(tmp_path / "other"), solver)
    second.offer(level)
    dailies = [first.daily(level, day) for day in days]
    assert dailies == [second.daily(level, day) for day in days] and len(set(dailies)) == len(days)


@pytest.mark.parametrize("found", [["5 easy d d", "6 easy nonsense", "0 hard d", "7 odd d", 8, None], "text"])
def test_a_tampered_file_offers_nothing_unproved(found, level, solver, home):
    solver.close()
    level, profile = edited(level, columns=6), Profile()
    path = home / "deals" / f"{deals.fingerprint(level.rules)}.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"offered": [[], "x", 5], "found": found}))
    book = DealBook(profile, solver)
    assert book.lookup(level, 5) is None and book.offer(level) is None
