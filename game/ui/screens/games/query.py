"""Which games the picker shows, and in what order."""

from dataclasses import dataclass
from itertools import groupby

from game.content.language import msg, tr, tr_name
from game.content.levels.level import Level
from game.content.wording import percent
from game.player.supply.game_order import length_name, length_of
from game.player.supply.proved import odds
from game.ui.screens.common.search import matches
from game.ui.screens.games.facts import winnable_share

SHELVES = {
    "decks": msg("By deck"),
    "all": msg("All games"),
    "favourites": msg("Favourites"),
    "recent": msg("Recent"),
    "saved": msg("In progress"),
}
ORDERS = {"size": msg("Smallest first"), "odds": msg("Most often winnable first")}
_ODDS_BANDS = (0.9, 0.5, 0.1)

Group = tuple[str, list[Level]]
"""A heading and its games."""


@dataclass
class GameQuery:
    """An empty `length` or `skill` lets any through."""

    shelf: str = "decks"
    order: str = "size"
    length: str = ""
    skill: str = ""

    def groups(self, levels: list[Level], shelved: list[str] | None, search: str) -> list[Group]:
        """`levels` run from the smallest. `shelved` are the shelf's ids in its order; None for all."""
        if shelved is not None:
            levels = sorted(
                (each for each in levels if each.id in shelved), key=lambda each: shelved.index(each.id)
            )
            return [("", levels)] if levels else []
        levels = [level for level in levels if self._passes(level, search)]
        if self.order == "odds":
            levels.sort(key=lambda level: -_winnable(level))
        heading = _odds_heading if self.order == "odds" else _size_heading
        return [(words, list(group)) for words, group in groupby(levels, heading)]

    def note(self, level: Level) -> str:
        """A share is given only under the headings that say what it is."""
        by_odds = self.order == "odds" and self.shelf in ("decks", "all")
        return winnable_share(level) if by_odds else tr_name(level.deck.name)

    def _passes(self, level: Level, search: str) -> bool:
        names = (
            level.name,
            level.deck.name,
            level.rules.family,
            tr_name(level.name),
            tr_name(level.deck.name),
        )
        found = matches(search, " ".join(names))
        return found and self.length in ("", length_of(level)) and self.skill in ("", level.skill)


def _winnable(level: Level) -> float:
    chances = odds(level)
    return chances.winnable if chances else -1


def _size_heading(level: Level) -> str:
    return tr("Length: {length}", length=length_name(length_of(level)))


def _odds_heading(level: Level) -> str:
    if (share := _winnable(level)) < 0:
        return tr("Not measured")
    if least := next((band for band in _ODDS_BANDS if share >= band), None):
        return tr("At least {share} of shuffles can be won", share=percent(least))
    return tr("Under {share} of shuffles are known to be winnable", share=percent(_ODDS_BANDS[-1]))
