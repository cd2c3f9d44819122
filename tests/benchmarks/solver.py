"""How many deals the solver decides, and how fast: python -m tests.benchmarks.solver [GAME ...]

With --release [OLD] it prints the release figures instead, beside those of the 1.0 checkout at OLD.
Limits and times are processor time, so other work on the machine counts for little.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median

# This file also runs against 1.0, so it may import only what 1.0 has.
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, HOME
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.background.process import Priority, SolverProcess
from game.solver.progress import is_dead_end
from game.solver.solve import solve, solve_within
from tests.support.conformance import GAMES, reference_rules

DEALS = range(1, 201)
SECONDS = 2.0
TWO_PACK_GAMES = ("napoleons-guards", "napoleons-forty", "triple-line", "quadrangle")
MID_GAME_DEALS = range(1, 41)
_ATTENTION = 0.75
_ADVICE_SECONDS = 12.0


def careless_position(rules: Rules, deal: int) -> State:
    """A quarter to three quarters through the stock.

    The player sends a card home if it can and else builds at random, but one turn in four just deals.
    """
    random, state = Random(deal), rules.start(deal)
    cards_left = round(len(state.stock) * random.uniform(0.25, 0.75))
    seen = {state}
    while len(state.stock) > cards_left:
        moves = rules.legal_moves(state)
        homes = [move for move in moves if move.target == HOME]
        builds = [move for move in moves if move != DEAL and rules.apply(state, move)[0] not in seen]
        options = (homes or builds) if random.random() < _ATTENTION else []
        state = rules.apply(state, random.choice(options or [DEAL]))[0]
        seen.add(state)
    return state


def quadrangle_deals() -> str:
    rules = reference_rules("quadrangle")
    verdicts = _verdicts([(rules, rules.start(deal)) for deal in DEALS], 1.0)
    return f"{1 - verdicts.count('unknown') / len(verdicts):.1%}, {verdicts.count('lost')} proved lost"


def mid_game_positions() -> str:
    games = map(reference_rules, TWO_PACK_GAMES)
    positions = [(rules, careless_position(rules, deal)) for rules in games for deal in MID_GAME_DEALS]
    verdicts = _verdicts(positions, SECONDS)
    return f"{verdicts.count('unknown') / len(verdicts):.1%} undecided, {verdicts.count('lost')} proved lost"


def process_memory() -> str:
    """The peak of one solver's process, over the longest requests that the game makes. Needs Linux."""
    solver = SolverProcess()
    try:
        for function, arguments, seconds in _long_requests():
            job = solver.submit(function, *arguments, seconds=seconds, priority=Priority.AWAITED)
            while not job.done:
                time.sleep(0.05)
            if job.result is None:
                raise RuntimeError(f"the solver's process gave no answer to {function.__name__}")
        status = Path(f"/proc/{solver.pid}/status").read_text("utf-8")
    finally:
        solver.close()
    return f"{int(status.partition('VmHWM:')[2].split()[0]) / 1024:.0f} MB"


def _long_requests() -> Iterator[tuple[Callable[..., object], tuple[object, ...], float]]:
    # With fewer piles the games are too hard to decide, so each search runs to its limit.
    forty = reference_rules("napoleons-forty", columns=5, depth=8)
    quadrangle = reference_rules("quadrangle", columns=9)
    labyrinth = LabyrinthRules((13,) * 8, columns=8, rows=30, building="always")
    yield solve_within, (forty, forty.start(1)), _ADVICE_SECONDS
    yield solve_within, (quadrangle, quadrangle.start(1)), _ADVICE_SECONDS
    yield solve_within, (labyrinth, labyrinth.start(1)), _ADVICE_SECONDS
    yield is_dead_end, (forty, forty.start(1)), 3.0
    try:
        from game.solver.grading.graded_search import find_graded_deals
        from game.solver.par import par_within
        from game.solver.review.review import review_game
    except ModuleNotFoundError:
        return  # 1.0 makes no such requests.
    santali, guards = reference_rules("open-santali"), reference_rules("napoleons-guards")
    line = solve(guards, guards.start(1), SECONDS).moves
    yield par_within, (santali, santali.start(1), ()), 2.0
    yield par_within, (guards, guards.start(1), line), 2.0
    yield review_game, (guards, guards.start(1), line, 0), 6.0
    yield find_graded_deals, (santali, ("easy", "medium", "hard"), 100, 1), 6.0


def _verdicts(positions: list[tuple[Rules, State]], seconds: float) -> list[str]:
    results = (solve(rules, state, seconds) for rules, state in positions)
    return [result.verdict if result.seconds <= seconds else "unknown" for result in results]


_RELEASE_FIGURES = (
    ("Quadrangle deals decided in 1 s", quadrangle_deals, "95%"),
    ("Two-pack positions after careless play, in 2 s", mid_game_positions, "half of 1.0's undecided share"),
    ("The solver's process", process_memory, "150 MB"),
)


def release_rows(old: Path | None) -> Iterator[tuple[str, str, str, str]]:
    """Each figure's name, its value in the 1.0 checkout at `old`, its value today, and its target."""
    for name, figure, target in _RELEASE_FIGURES:
        before = _measured_in(old, figure) if old else "-"
        yield name, before, _measured_in(Path(__file__).parents[2], figure), target


def _measured_in(checkout: Path, figure: Callable[[], str]) -> str:
    command = [sys.executable, "-P", "-B", __file__, "--figure", figure.__name__]
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve())}
    return subprocess.check_output(command, env=environment, text=True).strip()


def _print_games(game_ids: list[str]) -> None:
    print("| Game | Decided in 2 s | In 1 s | Median ms | Slowest ms |\n|---|--:|--:|--:|--:|")
    for game_id in game_ids:
        rules = reference_rules(game_id)
        results = [solve(rules, rules.start(deal), SECONDS) for deal in DEALS]
        decided = [result.seconds for result in results if result.verdict != "unknown"]
        shares = [sum(seconds <= limit for seconds in decided) / len(DEALS) for limit in (SECONDS, 1)]
        middle = median(result.seconds for result in results)
        print(
            f"| {GAMES[game_id]['name']} | {shares[0]:.1%} | {shares[1]:.1%} "
            f"| {middle * 1000:.1f} | {max(decided) * 1000:.0f} |",
            flush=True,
        )


def main() -> None:
    figures = {figure.__name__: figure for _, figure, _ in _RELEASE_FIGURES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--release", nargs="*", type=Path, metavar="OLD")
    parser.add_argument("--figure", choices=figures, help="print one release figure")
    args = parser.parse_args()
    if args.figure:
        print(figures[args.figure]())
    elif args.release is not None:
        for row in release_rows(next(iter(args.release), None)):
            print("|", " | ".join(row), "|", flush=True)
    else:
        _print_games(args.games or list(GAMES))


if __name__ == "__main__":
    main()
