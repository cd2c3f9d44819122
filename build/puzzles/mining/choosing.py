"""From a game's candidates to its puzzles: the best at each step of an even climb."""

from collections.abc import Hashable

from build.puzzles.mining.pool import Candidate
from build.puzzles.mining.walks import Stop
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.grading.players import greedy_wins
from game.solver.par import find_par

A_GAME = 22
_MOST_EFFORT = 15.5
_FORESIGHT_EVERY = 3
_PULL_OF_THE_STEP = 1.5
_GREEDY_TRIES = 200
"""It must lose them all, so that no seed gives it three wins in twenty."""
_PROOF_SECONDS = 0.5


def choose(level: Level, candidates: list[Candidate], taken: set[Hashable]) -> list[Puzzle]:
    """`taken` holds the shape of every puzzle so far, of any game, and gains these."""
    left = sorted(
        (each for each in candidates if not each.measures.is_dull), key=lambda each: each.measures.effort
    )
    if not left:
        return []
    lowest = left[0].measures.effort
    highest = min(left[-2:][0].measures.effort, _MOST_EFFORT)
    chosen: list[Candidate] = []
    for step in range(A_GAME):
        # The climb starts gently.
        effort = lowest + (highest - lowest) * (step / (A_GAME - 1)) ** 1.25
        foresight = step % _FORESIGHT_EVERY == _FORESIGHT_EVERY - 1
        left.sort(key=lambda each: _fit(each, effort, foresight, step))
        while left:
            best = left.pop()
            state = Stop.start(level.rules, best.deal).along(level.rules, best.setup)[-1].state
            if (form := shape(level.rules, state)) not in taken and _holds_up(level.rules, state, best):
                taken.add(form)
                chosen.append(best)
                break
    chosen.sort(key=lambda each: each.measures.effort)
    return [_as_puzzle(level, each, number) for number, each in enumerate(chosen, 1)]


def shape(rules: Rules, state: State) -> Hashable:
    """The same for tables that differ only in suits, in the order of columns or in what is not buried."""
    knots = [column for column in state.columns if len(column) > 2]
    ranks = sorted(tuple(rules.suits[stack[0].suit] - stack[0].rank for stack in column) for column in knots)
    return tuple(ranks), tuple(card.rank for card in state.stock + state.waste)


def _fit(candidate: Candidate, effort: float, foresight: bool, step: int) -> float:
    measures = candidate.measures
    # A game's first puzzles must be small, even at some cost in merit.
    pull = _PULL_OF_THE_STEP * (3 if step < 2 else 1)
    wanted_kind = (measures.kind == "foresight") == foresight
    return measures.merit + 2.5 * wanted_kind - pull * abs(measures.effort - effort)


def _holds_up(rules: Rules, state: State, candidate: Candidate) -> bool:
    par = candidate.measures.par
    again = find_par(rules, state, _PROOF_SECONDS)
    return (again.builds, again.proved) == (par, True) and not greedy_wins(
        rules, state, par, _GREEDY_TRIES, candidate.deal, stop_above=0
    )


def _as_puzzle(level: Level, candidate: Candidate, number: int) -> Puzzle:
    deal, setup, moves, measures = candidate
    return Puzzle(
        f"{level.id}-{number:02}",
        level.id,
        deal,
        setup,
        measures.par,
        moves,
        measures.kind,
        number,
        measures.difficulty,
    )
