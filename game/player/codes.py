"""A game and a deal as twelve characters to share, such as 8T7C-XR00-9EF6."""

import zlib
from collections.abc import Iterable

from game.content.errors import quoted
from game.engine.errors import UserError

# Crockford's base 32, which has no letter that can be taken for a digit.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH, _GROUP = 12, 4
_GAMES, _DEALS = 2**20, 2**32
# Every code is a multiple of this prime, so one wrong character or two swapped neighbours never pass.
_CHECK = 251


def encode(game_id: str, deal: int) -> str:
    number = (_game_number(game_id) * _DEALS + deal) * _CHECK
    digits = "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return "-".join(digits[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def decode(text: str, game_ids: Iterable[str]) -> tuple[str, int]:
    digits = "".join(filter(str.isalnum, text.upper())).translate(_LOOKALIKES)
    if len(digits) != _LENGTH or not set(digits) <= set(_DIGITS):
        raise UserError(f"{quoted(text.strip())} is not a deal code: a code has {_LENGTH} letters and digits")
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    game_number, deal = divmod(number // _CHECK, _DEALS)
    if number % _CHECK or not deal:
        raise UserError(f"The deal code {quoted(text.strip())} has a mistake in it")
    for game_id in game_ids:
        if _game_number(game_id) == game_number:
            return game_id, deal
    raise UserError(f"The deal code {quoted(text.strip())} is for a game that you do not have")


def _game_number(game_id: str) -> int:
    return zlib.crc32(game_id.encode()) % _GAMES
