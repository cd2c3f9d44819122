"""How many deals the solver decides, and how fast: python -m tests.benchmarks.solver [GAME ...]

Limits and times are processor time, so other work on the machine counts for little.
"""

import sys
from statistics import median

from game.solver.solve import solve
from tests.conformance import GAMES, reference_rules

DEALS = range(1, 201)
SECONDS = 2.0


def main():
    print("| Game | Decided in 2 s | In 1 s | Median ms | Slowest ms |\n|---|--:|--:|--:|--:|")
    for game_id in sys.argv[1:] or GAMES:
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


if __name__ == "__main__":
    main()
