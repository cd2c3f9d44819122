"""Writes the positions in levels/sprint. Running it after a release changes every seed's tables.

python -m build.sprint.compose_tables
"""

from itertools import permutations
from typing import NamedTuple

from game.composer.dice import Dice
from game.composer.layouts import varied
from game.composer.players import CERTAIN, chance_of_par
from game.composer.promises import count_first_builds
from game.composer.study import Study
from game.content.catalog import Catalog
from game.engine.cards import Card
from game.engine.position import write_position
from game.engine.rules import Rules
from game.engine.state import State
from game.sprint.tables import DEEPEST, FIRST_GAME, SUITS, positions_file

MOST_ROWS = 5
PATIENCE = 1200
"""Changes to one position before another is tried."""


class Stage(NamedTuple):
    """What is asked of the positions of one par."""

    positions: int
    cards: tuple[int, int]
    columns: tuple[int, int]
    first_builds: int
    by_chance: float
    """The most often that random builds may make par."""
    by_greed: float
    """The same for the build that sends the most cards home."""


STAGES = {
    1: Stage(300, (5, 7), (3, 4), 2, 1 / 2, 1),
    2: Stage(800, (7, 9), (3, 4), 3, 1 / 4, 1),
    3: Stage(1200, (9, 11), (3, 4), 3, 1 / 6, 1),
    4: Stage(1000, (10, 13), (4, 5), 3, 1 / 10, 2 / 3),
    5: Stage(800, (12, 15), (4, 5), 3, 1 / 20, 1 / 2),
    6: Stage(500, (14, 17), (4, 5), 3, 1 / 40, 1 / 3),
}


def random_position(rules: Rules, stage: Stage, dice: Dice) -> State:
    total, depths, lengths = dice.between(*stage.cards), [0], [0]
    while sum(depths) != total:
        depths = [dice.between(2, DEEPEST) for _ in range(dice.between(2, SUITS))]
    while sum(lengths) != total or lengths.count(0) > 1:
        lengths = [dice.between(0, MOST_ROWS) for _ in range(dice.between(*stage.columns))]
    cards = [
        Card(suit, rules.suits[suit] - down) for suit, depth in enumerate(depths) for down in range(depth)
    ]
    laid = iter(dice.shuffled(cards))
    columns = (tuple((next(laid),) for _ in range(length)) for length in lengths)
    return rules.completed(State(tuple(columns), (), (), opening=False))


def climb(rules: Rules, par: int, dice: Dice) -> State | None:
    """Changes a random position a card at a time, never lowering its par, until it fits the stage."""
    stage = STAGES[par]
    state, reached = random_position(rules, stage, dice), 0
    study = Study(rules, state)
    for _ in range(PATIENCE):
        changed = varied(state, dice)
        if max(map(len, changed.columns)) > MOST_ROWS or changed.columns.count(()) > 1:
            continue
        root = study.graph.spot_of(changed)
        is_settled = root.cards == len(changed.cards)
        found = (study.graph.par(root, par) or -1) if is_settled else 0
        if found >= reached:
            state, reached = changed, found
        if found == par and fits_stage(study, state, par):
            return state
    return None


def fits_stage(study: Study, state: State, par: int) -> bool:
    """Whether a position of that par has builds enough, a wrong one among them, and little luck."""
    stage, graph, root = STAGES[par], study.graph, study.graph.spot_of(state)
    return (
        count_first_builds(graph, root) >= stage.first_builds
        and len(graph.keeping_par(root, par)) < len(graph.edges(root))
        and chance_of_par(study, state, 1) <= stage.by_greed * CERTAIN
        and chance_of_par(study, state, 0) <= stage.by_chance * CERTAIN
    )


def shape(state: State) -> object:
    """The same for positions that differ only in the names of their suits and the order of their columns."""
    return min(
        tuple(sorted(tuple((names[card.suit], card.rank) for (card,) in column) for column in state.columns))
        for names in permutations(range(SUITS))
    )


def compose(rules: Rules, par: int) -> list[str]:
    found: dict[object, str] = {}
    dice = Dice(par)
    while len(found) < STAGES[par].positions:
        if state := climb(rules, par, dice):
            found.setdefault(shape(state), write_position(state))
    return list(found.values())


if __name__ == "__main__":
    french = Catalog().level(FIRST_GAME).rules
    for each in STAGES:
        lines = "".join(f"{line}\n" for line in compose(french, each))
        positions_file(each).write_text(lines, encoding="utf-8", newline="\n")
