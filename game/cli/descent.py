"""`descent`. The window is imported only if it is to open."""

import json
from argparse import Namespace
from datetime import date

from game.descent.maze import Room, build_maze
from game.descent.seeds import read_seed, seed_of


def descent(args: Namespace) -> None:
    chosen = None if args.seed is None else read_seed(args.seed)
    if args.json:
        for room in build_maze(*chosen or (seed_of(date.today()), 0)).rooms.values():
            print(_as_json(room))
    else:
        from game.cli import window

        window.descent(args, chosen)


def _as_json(room: Room) -> str:
    row: dict[str, object] = {
        "id": room.id,
        "floor": room.floor,
        "kind": room.kind.value,
        "doors": room.doors,
    }
    if table := room.table:
        row |= {
            "game": table.game,
            "deal": table.deal,
            "setup": list(map(str, table.setup)),
            "par": table.par,
            "moves": list(map(str, table.moves)),
            "twist": room.twist and room.twist.id,
        }
    return json.dumps(row)
