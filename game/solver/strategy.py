"""What the solver needs from each family of games."""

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
from game.solver.labyrinth import course
from game.solver.labyrinth import plain as labyrinth_plain
from game.solver.labyrinth import search as labyrinth_search
from game.solver.labyrinth.blame import LabyrinthCase
from game.solver.labyrinth.small import SmallLabyrinths
from game.solver.mistakes.blame import Case
from game.solver.search.budget import Budget
from game.solver.search.fewest import Best
from game.solver.search.graph import SmallTables


class Strategy(NamedTuple):
    """Each function takes its own family's rules first."""

    search: Callable[[Any, State, Budget], list[Move] | None]
    plain_moves: Callable[[Any, State], list[Move]]
    small: Callable[[Any, State], SmallTables[Any, Any]]
    improve: Callable[[Any, State, Sequence[Move] | None, Budget], Best] | None = None
    """Looks for a line with fewer builds than a known one."""
    case: type[Case] = Case
    """Finds the cause of a mistake."""


_STRATEGIES = {
    LabyrinthRules.family: Strategy(
        labyrinth_search.search,
        labyrinth_plain.plain_moves,
        SmallLabyrinths,
        course.improve,
        LabyrinthCase,
    ),
    FortyThievesRules.family: Strategy(
        thieves_search.search, thieves_plain.plain_moves, SmallThieves, shortening.improve
    ),
}


def strategy_for(rules: Rules) -> Strategy:
    return _STRATEGIES[rules.family]
