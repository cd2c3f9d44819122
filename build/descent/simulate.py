"""Plays the Descent with simulated players, and prints the two tables of docs/descent.md.

python -m build.descent.simulate [--seeds N] [--charm-seeds N] [--rung N]
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import mean, median

from build.descent.players import Player, exact, greedy, line_with, play_out, struggling, wasteful
from build.descent.search import Line
from game.content.catalog import Catalog
from game.descent.actions import Take
from game.descent.charms import CHARMS
from game.descent.run import Phase, Run
from game.descent.spells import SPELLS

PLAYERS: dict[str, Player] = {
    "Greedy": greedy,
    "At par": exact,
    "Wastes a build on every second table": wasteful,
    "Gives up every sixth table, and wastes a build on every third": struggling,
}


def finishes(catalog: Catalog, seeds: int, rung: int) -> None:
    runs: dict[str, list[Run]] = defaultdict(list)
    for seed in range(1, seeds + 1):
        start = Run.begin(catalog, seed, rung)
        for name, player in PLAYERS.items():
            runs[name].append(play_out(start, player))
    print("| Player, with no charms | Finishes | Tables met | Median score |\n|---|--:|--:|--:|")
    for name, ended in runs.items():
        won, tables = mean(run.phase is Phase.WON for run in ended), mean(len(run.visits) for run in ended)
        print(
            f"| {name} | {won:.1%} | {tables:.1f} | {median(run.score for run in ended):,.0f} |", flush=True
        )


def trial(start: Run, player: Player, held: tuple[str, ...]) -> dict[str, tuple[bool, int]]:
    """How the run ends with each charm that could be offered at its start."""
    results = {}
    for charm in CHARMS:
        run = replace(start, charms=held, pool=frozenset([charm]))
        if run.offers:
            run = play_out(run.after(Take(charm)), player)
            results[charm] = (run.phase is Phase.WON, run.score)
    return results


def charm_worth(catalog: Catalog, seeds: int, rung: int) -> None:
    best: dict[str, list[bool]] = defaultdict(list)
    saves: dict[str, list[bool]] = defaultdict(list)

    def noting_savings(run: Run) -> Line:
        for charm in CHARMS.values():
            saves[charm.id] += [line_with(run, charm.id) is not None] if charm.bends_a_rule else []
        return exact(run)

    for seed in range(1, seeds + 1):
        start = Run.begin(catalog, seed, rung)
        play_out(start, noting_savings)
        for player in (exact, wasteful, struggling):
            for held in ((), (list(SPELLS)[seed % len(SPELLS)],)):
                results = trial(start, player, held)
                for offer in combinations(results, 3):
                    for charm in offer:
                        best[charm].append(
                            all(results[charm] > results[each] for each in offer if each != charm)
                        )
    print("\n| Charm | What it does | Beats par on | Best of three |\n|---|---|--:|--:|")
    for each in CHARMS.values():
        saving = f"{mean(saves[each.id]):.0%}" if each.bends_a_rule else ""
        name = each.name + " (locked)" * each.locked
        print(f"| {name} | {each.sentence} | {saving} | {sum(best[each.id]) / len(best[each.id]):.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=int, default=300, metavar="N")
    parser.add_argument("--charm-seeds", type=int, default=18, metavar="N")
    parser.add_argument("--rung", type=int, default=0, metavar="N")
    args = parser.parse_args()
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    if args.seeds:
        finishes(catalog, args.seeds, args.rung)
    if args.charm_seeds:
        charm_worth(catalog, args.charm_seeds, args.rung)


if __name__ == "__main__":
    main()
