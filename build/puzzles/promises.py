"""What every shipped puzzle promises, alone and among its neighbours."""

from collections.abc import Sequence
from itertools import pairwise

from game.composer import promises as composed
from game.composer.compose import appraise
from game.composer.layouts import MOST_COLUMNS, MOST_ROWS
from game.composer.puzzles import as_puzzle, kind_of
from game.composer.study import Study
from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.content.puzzles.library import Chapter, position
from game.content.puzzles.puzzle_file import TEACHING, Puzzle, series_of
from game.engine.moves import Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.grading.players import greedy_wins
from game.solver.par import find_par
from game.solver.search.steps import steps_of

LEAST_A_GAME = 20
PROOF_SECONDS = 10.0
GREEDY_TRIES, GREEDY_WINS = 20, 2
MOST_ROWS_TO_COME = 3
DEEP_PAR, LEAST_DEEP = 8, 30


def broken_promises(puzzle: Puzzle, rules: Rules, seed: int) -> list[str]:
    try:
        state = position(puzzle, rules)
    except DataError as error:
        return [error.cause]
    broken = []
    par = find_par(rules, state, PROOF_SECONDS)
    if (par.builds, par.proved) != (puzzle.par, True):
        broken.append(f"a fresh search gives par {par.builds}, {'proved' if par.proved else 'unproved'}")
    if puzzle.kind != (kind := kind_of(rules, state)):
        broken.append(f"its kind should be {kind}")
    if kind == "foresight" and len(state.stock) > MOST_ROWS_TO_COME * len(state.columns):
        broken.append(f"more than {MOST_ROWS_TO_COME} rows are to come")
    if series_of(puzzle.id) == TEACHING:
        return broken
    if rules.safe_move(state):
        broken.append("autodrop would move a card before the player does")
    if puzzle.chapter:
        broken += _broken_on_the_road(puzzle, rules, state)
    elif isinstance(puzzle.deal, str):
        broken += _wrong_ideas(puzzle, rules, Study(rules, state), state)
    elif (wins := greedy_wins(rules, state, puzzle.par, GREEDY_TRIES, seed)) > GREEDY_WINS:
        broken.append(f"the greedy player makes par in {wins} of {GREEDY_TRIES} tries")
    return broken


def _broken_on_the_road(puzzle: Puzzle, rules: Rules, state: State) -> list[str]:
    study = Study(rules, state)
    broken = [] if puzzle.teaching else composed.broken_promises(study, state, puzzle.par)
    if len(state.columns) > MOST_COLUMNS or max(map(len, state.columns)) > MOST_ROWS:
        broken.append("its cards would be too small")
    return broken + _wrong_ideas(puzzle, rules, study, state)


def _wrong_ideas(puzzle: Puzzle, rules: Rules, study: Study, state: State) -> list[str]:
    broken = []
    again = as_puzzle(puzzle.id, puzzle.game, rules, appraise(study, state, next(iter(puzzle.ideas), None)))
    if (again.ideas, again.trick_cards) != (puzzle.ideas, puzzle.trick_cards):
        broken.append(
            f"its ideas should be {' '.join(again.ideas)}, shown by {' '.join(map(str, again.trick_cards))}"
        )
    if again.rating != puzzle.rating:
        broken.append(f"its rating should be {again.rating}")
    return broken


def faults_of_series(puzzles: list[Puzzle]) -> list[str]:
    """What is wrong with one game's puzzles as a whole."""
    faults = []
    if len(puzzles) < LEAST_A_GAME:
        faults.append(f"it has {len(puzzles)} puzzles, not {LEAST_A_GAME} or more")
    if any(first.difficulty > second.difficulty for first, second in pairwise(puzzles)):
        faults.append("its difficulty does not rise")
    if len({puzzle.deal for puzzle in puzzles}) < len(puzzles):
        faults.append("two of its puzzles come from one deal")
    return faults


def faults_of_road(chapters: list[Chapter], catalog: Catalog) -> list[str]:
    faults, solutions = [], []
    for chapter in chapters:
        if any(first.par > second.par for first, second in pairwise(chapter.puzzles)):
            faults.append(f"chapter {chapter.number}: its par does not rise")
        for puzzle in chapter.puzzles:
            level = catalog.level(puzzle.game)
            if (level.deck.id, *puzzle.ideas[:1]) != (chapter.deck, chapter.idea):
                faults.append(f"{puzzle.id}: it lacks its chapter's deck or idea")
            solutions.append((puzzle, solution_of(level.rules, level.rules.start(puzzle.deal), puzzle.moves)))
    for (_, before), (puzzle, solution) in pairwise(solutions):
        if solution == before:
            faults.append(f"{puzzle.id}: it has its neighbour's solution")
    asked = [solution for puzzle, solution in solutions if not puzzle.teaching]
    if len(set(asked)) < len(asked):
        faults.append("two puzzles of the road have one solution")
    if sum(puzzle.par >= DEEP_PAR for puzzle, _ in solutions) < LEAST_DEEP:
        faults.append(f"fewer than {LEAST_DEEP} puzzles of the road have par {DEEP_PAR} or more")
    return faults


def solution_of(rules: Rules, state: State, moves: Sequence[Move]) -> tuple[tuple[int, int, bool], ...]:
    """Each build's rank from the top, its size and whether it parks, whatever the suits and the order."""
    builds = [step for step in steps_of(rules, state, moves) if is_build(step.move)]
    return tuple(
        sorted(
            (rules.suits[each.cards[0].suit] - each.cards[0].rank, len(each.cards), each.parks)
            for each in builds
        )
    )
