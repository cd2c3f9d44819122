"""A puzzle, and its line in a file.

A line is `id | game | kind | difficulty | deal | par | setup | moves`, and maybe `| rating | ideas | cards`.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from game.content.decks.deck import Deck
from game.content.files.errors import not_a_deal_number, quoted, unknown
from game.content.language import tr
from game.content.paths import data_root
from game.content.puzzles.ideas import IDEAS, trick_words
from game.content.puzzles.road import CHAPTER_NUMBERS
from game.content.puzzles.teaching import FIRST_STEPS, LESSONS
from game.engine.cards import Card, parse_card
from game.engine.deal import Deal, check_game, parse_deal
from game.engine.errors import UserError
from game.engine.flaws import PositionError
from game.engine.moves import Move, is_build, parse_move

Kind = Literal["endgame", "foresight", "two-packs"]
KINDS: tuple[Kind, ...] = get_args(Kind)
DIFFICULTIES = range(1, 6)
TEACHING = "learn"
"""What the teaching puzzles have in place of a game, in their ids and their file's name."""
SUFFIX = ".txt"
USUAL_RATINGS = (1350, 1600, 1700, 1850, 2050)
"""The library's median at each difficulty. A line without a rating gets one of these."""
_LESSON_RATING = 500
_FIELDS, _FIELDS_IN_ALL = 8, 11


@dataclass(frozen=True)
class Puzzle:
    """A position with a proved par, which `moves` makes. Progress is kept by `id`, so none is ever reused."""

    id: str
    game: str
    deal: Deal
    setup: tuple[Move, ...]
    par: int
    moves: tuple[Move, ...]
    kind: Kind = "endgame"
    number: int = 1
    """Its place in its file."""
    difficulty: int = 1
    teaching: bool = False
    rating: int = USUAL_RATINGS[0]
    """Estimated by simulated players."""
    ideas: tuple[str, ...] = ()
    """Those that it is proved to need, the main one first."""
    trick_cards: tuple[Card, ...] = ()
    """Those that show the main idea."""
    chapter: int | None = None
    """Of the Journey's road."""

    def trick(self, deck: Deck) -> str:
        """The sentence for after the win; empty if it has no idea."""
        return trick_words(self.ideas[0], self.trick_cards, deck) if self.ideas else ""


def built_in_folder() -> Path:
    return data_root() / "levels" / "puzzles"


def series_of(puzzle_id: str) -> str:
    """The name of the file that holds it: five-trumps for five-trumps-07."""
    return puzzle_id.rpartition("-")[0]


def format_line(puzzle: Puzzle) -> str:
    setup, moves, cards = (
        " ".join(map(str, each)) for each in (puzzle.setup, puzzle.moves, puzzle.trick_cards)
    )
    fields = [puzzle.id, puzzle.game, puzzle.kind, puzzle.difficulty, puzzle.deal, puzzle.par, setup, moves]
    return " | ".join(map(str, [*fields, puzzle.rating, " ".join(puzzle.ideas), cards])).rstrip()


def parse_line(line: str, series: str, number: int) -> Puzzle:
    """Raises a `UserError` with the cause, for the caller to add the file and the line."""
    fields = [field.strip() for field in line.lower().split("|")]
    if len(fields) not in (_FIELDS, _FIELDS_IN_ALL):
        size = _FIELDS if len(fields) < _FIELDS else _FIELDS_IN_ALL
        raise UserError(
            tr("should have {size} fields with | between them, not {found}", size=size, found=len(fields))
        )
    puzzle_id, game, kind, difficulty, deal, par, setup, solution = fields[:_FIELDS]
    if series_of(puzzle_id) != series or not puzzle_id.rpartition("-")[2].isdecimal():
        raise UserError(
            tr("its id should look like {series}-01, not {value}", series=series, value=quoted(puzzle_id))
        )
    if series == TEACHING and puzzle_id not in LESSONS:
        raise UserError(unknown("puzzle", puzzle_id, LESSONS))
    start = _deal(deal, game)
    if series != TEACHING and isinstance(start, int) and game != series:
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
    usual = _LESSON_RATING if series == TEACHING else USUAL_RATINGS[int(difficulty) - 1]
    rating, ideas, cards = fields[_FIELDS:] or (str(usual), "", "")
    chapter = 1 if puzzle_id in FIRST_STEPS else CHAPTER_NUMBERS.get(series)
    return Puzzle(
        id=puzzle_id,
        game=game,
        deal=start,
        setup=_moves(setup),
        par=builds,
        moves=moves,
        kind=kind,
        number=number,
        difficulty=int(difficulty),
        teaching=series == TEACHING or (chapter is not None and puzzle_id == f"{series}-01"),
        rating=_rating(rating),
        ideas=_ideas(ideas),
        trick_cards=_trick_cards(cards, _ideas(ideas)),
        chapter=chapter,
    )


def _deal(text: str, game: str) -> Deal:
    try:
        deal = parse_deal(text)
        check_game(deal, game)
    except PositionError as error:
        raise UserError(tr(error.flaw.value, **error.fields)) from None
    except UserError:
        raise not_a_deal_number(text) from None
    return deal


def _rating(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise UserError(tr("its rating should be a whole number, not {value}", value=quoted(text)))
    return int(text)


def _ideas(text: str) -> tuple[str, ...]:
    for idea in text.split():
        if idea not in IDEAS:
            raise UserError(unknown("value", idea, IDEAS))
    return tuple(text.split())


def _trick_cards(text: str, ideas: tuple[str, ...]) -> tuple[Card, ...]:
    with suppress(UserError):
        cards = tuple(map(parse_card, text.split()))
        if len(cards) == (IDEAS[ideas[0]].card_count if ideas else 0):
            return cards
    raise UserError(tr("{value} should be the cards that its first idea names", value=quoted(text)))


def _moves(line: str) -> tuple[Move, ...]:
    moves = []
    for word in line.split():
        try:
            moves.append(parse_move(word))
        except UserError:
            raise UserError(tr("{text} is not a move", text=quoted(word))) from None
    return tuple(moves)
