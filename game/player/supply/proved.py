"""The files in levels/proved: each built-in game's odds, and its deals with their winning lines."""

import json
import re
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.content.levels.fingerprint import fingerprint
from game.content.levels.level import Level
from game.content.paths import data_root
from game.engine.errors import MalformedMoveError
from game.engine.moves import parse_move
from game.engine.rules import Rules
from game.engine.shuffle import MAX_DEAL
from game.solver.grading.difficulty import DIFFICULTIES, Difficulty, ProvedDeal
from game.solver.search.fewest import count_builds
from game.solver.search.plan import wins

_GZIP_WINDOW = 31
_ENTRY = re.compile(
    rf"(?P<deal>\d{{1,10}}) (?P<grade>{'|'.join(DIFFICULTIES)}) "
    r"(?:(?P<kind>par|best)=(?P<par>\d{1,6}) )?(?P<moves>.*)"
)


class Odds(NamedTuple):
    winnable: float
    """The share of deals proved winnable."""
    interval: tuple[float, float]
    """95% confidence, counting undecided deals as lost at the low end and as winnable at the high end."""
    undecided: float
    deals: int
    median_moves: int


class DealLine(NamedTuple):
    """A proved deal as a line of text. Its moves are parsed only when it is chosen.

    A face-up deal has `par=N` before its moves, or `best=N` if that par is not proved.
    """

    deal: int
    difficulty: Difficulty
    moves: str
    face_up: bool = False
    par: int | None = None
    par_proved: bool = False

    def __str__(self) -> str:
        par = f" {'par' if self.par_proved else 'best'}={self.par}" if self.face_up else ""
        return f"{self.deal} {self.difficulty}{par} {self.moves}"

    @staticmethod
    def of(proved: ProvedDeal) -> "DealLine":
        moves = " ".join(map(str, proved.moves))
        return DealLine(proved.deal, proved.difficulty, moves, proved.face_up, proved.par, proved.par_proved)

    def checked(self, rules: Rules) -> ProvedDeal | None:
        """None unless the line really wins, in as many builds as its par says."""
        try:
            moves = tuple(map(parse_move, self.moves.split()))
        except MalformedMoveError:
            return None
        if self.par not in (None, count_builds(moves)) or not wins(rules, rules.start(self.deal), moves):
            return None
        return ProvedDeal(self.deal, self.difficulty, moves, self.face_up, self.par, self.par_proved)


def parse_entries(lines: Iterable[object]) -> dict[int, DealLine]:
    """By deal number. Anything that is not an entry is passed over."""
    entries = {}
    for line in lines:
        if (match := _ENTRY.fullmatch(str(line))) and 1 <= (deal := int(match["deal"])) <= MAX_DEAL:
            grade = DIFFICULTIES[DIFFICULTIES.index(match["grade"])]
            par = int(match["par"]) if match["par"] else None
            entries[deal] = DealLine(
                deal, grade, match["moves"], par is not None, par, match["kind"] == "par"
            )
    return entries


def odds_file() -> Path:
    return data_root() / "levels" / "proved" / "odds.json"


def deals_file(rules: Rules) -> Path:
    return odds_file().with_name(f"{fingerprint(rules)}.txt.gz")


def read_shipped(rules: Rules) -> dict[int, DealLine]:
    """No entries for rules that are not built in."""
    try:
        lines = zlib.decompress(deals_file(rules).read_bytes(), _GZIP_WINDOW).decode().splitlines()
    except (OSError, zlib.error, ValueError):
        return {}
    return parse_entries(lines)


def write_shipped(rules: Rules, shipped: dict[int, DealLine]) -> None:
    lines = [*map(str, shipped.values()), ""]
    deals_file(rules).write_bytes(zlib.compress("\n".join(lines).encode(), 9, _GZIP_WINDOW))


def odds(level: Level) -> Odds | None:
    """None for rules that have not been measured."""
    row = _odds_table().get(fingerprint(level.rules))
    if row is None:
        return None
    low, high = row["interval"]
    deals = row["deals"]
    return Odds(row["winnable"] / deals, (low, high), row["undecided"] / deals, deals, row["median_moves"])


@cache
def _odds_table() -> dict[str, Any]:
    try:
        return dict(json.loads(odds_file().read_bytes()))
    except (OSError, ValueError):
        return {}
