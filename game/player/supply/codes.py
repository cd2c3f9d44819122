"""A game and a deal as twelve characters to share, such as 8T7C-XR00-9EF6."""

import zlib
from collections.abc import Iterable

from game.content.files.errors import not_a_deal_number, quoted
from game.content.language import tr
from game.engine.errors import UserError
from game.engine.shuffle import parse_deal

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
        raise UserError(
            tr(
                "{code} is not a deal code: a code has {length} letters and digits",
                code=quoted(text.strip()),
                length=_LENGTH,
            )
        )
    number = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
    game_number, deal = divmod(number // _CHECK, _DEALS)
    if number % _CHECK or not deal:
        raise UserError(tr("The deal code {code} has a mistake in it", code=quoted(text.strip())))
    for game_id in game_ids:
        if _game_number(game_id) == game_number:
            return game_id, deal
    raise UserError(tr("The deal code {code} is for a game that you do not have", code=quoted(text.strip())))


def read_deal(text: str) -> int:
    """As `parse_deal`, with its complaint in the player's language."""
    try:
        return parse_deal(text)
    except UserError:
        raise not_a_deal_number(text) from None


def _game_number(game_id: str) -> int:
    return zlib.crc32(game_id.encode()) % _GAMES
