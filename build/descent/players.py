"""Simulated players. Each plays real lines through the run's own rules."""

from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from build.descent.search import Line, shortest_line
from game.descent.actions import Abandon, Buy, Clear, Enter, GiveUp, Pass, RunAction
from game.descent.charms import CHARMS
from game.descent.rules import CharmedRules
from game.descent.run import Phase, Run
from game.descent.seeds import draw
from game.descent.spells import SPELLS
from game.descent.tables import played
from game.engine.errors import IllegalMoveError
from game.engine.moves import is_build
from game.engine.state import State
from game.solver.grading.players import GreedyPlayer
from game.solver.search.fewest import count_builds
from game.solver.tables import table_for

Player = Callable[[Run], Line | None]
"""Gives its line for the present table, or None to give it up."""
_WIDTH = 4


def play_out(run: Run, player: Player) -> Run:
    """It takes doors at random and no more charms, and buys oil while it has less than it began with."""
    wanted_oil = run.oil
    while not run.over:
        action: RunAction = Pass()
        if run.phase is Phase.DOORS:
            action = Enter(run.doors[draw(run.seed, "door", run.room.id) % len(run.doors)].id)
        elif run.phase is Phase.TABLE:
            line = player(run)
            action = Clear(line) if line else Abandon() if run.give_up_price is None else GiveUp()
        elif run.can_buy and run.oil < wanted_oil:
            action = Buy()
        run = run.after(action)
    return run


def greedy(run: Run) -> Line | None:
    """One try, with all the oil in the lamp to spend."""
    table = table_for(run.level().rules, run.position())
    plays = GreedyPlayer(table).attempt(Random(run.seed), run.stakes.par + run.oil - 1)
    try:
        line = tuple(table.as_moves(plays or []))
        return line if run.position(line).won else None
    except IllegalMoveError:  # It broke the twist.
        return None


def exact(run: Run) -> Line:
    """Par, or the shortest line found with any one of its charms."""
    assert run.room.table is not None
    lines = [run.room.table.moves]
    for charm in run.charms:
        if CHARMS[charm].bends_a_rule and run.uses.get(charm, 1):
            lines += filter(None, [line_with(run, charm)])
    return min(lines, key=count_builds)


def wasteful(run: Run) -> Line:
    """One build too many on every second table."""
    return _wasted(run.rules(), run.position(), exact(run)) if len(run.visits) % 2 else exact(run)


def struggling(run: Run) -> Line | None:
    """Gives up every sixth table but the last, and wastes a build on every third."""
    if len(run.visits) % 6 == 4 and run.give_up_price is not None:
        return None
    return _wasted(run.rules(), run.position(), exact(run)) if len(run.visits) % 3 == 2 else exact(run)


def line_with(run: Run, charm: str) -> Line | None:
    """One under par, with a spell cast at most once."""
    rules = CharmedRules.over(
        run.level().rules, [charm], {charm: 1} if charm in SPELLS else {}, run.room.twist
    )
    return _under_par(rules, run.position(), run.stakes.par)


@cache
def _under_par(rules: CharmedRules, state: State, par: int) -> Line | None:
    return None if state.stock else shortest_line(rules, state, par - 1, _WIDTH)


@lru_cache(maxsize=256)
def _wasted(rules: CharmedRules, start: State, line: Line) -> Line:
    """With a needless build among the last cards; as it is, if the twist allows none."""
    last = max(done for done, move in enumerate(line, 1) if is_build(move))
    for done in range(len(line) - 1, last - 1, -1):
        state = played(rules, start, line[:done])
        for move in filter(is_build, rules.legal_moves(state)):
            if rules.as_build(state, move).charm == "" and (
                rest := rules.finish(rules.apply(state, move)[0])
            ):
                return (*line[:done], move, *rest)
    return line
