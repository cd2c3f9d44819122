"""Which games the picker shows, and in what order."""

from dataclasses import dataclass
from itertools import groupby

from game.content.families import family_of
from game.content.files.fields import slug
from game.content.language import msg, tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.rulebook import variant
from game.content.wording import percent
from game.player.supply.game_order import length_name, length_of
from game.player.supply.proved import odds
from game.ui.screens.games.facts import winnable_share

SHELVES = {
    "all": msg("All"),
    "favourites": msg("Favourites"),
    "recent": msg("Recent"),
    "saved": msg("In progress"),
}
ORDERS = {"deck": msg("By deck"), "size": msg("By size"), "odds": msg("By odds")}
_ODDS_BANDS = (0.9, 0.5, 0.1)

Group = tuple[str, list[Level]]
"""A heading and its games."""


@dataclass
class GameQuery:
    """An empty `length` or `skill` lets any through."""

    text: str = ""
    shelf: str = "all"
    order: str = "deck"
    length: str = ""
    skill: str = ""

    def groups(self, levels: list[Level], shelved: list[str] | None) -> list[Group]:
        """`levels` run from the smallest. `shelved` are the shelf's ids in its order; None for all."""
        levels = [level for level in levels if self._matches(level)]
        if shelved is not None:
            levels = sorted(
                (each for each in levels if each.id in shelved), key=lambda each: shelved.index(each.id)
            )
            if self.order == "deck":
                return [(tr(SHELVES[self.shelf]), levels)] if levels else []
        if self.order == "odds":
            levels.sort(key=lambda level: -_winnable(level))
        elif self.order == "size":
            levels.sort(key=lambda level: level.rules.card_count)
        heading = {"deck": _deck_heading, "size": _size_heading, "odds": _odds_heading}[self.order]
        return [(words, list(group)) for words, group in groupby(levels, heading)]

    def note(self, level: Level) -> str:
        """What tells a game from its neighbours in this order."""
        if self.order == "odds":
            return winnable_share(level)
        if self.order == "size":
            return tr_count("{count} card", "{count} cards", level.rules.card_count)
        return variant(level) or tr_name(level.skill)

    def _matches(self, level: Level) -> bool:
        names = (
            level.name,
            level.deck.name,
            level.rules.family,
            tr_name(level.name),
            tr_name(level.deck.name),
        )
        written = " ".join(names)
        # A slug forgives accents, but keeps nothing of other scripts.
        found = all(
            word.casefold() in written.casefold() or (slug(word) and slug(word) in slug(written))
            for word in self.text.split()
        )
        return found and self.length in ("", length_of(level)) and self.skill in ("", level.skill)


def _winnable(level: Level) -> float:
    chances = odds(level)
    return chances.winnable if chances else -1


def _deck_heading(level: Level) -> str:
    return tr_count(
        "{deck} · {family} · {count} card",
        "{deck} · {family} · {count} cards",
        level.rules.card_count,
        deck=tr_name(level.deck.name),
        family=family_of(level.rules).title(),
    )


def _size_heading(level: Level) -> str:
    return tr("Length: {length}", length=length_name(length_of(level)))


def _odds_heading(level: Level) -> str:
    if (share := _winnable(level)) < 0:
        return tr("Not measured")
    if least := next((band for band in _ODDS_BANDS if share >= band), None):
        return tr("At least {share} of shuffles can be won", share=percent(least))
    return tr("Under {share} of shuffles are known to be winnable", share=percent(_ODDS_BANDS[-1]))
