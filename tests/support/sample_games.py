"""Games to store and record, taken from the conformance traces."""

import json
from functools import cache

from game.content.catalog import Catalog
from game.content.paths import data_root
from game.engine.moves import parse_move
from game.player.play.game import Game
from game.player.supply.proved import read_shipped
from tests.support.conformance import DATA

BUILT_IN = Catalog(data_root() / "no-player")


@cache
def traces():
    return [json.loads(line) for line in (DATA / "traces.jsonl").read_text("utf-8").splitlines()]


def winning_line(game_id):
    """A deal, and the moves that win it."""
    trace = next(
        t for t in traces() if t["game"] == game_id and not t["changed"] and t["end"]["status"] == "won"
    )
    return trace["deal"], [parse_move(text) for text in trace["moves"].split()]


def played(game_id="five-trumps", moves=None, level=None):
    """A game some way along its winning line; won, unless `moves` stops it short."""
    deal, line = winning_line(game_id)
    game = Game(level or BUILT_IN.level(game_id), deal)
    for move in line[:moves]:
        game.play(move)
    return game


def long_game(moves):
    """The largest table, with one card passed between two empty columns again and again."""
    deal, line = winning_line("open-santali")
    game = Game(BUILT_IN.level("open-santali"), deal)
    for move in line:
        empty = [number for number, column in enumerate(game.state.columns, 1) if not column]
        if len(empty) > 1:
            break
        game.play(move)
    game.play(parse_move(f"{game.rules.sources(game.state)[-1]}-t{empty[0]}"))
    while game.played < moves:
        game.play(parse_move(f"t{empty[0]}-t{empty[1]}"))
        empty[:2] = empty[1], empty[0]
    return game


@cache
def solved_line(game_id):
    """A shipped deal and its line, for a game that no trace wins."""
    rules = BUILT_IN.level(game_id).rules
    proved = next(iter(read_shipped(rules).values())).checked(rules)
    return proved.deal, list(proved.moves)


def record_result(statistics, game, won, **options):
    statistics.add(statistics.result_of(game, won, **options))
