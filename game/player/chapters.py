"""The Journey: every puzzle in order, a chapter to a deck, and where the player has got to."""

from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from game.content.catalog import Catalog
from game.content.deck import Deck
from game.content.level import Level
from game.content.paths import data_root
from game.content.puzzles import Puzzle, PuzzleShelf
from game.player.journey import journey
from game.player.results import Medal
from game.player.statistics import Statistics


class Chapter(NamedTuple):
    """A deck and its games. The first chapter has neither: it holds the teaching puzzles."""

    deck: Deck | None
    levels: tuple[Level, ...]


class Chapters:
    """Nothing is locked: the order only decides what is offered next."""

    def __init__(self, catalog: Catalog, statistics: Statistics) -> None:
        self.shelf = PuzzleShelf()
        self._catalog, self._statistics = catalog, statistics

    @cached_property
    def all(self) -> list[Chapter]:
        built_in = journey(
            level for level in self._catalog.levels() if level.path.parent == data_root() / "levels"
        )
        decks = list(dict.fromkeys(level.deck.id for level in built_in))
        by_deck = groupby(
            sorted(built_in, key=lambda level: decks.index(level.deck.id)), lambda level: level.deck
        )
        return [Chapter(None, ()), *(Chapter(deck, tuple(levels)) for deck, levels in by_deck)]

    def puzzles(self, chapter: Chapter) -> list[Puzzle]:
        if chapter.deck is None:
            return self.shelf.teaching()
        return [puzzle for level in chapter.levels for puzzle in self.shelf.of_game(level.id)]

    def next_step(self) -> Puzzle | None:
        """The first unsolved puzzle after the one last solved."""
        return self._first_open(self._statistics.last_solved())

    def after(self, puzzle: Puzzle) -> Puzzle | None:
        return self._first_open(puzzle.id)

    def _first_open(self, after_id: str | None) -> Puzzle | None:
        """With every one solved, the first that lacks its gold medal."""
        path = [puzzle for chapter in self.all for puzzle in self.puzzles(chapter)]
        start = next((index + 1 for index, puzzle in enumerate(path) if puzzle.id == after_id), 0)
        ahead = [puzzle for puzzle in path[start:] + path[:start] if puzzle.id != after_id]
        medal = self._statistics.medal
        return min(
            ahead,
            key=lambda puzzle: (medal(puzzle.id) > Medal.NONE, medal(puzzle.id) is Medal.GOLD),
            default=None,
        )
