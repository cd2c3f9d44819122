"""Puzzles in hand for Training: some composed ahead in the solver's process, and the shipped spares."""

import random
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from game.composer.puzzles import as_puzzle, compose_near
from game.content.files.reading import read_bytes
from game.content.levels.level import Level
from game.content.paths import data_root
from game.content.puzzles.puzzle_file import Puzzle, format_line, parse_line
from game.engine.errors import UserError
from game.engine.position_code import position_code
from game.engine.rules import Rules
from game.player.storage.document import Document
from game.player.storage.encoding import Json
from game.solver.background.process import Job, Priority, SolverProcess
from game.solver.search.budget import Budget

SERIES = "training"
GAMES = (
    *(
        "relaxed-labyrinth",
        "bamberger",
        "keighvin",
        "omiya",
        "punjabi",
        "sanskrit",
        "santali",
        "santali-plus",
    ),
    *("festivities", "three-trumps", "the-generals", "the-menagerie", "the-fiduciaries", "the-antiquarians"),
)
"""The plain game of each deck that has cards enough."""
_DEEP_GAMES = ("omiya", "punjabi", "sanskrit", "the-menagerie", "the-fiduciaries", "the-antiquarians")
"""Their columns have room for a talon's rows."""
GAMES_BY_IDEA = {
    "hold-back": _DEEP_GAMES,
    "draw-early": _DEEP_GAMES,
    "kings": ("kings-down-labyrinth",),
    "twins": ("napoleons-forty",),
    "bury": ("napoleons-forty",),
}
AHEAD, MOST_KEPT = 3, 8
NEAR = 150
_SECONDS_A_PUZZLE = 8
_SPARE_PENALTY = 100
"""A spare is taken only if it is this much nearer, since there are few and they never change."""


def spares_file() -> Path:
    return data_root() / "levels" / "training.txt"


def composed(game_id: str, rules: Rules, rating: int, seed: int, idea: str | None, budget: Budget) -> str:
    """A puzzle's line; empty if none with an idea was found. Its id comes from its position."""
    found = compose_near(rules, rating, seed, idea, budget)
    if found is None or not found.ideas:
        return ""
    number = int.from_bytes(sha256(position_code(game_id, found.table.state).encode()).digest()[:5])
    return format_line(as_puzzle(f"{SERIES}-{number}", game_id, rules, found))


def puzzles_of(lines: Iterable[object]) -> list[Puzzle]:
    """A line that cannot be read costs only itself."""
    puzzles = []
    for line in lines:
        with suppress(UserError):
            puzzles.append(parse_line(str(line), SERIES, 1))
    return puzzles


class Reserve:
    """What has been composed is kept in `document`, so that it is there at the next start too."""

    def __init__(
        self,
        document: Document,
        solver: SolverProcess,
        level: Callable[[str], Level],
        is_used: Callable[[str], bool],
    ) -> None:
        self._document, self._solver, self._level, self._is_used = document, solver, level, is_used
        self._jobs: list[Job[str]] = []

    def nearest(self, rating: int) -> Puzzle:
        """At once. Only with nothing at all in hand is an easy one composed on the spot."""
        self._collect()
        choices = [(abs(each.rating - rating), each) for each in self._unused(self._ready)]
        if not any(distance <= NEAR for distance, _ in choices):
            choices += [
                (abs(each.rating - rating) + _SPARE_PENALTY, each) for each in self._unused(self._spares)
            ]
        while not choices:
            task = (GAMES[0], self._level(GAMES[0]).rules, min(rating, 1000), random.getrandbits(64), None)
            self._keep([composed(*task, Budget(_SECONDS_A_PUZZLE))])
            choices = [(0, each) for each in self._unused(self._ready)]
        return min(choices, key=lambda choice: choice[0])[1]

    def order(self, rating: int, ideas: Sequence[str | None]) -> None:
        """Has enough composed near the rating, each with one of the ideas, or with any for None."""
        self._collect()
        in_hand = sum(abs(each.rating - rating) <= NEAR for each in self._unused(self._ready))
        for _ in range(AHEAD - in_hand - len(self._jobs)):
            idea = random.choice(ideas)
            game_id = random.choice(GAMES_BY_IDEA.get(idea or "", GAMES))
            task = (
                game_id,
                self._level(game_id).rules,
                rating + random.randint(-80, 80),
                random.getrandbits(64),
                idea,
            )
            self._jobs.append(
                self._solver.submit(composed, *task, seconds=_SECONDS_A_PUZZLE, priority=Priority.SPARE_TIME)
            )

    def _collect(self) -> None:
        if done := [job for job in self._jobs if job.done]:
            self._jobs = [job for job in self._jobs if job not in done]
            self._keep([job.result for job in done])

    @cached_property
    def _ready(self) -> list[Puzzle]:
        return self._document.read(_read_ready) or []

    @cached_property
    def _spares(self) -> list[Puzzle]:
        with suppress(UserError):
            return puzzles_of(read_bytes(spares_file()).decode(errors="replace").splitlines())
        return []

    def _keep(self, lines: Iterable[str | None]) -> None:
        self._ready[:] = self._unused([*self._ready, *puzzles_of(lines)])[-MOST_KEPT:]
        self._document.write({"ready": [format_line(puzzle) for puzzle in self._ready]})

    def _unused(self, puzzles: Iterable[Puzzle]) -> list[Puzzle]:
        return [puzzle for puzzle in puzzles if not self._is_used(puzzle.id)]


def _read_ready(fields: Json) -> list[Puzzle]:
    lines = fields.get("ready")
    return puzzles_of(lines if isinstance(lines, list) else ())
