"""A Sprint's seed: fresh, of a date, or shared as a code."""

import hashlib
from datetime import date
from random import SystemRandom

from game.content.files.errors import quoted
from game.content.language import tr
from game.engine.errors import UserError
from game.engine.position_code import plain_characters
from game.engine.shuffle import MAX_DEAL, parse_deal_number
from game.player.supply import codes

_NAMES = {True: "sprint", False: "sprint/untimed"}
"""What the code of a timed and of an untimed Sprint has in place of a deal code's game."""
SEED_NAMES = tuple(_NAMES.values())


def derived(*labels: object) -> int:
    """A seed that depends only on the labels. Shared codes and past dates rely on it, so it never changes."""
    digest = hashlib.blake2b(" ".join(map(str, ("sprint", *labels))).encode(), digest_size=8).digest()
    return 1 + int.from_bytes(digest, "big") % MAX_DEAL


def fresh_seed() -> int:
    return SystemRandom().randint(1, MAX_DEAL)


def seed_of(day: date) -> int:
    return derived(day.isoformat())


def seed_code(seed: int, timed: bool = True) -> str:
    return codes.encode(_NAMES[timed], seed)


def is_timed(name: str) -> bool:
    """Of a code with one of the `SEED_NAMES`."""
    return name == _NAMES[True]


def read_seed(text: str) -> tuple[int, bool]:
    """The seed of a code, and whether it is timed. A plain number is a timed Sprint's seed."""
    try:
        if len(plain_characters(text)) <= len(str(MAX_DEAL)):
            return parse_deal_number(text), True
        name, seed = codes.decode(text, SEED_NAMES)
    except UserError:
        cause = tr(
            "{text} is not a Sprint seed: use a code such as {example}, or a number from 1 to {limit}",
            text=quoted(text.strip()),
            example=seed_code(2024),
            limit=MAX_DEAL,
        )
        raise UserError(cause) from None
    return seed, is_timed(name)
