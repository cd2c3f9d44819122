"""What a player can type to open a table: numbers, codes such as 8T7C-XR00-9EF6, and puzzle ids."""

import re
import unicodedata
import zlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from game.content.files.errors import not_a_deal_number, quoted
from game.content.language import tr
from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.deal import Deal
from game.engine.errors import UserError
from game.engine.flaws import PositionError
from game.engine.position_code import DIGITS, game_of_code, is_position_code, plain_characters, tidy_code
from game.engine.shuffle import parse_deal_number

_LENGTH, _GROUP = 12, 4
_PUZZLE_ID = re.compile(r"([^\W\d]\D{1,80}?)[\s_#-]+(\d{1,3})")
_GAMES, _DEALS = 2**20, 2**32
# Every code is a multiple of this prime, so one wrong character or two swapped neighbours never pass.
_CHECK = 251


class DealCode(NamedTuple):
    game_id: str | None
    """None for a plain number, which is a deal of whatever game the player means."""
    deal: Deal


class SeedCode(NamedTuple):
    """Of a Sprint or a Descent, which put a name of their own in place of a game's id."""

    name: str
    seed: int


def read_code(
    text: str, game_ids: Collection[str], shelf: PuzzleShelf, seed_names: Collection[str]
) -> DealCode | SeedCode | Puzzle:
    """Raises UserError, in the player's language."""
    with suppress(UserError):
        return DealCode(None, parse_deal_number(text))
    plain, words = plain_characters(text), unicodedata.normalize("NFKC", text).strip()
    try:
        if is_position_code(text):
            return DealCode(game_of_code(text, game_ids), tidy_code(text))
        name, number = decode(text, [*game_ids, *seed_names])
        return DealCode(name, number) if name in game_ids else SeedCode(name, number)
    except UserError as error:
        # An id can be as long as a code, and can begin with a position's mark.
        if found := _PUZZLE_ID.fullmatch(words):
            return shelf.get(f"{found[1]}-{int(found[2])}")
        if isinstance(error, PositionError):
            raise UserError(tr(error.flaw.value, **error.fields)) from None
        raise (not_a_deal_number(text) if plain.isdecimal() and len(plain) != _LENGTH else error) from None


def encode(game_id: str, deal: Deal) -> str:
    """A position's code already names its game."""
    if isinstance(deal, str):
        return deal
    number = (_game_number(game_id) * _DEALS + deal) * _CHECK
    digits = "".join(DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return "-".join(digits[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def decode(text: str, game_ids: Iterable[str]) -> tuple[str, int]:
    digits = plain_characters(text)
    if len(digits) != _LENGTH or not set(digits) <= set(DIGITS):
        raise UserError(
            tr(
                "{code} is not a deal code: a code has {length} letters and digits",
                code=quoted(text.strip()),
                length=_LENGTH,
            )
        )
    number = sum(DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    game_number, deal = divmod(number // _CHECK, _DEALS)
    if number % _CHECK or not deal:
        raise UserError(tr("The deal code {code} has a mistake in it", code=quoted(text.strip())))
    for game_id in game_ids:
        if _game_number(game_id) == game_number:
            return game_id, deal
    raise UserError(tr("The deal code {code} is for a game that you do not have", code=quoted(text.strip())))


def _game_number(game_id: str) -> int:
    return zlib.crc32(game_id.encode()) % _GAMES
