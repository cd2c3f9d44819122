"""Makes the deals in levels/proved, or checks them.

python -m build.deals.prove_deals [GAME ...]            add deals until each grade has --count
python -m build.deals.prove_deals --polish S [GAME ...] search S seconds more for each par that is not proved
python -m build.deals.prove_deals --replace [GAME ...]  swap deals whose par is not proved for proved ones
python -m build.deals.prove_deals --check [GAME ...]    test every deal against its promises, with fresh seeds
python -m build.deals.prove_deals --grades [GAME ...]   print how the players fare in each grade

A run can be stopped and taken up again. No deal of the daily schedule is ever removed.
"""

import argparse
import math
import secrets
from collections import Counter
from collections.abc import Iterator
from itertools import count, takewhile, zip_longest
from pathlib import Path
from time import process_time

from build.deals.checks import faults, print_grades
from game.content.catalog import Catalog
from game.engine.labyrinth import LabyrinthRules
from game.engine.rules import Rules
from game.player.supply.daily_schedule import deals_of
from game.player.supply.proved import DealLine, read_shipped, write_shipped
from game.solver.grading.difficulty import DIFFICULTIES, Difficulty, ProvedDeal
from game.solver.grading.graded_search import Sieve
from game.solver.grading.grades import assess
from game.solver.par import find_par
from game.solver.search.budget import Budget

EACH_GRADE = 50
WARM_UP = 30
"""The sieve compares each deal with earlier ones, so it sees this many before any is taken."""
PROVABLE_SHARE = 1 / 3
"""Where this share of the hard deals have a proved par, the search goes on until all do."""


def add(rules: Rules, found: list[ProvedDeal], without: int | None = None) -> None:
    """The grades take turns in the file, so that the first few deals listed have one of each."""
    shipped = {deal: entry for deal, entry in read_shipped(rules).items() if deal != without}
    entries = (shipped | {proved.deal: DealLine.of(proved) for proved in found}).values()
    by_grade = [sorted(entry for entry in entries if entry.difficulty == grade) for grade in DIFFICULTIES]
    ordered = {entry.deal: entry for row in zip_longest(*by_grade) for entry in row if entry}
    write_shipped(rules, ordered)


def new_deals(rules: Rules, wanted: list[Difficulty]) -> Iterator[ProvedDeal]:
    """In order of number from where the grades end, for as long as the caller leaves a grade in `wanted`."""
    shipped, sieve = read_shipped(rules), Sieve(rules)
    ends = [
        max((deal for deal, entry in shipped.items() if entry.difficulty == grade), default=0)
        for grade in wanted
    ]
    first = min(ends, default=0) + 1
    for deal in range(first, first + WARM_UP * bool(wanted)):
        sieve.grades(deal, ())
    for deal in takewhile(lambda _: wanted, count(first)):
        likely = () if deal in shipped else sieve.grades(deal, tuple(wanted))
        if likely and (proved := assess(rules, deal, likely, Budget(math.inf))):
            yield proved


def search(rules: Rules, grades: tuple[Difficulty, ...], target: int) -> list[ProvedDeal]:
    """The deals that the grades lack."""
    held = Counter(entry.difficulty for entry in read_shipped(rules).values())
    lacking = {grade: target - held[grade] for grade in grades if held[grade] < target}
    found: dict[Difficulty, list[ProvedDeal]] = {grade: [] for grade in lacking}
    wanted = list(lacking)
    for proved in new_deals(rules, wanted):
        found[proved.difficulty].append(proved)
        if is_enough(found[proved.difficulty], lacking[proved.difficulty]):
            wanted.remove(proved.difficulty)
    return [
        proved
        for grade, deals in found.items()
        for proved in sorted(deals, key=lambda each: not each.par_proved)[: lacking[grade]]
    ]


def is_enough(found: list[ProvedDeal], needed: int) -> bool:
    proved = sum(each.par_proved for each in found)
    return proved >= needed or (len(found) >= needed and proved < len(found) * PROVABLE_SHARE)


def polish(rules: Rules, entry: DealLine, seconds: float) -> None:
    """Ships the par if it is lowered or proved. The deal stays hard: a lower par is only harder to make."""
    if old := entry.checked(rules):
        par = find_par(rules, rules.start(old.deal), seconds, old.moves)
        if par.proved or par.builds != old.par:
            add(rules, [old._replace(moves=par.moves, par=par.builds, par_proved=par.proved)])


def unproved(rules: Rules) -> list[DealLine]:
    return [entry for entry in read_shipped(rules).values() if entry.face_up and not entry.par_proved]


def replace_unproved(rules: Rules) -> None:
    """Only where nothing is built before the talon is empty, and never a deal of the daily schedule."""
    if isinstance(rules, LabyrinthRules) and rules.building == "after-talon":
        scheduled = deals_of(rules)
        spare = [entry.deal for entry in unproved(rules) if entry.deal not in scheduled]
        fresh = (proved for proved in new_deals(rules, ["hard"]) if proved.par_proved)
        for old, new in zip(spare, fresh, strict=False):
            add(rules, [new], without=old)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--count", type=int, default=EACH_GRADE, help="deals of each grade")
    parser.add_argument("--only", choices=DIFFICULTIES, action="append", help="make only this grade")
    parser.add_argument("--polish", type=float, metavar="S")
    parser.add_argument("--replace", action="store_true")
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
            for entry in unproved(rules):
                polish(rules, entry, args.polish)
        elif args.replace:
            replace_unproved(rules)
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
