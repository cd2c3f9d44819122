"""Keeps the records of a player's level with that level when a later release takes its id."""

from functools import cache

from game.content.levels.level import Level
from game.content.paths import data_root

_FIRST_DECKS = {
    "five-trumps": "five-trumps five-trumps-i five-trumps-ii",
    "festivities": "festivities festivities-i festivities-ii",
    "three-trumps": "three-trumps three-trumps-i three-trumps-ii",
    "generals": "the-generals the-generals-i the-generals-ii",
    "french": "relaxed-labyrinth kings-down-labyrinth open-labyrinth labyrinth "
    "napoleons-forty napoleons-guards quadrangle triple-line",
    "tarock": "bamberger east-bamberger open-bamberger",
    "menagerie": "the-menagerie the-menagerie-i the-menagerie-ii",
    "hex": "keighvin oberon titania vidal-du",
    "fiduciaries": "the-fiduciaries the-fiduciaries-i the-fiduciaries-ii",
    "unsun": "omiya dragons-of-omiya open-omiya",
    "mughal": "punjabi mir-of-punjab open-punjabi",
    "uta": "the-antiquarians the-antiquarians-i the-antiquarians-ii",
    "navagraha": "sanskrit ancient-sanskrit open-sanskrit",
    "dashavatara": "santali",
    "dashavatara-12": "santali-plus the-raj-of-santal open-santali",
}
FIRST_GAMES = {game: deck for deck, games in _FIRST_DECKS.items() for game in games.split()}
"""The deck of each game of releases 1.0 and 2.0, whose records do not say whether a game is built in."""


def is_built_in(level: Level) -> bool:
    return level.path.parent == data_root() / "levels"


def current_id(game_id: str, built_in: bool) -> str:
    """The id that a stored game has in today's catalog."""
    taken = not (built_in or game_id in FIRST_GAMES) and game_id in built_in_ids()
    return f"{game_id}-custom" if taken else game_id


@cache
def built_in_ids() -> frozenset[str]:
    return frozenset(path.stem for path in (data_root() / "levels").glob("*.tmx"))
