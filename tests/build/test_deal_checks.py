import pytest

from build.deals.checks import broken_promise
from game.player.supply.proved import DealLine, read_shipped
from game.solver.search.fewest import count_builds
from game.solver.solve import solve
from tests.support.conformance import GAMES, reference_rules


@pytest.mark.parametrize("game_id", GAMES)
def test_a_sample_of_the_shipped_deals_keeps_its_promises(game_id):
    rules = reference_rules(game_id)
    sample = list(read_shipped(rules).values())[30:33]
    assert [entry.difficulty for entry in sample] == ["easy", "medium", "hard"]
    assert [broken_promise(rules, entry, seed=5) for entry in sample] == [None] * 3


def test_each_broken_promise_is_named():
    rules = reference_rules("relaxed-labyrinth")
    guess = DealLine(265, "easy", " ".join(map(str, solve(rules, rules.start(265), 60).moves)))
    assert "blind player loses 20" in broken_promise(rules, guess, 1)
    assert "face down" in broken_promise(rules, guess._replace(difficulty="hard"), 1)
    assert "does not win" in broken_promise(rules, guess._replace(deal=266), 1)

    rules = reference_rules("three-trumps")
    easy = next(iter(read_shipped(rules).values()))
    soft = easy._replace(difficulty="hard", face_up=True, par=count_builds(easy.checked(rules).moves))
    assert "greedy player makes par" in broken_promise(rules, soft, 1)
