"""Par of whole open and two-pack deals: python -m tests.benchmarks.par_beside [OLDER_CHECKOUT]

Prints the builds found over 16 winnable deals, and an older checkout's beside them. Times are processor time.
"""

import argparse
import subprocess
import sys
from pathlib import Path

OPEN_GAMES = (
    "open-labyrinth",
    "the-menagerie-ii",
    "titania",
    "open-omiya",
    "the-fiduciaries-ii",
    "open-punjabi",
    "the-antiquarians-ii",
    "open-santali",
)


def deals_from(first, quadrangles):
    """The first deals of each game, from that number on, that the solver wins in half a second."""
    two_packs = ("napoleons-guards", "napoleons-forty", "triple-line")
    return [
        *((game, first) for game in OPEN_GAMES),
        *((game, deal) for game in two_packs for deal in (first, first + 1)),
        *(("quadrangle", deal) for deal in quadrangles),
    ]


DEALS = {"tuning": deals_from(2001, (2001, 2003)), "held-out": deals_from(3001, (3003, 3004))}
SEARCH = """
from game.library import Catalog
from game.solver.par import find_par

for game, deal in {deals}:
    rules = Catalog().level(game).rules
    print(find_par(rules, rules.start(deal), {seconds}).builds)
"""


def builds(checkout, deals, seconds):
    """The sum, as text that also counts the deals for which no win was found."""
    command = [sys.executable, "-c", SEARCH.format(deals=deals, seconds=seconds)]
    found = subprocess.run(
        command, cwd=checkout, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.split()
    unwon = found.count("None")
    total = sum(int(each) for each in found if each != "None")
    return f"{total} in {seconds:g} s" + (f" ({unwon} not won)" if unwon else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("older", nargs="?", type=Path, metavar="OLDER_CHECKOUT")
    parser.add_argument("--deals", choices=DEALS, default="held-out")
    parser.add_argument("--older-seconds", type=float, nargs="+", default=[1, 5, 20], metavar="S")
    args = parser.parse_args()
    deals = DEALS[args.deals]
    older = [builds(args.older, deals, seconds) for seconds in args.older_seconds] if args.older else ["-"]
    today = builds(Path(__file__).parents[2], deals, 1)
    print("| Figure | Older | Today |\n|---|---|---|")
    print(f"| Builds over {len(deals)} whole open and two-pack deals | {', '.join(older)} | {today} |")


if __name__ == "__main__":
    main()
