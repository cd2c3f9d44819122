"""Each rule that lets the search for par skip an endgame's builds, against searches that skip none."""

from math import inf
from random import Random

import pytest

from game.engine.cards import Card, list_cards
from game.engine.labyrinth import LabyrinthRules
from game.engine.state import State
from game.solver.labyrinth import par_builds, par_chains
from game.solver.labyrinth.board import COLUMNS, WANTED, Board
from game.solver.labyrinth.par_bound import FreeCells
from game.solver.par import find_par
from game.solver.search.budget import Budget
from tests.solver.exhaustive import fewest_builds

AMPLE = 60
POSITIONS = 500


def endgame(random, spaces, empty_rank=None):
    """Full columns and so many empty ones, with no card that can go home."""
    suits = random.choice([(12,), (14,), (8, 7), (6, 6, 5)])
    while True:
        stacks = []
        for card in reversed(list_cards(suits, lowest=2)):
            if stacks and stacks[-1][-1].suit == card.suit and random.random() < 0.1:
                stacks[-1] += (card,)
            else:
                stacks.append((card,))
        random.shuffle(stacks)
        filled = random.randint(2, 4)
        columns = tuple(tuple(stacks[index::filled]) for index in range(filled)) + ((),) * spaces
        rules = LabyrinthRules(suits, len(columns), 30, "after-talon", empty_rank)
        state = State(columns, tuple((Card(suit, 1),) for suit in range(len(suits))), ())
        if not rules.home_moves(state):
            return rules, state


def compare(make_position, wanted):
    """Until so many positions of par 2 or more have agreed. Lost ones are compared too."""
    random = Random(wanted)
    while wanted:
        rules, state = make_position(random)
        truth = fewest_builds(rules, state, POSITIONS)
        if truth is not None:
            assert find_par(rules, state, AMPLE)[:2] == (None if truth == inf else truth, True), state
            wanted -= 2 <= truth < inf


def test_chains_of_joins_lose_no_par():
    compare(lambda random: endgame(random, 0), 25)


def test_single_joins_stand_in_where_the_chains_are_too_many(monkeypatch):
    monkeypatch.setattr(par_chains, "_MOST_FORKS", 0)
    compare(lambda random: endgame(random, 0), 10)


@pytest.mark.parametrize("empty_rank", [None, 5])
def test_sparing_the_last_empty_column_loses_no_par(empty_rank):
    compare(lambda random: endgame(random, 1, empty_rank), 12)


def test_the_chains_are_the_least_sets_of_joins_that_free_a_card_or_a_column():
    random, longest = Random(1), 0
    for _ in range(300):
        board = Board(*endgame(random, 0))
        ends, waiting = set(), [(frozenset(), board.root)]
        while waiting:
            joined, node = waiting.pop()
            if board.homes(node) or not all(node[COLUMNS]):
                ends.add(joined)
            else:
                waiting += [
                    (joined | {play[0].bit_length()}, board.after(node, play)) for play in board.joins(node)
                ]
        steps = par_builds.endgame_steps(board, board.root, 99, Budget(AMPLE))
        listed = {frozenset(play[0].bit_length() for play in plays) for plays, _, _ in steps}
        assert listed == {joined for joined in ends if not any(other < joined for other in ends)}
        longest = max(longest, *map(len, listed), 0)
    assert longest >= 4


def test_free_cells_need_exactly_the_builds_of_a_table_with_room_for_every_stack():
    random, pars = Random(2), set()
    for _ in range(40):
        rules, state = endgame(random, 8)
        board = Board(rules, state)
        free_cells = FreeCells(board, Budget(AMPLE))
        bound = next(builds for builds in range(9) if free_cells.wins_within(board.root[COLUMNS], builds))
        assert bound == parkings_needed(board.root[COLUMNS], board.root[WANTED])
        pars.add(bound)
    assert len(pars) >= 3


def parkings_needed(columns, wanted):
    """Tries every order of setting heads and feet aside, each in a column of its own."""
    tables = {(frozenset(columns), wanted)}
    for builds in range(99):
        nodes = [par_builds.all_home((tuple(table), wanted, 0, True)) for table, wanted in tables]
        if not all(any(node[COLUMNS]) for node in nodes):
            return builds
        tables = {
            (frozenset(node[COLUMNS]) - {column} | {column[:cut], column[cut:]}, node[WANTED])
            for node in nodes
            for column in node[COLUMNS]
            if len(column) > 1
            for cut in (1, -1)
        }
    return None
