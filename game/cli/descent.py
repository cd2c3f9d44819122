"""`descent`. The window is imported only if it is to open."""

import json
from argparse import Namespace
from datetime import date

from game.content.catalog import Catalog
from game.descent.maze import Room, build_maze
from game.descent.room_tables import composition, pack_for
from game.descent.seeds import read_seed, seed_of
from game.descent.table.search import shortest_line
from game.descent.table.twists import NO_TWIST
from game.engine.moves import Move
from game.engine.position import table_json
from game.engine.position_code import position_code
from game.solver.labyrinth.board import as_move


def descent(args: Namespace) -> None:
    chosen = None if args.seed is None else read_seed(args.seed)
    if args.json:
        (seed, difficulty), catalog = chosen or (seed_of(date.today()), 0), Catalog()
        for room in build_maze(seed, difficulty).rooms.values():
            row = {"id": room.id, "floor": room.floor, "kind": room.kind.value, "doors": room.doors}
            print(json.dumps(row | (_table(catalog, seed, room) if room.game else {})))
    else:
        from game.cli.window import open_route
        from game.ui.routes import DESCENT, DESCENT_SEED

        open_route(args, DESCENT_SEED, *chosen) if chosen else open_route(args, DESCENT)


def _table(catalog: Catalog, seed: int, room: Room) -> dict[str, object]:
    """`moves` wins the ordinary game, in which no guardian moves a card. `builds` wins in the room."""
    pack, (position, line) = pack_for(catalog, room), composition(catalog, seed, room).finish()
    plain = shortest_line(pack, NO_TWIST, position, room.par) if room.twist.moves_cards else line
    start = state = pack.state(position)
    moves: list[Move] = []
    for play in plain or ():
        move: Move | None = as_move(play)
        while move:
            moves.append(move)
            state = pack.rules.apply(state, move)[0]
            move = pack.rules.safe_move(state)
    table = table_json(room.game, position_code(room.game, start), (), moves, start)
    builds = [str(as_move(play)) for play in line]
    return table | {"twist": room.twist.id or None, "builds": builds, "oil": room.oil, "coins": room.coins}
