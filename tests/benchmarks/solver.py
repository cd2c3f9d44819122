"""How many deals the solver decides, and how fast: python -m tests.benchmarks.solver [GAME ...]

With --memory it prints the peak of the solver's process instead.
Limits and times are processor time, so other work on the machine counts for little.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from game.engine.labyrinth import LabyrinthRules
from game.solver.background.process import Priority, SolverProcess
from game.solver.grading.graded_search import find_graded_deals
from game.solver.par import par_within
from game.solver.progress import is_dead_end
from game.solver.review.review import review_game
from game.solver.solve import solve, solve_within
from tests.support.conformance import GAMES, reference_rules

DEALS = range(1, 201)
SECONDS = 2.0
_ADVICE_SECONDS = 12.0


def process_memory() -> str:
    """The peak of one solver's process, over the longest requests that the game makes. Needs Linux."""
    solver = SolverProcess()
    try:
        for function, arguments, seconds in _long_requests():
            job = solver.submit(function, *arguments, seconds=seconds, priority=Priority.AWAITED)
            while not job.done:
                time.sleep(0.05)
            if job.result is None:
                raise RuntimeError(f"the solver's process gave no answer to {function.__name__}")
        status = Path(f"/proc/{solver.pid}/status").read_text("utf-8")
    finally:
        solver.close()
    return f"{int(status.partition('VmHWM:')[2].split()[0]) / 1024:.0f} MB"


def _long_requests() -> Iterator[tuple[Callable[..., object], tuple[object, ...], float]]:
    # With fewer piles the games are too hard to decide, so each search runs to its limit.
    forty = reference_rules("napoleons-forty", columns=5, depth=8)
    quadrangle = reference_rules("quadrangle", columns=9)
    labyrinth = LabyrinthRules((13,) * 8, columns=8, rows=30, building="always")
    yield solve_within, (forty, forty.start(1)), _ADVICE_SECONDS
    yield solve_within, (quadrangle, quadrangle.start(1)), _ADVICE_SECONDS
    yield solve_within, (labyrinth, labyrinth.start(1)), _ADVICE_SECONDS
    yield is_dead_end, (forty, forty.start(1)), 3.0
    santali, guards = reference_rules("open-santali"), reference_rules("napoleons-guards")
    line = solve(guards, guards.start(1), SECONDS).moves
    yield par_within, (santali, santali.start(1), ()), 2.0
    yield par_within, (guards, guards.start(1), line), 2.0
    yield review_game, (guards, guards.start(1), line, 0), 6.0
    yield find_graded_deals, (santali, ("easy", "medium", "hard"), 100, 1), 6.0


def _print_games(game_ids: list[str]) -> None:
    print("| Game | Decided in 2 s | In 1 s | Median ms | Slowest ms |\n|---|--:|--:|--:|--:|")
    for game_id in game_ids:
        rules = reference_rules(game_id)
        results = [solve(rules, rules.start(deal), SECONDS) for deal in DEALS]
        decided = [result.seconds for result in results if result.verdict != "unknown"]
        shares = [sum(seconds <= limit for seconds in decided) / len(DEALS) for limit in (SECONDS, 1)]
        middle = median(result.seconds for result in results)
        print(
            f"| {GAMES[game_id]['name']} | {shares[0]:.1%} | {shares[1]:.1%} "
            f"| {middle * 1000:.1f} | {max(decided) * 1000:.0f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--memory", action="store_true")
    args = parser.parse_args()
    if args.memory:
        print(process_memory())
    else:
        _print_games(args.games or list(GAMES))


if __name__ == "__main__":
    main()
