"""A position as the commands print it."""

from typing import TypedDict

from game.engine.rules import Rules, Status
from game.engine.state import State


class Position(TypedDict):
    columns: list[str]
    waste: str
    home: int
    stock: int
    legal: list[str]
    status: Status


def describe(rules: Rules, state: State) -> Position:
    return {
        "columns": [" ".join("+".join(map(str, stack)) for stack in column) for column in state.columns],
        "waste": " ".join(map(str, state.waste)),
        "home": state.home,
        "stock": len(state.stock),
        "legal": sorted(map(str, rules.legal_moves(state))),
        "status": rules.status(state),
    }
