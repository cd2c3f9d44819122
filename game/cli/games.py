"""`list` and `replay`."""

import json
from argparse import Namespace
from itertools import zip_longest

from game.cli.common import play_moves, read_deal
from game.cli.output import complain
from game.content.catalog import Catalog
from game.engine.position import describe
from game.player.play.game import Game


def list_games(args: Namespace) -> None:
    catalog = Catalog()
    rows = [
        {
            "id": level.id,
            "name": level.name,
            "family": level.rules.family,
            "deck": level.deck.id,
            "columns": level.rules.columns,
        }
        for level in catalog.levels()
    ]
    for problem in catalog.problems:
        complain(problem)
    if args.json:
        print(json.dumps(rows, indent=1))
        return
    for row in rows:
        print("{id:<22} {name:<22} {family:<14} {deck:<15} {columns:>2} columns".format(**row))


def replay(args: Namespace) -> None:
    level = Catalog().level(args.game)
    game = play_moves(level, read_deal(level, args.deal), args.moves)
    if not args.json:
        print(_table_text(game))
        return
    for played in range(game.played + 1):
        print(json.dumps(describe(game.rules, game.state_after(played))))


def _table_text(game: Game) -> str:
    position = describe(game.rules, game.state)
    suits = ", ".join(f"{chr(ord('a') + i)} {suit.name}" for i, suit in enumerate(game.level.deck.suits))
    lines = [
        f"{game.level.name}, deal {game.deal}, after {game.played} moves: {position['status']}",
        f"Suits: {suits}",
        "Home: " + " ".join(str(pile[-1]) if pile else "--" for pile in game.state.foundations),
        f"Talon: {position['stock']}" + (f"  Waste: {position['waste']}" if position["waste"] else ""),
        "",
    ]
    columns = [
        [f" {number}", *(f"{'+' if at else ' '}{card}" for stack in column for at, card in enumerate(stack))]
        for number, column in enumerate(game.state.columns, 1)
    ]
    lines += ["".join(f"{cell:<5}" for cell in row).rstrip() for row in zip_longest(*columns, fillvalue="")]
    return "\n".join([*lines, "", f"Legal: {' '.join(position['legal']) or 'none'}"])
