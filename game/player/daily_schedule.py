"""Which game each date has. The schedule is data, so that no new game or deal disturbs it."""

from datetime import date
from functools import cache

from game.content.paths import data_root
from game.engine.shuffle import splitmix64


def game_of(day: date) -> str:
    games = _games()
    return games[next(splitmix64(day.toordinal())) % len(games)]


@cache
def _games() -> list[str]:
    lines = (data_root() / "levels" / "proved" / "daily.txt").read_text(encoding="utf-8").splitlines()
    return [line.split()[0] for line in lines]
