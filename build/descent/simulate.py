"""The figures of docs/descent.md: python -m build.descent.simulate REPORT [SEEDS]

Each seed is played by every player in turn, so that they share its tables and searches.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from statistics import mean, median
from typing import NamedTuple

from build.descent.shopper import Player
from game.content.catalog import Catalog
from game.descent.actions import Enter, Take, after, begin
from game.descent.bearers import BEARERS, SEEKER
from game.descent.charms.catalogue import CHARMS, FAMILIES
from game.descent.difficulties import DIFFICULTIES
from game.descent.run import Phase, Run, Setup
from game.descent.shop import SHRINE_OIL, has_room

CATALOG = Catalog()
STEADY = Player(3)


def new_run(seed: int, difficulty: int = 0, bearer: str = SEEKER.id) -> Run:
    return begin(CATALOG, Setup(seed, difficulty, bearer, pool=frozenset(CHARMS)))


class Row(NamedTuple):
    player: Player
    difficulty: int = 0
    bearer: str = SEEKER.id


def rows(named: Mapping[str, Row], seeds: range) -> Iterator[str]:
    ends = defaultdict(list)
    for seed in seeds:
        for name, (player, difficulty, bearer) in named.items():
            ends[name].append(player.finish(new_run(seed, difficulty, bearer)))
    for name, runs in ends.items():
        won, tables = mean(run.phase is Phase.WON for run in runs), mean(len(run.story) for run in runs)
        yield f"| {name} | {won:.1%} | {tables:.1f} | {median(run.score for run in runs):,.0f} |"


def players(seeds: range) -> Iterator[str]:
    named = {f"{sight}-build": Row(Player(sight)) for sight in (1, 2, 3)}
    named |= {f"{sight}-build, no charms": Row(Player(sight, ())) for sight in (1, 3)}
    return rows(named, seeds)


def bearers(seeds: range) -> Iterator[str]:
    return rows({each.name: Row(STEADY, 0, each.id) for each in BEARERS.values()}, seeds)


def difficulties(seeds: range) -> Iterator[str]:
    return rows({each.name: Row(STEADY, at) for at, each in enumerate(DIFFICULTIES)}, seeds)


def hardest(seeds: range) -> Iterator[str]:
    wants: dict[str, list[str]] = {"None": []}
    wants |= {family.value: [each.id for each in kin] for family, kin in FAMILIES.items()}
    return rows({name: Row(Player(None, each), len(DIFFICULTIES) - 1) for name, each in wants.items()}, seeds)


def outcome(run: Run) -> tuple[bool, int, int]:
    return run.phase is Phase.WON, len(run.story) * (run.phase is Phase.LOST), run.score


def charms(seeds: range) -> Iterator[str]:
    """How often each does best among the three of an offer, each taken in turn and the run played out."""
    offered: Counter[str] = Counter()
    best: Counter[str] = Counter()
    for seed in seeds:
        run, last = new_run(seed), ""
        while not run.over:
            if run.offers and run.room.id != last and has_room(run) and run.oil > SHRINE_OIL:
                last = run.room.id
                free = copy(run)
                free.phase = Phase.OFFER
                ends = {each: outcome(STEADY.finish(after(free, Take(each)))) for each in run.offers}
                offered.update(ends.keys())
                best.update(each for each, end in ends.items() if end > _best_other(ends, each))
            run = STEADY.step(run)
    for each in CHARMS.values():
        yield f"| {each.name} | {offered[each.id]} | {best[each.id] / max(1, offered[each.id]):.0%} |"


def doors(seeds: range) -> Iterator[str]:
    """How often each kind does best at a fork, each door taken in turn and the run played out."""
    met: Counter[str] = Counter()
    best: Counter[str] = Counter()
    for seed in seeds:
        run = new_run(seed)
        while not run.over:
            if run.phase is Phase.DOORS and len(run.doors) > 1:
                ends = {
                    each.kind.name: outcome(STEADY.finish(after(run, Enter(each.id)))) for each in run.doors
                }
                met.update(ends.keys())
                best.update(each for each, end in ends.items() if end > _best_other(ends, each))
            run = STEADY.step(run)
    for kind, count in sorted(met.items()):
        yield f"| {kind.title()} | {count} | {best[kind] / count:.0%} |"


def _best_other(ends: Mapping[str, tuple[bool, int, int]], one: str) -> tuple[bool, int, int]:
    return max((end for each, end in ends.items() if each != one), default=ends[one])


def main() -> None:
    reports = {each.__name__: each for each in (players, bearers, difficulties, hardest, charms, doors)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", choices=reports)
    parser.add_argument("seeds", type=int, nargs="?", default=300)
    args = parser.parse_args()
    for line in reports[args.report](range(1, args.seeds + 1)):
        print(line)


if __name__ == "__main__":
    main()
