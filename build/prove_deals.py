"""Makes the deals in levels/proved, or checks them.

python build/prove_deals.py [GAME ...]            prove and grade deals, in order from deal 1
python build/prove_deals.py --check [GAME ...]    replay every line
python build/prove_deals.py --grades [GAME ...]   play every deal afresh, to see whether the grades hold
"""

import argparse
import math
import sys
from collections.abc import Iterator
from itertools import chain, count, islice
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).parent.parent))

from game.content.catalog import Catalog
from game.engine.moves import Move
from game.engine.rules import Rules
from game.player.proved import Entry, Shipped, read_shipped, write_shipped
from game.solver.budget import Budget
from game.solver.difficulty import ATTEMPTS, DIFFICULTIES, Difficulty, Scale, plain_wins
from game.solver.prospect import ProvedDeal
from game.solver.solve import solve

EACH_DIFFICULTY = 70
SCALE_SAMPLE = 200
SECONDS_A_DEAL = 0.5


def winnable_deals(rules: Rules) -> Iterator[tuple[int, int, tuple[Move, ...]]]:
    """Each with plain play's wins and a winning line."""
    for deal in count(1):
        result = solve(rules, rules.start(deal), SECONDS_A_DEAL)
        if result.verdict == "winnable":
            yield deal, plain_wins(rules, deal, Budget(math.inf)), result.moves


def prove(rules: Rules) -> Shipped:
    deals = winnable_deals(rules)
    sample = list(islice(deals, SCALE_SAMPLE))
    scale = Scale.fitted([wins for _, wins, _ in sample])
    found: dict[Difficulty, list[Entry]] = {difficulty: [] for difficulty in DIFFICULTIES}
    for deal, wins, moves in chain(sample, deals):
        difficulty = scale.grade(wins)
        found[difficulty].append(Entry.of(ProvedDeal(deal, difficulty, moves)))
        if min(map(len, found.values())) == EACH_DIFFICULTY:
            break
    return Shipped(scale, {entry.deal: entry for row in zip(*found.values(), strict=False) for entry in row})


def fresh_win_rate(rules: Rules, shipped: Shipped, difficulty: Difficulty) -> float:
    deals = [deal for deal, entry in shipped.entries.items() if entry.difficulty == difficulty]
    return mean(plain_wins(rules, deal, Budget(math.inf), series=1) for deal in deals) / ATTEMPTS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--grades", action="store_true")
    args = parser.parse_args()
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    failed = False
    for level in [catalog.level(name) for name in args.games] or catalog.levels():
        rules = level.rules
        if not (args.check or args.grades):
            write_shipped(rules, prove(rules))
        shipped = read_shipped(rules)
        wrong = [deal for deal, entry in shipped.entries.items() if entry.checked(rules) is None]
        failed |= bool(wrong) or not shipped.entries
        report = f"{level.id:<22} {len(shipped.entries)} deals, wrong: {wrong or 'none'}; {shipped.scale}"
        if args.grades and shipped.entries:
            report += "".join(f"; {key} {fresh_win_rate(rules, shipped, key):.0%}" for key in DIFFICULTIES)
        print(report, flush=True)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
