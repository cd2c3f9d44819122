"""One entry for each family of rules. Ask the entry, never the class of the rules."""

from game.content.families.family import Family
from game.content.families.forty_thieves import FortyThieves
from game.content.families.labyrinth import Labyrinth
from game.engine.rules import Rules

FAMILIES: dict[str, Family] = {family.id: family for family in (Labyrinth(), FortyThieves())}


def family_of(rules: Rules) -> Family:
    return FAMILIES[rules.family]
