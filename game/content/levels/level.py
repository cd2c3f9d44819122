"""A level: one game's rules, deck and pile positions."""

from dataclasses import dataclass
from pathlib import Path

from game.content.decks.deck import Deck
from game.content.files.box import Box
from game.engine.rules import Rules


@dataclass(frozen=True)
class Layout:
    """In the map's own pixels. A column's or the waste's box is the room that it may spread over."""

    width: float
    height: float
    columns: tuple[Box, ...]
    foundations: tuple[Box, ...]
    stock: Box
    waste: Box | None = None


@dataclass(frozen=True)
class Level:
    """One game. `name` and `skill` are as its map gives them: pass them to `tr_name` to show them."""

    id: str
    name: str
    deck: Deck
    rules: Rules
    layout: Layout
    path: Path
    skill: str = "Balanced"
