"""The Journey: a road through a few puzzles of every deck, with a side trail for the rest of each game's."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import TEACHING, Puzzle, series_of
from game.player.records.results import Medal
from game.player.records.statistics import Statistics


class Chapter(NamedTuple):
    """A deck and its games, by id. The first chapter has neither: it holds the teaching puzzles."""

    deck: str = ""
    games: tuple[str, ...] = ()


# From the smallest deck to the largest. Written out, so that the order needs no level to be loaded.
CHAPTERS = (
    Chapter(),
    Chapter("five-trumps", ("five-trumps", "five-trumps-i", "five-trumps-ii")),
    Chapter("festivities", ("festivities", "festivities-i", "festivities-ii")),
    Chapter("three-trumps", ("three-trumps", "three-trumps-i", "three-trumps-ii")),
    Chapter("generals", ("the-generals", "the-generals-i", "the-generals-ii")),
    Chapter(
        "french",
        (
            *("relaxed-labyrinth", "kings-down-labyrinth", "open-labyrinth", "labyrinth"),
            *("napoleons-forty", "napoleons-guards", "quadrangle", "triple-line"),
        ),
    ),
    Chapter("tarock", ("bamberger", "east-bamberger", "open-bamberger")),
    Chapter("menagerie", ("the-menagerie", "the-menagerie-i", "the-menagerie-ii")),
    Chapter("hex", ("keighvin", "oberon", "titania", "vidal-du")),
    Chapter("fiduciaries", ("the-fiduciaries", "the-fiduciaries-i", "the-fiduciaries-ii")),
    Chapter("unsun", ("omiya", "dragons-of-omiya", "open-omiya")),
    Chapter("mughal", ("punjabi", "mir-of-punjab", "open-punjabi")),
    Chapter("uta", ("the-antiquarians", "the-antiquarians-i", "the-antiquarians-ii")),
    Chapter("navagraha", ("sanskrit", "ancient-sanskrit", "open-sanskrit")),
    Chapter("dashavatara", ("santali",)),
    Chapter("dashavatara-12", ("santali-plus", "the-raj-of-santal", "open-santali")),
)
ROAD_STEPS = 6
"""In a chapter, unless it has more games than that."""
# How far down a game's rising puzzles the road reaches: by the last chapter, and by a chapter's last step.
_RISE_OVERALL, _RISE_IN_CHAPTER = 0.55, 0.4


class Paths(NamedTuple):
    """A chapter's puzzles, each once."""

    road: list[Puzzle]
    trails: dict[str, list[Puzzle]]
    """By game."""

    @property
    def puzzles(self) -> list[Puzzle]:
        return [*self.road, *chain.from_iterable(self.trails.values())]


class Standing(NamedTuple):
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

    all = CHAPTERS

    def __init__(self, statistics: Statistics, shelf: PuzzleShelf | None = None) -> None:
        self.shelf = shelf or PuzzleShelf()
        self._statistics = statistics
        self._paths: dict[Chapter, Paths] = {}

    def of_game(self, game_id: str) -> Chapter | None:
        return next((chapter for chapter in self.all if game_id in chapter.games), None)

    def of_puzzle(self, puzzle: Puzzle) -> Chapter:
        return (None if puzzle.teaching else self.of_game(puzzle.game)) or self.all[0]

    def find(self, puzzle_id: str) -> Puzzle | None:
        """None if its line is damaged, or if it is another release's."""
        series = series_of(puzzle_id)
        puzzles = self.shelf.teaching() if series == TEACHING else self.shelf.of_game(series)
        return next((puzzle for puzzle in puzzles if puzzle.id == puzzle_id), None)

    def paths(self, chapter: Chapter) -> Paths:
        if chapter not in self._paths:
            self._paths[chapter] = self._lay(chapter) if chapter.games else Paths(self.shelf.teaching(), {})
        return self._paths[chapter]

    def standing(self, puzzles: Iterable[Puzzle]) -> Standing:
        medals = Counter(self._statistics.medal(puzzle.id) for puzzle in puzzles)
        return Standing(medals.total(), medals)

    def next_step(self) -> Puzzle | None:
        """What follows the puzzle that was last solved. None only if no puzzle can be read."""
        puzzle = self.find(self._statistics.last_solved() or "")
        return self._first_open(self._onward(puzzle)) or puzzle

    def after(self, puzzle: Puzzle, but_for: Container[str] = ()) -> Puzzle | None:
        return self._first_open(each for each in self._onward(puzzle) if each.id not in but_for)

    def first_of_game(self, game_id: str) -> Puzzle | None:
        return self._first_open(self.shelf.of_game(game_id))

    def first_of_chapter(self, chapter: Chapter) -> Puzzle | None:
        return self._first_open(self.paths(chapter).puzzles)

    def _lay(self, chapter: Chapter) -> Paths:
        """The road takes each game in turn, and harder puzzles as it goes."""
        trails = {game: self.shelf.of_game(game) for game in chapter.games}
        games = [game for game, puzzles in trails.items() if puzzles]
        steps = max(len(games), ROAD_STEPS) if games else 0
        overall = (self.all.index(chapter) - 1) / (len(self.all) - 2)
        road = []
        for step in range(steps):
            if trail := trails[games[step * len(games) // steps]]:
                depth = _RISE_OVERALL * overall + _RISE_IN_CHAPTER * step / (steps - 1)
                road.append(trail.pop(int(depth * len(trail))))
        return Paths(road, {game: trail for game, trail in trails.items() if trail})

    def _onward(self, last: Puzzle | None) -> Iterator[Puzzle]:
        """Every other puzzle: the rest of a side trail, the road from here, then the other trails."""
        here = self.of_puzzle(last) if last else self.all[0]
        paths, start = self.paths(here), self.all.index(here)
        ahead, behind = paths.road, []
        if last in paths.road:
            place = paths.road.index(last)
            ahead, behind = paths.road[place + 1 :], paths.road[:place]
        elif last and last in (trail := paths.trails.get(last.game, [])):
            yield from trail[trail.index(last) + 1 :]
        yield from ahead
        others = self.all[start + 1 :] + self.all[:start]
        for chapter in others:
            yield from self.paths(chapter).road
        yield from behind
        # One trail from each deck before a second from any.
        for lap in zip_longest(*(self.paths(each).trails.values() for each in (*others, here)), fillvalue=[]):
            yield from (puzzle for trail in lap for puzzle in trail if puzzle != last)

    def _first_open(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        """The first unsolved one; else the first that lacks its gold medal; else the first."""
        solved = []
        for puzzle in puzzles:
            if not self._statistics.medal(puzzle.id):
                return puzzle
            solved.append(puzzle)
        return min(solved, key=lambda puzzle: self._statistics.medal(puzzle.id) is Medal.GOLD, default=None)
