"""How much a composed table rewards thought, by which the road's puzzles are chosen from the pool."""

from itertools import groupby

from build.puzzles.pool import Candidate
from game.composer.players import Foresight
from game.composer.recipe import count_choices, count_lures
from game.composer.study import Study
from game.engine.moves import is_build
from game.solver.search.steps import steps_of

_LONGEST_RUN = 3
"""More parkings in a row than this, or joins from one end of one column, play themselves."""


def interest(candidate: Candidate) -> int | None:
    """None for a table that is thrown out: one that plays itself, or in which no wrong build ever tempts."""
    rules, state, par = candidate.level.rules, candidate.state, candidate.par
    study = Study(rules, state)
    graph, foresight = study.graph, Foresight(study.graph)
    root = graph.spot_of(state)
    builds = [step for step in steps_of(rules, state, study.line(state)) if is_build(step.move)]
    run = max(len(list(steps)) for _, steps in groupby(builds, lambda step: step.parks or step.move.source))
    lures = count_lures(foresight, root, par)
    if run > _LONGEST_RUN or not lures:
        return None
    wrong = [child for child in foresight.builds(root) if not graph.wins_within(child, par - 1)]
    has_near_miss = any(graph.wins_within(child, par) for child in wrong)
    has_both_kinds = len({step.parks for step in builds}) > 1
    suits = [card.suit for card in state.cards]
    is_lopsided = max(map(suits.count, suits)) > 2 * min(map(suits.count, suits))
    return (
        2 * lures
        + 3 * count_choices(graph, root, par) // par
        + 2 * has_near_miss
        + 2 * has_both_kinds
        + len(candidate.ideas) // 2
        + (len(set(suits)) > 2)
        - is_lopsided
        - 2 * (run == _LONGEST_RUN)
    )
