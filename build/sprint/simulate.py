"""Plays timed Sprints with simulated players who all take the same time over a build.

python -m build.sprint.simulate [SPRINTS]
"""

import sys
from statistics import mean

from game.composer.dice import Dice
from game.composer.players import choose_move
from game.content.catalog import Catalog
from game.sprint.run import Sprint
from game.sprint.tables import Tables

PLAYERS = {"random": 0, "one-build": 1, "two-build": 2, "three-build": 3}
"""How many builds each sees."""
PACES = (1, 2, 4, 6)
"""Seconds a build."""


def play(tables: Tables, sight: int, pace: float) -> Sprint:
    sprint, dice = Sprint(tables, timed=True), Dice(tables.seed)
    while not sprint.over:
        judge = sprint.judge
        move = choose_move(judge.study, judge.state, sight, judge.builds_left, dice)
        assert move, "a table that is still at par has a build"
        sprint.build(move)
        sprint.tick(pace)
    return sprint


def main(count: int) -> None:
    catalog = Catalog()
    seeds = [Tables(seed, catalog.level) for seed in range(1, count + 1)]
    print("| Player | Seconds a build | Cleared | Missed | Best combo | Most tables seen |")
    print("|---|--:|--:|--:|--:|--:|")
    for pace in PACES:
        for name, sight in PLAYERS.items():
            runs = [play(tables, sight, pace) for tables in seeds]
            figures = zip(*((run.cleared, len(run.misses), run.best_combo) for run in runs), strict=True)
            means = " | ".join(f"{mean(each):.1f}" for each in figures)
            print(f"| {name} | {pace} | {means} | {max(len(run.story) + 1 for run in runs)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
