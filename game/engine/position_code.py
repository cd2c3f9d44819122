"""A composed position as one word, such as P3F9K...

After the P comes one number in Crockford's base 32. From its low end it holds a checksum, the game, the
range of cards used, and then a symbol for each card, each join and each end of a column. Codes are
stored and shared, so this never changes.
"""

import unicodedata
import zlib
from collections.abc import Iterable

from game.engine.cards import SUIT_LETTERS, Card
from game.engine.flaws import Flaw, PositionError
from game.engine.state import Stack, State

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_MARK = "P"
_SHORTEST, _LONGEST = 13, 4000
"""A code for a numbered deal has twelve characters, and may begin with the mark too."""
# Every code leaves the same remainder by this prime, so one wrong character or one swap never passes.
_PRIME, _REMAINDER, _CHECKS = 1_048_573, 648_055, 32**4
_GAMES, _RANKS = 2**16, 100
_END, _JOIN, _FIRST_CARD = 1, 2, 3


def position_code(game_id: str, state: State) -> str:
    """The order of the home piles is not kept, nor which twin is which."""
    cards = state.cards
    if not cards:
        raise PositionError(Flaw.NO_CARDS)
    suits, lowest = max(card.suit for card in cards) + 1, min(card.rank for card in cards)
    span = max(card.rank for card in cards) - lowest + 1
    symbols = []
    for pile in (*state.columns, [(card,) for card in state.stock], [(card,) for card in state.waste]):
        for stack in pile:
            for at, card in enumerate(stack):
                symbols += [_JOIN] * bool(at) + [_FIRST_CARD + card.suit * span + card.rank - lowest]
        symbols.append(_END)
    is_plain = (state.base_rank, state.redeals, state.opening) == (1, 0, False)
    fields = [(_game_number(game_id), _GAMES), (suits - 1, len(SUIT_LETTERS)), (lowest, _RANKS)]
    fields += [(span, _RANKS), (is_plain, 2)]
    if not is_plain:
        fields += [(state.base_rank, _RANKS), (state.redeals, _RANKS), (state.opening, 2)]
    number = 0
    for value, radix in reversed(fields + [(symbol, _FIRST_CARD + suits * span) for symbol in symbols]):
        number = number * radix + value
    number *= _CHECKS
    return _spelt(number + (_REMAINDER - number) % _PRIME)


def is_position_code(text: str) -> bool:
    """Whether it is meant as one. It may still have a mistake in it."""
    cleaned = plain_characters(text)
    return cleaned.startswith(_MARK) and len(cleaned) >= _SHORTEST


def tidy_code(text: str) -> str:
    """The code as `position_code` writes it, whatever its letter case, spaces and hyphens."""
    return _spelt(_number(text))


def game_of_code(code: str, game_ids: Iterable[str]) -> str:
    wanted = _number(code) // _CHECKS % _GAMES
    for game_id in game_ids:
        if _game_number(game_id) == wanted:
            return game_id
    raise PositionError(Flaw.UNKNOWN_GAME)


def is_code_of(code: str, game_id: str) -> bool:
    return _number(code) // _CHECKS % _GAMES == _game_number(game_id)


def cards_of_code(code: str) -> State:
    """A state with no home piles, for `Rules.completed` to check and complete."""
    number = _number(code) // _CHECKS // _GAMES

    def take(radix: int) -> int:
        nonlocal number
        number, value = divmod(number, radix)
        return value

    suits, lowest, span = take(len(SUIT_LETTERS)) + 1, take(_RANKS), take(_RANKS)
    base_rank, redeals, opening = (1, 0, 0) if take(2) else (take(_RANKS), take(_RANKS), take(2))
    piles: list[list[Stack]] = [[]]
    joined: Stack = ()
    while number:
        symbol = take(_FIRST_CARD + suits * span)
        if symbol >= _FIRST_CARD:
            suit, height = divmod(symbol - _FIRST_CARD, span)
            piles[-1].append((*joined, Card(suit, lowest + height)))
            joined = ()
        elif symbol == _JOIN and piles[-1] and not joined:
            joined = piles[-1].pop()
        elif symbol == _END and not joined:
            piles.append([])
        else:
            raise PositionError(Flaw.MISTYPED)
    if piles.pop() or joined or len(piles) < 2:
        raise PositionError(Flaw.MISTYPED)
    *columns, talon, waste = piles
    return State(
        tuple(map(tuple, columns)), (), sum(talon, ()), sum(waste, ()), redeals, base_rank, bool(opening)
    )


def plain_characters(text: str) -> str:
    """A typed code's letters and digits: in capitals, at the usual width and with look-alikes mended."""
    kept = filter(str.isalnum, unicodedata.normalize("NFKC", text).upper())
    return "".join(str(int(each)) if each.isdecimal() else each for each in kept).translate(_LOOKALIKES)


def _number(code: str) -> int:
    if len(code) > _LONGEST:
        raise PositionError(Flaw.TOO_LONG)
    cleaned, number = plain_characters(code), 0
    if not cleaned.startswith(_MARK) or not set(cleaned) <= set(DIGITS):
        raise PositionError(Flaw.MISTYPED)
    for digit in cleaned[1:]:
        number = number * 32 + DIGITS.index(digit)
    if number % _PRIME != _REMAINDER:
        raise PositionError(Flaw.MISTYPED)
    return number


def _spelt(number: int) -> str:
    places = range(-(-number.bit_length() // 5))
    return _MARK + "".join(DIGITS[number >> 5 * place & 31] for place in reversed(places))


def _game_number(game_id: str) -> int:
    return zlib.crc32(game_id.encode()) % _GAMES
