"""The shipped puzzles: a file for each game, one for each chapter of the road, and one for the tutorial."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.content.files.errors import DataError, cannot_read, quoted, unknown
from game.content.files.fields import slug
from game.content.files.reading import read_bytes
from game.content.language import msg, tr
from game.content.puzzles.puzzle_file import SUFFIX, TEACHING, Puzzle, built_in_folder, parse_line, series_of
from game.content.puzzles.road import CHAPTER_NUMBERS, ROAD
from game.engine.errors import IllegalMoveError, UserError
from game.engine.flaws import PositionError
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State


@dataclass
class _Series:
    """What one file held."""

    puzzles: dict[str, Puzzle] = field(default_factory=dict)
    damage: list[tuple[str, DataError]] = field(default_factory=list)
    """Each fault, after the id that its line began with."""


class Chapter(NamedTuple):
    number: int
    deck: str
    idea: str
    puzzles: list[Puzzle]
    """The first teaches the idea, and the last is the finale."""


class PuzzleShelf:
    """Reads each file once, when it is first asked for. A damaged file or line costs only itself."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or built_in_folder()
        self._read: dict[str, _Series] = {}
        self._problems: list[str] = []

    def of_game(self, game_id: str) -> list[Puzzle]:
        """The library's, which come from real deals, in rising difficulty. A player's own game has none."""
        if game_id == TEACHING or game_id in CHAPTER_NUMBERS or game_id not in self._files:
            return []
        return list(self._series(game_id).puzzles.values())

    def teaching(self) -> list[Puzzle]:
        return list(self._series(TEACHING).puzzles.values())

    def chapters(self) -> list[Chapter]:
        """The road after the tutorial, less any chapter that cannot be read."""
        found = [
            Chapter(CHAPTER_NUMBERS[plan.series], *plan, list(self._series(plan.series).puzzles.values()))
            for plan in ROAD
            if plan.series in self._files
        ]
        return [chapter for chapter in found if chapter.puzzles]

    def with_teaching(self, game_id: str) -> list[Puzzle]:
        """All that are played in one game."""
        return [each for each in self._journey() if each.game == game_id] + self.of_game(game_id)

    def all(self) -> list[Puzzle]:
        """The tutorial's, the road's, and then each game's."""
        return self._journey() + [puzzle for name in self._files for puzzle in self.of_game(name)]

    def get(self, puzzle_id: str) -> Puzzle:
        """In any letter case, with or without the number's leading zero."""
        name, _, number = slug(puzzle_id).rpartition("-")
        wanted = f"{name}-{number:0>2}"
        if name == TEACHING or name in self._files:
            series = self._series(name)
            if wanted in series.puzzles:
                return series.puzzles[wanted]
            # A line whose id is unreadable may be the one that was asked for.
            suspects = [error for begins, error in series.damage if begins == wanted]
            suspects += [error for begins, error in series.damage if series_of(begins) != name]
            if suspects:
                raise suspects[0]
            if series.puzzles:
                raise UserError(unknown("puzzle", puzzle_id, series.puzzles))
        raise UserError(unknown("puzzle", puzzle_id, [puzzle.id for puzzle in self.all()]))

    def take_problems(self) -> list[str]:
        """What was found damaged since the last call."""
        problems, self._problems = self._problems, []
        return problems

    def _journey(self) -> list[Puzzle]:
        return self.teaching() + [puzzle for chapter in self.chapters() for puzzle in chapter.puzzles]

    @cached_property
    def _files(self) -> list[str]:
        try:
            return sorted(path.stem for path in self._folder.iterdir() if _is_puzzle_file(path))
        except OSError as error:
            self._problems.append(str(cannot_read(self._folder, error)))
            return []

    def _series(self, name: str) -> _Series:
        if name not in self._read:
            self._read[name] = series = _read_series(self._folder / f"{name}{SUFFIX}")
            self._problems += [str(error) for _, error in series.damage]
        return self._read[name]


def position(puzzle: Puzzle, rules: Rules) -> State:
    """Where the puzzle starts. Its line is replayed too, so that a damaged puzzle is never offered."""
    path = built_in_folder() / f"{series_of(puzzle.id)}{SUFFIX}"

    def replay(state: State, moves: tuple[Move, ...], damage: str) -> State:
        try:
            return rules.replay(state, moves)
        except IllegalMoveError as error:
            raise DataError(path, puzzle.id, tr(damage, move=error.move)) from None

    try:
        dealt = rules.start(puzzle.deal)
    except PositionError as error:
        raise DataError(path, puzzle.id, tr(error.flaw.value, **error.fields)) from None
    start = replay(dealt, puzzle.setup, msg("its setup is damaged, since {move} is not legal"))
    if not replay(start, puzzle.moves, msg("its line is damaged, since {move} is not legal")).won:
        raise DataError(path, puzzle.id, tr("its line is damaged, since it does not win"))
    if not {card[:2] for card in puzzle.trick_cards} <= {card[:2] for card in start.cards}:
        cards = quoted(" ".join(map(str, puzzle.trick_cards)))
        raise DataError(
            path, puzzle.id, tr("{value} should be the cards that its first idea names", value=cards)
        )
    return start


def _is_puzzle_file(path: Path) -> bool:
    return path.suffix == SUFFIX and not path.name.startswith(".")


def _read_series(path: Path) -> _Series:
    series = _Series()
    try:
        # A bad byte then spoils one line, not the file.
        text = read_bytes(path).decode("utf-8-sig", errors="replace")
    except DataError as error:
        return _Series(damage=[("", error)])
    lines = [(at, line) for at, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        return _Series(damage=[("", DataError(path, "", tr("is empty")))])
    for number, (at, line) in enumerate(lines, 1):
        try:
            puzzle = parse_line(line, path.stem, number)
            if series.puzzles.setdefault(puzzle.id, puzzle) is not puzzle:
                raise UserError(tr("{puzzle} is given twice", puzzle=puzzle.id))
        except UserError as error:
            begins = line.partition("|")[0].strip().lower()
            series.damage.append((begins, DataError(path, tr("line {number}", number=at), str(error))))
    return series
