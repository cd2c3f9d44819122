"""A position as the commands print it, and as people write it."""

import re
from collections.abc import Iterable
from typing import TypedDict

from game.engine.cards import parse_card
from game.engine.deal import Deal
from game.engine.errors import UserError
from game.engine.moves import Move, is_build
from game.engine.rules import Rules, Status
from game.engine.state import Column, State


class Position(TypedDict):
    columns: list[str]
    waste: str
    home: int
    stock: int
    legal: list[str]
    status: Status


def describe(rules: Rules, state: State) -> Position:
    return {
        "columns": _columns(state),
        "waste": " ".join(map(str, state.waste)),
        "home": state.home,
        "stock": len(state.stock),
        "legal": sorted(map(str, rules.legal_moves(state))),
        "status": rules.status(state),
    }


def table_json(
    game_id: str, deal: Deal, setup: Iterable[Move], moves: Iterable[Move], state: State
) -> dict[str, object]:
    """A table as the commands print it. `state` is where `setup` leads, and `moves` makes par from there."""
    line = list(moves)
    return {
        "game": game_id,
        "deal": deal,
        "setup": [str(move) for move in setup],
        "par": sum(map(is_build, line)),
        "moves": [str(move) for move in line],
        "position": {
            "columns": _columns(state),
            "talon": " ".join(map(str, state.stock)),
            "waste": " ".join(map(str, state.waste)),
        },
    }


def write_position(state: State) -> str:
    """As `read_position` takes it."""
    parts = [" | ".join(_columns(state)).strip()]
    for name, cards in (("talon", state.stock), ("waste", state.waste)):
        if cards:
            parts.append(" ".join([name, *map(str, cards)]))
    parts += [f"redeals {state.redeals}"] * bool(state.redeals)
    parts += [f"base {state.base_rank}"] * (state.base_rank != 1)
    return " / ".join(parts)


def read_position(rules: Rules, text: str) -> State:
    """From `a12 a13 | b13+b12 | / talon a11 b11`, with `/ waste`, `/ redeals` and `/ base` if need be."""
    columns, *parts = text.lower().split("/")
    named = dict.fromkeys(("talon", "waste", "redeals", "base"), "")
    for part in parts:
        name, _, value = part.strip().partition(" ")
        if named.get(name) != "":
            raise UserError(f"after a / write talon, waste, redeals or base, each once, not '{name[:40]}'")
        named[name] = value.strip()
    for name in ("redeals", "base"):
        if not re.fullmatch("[0-9]{0,2}", named[name]):
            raise UserError(f"{name} should be a small whole number, not '{named[name][:40]}'")
    state = State(
        columns=tuple(map(_column, columns.split("|"))),
        foundations=(),
        stock=tuple(map(parse_card, named["talon"].split())),
        waste=tuple(map(parse_card, named["waste"].split())),
        redeals=int(named["redeals"] or 0),
        base_rank=int(named["base"] or 1),
        opening=False,
    )
    return rules.completed(state)


def _columns(state: State) -> list[str]:
    return [" ".join("+".join(map(str, stack)) for stack in column) for column in state.columns]


def _column(text: str) -> Column:
    return tuple(tuple(map(parse_card, stack.split("+"))) for stack in re.sub(r"\s*\+\s*", "+", text).split())
