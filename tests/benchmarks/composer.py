"""How fast endgames are composed: python -m tests.benchmarks.composer [TABLES_A_PAR]

Times are processor time, with the ideas and the rating. Memory is the whole process's.
"""

import resource
import sys
from itertools import cycle
from statistics import median
from time import process_time

from game.composer.compose import compose_endgames
from tests.support.conformance import reference_rules

PARS = range(4, 10)
GAMES = ("relaxed-labyrinth", "punjabi", "the-generals", "the-antiquarians", "festivities", "keighvin")
TARGET_SECONDS, TARGET_MEGABYTES = 0.5, 150


def seconds_to_compose(game, par, seed):
    rules, began = reference_rules(game), process_time()
    next(compose_endgames(rules, seed, par, None))
    return process_time() - began


def main():
    tables, every = int(sys.argv[1]) if sys.argv[1:] else 12, []
    print("| Par | Median s | Slowest s |\n|--:|--:|--:|")
    for par in PARS:
        times = [seconds_to_compose(game, par, seed) for seed, game in zip(range(tables), cycle(GAMES))]
        print(f"| {par} | {median(times):.2f} | {max(times):.2f} |", flush=True)
        every += times
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"\nMedian {median(every):.2f} s (target {TARGET_SECONDS})")
    print(f"Memory {megabytes:.0f} MB (target {TARGET_MEGABYTES})")


if __name__ == "__main__":
    main()
