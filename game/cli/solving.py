"""`solve` and `deals`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import count, islice

from game.cli.common import check_seconds, play_moves, read_deal
from game.cli.output import show_progress
from game.content.catalog import Catalog
from game.content.levels.level import Level
from game.engine.deal import Deal
from game.engine.errors import UserError
from game.engine.position_code import is_position_code
from game.engine.shuffle import parse_deal_number
from game.player.supply.deals import FRUITLESS_ROUNDS, ROUND_SECONDS
from game.player.supply.proved import read_shipped
from game.solver import solve as solver
from game.solver.grading.difficulty import DIFFICULTIES, ProvedDeal
from game.solver.grading.graded_search import find_graded_deals
from game.solver.search.budget import Budget

DEALS_FOUND_BY_DEFAULT = 10


def solve(args: Namespace) -> None:
    level = Catalog().level(args.game)
    numbers = _parse_deals(level, args.deals)
    check_seconds(args.seconds)
    for done, deal in enumerate(numbers):
        state = play_moves(level, deal, args.moves).state
        show_progress(f"Solving deal {deal} ({done + 1} of {len(numbers)})")
        result = solver.solve(level.rules, state, args.seconds)
        show_progress("")
        moves = [str(move) for move in result.moves]
        if args.json:
            row = {
                "deal": deal,
                "verdict": result.verdict,
                "moves": moves,
                "seconds": round(result.seconds, 4),
            }
            print(json.dumps(row), flush=True)
        else:
            line = f" in {len(moves)} moves: {' '.join(moves)}" if moves else ""
            print(f"Deal {deal} ({result.seconds:.3f} s): {result.verdict}{line}", flush=True)


def deals(args: Namespace) -> None:
    level = Catalog().level(args.game)
    if args.count is not None and args.count < 1:
        raise UserError(f"--count should be 1 or more, not {args.count}")
    wanted = args.count or len(read_shipped(level.rules)) or DEALS_FOUND_BY_DEFAULT
    for proved in islice(_proved_deals(level), min(wanted, sys.maxsize)):
        moves = [str(move) for move in proved.moves]
        if args.json:
            row = {"deal": proved.deal, "difficulty": proved.difficulty, "moves": moves}
            par = {"par": proved.par, "par_proved": proved.par_proved} if proved.face_up else {}
            print(json.dumps(row | {"face_up": proved.face_up} | par), flush=True)
        else:
            kind = "proved" if proved.par_proved else "best known"
            face = f", face up, par {proved.par} ({kind})" if proved.face_up else ""
            print(f"{proved.deal:>10}  {proved.difficulty:<6}  {len(moves)} moves{face}", flush=True)


def _proved_deals(level: Level) -> Iterator[ProvedDeal]:
    """The shipped ones, then new ones without end."""
    shipped = read_shipped(level.rules)
    yield from filter(None, (entry.checked(level.rules) for entry in shipped.values()))
    listed, fruitless = set(shipped), 0
    for seed in count():
        show_progress("Looking for a winnable deal")
        found = find_graded_deals(level.rules, DIFFICULTIES, 1, seed, Budget(ROUND_SECONDS))
        show_progress("")
        fruitless = 0 if found else fruitless + 1
        if fruitless == FRUITLESS_ROUNDS:
            raise UserError(
                f"no winnable deal of {level.name} turned up in {fruitless * ROUND_SECONDS:g} seconds"
            )
        if found and found[0].deal not in listed:
            listed.add(found[0].deal)
            yield found[0]


def _parse_deals(level: Level, text: str) -> Sequence[Deal]:
    first, dash, last = text.partition("-")
    if is_position_code(text) or not (dash and first.strip() and last.strip()):
        return [read_deal(level, text)]
    numbers = range(parse_deal_number(first), parse_deal_number(last) + 1)
    if not numbers:
        raise UserError(f"'{text}' runs backwards; did you mean {last.strip()}-{first.strip()}?")
    return numbers
