"""The moves that led to a position, as a linked list that positions can share."""

from typing import TypeAlias, TypeVar

T = TypeVar("T")
Trail: TypeAlias = "tuple[T, Trail[T]] | None"


def unwind(trail: "Trail[T]") -> list[T]:
    moves = []
    while trail is not None:
        move, trail = trail
        moves.append(move)
    return moves[::-1]
