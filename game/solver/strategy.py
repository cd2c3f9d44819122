"""What the solver needs from each family of games. This is the one place where a family is registered."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.forty_thieves import plain as thieves_plain
from game.solver.forty_thieves import search as thieves_search
from game.solver.forty_thieves import shortening
from game.solver.forty_thieves.small import SmallThieves
from game.solver.forty_thieves.table import FortyThievesTable
from game.solver.labyrinth import course
from game.solver.labyrinth import plain as labyrinth_plain
from game.solver.labyrinth import search as labyrinth_search
from game.solver.labyrinth.blame import LabyrinthCase
from game.solver.labyrinth.casual import LabyrinthCasual
from game.solver.labyrinth.small import SmallLabyrinths
from game.solver.labyrinth.table import LabyrinthTable
from game.solver.mistakes.blame import Case
from game.solver.search.budget import Budget
from game.solver.search.casual import CasualPlayer
from game.solver.search.fewest import Best
from game.solver.search.graph import SmallTables
from game.solver.search.table import Table


class Strategy(NamedTuple):
    """Each function takes its own family's rules first."""

    search: Callable[[Any, State, Budget], list[Move] | None]
    improve: Callable[[Any, State, Sequence[Move] | None, Budget], Best]
    """Looks for a line with fewer builds than a known one."""
    plain_moves: Callable[[Any, State], list[Move]]
    table: Callable[[Any, State], Table[Any, Any]]
    small: Callable[[Any, State], SmallTables[Any, Any]]
    casual: Callable[[Any, State], CasualPlayer]
    promises_no_guess: bool
    """Luck has a part in a two-pack game with a hidden talon."""
    case: type[Case] = Case
    """Finds the cause of a mistake."""


_STRATEGIES = {
    LabyrinthRules.family: Strategy(
        search=labyrinth_search.search,
        improve=course.improve,
        plain_moves=labyrinth_plain.plain_moves,
        table=LabyrinthTable,
        small=SmallLabyrinths,
        casual=LabyrinthCasual,
        promises_no_guess=True,
        case=LabyrinthCase,
    ),
    FortyThievesRules.family: Strategy(
        search=thieves_search.search,
        improve=shortening.improve,
        plain_moves=thieves_plain.plain_moves,
        table=FortyThievesTable,
        small=SmallThieves,
        casual=thieves_plain.ThievesCasual,
        promises_no_guess=False,
    ),
}


def strategy_for(rules: Rules) -> Strategy:
    return _STRATEGIES[rules.family]


def table_for(rules: Rules, state: State) -> Table[Any, Any]:
    return strategy_for(rules).table(rules, state)


def casual_player(rules: Rules, state: State) -> CasualPlayer:
    return strategy_for(rules).casual(rules, state)


def promises_no_guess(rules: Rules) -> bool:
    return strategy_for(rules).promises_no_guess
