"""The suggested order of the games, and their lengths."""

from collections.abc import Iterable

from game.content.families import family_of
from game.content.language import tr_in
from game.content.levels.level import Level

LENGTHS = {"Short": 40, "Medium": 80, "Long": 10**6}
"""The most cards in a game of each length."""


def length_of(level: Level) -> str:
    return next(name for name, most in LENGTHS.items() if level.rules.card_count <= most)


def length_name(length: str) -> str:
    return {
        "Short": tr_in("a game's length", "Short"),
        "Medium": tr_in("a game's length", "Medium"),
        "Long": tr_in("a game's length", "Long"),
    }[length]


def smallest_first(levels: Iterable[Level]) -> list[Level]:
    """From the fewest cards to the most, with each deck's plain game before its variants."""

    def step(level: Level) -> tuple[int, str, int, str]:
        rules = level.rules
        return (rules.card_count, level.deck.id, family_of(rules).variant_order(rules), level.name)

    return sorted(levels, key=step)
