"""How fast par is proved, and what a best-known par costs: python -m tests.benchmarks.par [GAME ...]

Times are processor time. Each game's deals are searched in a process of their own, for its peak memory.
"""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from statistics import median

from game.solver.labyrinth.plain import plain_moves
from game.solver.par import find_par
from game.solver.search.fewest import count_builds
from game.solver.solve import solve
from tests.support.conformance import GAMES, reference_rules

SECONDS = 2.0
ENDGAME_DEALS = range(1, 41)
MOST_CARDS, MOST_BUILDS = 60, 8
WHOLE_DEALS = 5
WHOLE_GAMES = [
    "relaxed-labyrinth",
    "the-antiquarians",
    "santali-plus",
    "open-labyrinth",
    "the-antiquarians-ii",
    "open-santali",
    *(game_id for game_id, game in GAMES.items() if game["family"] == "forty-thieves"),
]


def endgames():
    for game_id, game in GAMES.items():
        if game.get("building") == "after-talon":
            rules = reference_rules(game_id)
            for state in map(rules.start, ENDGAME_DEALS):
                while state.stock:
                    state = rules.apply(state, plain_moves(rules, state)[0])[0]
                if rules.card_count - state.home <= MOST_CARDS:
                    yield rules, state


def measure_endgames():
    pars = [find_par(rules, state, SECONDS) for rules, state in endgames()]
    pars = [par for par in pars if par.builds and par.builds <= MOST_BUILDS]
    times = sorted(par.seconds * 1000 for par in pars)
    print(
        f"{len(pars)} endgames of up to {MOST_CARDS} cards and par 1 to {MOST_BUILDS}: "
        f"{sum(par.proved for par in pars)} proved, "
        f"median {median(times):.1f} ms, slowest {times[-1]:.0f} ms\n"
    )


def whole_game_row(game_id):
    rules = reference_rules(game_id)
    solved = ((state, solve(rules, state, SECONDS / 4)) for state in map(rules.start, count(1)))
    won = list(islice(((state, win.moves) for state, win in solved if win.moves), WHOLE_DEALS))
    pars = [find_par(rules, state, SECONDS) for state, _ in won]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return (
        f"| {GAMES[game_id]['name']} | {median(count_builds(line) for _, line in won)} "
        f"| {median(par.builds for par in pars)} | {sum(par.proved for par in pars)} of {len(pars)} "
        f"| {max(par.seconds for par in pars):.2f} | {megabytes:.0f} |"
    )


def main():
    if not sys.argv[1:]:
        measure_endgames()
    print(
        "| Game | Builds in the first win | Par | Proved | Slowest s | Peak MB |\n|---|--:|--:|--:|--:|--:|"
    )
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for row in pool.map(whole_game_row, sys.argv[1:] or WHOLE_GAMES):
            print(row, flush=True)


if __name__ == "__main__":
    main()
