"""The blind and greedy players, against plain versions that know only the engine."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, HOME, is_build
from game.solver.grading.players import BlindPlayer, blind_losses, greedy_wins
from game.solver.search.greedy import GreedyPlayer
from game.solver.search.plan import wins
from game.solver.solve import solve
from game.solver.strategy import table_for

RELAXED = LabyrinthRules((13,) * 4, 8, 6)
SMALL = LabyrinthRules((7, 7, 7, 5), 4, 5)
THIEVES = FortyThievesRules((5,) * 3, 5, 2)
VARIANTS = [
    SMALL,
    replace(SMALL, building="never"),
    replace(SMALL, building="always"),
    replace(SMALL, empty_rank=7),
    replace(SMALL, building="always", refill="opening", build_on="ends"),
    THIEVES,
    replace(THIEVES, build="any-suit"),
    replace(THIEVES, spaces="waste", redeals=1),
    replace(THIEVES, spaces="waste", base="dealt"),
]


def blind_moves(rules, state):
    legal = rules.legal_moves(state)
    return (
        [move for move in legal if move.target == HOME]
        or [move for move in legal if is_build(move) and state.stack_at(move.target)]
        or [move for move in legal if move == DEAL]
    )


@cache
def cascades(rules, state):
    """How many cards go home, in each order of sending them; twins can make the orders differ."""
    moves = rules.home_moves(state)
    if rules.family == "labyrinth":
        moves = moves[:1]
    return {1 + rest for move in moves for rest in cascades(rules, rules.apply(state, move)[0])} or {0}


def greedy_moves(rules, state):
    """None where the best build depends on which twin goes home first."""
    legal = rules.legal_moves(state)
    if homes := [move for move in legal if move.target == HOME]:
        return homes
    gains = {move: cascades(rules, rules.apply(state, move)[0]) for move in legal if is_build(move)}
    if any(len(gain) > 1 for gain in gains.values()):
        return None
    if most := max(map(max, gains.values()), default=0):
        return [move for move, gain in gains.items() if gain == {most}]
    return [DEAL] if DEAL in legal else legal


def outcomes(rules, state, moves):
    return Counter(table_for(rules, rules.apply(state, move)[0]).root[:2] for move in moves)


@pytest.mark.parametrize("rules", VARIANTS)
def test_both_players_choose_among_the_moves_that_their_descriptions_give(rules):
    compared = 0
    for deal in range(1, 6):
        state, random = rules.start(deal), Random(deal)
        for _ in range(60):
            if not (legal := rules.legal_moves(state)):
                break
            table = table_for(rules, state)
            for plays, moves in (
                (BlindPlayer(table).choices(table.root), blind_moves(rules, state)),
                (GreedyPlayer(table).choices(table.root, True)[0], greedy_moves(rules, state)),
            ):
                if moves is not None:
                    reached = Counter(table.after(table.root, play)[:2] for play in plays)
                    assert reached == outcomes(rules, state, moves)
                    compared += 1
            state = rules.apply(state, random.choice(moves or legal))[0]
    assert compared > 150


@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("shrewd", [False, True])
def test_a_greedy_win_is_a_real_one_within_par(rules, shrewd):
    won = 0
    for deal in range(1, 60):
        table = table_for(rules, rules.start(deal))
        if line := GreedyPlayer(table, shrewd).attempt(Random(deal), 12):
            moves = table.as_moves(line)
            assert wins(rules, rules.start(deal), moves) and sum(map(is_build, moves)) <= 12
            won += 1
    assert won


def test_the_greedy_player_may_spend_all_its_builds_and_no_more():
    spent = set()
    for deal in range(1, 400):
        table = table_for(SMALL, SMALL.start(deal))
        line = GreedyPlayer(table).attempt(Random(0), 99)
        if line and (builds := sum(map(is_build, table.as_moves(line)))):
            assert [greedy_wins(SMALL, SMALL.start(deal), par, 1) for par in (builds - 1, builds)] == [0, 1]
            spent.add(builds)
    assert len(spent) > 2


def test_the_blind_player_loses_as_often_as_a_plain_one():
    def plain_losses(deal):
        random, losses = Random(deal), 0
        for _ in range(10):
            state = RELAXED.start(deal)
            while state.stock and (moves := blind_moves(RELAXED, state)):
                state = RELAXED.apply(state, random.choice(moves))[0]
            losses += solve(RELAXED, state, 60).verdict != "winnable"
        return losses

    pairs = [(blind_losses(RELAXED, RELAXED.start(deal), 10), plain_losses(deal)) for deal in range(1, 31)]
    assert {(0, 0), (10, 10)} <= set(pairs) and all(abs(ours - plain) <= 5 for ours, plain in pairs)
    assert blind_losses(RELAXED, RELAXED.start(265)) == 20


def test_the_blind_player_does_not_shuttle_a_card_between_twins_for_ever():
    rules = replace(THIEVES, build="any-suit")
    assert sum(blind_losses(rules, rules.start(deal), 2) == 0 for deal in range(1, 11)) > 0


def test_counts_repeat_and_can_stop_early():
    counts = [greedy_wins(SMALL, SMALL.start(deal), 4, seed=3) for deal in range(1, 30)]
    assert counts == [greedy_wins(SMALL, SMALL.start(deal), 4, seed=3) for deal in range(1, 30)]
    stopped = [greedy_wins(SMALL, SMALL.start(deal), 4, seed=3, stop_above=2) for deal in range(1, 30)]
    assert stopped == [min(count, 3) for count in counts] != counts
    assert blind_losses(RELAXED, RELAXED.start(265), stop_above=1) == 2
