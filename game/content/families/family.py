"""What a family of rules must tell the level reader, the rulebook and the window."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from game.content.decks.deck import Deck
from game.content.files.fields import Fields
from game.content.language import running_text, tr_count
from game.content.levels.level import Level
from game.engine.rules import Rules
from game.engine.state import State

Section = tuple[str, str]
"""A heading and its paragraph."""


class Family(ABC):
    """Everything about a family but its moves (`engine`) and its search (`solver.strategy`).

    A method that takes `rules` takes this family's own. Text comes back translated.
    """

    id: ClassVar[str]
    properties: ClassVar[tuple[str, ...]]
    """The map properties that only this family has."""
    deals_rows: ClassVar[bool]
    """Whether a deal sends a card to each column, and heads are in play."""
    has_waste: ClassVar[bool]
    shuttles_runs: ClassVar[bool]
    """Whether cards move singly, so that a run can only move by way of empty piles."""

    @abstractmethod
    def read_rules(self, fields: Fields, deck: Deck, columns: int) -> Rules:
        """From a map's properties."""

    @abstractmethod
    def rules_text(self, rules: Any, deck: Deck) -> list[Section]: ...

    @abstractmethod
    def summary(self, rules: Any, deck: Deck) -> str:
        """What sets a game apart from the others on its deck, in a short sentence."""

    def variant_order(self, rules: Any) -> int:
        """Where a game comes among those on its deck; the plain one is 0."""
        return 0

    @abstractmethod
    def rows(self, rules: Any) -> int:
        """How many cards a column has in a thumbnail."""

    def empty_rank(self, rules: Any) -> int | None:
        """The only rank that may fill an empty column, if there is one."""
        return None

    def may_build(self, rules: Any, state: State) -> bool:
        return True

    def builds_only_after_talon(self, rules: Any) -> bool:
        return False

    def never_builds(self, rules: Any) -> bool:
        return False

    @abstractmethod
    def rule_in_force(self, level: Level, state: State) -> tuple[str, str]:
        """An icon's name, and what the player may do now."""

    @abstractmethod
    def not_in_play(self) -> str:
        """Why a card in the middle of a column cannot be picked up."""


def section(heading: str, *sentences: str) -> Section:
    return heading, running_text(sentences)


def goal(rules: Rules) -> str:
    return tr_count(
        "Move all {cards} cards to the home pile.",
        "Move all {cards} cards to the {count} home piles.",
        rules.foundation_count,
        cards=rules.card_count,
    )
