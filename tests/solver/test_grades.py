import math
from dataclasses import replace
from random import Random

import pytest

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.solver.grading import grades
from game.solver.grading.difficulty import DIFFICULTIES
from game.solver.grading.graded_search import find_graded_deals
from game.solver.grading.grades import assess, needs_no_guess
from game.solver.grading.players import blind_losses, greedy_wins
from game.solver.search.budget import Budget
from game.solver.search.fewest import count_builds
from game.solver.search.plan import wins
from game.solver.solve import solve
from game.solver.strategy import casual_player
from tests.support.conformance import reference_rules

SMALL = LabyrinthRules((10, 10, 10), 4, 8)
VARIANTS = [
    SMALL,
    replace(SMALL, building="never", columns=6),
    replace(SMALL, building="always"),
    replace(SMALL, empty_rank=10, refill="opening", build_on="ends"),
    FortyThievesRules((5, 5), 3, 3),
]


def tidy_share(rules, deals):
    random, tidy = Random(9), []
    for proved in deals:
        player = casual_player(rules, rules.start(proved.deal))
        for _ in range(20):
            win = player.attempt(random)
            tidy.append(win is not None and win.is_tidy(Budget(math.inf)))
    return sum(tidy) / len(tidy)


@pytest.mark.parametrize("rules", VARIANTS)
def test_found_deals_keep_their_promises_with_other_seeds(rules):
    found = {grade: find_graded_deals(rules, (grade,), 3, 1, Budget(60)) for grade in DIFFICULTIES}
    for grade, deals in found.items():
        assert [proved.difficulty for proved in deals] == [grade] * 3
        for proved in deals:
            state = rules.start(proved.deal)
            assert wins(rules, state, proved.moves)
            assert proved.par == (count_builds(proved.moves) if proved.face_up else None)
            if grade == "hard":
                assert proved.face_up and greedy_wins(rules, state, proved.par, seed=77) <= 2
            elif rules.family == "labyrinth" and not proved.face_up:
                assert blind_losses(rules, state, seed=77) <= 1
    assert tidy_share(rules, found["easy"]) > 0.75 > tidy_share(rules, found["medium"])


def test_a_deal_that_the_first_obvious_move_loses_is_never_dealt_face_down():
    rules = reference_rules("relaxed-labyrinth")
    assert solve(rules, rules.start(265), 60).verdict == "winnable"
    assert assess(rules, 265, ("easy", "medium"), Budget(60)) is None
    assert assess(rules, 265, DIFFICULTIES, Budget(60)).face_up


def test_following_every_blind_choice_agrees_with_sampling_them(monkeypatch):
    def verdicts():
        return [needs_no_guess(SMALL, SMALL.start(deal), Random(1), Budget(60)) for deal in range(1, 30)]

    followed = verdicts()
    monkeypatch.setattr(grades, "_BLIND_POSITIONS", 0)
    assert followed == verdicts() and set(followed) == {True, False}


def test_the_search_gives_up_on_hopeless_rules():
    assert find_graded_deals(LabyrinthRules((40,), 1, 2, "never"), DIFFICULTIES, 1, 1, Budget(0.05)) == []
