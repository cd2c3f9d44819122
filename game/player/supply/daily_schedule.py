"""Which game and deal each date has. The schedule is data, so that no new game or deal disturbs it.

Each line of levels/proved/daily.txt has a game's id, the fingerprint of its rules, and its deals in turn.
"""

from datetime import date
from functools import cache

from game.content.levels.fingerprint import fingerprint
from game.content.paths import data_root
from game.engine.rules import Rules
from game.engine.shuffle import splitmix64

_EPOCH = date(2026, 1, 1).toordinal()
_ROUND_DAYS = 5000
"""Each game starts its deals again after this long, so that counting its turns stays quick."""


def game_of(day: date) -> str:
    return _rows()[_row_on(day.toordinal())][0]


def deal_of(rules: Rules, day: date) -> int | None:
    """None for rules that are not in the schedule. A game has a deal even on another game's day."""
    deals, today = deals_of(rules), day.toordinal()
    if not deals:
        return None
    row = _row_on(today)
    if _rows()[row][1] != fingerprint(rules):
        return deals[today % len(deals)]
    earlier_days = range(today - (today - _EPOCH) % _ROUND_DAYS, today)
    return deals[sum(_row_on(earlier) == row for earlier in earlier_days) % len(deals)]


def deals_of(rules: Rules) -> list[int]:
    wanted = fingerprint(rules)
    return [int(deal) for _, mark, deals in _rows() if mark == wanted for deal in deals.split()]


def _row_on(ordinal: int) -> int:
    return next(splitmix64(ordinal)) % len(_rows())


@cache
def _rows() -> list[list[str]]:
    text = (data_root() / "levels" / "proved" / "daily.txt").read_text(encoding="utf-8")
    return [line.split(maxsplit=2) for line in text.splitlines()]
