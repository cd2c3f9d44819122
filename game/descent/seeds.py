"""Seeds, their codes, and the one source of chance in a run."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from random import SystemRandom
from typing import TypeVar

from game.content.files.errors import quoted
from game.content.language import tr
from game.engine.errors import UserError
from game.engine.shuffle import MAX_DEAL, parse_deal_number
from game.player.supply import codes

T = TypeVar("T")
SEED_NAMES = tuple(f"descent/{difficulty}" for difficulty in range(6))
"""What a seed code has in place of a deal code's game, for each difficulty."""


def draw(*labels: object) -> int:
    """A number that depends only on the labels, so that no draw disturbs another."""
    return int.from_bytes(hashlib.blake2b(" ".join(map(str, labels)).encode(), digest_size=8).digest(), "big")


def in_drawn_order(items: Iterable[T], *labels: object) -> list[T]:
    """Leaving an item out does not change the order of the rest."""
    return sorted(items, key=lambda item: draw(*labels, item))


def fresh_seed() -> int:
    return SystemRandom().randint(1, MAX_DEAL)


def seed_of(day: date) -> int:
    return 1 + draw("descent", day.isoformat()) % MAX_DEAL


def seed_code(seed: int, difficulty: int = 0) -> str:
    return codes.encode(SEED_NAMES[difficulty], seed)


def read_seed(text: str) -> tuple[int, int]:
    """The seed and the difficulty of a code. A plain number is a seed at the first difficulty."""
    with suppress(UserError):
        name, seed = codes.decode(text, SEED_NAMES)
        return seed, SEED_NAMES.index(name)
    with suppress(UserError):
        return parse_deal_number(text), 0
    cause = tr(
        "{text} is not a Descent seed: use a code such as {example}, or a number from 1 to {limit}",
        text=quoted(text.strip()),
        example=seed_code(2024),
        limit=MAX_DEAL,
    )
    raise UserError(cause)
