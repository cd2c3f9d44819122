import json
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.content.catalog import Catalog
from game.engine.errors import UserError
from game.player.profile import Profile
from game.player.supply import deals
from game.player.supply.daily_schedule import game_of
from game.player.supply.deals import LOW_SUPPLY, DealBook
from game.player.supply.proved import DealLine, odds, parse_entries, read_shipped
from game.solver.background.process import SolverProcess
from game.solver.grading.difficulty import DIFFICULTIES
from game.solver.grading.players import blind_losses, greedy_wins
from game.solver.search.fewest import count_builds
from game.solver.search.plan import wins
from game.solver.solve import solve
from tests.player.profiles import reopened
from tests.solver.waiting import wait_until
from tests.support.conformance import GAMES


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
    entries = read_shipped(level.rules).values()
    counts = Counter(entry.difficulty for entry in entries)
    assert min(counts[difficulty] for difficulty in DIFFICULTIES) >= 50
    face_up = {"hard", "medium"} if game_id in ("labyrinth", "vidal-du") else {"hard"}
    assert all(entry.face_up == (entry.par is not None) == (entry.difficulty in face_up) for entry in entries)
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
    for _ in range(60):
        proved = book.offer(level, "hard")
        assert proved.difficulty == "hard" and proved.deal not in offered
        assert proved.face_up and proved.par == count_builds(proved.moves)
        assert greedy_wins(level.rules, level.rules.start(proved.deal), proved.par) <= 2
        offered.add(proved.deal)
        finish_searching(book)


def test_with_no_solver_the_nearest_grade_and_then_the_oldest_deals_come(level, solver):
    solver.close()
    book = DealBook(Profile(), solver)
    count = len(read_shipped(level.rules))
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
    assert all(
        offer.face_up or blind_losses(level.rules, level.rules.start(offer.deal)) <= 1 for offer in offers
    )
    with pytest.raises(UserError, match="no daily deal"):
        book.daily(level, date(2030, 1, 1))


def test_the_search_gives_up_on_hopeless_rules(level, solver, monkeypatch):
    monkeypatch.setattr(deals, "ROUND_SECONDS", 0.01)
    level, book = edited(level, columns=1, rows=1), DealBook(Profile(), solver)
    assert book.offer(level) is None and book.searching
    finish_searching(book)
    assert book.offer(level) is None and not book.searching


def test_the_daily_deal_ignores_the_player_and_does_not_recur_for_years(level, solver, tmp_path):
    days = [date(2030, 1, 1) + timedelta(days) for days in range(3650)]
    days = [day for day in days if game_of(day) == level.id]
    first, second = DealBook(Profile(), solver), DealBook(Profile(tmp_path / "other"), solver)
    second.offer(level)
    dailies = [first.daily(level, day) for day in days]
    assert dailies == [second.daily(level, day) for day in days] and len(set(dailies)) == len(days)


def store(home, level, **document):
    path = home / "deals" / f"{deals.fingerprint(level.rules)}.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(document))


@pytest.mark.parametrize(
    "lines", [["5 easy d d", "6 easy nonsense", "0 hard d", "7 odd d", "9 hard par=x d", 8, None], "text"]
)
def test_a_tampered_file_offers_nothing_unproved(lines, level, solver, home):
    solver.close()
    level = edited(level, columns=6)
    store(home, level, offered=[[], "x", 5, 6, 9], found=lines, graded=lines)
    book = DealBook(Profile(), solver)
    assert book.lookup(level, 5) is None and book.offer(level) is None


def test_an_entry_keeps_its_par_as_text_and_its_line_must_make_it(level):
    entry = next(entry for entry in read_shipped(level.rules).values() if entry.face_up)
    for written in (entry._replace(par_proved=True), entry._replace(par_proved=False)):
        assert parse_entries([str(written)]) == {entry.deal: written}
        assert DealLine.of(written.checked(level.rules)) == written
    assert entry._replace(par=entry.par + 1).checked(level.rules) is None


def test_deals_that_version_1_found_are_offered_only_with_a_grade_that_they_earn(solver, home, monkeypatch):
    solver.close()
    monkeypatch.setattr(deals, "_REGRADING_SECONDS", 60)
    level = edited(Catalog().level("labyrinth"), rows=7)
    rules, lines = level.rules, {}
    for deal in range(1, 200):
        if moves := solve(rules, rules.start(deal), 60).moves:
            lines[deal] = " ".join(map(str, moves))
    store(home, level, offered=[], found=[f"{deal} easy {line}" for deal, line in lines.items()])
    book = DealBook(Profile(), solver)
    offers = {book.offer(level) for _ in lines}
    assert {"easy", "hard"} <= {offer.difficulty for offer in offers}
    assert all(offer.face_up == (blind_losses(rules, rules.start(offer.deal)) > 1) for offer in offers)
    assert all(book.lookup(level, deal) for deal in lines)
