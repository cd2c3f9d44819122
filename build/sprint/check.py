"""Checks the Sprint's shipped positions against what their stages ask. `build.puzzles.check` runs it."""

from collections.abc import Iterator, Sequence

from build.sprint.compose_tables import MOST_ROWS, STAGES, fits_stage, shape
from game.composer.study import Study
from game.engine.errors import UserError
from game.engine.position import read_position
from game.engine.rules import Rules
from game.engine.state import State
from game.sprint.tables import DEEPEST, SUITS, positions, positions_file


def faults_of_sprint(rules: Rules) -> Iterator[str]:
    for par, stage in STAGES.items():
        name, lines = positions_file(par).name, positions(par)
        if len(lines) != stage.positions:
            yield f"{name}: has {len(lines)} positions, not {stage.positions}"
        yield from (f"{name}, {fault}" for fault in faults_of_positions(rules, par, lines))


def faults_of_positions(rules: Rules, par: int, lines: Sequence[str]) -> Iterator[str]:
    shapes: dict[object, int] = {}
    for number, line in enumerate(lines, 1):
        try:
            state = read_position(rules, line)
        except UserError as error:
            yield f"line {number}: {error}"
            continue
        if fault := _fault_of(rules, par, state):
            yield f"line {number}: {fault}"
        elif (first := shapes.setdefault(shape(state), number)) != number:
            yield f"line {number}: repeats line {first}"


def _fault_of(rules: Rules, par: int, state: State) -> str:
    (fewest, most), cards = STAGES[par].cards, state.cards
    if any(card.suit >= SUITS or card.rank <= rules.suits[card.suit] - DEEPEST for card in cards):
        return "has a card that some decks cannot show"
    if not fewest <= len(cards) <= most or max(map(len, state.columns)) > MOST_ROWS:
        return "is not of its stage's size"
    if rules.home_moves(state):
        return "has a card that goes home at once"
    study = Study(rules, state)
    if study.graph.par(study.graph.spot_of(state), par) != par:
        return f"does not have a par of {par}"
    return "" if fits_stage(study, state, par) else "is too easy for its stage"
