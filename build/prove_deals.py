"""Makes the deals in levels/proved, or checks them.

python build/prove_deals.py [GAME ...]            prove and grade deals, in order from deal 1
python build/prove_deals.py --check [GAME ...]    replay every line and measure every grade again
"""

import argparse
import math
import sys
import zlib
from itertools import count, zip_longest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from game.content.catalog import Catalog
from game.content.level import Level
from game.player.proved import GZIP_WINDOW, Entry, deals_file, shipped_entries
from game.solver.budget import Budget
from game.solver.difficulty import DIFFICULTIES, Difficulty, grade
from game.solver.prospect import ProvedDeal
from game.solver.solve import solve

EACH_DIFFICULTY = 70
SECONDS_A_DEAL = 1.0


def prove(level: Level, each: int, patience: float) -> list[Entry]:
    """`each` deals of every difficulty. One that is still short after `patience` is made up by the others."""
    rules, budget = level.rules, Budget(patience)
    found: dict[Difficulty, list[Entry]] = {difficulty: [] for difficulty in DIFFICULTIES}
    for deal in count(1):
        if sum(map(len, found.values())) >= each * len(found):
            break
        wanted = tuple(key for key, entries in found.items() if len(entries) < each or budget.spent)
        result = solve(rules, rules.start(deal), SECONDS_A_DEAL)
        if result.verdict == "winnable" and (difficulty := grade(rules, deal, Budget(math.inf), wanted)):
            found[difficulty].append(Entry.of(ProvedDeal(deal, difficulty, result.moves)))
    return [entry for row in zip_longest(*found.values()) for entry in row if entry]


def is_true(level: Level, entry: Entry) -> bool:
    graded = grade(level.rules, entry.deal, Budget(math.inf))
    return entry.checked(level.rules) is not None and graded == entry.difficulty


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--each", type=int, default=EACH_DIFFICULTY, help="deals of each difficulty")
    parser.add_argument("--patience", type=float, default=120, help="seconds a game for scarce difficulties")
    args = parser.parse_args()
    catalog = Catalog()
    failed = False
    for level in [catalog.level(name) for name in args.games] or catalog.levels():
        if args.check:
            entries = list(shipped_entries(level.rules).values())
            wrong = [entry.deal for entry in entries if not is_true(level, entry)]
            failed |= bool(wrong) or not entries
        else:
            entries, wrong = prove(level, args.each, args.patience), []
            text = "".join(f"{entry}\n" for entry in entries)
            deals_file(level.rules).write_bytes(zlib.compress(text.encode(), 9, GZIP_WINDOW))
        counts = (f"{sum(entry.difficulty == key for entry in entries):3} {key}" for key in DIFFICULTIES)
        print(f"{level.id:<22}", *counts, *(["wrong:", *wrong] if wrong else []), flush=True)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
