"""The grades' names, and a deal with its grade and proof."""

from typing import Literal, NamedTuple, get_args

from game.engine.moves import Move

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class ProvedDeal(NamedTuple):
    deal: int
    difficulty: Difficulty
    moves: tuple[Move, ...]
    face_up: bool = False
    par: int | None = None
    """For a face-up deal, the builds that `moves` makes."""
    par_proved: bool = False
