"""Makes the deals in levels/proved, or checks them.

python -m build.deals.prove_deals [GAME ...]            add deals until each grade has --count
python -m build.deals.prove_deals --polish S [GAME ...] search S seconds more for each par that is not proved
python -m build.deals.prove_deals --check [GAME ...]    test every deal against its promises, with fresh seeds
python -m build.deals.prove_deals --grades [GAME ...]   print how the players fare in each grade

No deal is ever removed, so a run can be stopped and taken up again, and the daily schedule stays whole.
"""

import argparse
import math
import secrets
from collections import Counter
from itertools import count, zip_longest
from pathlib import Path
from time import process_time

from build.deals.checks import faults, print_grades
from game.content.catalog import Catalog
from game.engine.rules import Rules
from game.player.supply.proved import DealLine, read_shipped, write_shipped
from game.solver.grading.difficulty import DIFFICULTIES, Difficulty, ProvedDeal
from game.solver.grading.graded_search import Sieve
from game.solver.grading.grades import assess, is_hard
from game.solver.par import find_par
from game.solver.search.budget import Budget

EACH_GRADE = 50
WARM_UP = 30
"""The sieve compares each deal with earlier ones, so it sees this many before any is taken."""
PROVABLE_SHARE = 1 / 3
"""Where this share of the hard deals have a proved par, the search goes on until all do."""


def add(rules: Rules, found: list[ProvedDeal]) -> None:
    """The grades take turns in the file, so that the first few deals listed have one of each."""
    shipped = read_shipped(rules)
    entries = (shipped | {proved.deal: DealLine.of(proved) for proved in found}).values()
    by_grade = [sorted(entry for entry in entries if entry.difficulty == grade) for grade in DIFFICULTIES]
    ordered = {entry.deal: entry for row in zip_longest(*by_grade) for entry in row if entry}
    write_shipped(rules, ordered)


def search(rules: Rules, grades: tuple[Difficulty, ...], target: int) -> list[ProvedDeal]:
    """The deals that the grades lack, in order of number from where each grade ends."""
    shipped = read_shipped(rules)
    held = {grade: [deal for deal, entry in shipped.items() if entry.difficulty == grade] for grade in grades}
    lacking = {grade: target - len(deals) for grade, deals in held.items() if len(deals) < target}
    found: dict[Difficulty, list[ProvedDeal]] = {grade: [] for grade in lacking}
    first = min((max(held[grade], default=0) for grade in lacking), default=0) + 1
    sieve, wanted = Sieve(rules), tuple(lacking)
    for deal in range(first, first + WARM_UP * bool(wanted)):
        sieve.grades(deal, ())
    for deal in count(first):
        if not wanted:
            break
        likely = () if deal in shipped else sieve.grades(deal, wanted)
        if likely and (proved := assess(rules, deal, likely, Budget(math.inf))):
            found[proved.difficulty].append(proved)
            wanted = tuple(grade for grade in wanted if not is_enough(found[grade], lacking[grade]))
    return [
        proved
        for grade, deals in found.items()
        for proved in sorted(deals, key=lambda each: not each.par_proved)[: lacking[grade]]
    ]


def is_enough(found: list[ProvedDeal], needed: int) -> bool:
    proved = sum(each.par_proved for each in found)
    return proved >= needed or (len(found) >= needed and proved < len(found) * PROVABLE_SHARE)


def polish(rules: Rules, seconds: float) -> list[ProvedDeal]:
    """The deals whose par was lowered or proved."""
    better = []
    for entry in read_shipped(rules).values():
        if entry.face_up and not entry.par_proved and (old := entry.checked(rules)):
            state = rules.start(old.deal)
            par = find_par(rules, state, seconds, old.moves)
            assert par.builds is not None
            if par.builds == old.par:
                better += [old._replace(par_proved=True)] * par.proved
            elif is_hard(rules, state, par.builds, old.deal, Budget(math.inf)):
                better.append(old._replace(moves=par.moves, par=par.builds, par_proved=par.proved))
    return better


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--count", type=int, default=EACH_GRADE, help="deals of each grade")
    parser.add_argument("--only", choices=DIFFICULTIES, action="append", help="make only this grade")
    parser.add_argument("--polish", type=float, metavar="S")
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--grades", action="store_true")
    parser.add_argument("--seed", type=int, default=secrets.randbits(31), help="to repeat a check")
    args = parser.parse_args()
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    levels = [catalog.level(name) for name in args.games] or catalog.levels()
    if args.check or args.grades:
        print(f"Seed {args.seed}")
    if args.grades:
        print_grades(levels, args.seed)
        return 0
    failed = False
    for level in levels:
        rules, started = level.rules, process_time()
        problems = list(faults(rules, args.seed)) if args.check else []
        if args.polish:
            add(rules, polish(rules, args.polish))
        elif not args.check:
            add(rules, search(rules, tuple(args.only or DIFFICULTIES), args.count))
        entries = read_shipped(rules).values()
        counts = Counter(entry.difficulty for entry in entries)
        summary = ", ".join(f"{counts[grade]} {grade}" for grade in DIFFICULTIES)
        proved = sum(entry.par_proved for entry in entries)
        print(f"{level.id:<22} {summary}; {proved} pars proved; {process_time() - started:.0f} s")
        print("".join(f"    {problem}\n" for problem in problems), end="", flush=True)
        failed |= bool(problems)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
