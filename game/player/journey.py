"""The suggested order of the games, and the game of the day."""

from collections.abc import Iterable
from datetime import date

from game.content.level import Level
from game.content.paths import data_root
from game.engine.labyrinth import LabyrinthRules
from game.engine.shuffle import splitmix64

FIRST_GAME = "five-trumps"
LENGTHS = {"Short": 40, "Medium": 80, "Long": 10**6}
"""The most cards in a game of each length."""


def length_of(level: Level) -> str:
    return next(name for name, most in LENGTHS.items() if level.rules.card_count <= most)


def journey(levels: Iterable[Level]) -> list[Level]:
    """From the fewest cards to the most, with each deck's plain game before its variants."""

    def step(level: Level) -> tuple[int, str, int, str]:
        rules, variant = level.rules, 0
        if isinstance(rules, LabyrinthRules):
            variant = {"after-talon": 1 if rules.empty_rank else 0, "always": 2, "never": 3}[rules.building]
        return (rules.card_count, level.deck.id, variant, level.name)

    return sorted(levels, key=step)


def daily_game(day: date) -> str:
    """The same for everyone: the player's own levels are left out."""
    built_in = sorted(path.stem for path in (data_root() / "levels").glob("*.tmx"))
    return built_in[next(splitmix64(day.toordinal())) % len(built_in)]
