"""A puzzle, and its line in a file: `id | game | kind | difficulty | deal | par | setup | moves`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from game.content.files.errors import not_a_deal_number, quoted, unknown
from game.content.language import tr
from game.content.paths import data_root
from game.content.puzzles.teaching import TOPICS
from game.engine.errors import UserError
from game.engine.moves import Move, is_build, parse_move
from game.engine.shuffle import parse_deal

Kind = Literal["endgame", "foresight", "two-packs"]
KINDS: tuple[Kind, ...] = get_args(Kind)
DIFFICULTIES = range(1, 6)
TEACHING = "learn"
"""What the teaching puzzles have in place of a game, in their ids and their file's name."""
SUFFIX = ".txt"
_FIELDS = 8


@dataclass(frozen=True)
class Puzzle:
    """A position with a proved par, which `moves` makes. Progress is kept by `id`, so none is ever reused."""

    id: str
    game: str
    deal: int
    setup: tuple[Move, ...]
    par: int
    moves: tuple[Move, ...]
    kind: Kind = "endgame"
    number: int = 1
    """Its place in its game, or among the teaching puzzles."""
    difficulty: int = 1
    teaching: bool = False
    title: str = ""
    """Like `idea`, a message to pass to `tr`. Only the teaching puzzles have them."""
    idea: str = ""


def built_in_folder() -> Path:
    return data_root() / "levels" / "puzzles"


def series_of(puzzle_id: str) -> str:
    """The name of the file that holds it: five-trumps for five-trumps-07."""
    return puzzle_id.rpartition("-")[0]


def format_line(puzzle: Puzzle) -> str:
    setup, moves = (" ".join(map(str, line)) for line in (puzzle.setup, puzzle.moves))
    fields = (puzzle.id, puzzle.game, puzzle.kind, puzzle.difficulty, puzzle.deal, puzzle.par, setup, moves)
    return " | ".join(map(str, fields))


def parse_line(line: str, series: str, number: int) -> Puzzle:
    """Raises a `UserError` with the cause, for the caller to add the file and the line."""
    fields = [field.strip() for field in line.lower().split("|")]
    if len(fields) != _FIELDS:
        raise UserError(
            tr("should have {size} fields with | between them, not {found}", size=_FIELDS, found=len(fields))
        )
    puzzle_id, game, kind, difficulty, deal, par, setup, solution = fields
    teaching = series == TEACHING
    if series_of(puzzle_id) != series or not puzzle_id.rpartition("-")[2].isdecimal():
        raise UserError(
            tr("its id should look like {series}-01, not {value}", series=series, value=quoted(puzzle_id))
        )
    if teaching and puzzle_id not in TOPICS:
        raise UserError(unknown("puzzle", puzzle_id, TOPICS))
    if not teaching and game != series:
        raise UserError(tr("its game should be {series}, not {value}", series=series, value=quoted(game)))
    if kind not in KINDS:
        raise UserError(unknown("kind", kind, KINDS))
    if difficulty not in map(str, DIFFICULTIES):
        raise UserError(
            tr(
                "its difficulty should be from 1 to {most}, not {value}",
                most=DIFFICULTIES[-1],
                value=quoted(difficulty),
            )
        )
    moves = _moves(solution)
    if not moves:
        raise UserError(tr("it has no winning line"))
    builds = sum(map(is_build, moves))
    if par != str(builds):
        raise UserError(
            tr("its par is {value}, but its line builds {builds}", value=quoted(par), builds=builds)
        )
    title, idea = TOPICS[puzzle_id] if teaching else ("", "")
    return Puzzle(
        id=puzzle_id,
        game=game,
        deal=_deal(deal),
        setup=_moves(setup),
        par=builds,
        moves=moves,
        kind=kind,
        number=number,
        difficulty=int(difficulty),
        teaching=teaching,
        title=title,
        idea=idea,
    )


def _deal(text: str) -> int:
    try:
        return parse_deal(text)
    except UserError:
        raise not_a_deal_number(text) from None


def _moves(line: str) -> tuple[Move, ...]:
    moves = []
    for word in line.split():
        try:
            moves.append(parse_move(word))
        except UserError:
            raise UserError(tr("{text} is not a move", text=quoted(word))) from None
    return tuple(moves)
