"""`par`."""

import json
from argparse import Namespace

from game.cli.common import check_seconds, play_moves, read_deal
from game.content.catalog import Catalog
from game.solver.par import find_par


def par(args: Namespace) -> None:
    level = Catalog().level(args.game)
    deal = read_deal(level, args.deal)
    check_seconds(args.seconds)
    found = find_par(level.rules, play_moves(level, deal, args.moves).state, args.seconds)
    moves = [str(move) for move in found.moves]
    if args.json:
        print(json.dumps({"par": found.builds, "proved": found.proved, "moves": moves}))
    elif found.builds is not None:
        print(f"Par {found.builds} ({'proved' if found.proved else 'best known'})")
        print(" ".join(moves) or "The game is already won.")
    elif found.proved:
        print("No par: this position cannot be won.")
    else:
        print(f"No par: no win was found in {args.seconds:g} s. A longer --seconds may find one.")
