"""What is promised of a puzzle on the Journey's road, and of those that `labyrinth compose` makes."""

from collections.abc import Callable

from game.composer.ideas import prove_ideas
from game.composer.players import CERTAIN, chance_of_par
from game.composer.study import Study
from game.engine.moves import DEAL, HOME
from game.engine.state import State
from game.solver.search.graph import Graph, Spot

MOST_CARDS = 30
FIRST_BUILDS = 3
LOWEST_PAR = 3
"""Below this the two-build player sees the whole line."""
RARELY = CERTAIN // 50
"""With this chance a try, a player makes par in more than 2 of 20 tries under once in a hundred times."""
_DEEP_PAR = 5

_BLIND_RULES: tuple[Callable[[bool], bool], ...] = (
    lambda is_last: True,
    lambda is_last: not is_last,
    lambda is_last: is_last,
    lambda is_last: False,
)
"""Whether to send a card home before dealing, from whether it is its column's last."""


def sight_to_defeat(par: int) -> int:
    """Players who see from two to this many builds must hardly ever make par."""
    return 3 if par >= _DEEP_PAR else 2


def count_solutions(graph: Graph, root: Spot, par: int, enough: int = 2) -> int:
    """Lines are one solution if they move the same cards to the same kind of place, in any order."""
    known: dict[Spot, list[tuple[int, ...]]] = {}

    def solutions(spot: Spot, left: int) -> list[tuple[int, ...]]:
        if not left:
            return [()]
        if spot not in known:
            found: dict[tuple[int, ...], None] = {}
            for name, child in graph.keeping_par(spot, left):
                for rest in solutions(child, left - bool(name)):
                    found[tuple(sorted((name, *rest))) if name else rest] = None
                if len(found) >= enough:
                    break
            known[spot] = list(found)[:enough]
        return known[spot]

    return len(solutions(root, par))


def count_first_builds(graph: Graph, root: Spot) -> int:
    """With a talon, those that can follow any of the deals."""
    names, spots = set(), [root]
    for spot in spots:
        for name, child in graph.edges(spot):
            if name:
                names.add(name)
            elif graph.tables.has_talon(spot.node) and child not in spots:
                spots.append(child)
    return len(names)


def blind_rules_at_par(study: Study, start: State) -> int:
    """How many rules that ignore the talon keep par until it is empty, in some order of their moves."""

    def keeps_par(state: State, sends: Callable[[bool], bool]) -> bool:
        if not state.stock:
            return True
        options = study.options(state)
        homes = [each for each in options if each.move.target == HOME]
        allowed = [each for each in homes if sends(len(state.columns[each.move.source.column]) == 1)]
        allowed = allowed or [each for each in options if each.move == DEAL]
        return any(each.keeps_par and keeps_par(study.after(state, each.move), sends) for each in allowed)

    return sum(keeps_par(start, sends) for sends in _BLIND_RULES) if start.stock else 0


def broken_promises(study: Study, start: State, par: int) -> list[str]:
    """In plain English, for those who make puzzles."""
    graph = study.graph
    root = graph.spot_of(start)
    if graph.par(root) != par:
        return [f"its par is {graph.par(root)}, not {par}"]
    sights = range(2, sight_to_defeat(par) + 1)
    broken = {
        f"it has more than {MOST_CARDS} cards": len(start.cards) > MOST_CARDS,
        f"it has fewer than {FIRST_BUILDS} first builds": count_first_builds(graph, root) < FIRST_BUILDS,
        "it has more than one solution": count_solutions(graph, root, par) > 1,
        "a short-sighted player can make par": any(
            chance_of_par(study, start, each) > RARELY for each in sights
        ),
        "a rule that ignores the talon keeps par": blind_rules_at_par(study, start),
        "it needs no idea": not prove_ideas(study, start),
    }
    return [promise for promise, is_broken in broken.items() if is_broken]
