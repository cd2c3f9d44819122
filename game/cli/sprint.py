"""`sprint`. The window is imported only if it is to open."""

import json
from argparse import Namespace
from datetime import date

from game.content.catalog import Catalog
from game.engine.position import table_json
from game.sprint.judge import Judge
from game.sprint.seeds import read_seed, seed_of
from game.sprint.tables import Tables

PRINTED = 60


def sprint(args: Namespace) -> None:
    chosen = None if args.seed is None else read_seed(args.seed)
    if args.json:
        _print_tables(Tables(chosen[0] if chosen else seed_of(date.today()), Catalog().level))
        return
    from game.cli.window import open_route
    from game.ui import routes

    if chosen:
        open_route(args, routes.SPRINT_SEED, *chosen)
    else:
        open_route(args, routes.SPRINT)


def _print_tables(tables: Tables) -> None:
    for index in range(PRINTED):
        table = tables[index]
        line = Judge(table).study.line(table.state)
        print(json.dumps(table_json(table.level.id, table.code, (), line, table.state)))
