"""A game's measured candidates. They are kept in a file, so that mining can stop and go on."""

import json
import zlib
from collections import Counter
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from build.puzzles.mining.digger import digger_share
from build.puzzles.mining.measures import MOST_FOR_DIGGER, TALLEST, Measures, height, measure
from build.puzzles.mining.sources import Find, size, sources_for
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Kind
from game.engine.moves import Move, parse_move
from game.solver.grading.players import greedy_wins

_TIME_SHARES: dict[Kind, float] = {"endgame": 2, "foresight": 1, "two-packs": 1}
_ENOUGH_ALIKE = 10
"""Candidates of one kind, par and rough size. Measuring more would take time from the rare ones."""
_DEALS_A_GAME = 1_000_000


class Candidate(NamedTuple):
    deal: int
    setup: tuple[Move, ...]
    moves: tuple[Move, ...]
    measures: Measures


class Pool:
    def __init__(self, level: Level, folder: Path) -> None:
        self.level = level
        self._path = folder / f"{level.id}.json"
        self.candidates: list[Candidate] = []
        self.seconds = 0.0
        # Games of one deck would find the same positions in the same deals.
        self._deal = zlib.crc32(level.id.encode()) % 900 * _DEALS_A_GAME
        if self._path.exists():
            self._deal, self.seconds, rows = json.loads(self._path.read_text("utf-8"))
            self.candidates = [
                Candidate(deal, _parse(setup), _parse(moves), Measures(*measures))
                for deal, setup, moves, measures in rows
            ]
        self._alike = Counter(
            _likeness(each.measures.kind, each.measures.par, each.measures.size) for each in self.candidates
        )

    def mine(self, seconds: float) -> None:
        """Until that much processor time has gone on this game in all."""
        sources = sources_for(self.level.rules)
        spent = dict.fromkeys(sources, 0.0)
        while self.seconds + sum(spent.values()) < seconds:
            kind = min(spent, key=lambda each: spent[each] / _TIME_SHARES[each])
            began = process_time()
            self._deal += 1
            random = Random(self._deal)
            finds = list(sources[kind](self.level.rules, self._deal, random))
            # A deal gives one candidate at most: now its largest, now its smallest.
            finds.sort(key=lambda find: size(find.stop.state), reverse=random.random() < 0.5)
            if found := next(filter(None, (self._examine(find, kind) for find in finds)), None):
                self.candidates.append(found)
            spent[kind] += process_time() - began
        self.seconds += sum(spent.values())
        self._save()

    def _examine(self, find: Find, kind: Kind) -> Candidate | None:
        rules, state = self.level.rules, find.stop.state
        likeness = _likeness(kind, find.par, size(state))
        if (
            self._alike[likeness] >= _ENOUGH_ALIKE
            or height(state) > TALLEST
            or greedy_wins(rules, state, find.par, stop_above=0)
            or digger_share(rules, state, find.par) > MOST_FOR_DIGGER
        ):
            return None
        measures = measure(rules, find, kind)
        if measures.is_dull:
            return None
        self._alike[likeness] += 1
        return Candidate(find.stop.deal, find.stop.setup, find.moves, measures)

    def _save(self) -> None:
        rows = [(each.deal, _text(each.setup), _text(each.moves), each.measures) for each in self.candidates]
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_suffix(".new")
        draft.write_text(json.dumps([self._deal, self.seconds, rows]), "utf-8")
        draft.replace(self._path)


def _likeness(kind: Kind, par: int, stacks: int) -> tuple[Kind, int, int]:
    return kind, par, stacks // 6


def _text(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves))


def _parse(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split()))
