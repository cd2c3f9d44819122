"""What every shipped puzzle promises."""

from itertools import pairwise

from build.puzzles.mining.ideas import IDEAS, needs
from build.puzzles.mining.sources import MOST_ROWS
from game.content.files.errors import DataError
from game.content.puzzles.library import position
from game.content.puzzles.puzzle_file import Kind, Puzzle
from game.engine.labyrinth import LabyrinthRules
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.grading.players import greedy_wins
from game.solver.par import find_par

LEAST_A_GAME = 20
PROOF_SECONDS = 10.0
GREEDY_TRIES, GREEDY_WINS = 20, 2


def kind_of(rules: Rules, state: State) -> Kind:
    if not isinstance(rules, LabyrinthRules):
        return "two-packs"
    return "foresight" if state.stock else "endgame"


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
    if kind == "foresight" and len(state.stock) > MOST_ROWS * rules.columns:
        broken.append(f"more than {MOST_ROWS} rows are to come")
    if rules.safe_move(state):
        broken.append("autodrop would move a card before the player does")
    if puzzle.teaching:
        if not needs(rules, state, puzzle.par, IDEAS[puzzle.id].move):
            broken.append("par can be made without its idea")
    elif (wins := greedy_wins(rules, state, puzzle.par, GREEDY_TRIES, seed)) > GREEDY_WINS:
        broken.append(f"the greedy player makes par in {wins} of {GREEDY_TRIES} tries")
    return broken
