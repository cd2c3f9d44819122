"""A game's rules in words, written from its level so that the two cannot drift apart."""

from game.content.families import family_of
from game.content.families.family import Section
from game.content.levels.level import Level


def rules_text(level: Level) -> list[Section]:
    return family_of(level.rules).rules_text(level.rules, level.deck)


def summary(level: Level) -> str:
    """What sets a game apart from the others on its deck, in a short sentence."""
    return family_of(level.rules).summary(level.rules, level.deck)
