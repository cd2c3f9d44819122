"""`compose`."""

import json
import os
import unicodedata
import zlib
from argparse import Namespace
from contextlib import suppress

from game.cli.output import show_progress
from game.composer.compose import Composed, compose_endgames
from game.content.catalog import Catalog
from game.content.puzzles.ideas import IDEAS
from game.engine.errors import UserError
from game.engine.position import table_json, write_position
from game.engine.position_code import position_code
from game.engine.shuffle import parse_deal_number


def compose(args: Namespace) -> None:
    level = Catalog().level(args.game)
    count = 1 if args.count is None else args.count
    if count < 1:
        raise UserError(f"--count should be 1 or more, not {count}")
    endgames = compose_endgames(level.rules, _seed(args.seed), args.par, args.cards)
    for number in range(1, count + 1):
        show_progress(f"Composing table {number} of {count}")
        try:
            composed = next(endgames)
        finally:
            show_progress("")
        print(_as_json(level.id, composed) if args.json else _as_text(level.id, composed), flush=True)


def _seed(text: str | None) -> int:
    """A number, or any other word in any letter case."""
    if text is None:
        return int.from_bytes(os.urandom(8))
    with suppress(UserError):
        return parse_deal_number(text)
    return zlib.crc32(ascii(unicodedata.normalize("NFKC", text).strip().lower()).encode())


def _as_json(game_id: str, composed: Composed) -> str:
    state, moves = composed.table
    table = table_json(game_id, position_code(game_id, state), (), moves, state)
    return json.dumps(table | {"ideas": list(composed.ideas), "rating": composed.rating})


def _as_text(game_id: str, composed: Composed) -> str:
    state, idea = composed.table.state, IDEAS[next(iter(composed.ideas))]
    about = f"par {composed.table.par}, rating {composed.rating}: {idea.name}"
    return f"{position_code(game_id, state)}  {about}\n  {write_position(state)}"
