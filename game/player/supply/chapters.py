"""The Journey's chapters, the lessons on their roads, and which puzzle comes next."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.content.language import msg, tr
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import Puzzle
from game.content.puzzles.road import FIRST_NUMBER, ROAD
from game.content.puzzles.teaching import COURSES, FIRST_STEPS, LESSONS, Rule
from game.player.records.results import Medal
from game.player.records.statistics import Statistics

PLACES = {
    "first-steps": msg("The Labyrinth Gate"),
    "five-trumps": msg("The Rose Castle"),
    "festivities": msg("The Lantern Fair"),
    "three-trumps": msg("The Bell Wood"),
    "generals": msg("The Two Camps"),
    "french": msg("The King's Garden"),
    "tarock": msg("The High Village"),
    "menagerie": msg("The Heron River"),
    "hex": msg("The Wizard's Glade"),
    "fiduciaries": msg("The Harbour Mint"),
    "unsun": msg("The Pine Coast"),
    "mughal": msg("The Marble Court"),
    "uta": msg("The Poets' Road"),
    "navagraha": msg("The Observatory"),
    "dashavatara": msg("The Lotus Shore"),
    "dashavatara-12": msg("The Peacock Hills"),
    "two-packs": msg("The Thieves' Cave"),
}
"""Each chapter's name, by the name of its scenery."""
_FINALE = 16


def puzzle_title(puzzle: Puzzle) -> str:
    """Empty for one that is known only by its game and its number."""
    if puzzle.id in LESSONS:
        return tr(LESSONS[puzzle.id].title)
    if puzzle.chapter is None:
        return ""
    plan = ROAD[puzzle.chapter - FIRST_NUMBER]
    if puzzle.teaching:
        return tr(IDEAS[plan.idea].name)
    place = tr(PLACES[_place_of(plan.deck, plan.idea)])
    if puzzle.number == _FINALE:
        return tr("{place} · Finale", place=place)
    return tr("{place} · {number}", place=place, number=puzzle.number - 1)


def _place_of(deck: str, idea: str) -> str:
    return "two-packs" if idea == "twins" else deck


@dataclass(frozen=True, eq=False)
class Chapter:
    number: int
    place: str
    deck: str
    idea: str
    """Empty in the first chapter, which is the tutorial."""
    puzzles: Sequence[Puzzle]
    """Any new rule's lessons, the table that teaches the idea, its puzzles, and the finale."""

    @property
    def name(self) -> str:
        return tr(PLACES[self.place])

    @property
    def subtitle(self) -> str:
        idea = tr(IDEAS[self.idea].name) if self.idea else tr("First steps")
        return tr("Chapter {number} · {idea}", number=self.number, idea=idea)


@dataclass(frozen=True)
class Standing:
    """How some puzzles have gone."""

    total: int
    medals: Counter[Medal]

    @property
    def solved(self) -> int:
        return self.total - self.medals[Medal.NONE]

    @property
    def share(self) -> float:
        return self.solved / self.total if self.total else 0.0


class Chapters:
    """Nothing is locked: the order only decides what is offered next."""

    def __init__(self, statistics: Statistics, shelf: PuzzleShelf | None = None) -> None:
        self.shelf = shelf or PuzzleShelf()
        self.browsed: Sequence[Puzzle] = ()
        """What the library has found. While it is open, these follow each other."""
        self._statistics = statistics

    @cached_property
    def all(self) -> list[Chapter]:
        chapters, taught = (
            [Chapter(1, "first-steps", "five-trumps", "", self._lessons(FIRST_STEPS))],
            set[Rule](),
        )
        for each in self.shelf.chapters():
            kinds = {puzzle.kind for puzzle in each.puzzles}
            met = {
                Rule.KINGS: each.idea == "kings",
                Rule.TALON: "foresight" in kinds,
                Rule.TWO_PACKS: "two-packs" in kinds,
            }
            new = [rule for rule, is_met in met.items() if is_met and rule not in taught]
            taught.update(new)
            lessons = self._lessons(lesson for rule in new for lesson in COURSES[rule])
            place = _place_of(each.deck, each.idea)
            chapters.append(Chapter(each.number, place, each.deck, each.idea, [*lessons, *each.puzzles]))
        return chapters

    def unsolved_lessons(self, ids: Iterable[str]) -> list[Puzzle]:
        return self._lessons(each for each in ids if not self._statistics.medal(each))

    def of_puzzle(self, puzzle: Puzzle) -> Chapter | None:
        """None for one that is only in the library."""
        return self._chapters_by_puzzle.get(puzzle.id)

    def standing(self, puzzles: Iterable[Puzzle]) -> Standing:
        medals = Counter(self._statistics.medal(puzzle.id) for puzzle in puzzles)
        return Standing(medals.total(), medals)

    def next_step(self) -> Puzzle | None:
        """The road's first open puzzle after the last one solved. None only if no puzzle can be read."""
        road = [puzzle for chapter in self.all for puzzle in chapter.puzzles]
        # Lessons are also offered outside the Journey, and must not move the player along it.
        places = {puzzle.id: index for index, puzzle in enumerate(road) if puzzle.id not in LESSONS}
        if last := self._statistics.last_solved(places):
            start = places[last] + 1
        else:
            # Whoever has finished the tutorial is not sent back to a lesson that they passed over.
            start = len(self.all[0].puzzles) if self._statistics.medal(FIRST_STEPS[-1]) else 0
        return self.first_open([*road[start:], *road[:start]])

    def after(self, puzzle: Puzzle, but_for: Container[str] = ()) -> Puzzle | None:
        """The next that lacks gold in its chapter, or in its part of the library; or else the next step."""
        chapter = self.of_puzzle(puzzle)
        lists = (self.browsed, chapter.puzzles if chapter else self.shelf.of_game(puzzle.game))
        ahead = next((each[each.index(puzzle) + 1 :] for each in lists if puzzle in each), ())
        wanted = (each for each in ahead if self._statistics.medal(each.id) is not Medal.GOLD)
        return next((each for each in (*wanted, self.next_step()) if each and each.id not in but_for), None)

    def first_open(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        """The first unsolved one; else the first that lacks its gold medal; else the first."""

        def settled(puzzle: Puzzle) -> int:
            medal = self._statistics.medal(puzzle.id)
            return bool(medal) + (medal is Medal.GOLD)

        return min(puzzles, key=settled, default=None)

    def _lessons(self, ids: Iterable[str]) -> list[Puzzle]:
        """Without any whose line is damaged."""
        by_id = {puzzle.id: puzzle for puzzle in self.shelf.teaching()}
        return [by_id[each] for each in ids if each in by_id]

    @cached_property
    def _chapters_by_puzzle(self) -> dict[str, Chapter]:
        return {puzzle.id: chapter for chapter in self.all for puzzle in chapter.puzzles}
