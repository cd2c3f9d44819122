"""The casual player of the Labyrinth games."""

from random import Random

from game.engine.labyrinth import LabyrinthRules
from game.engine.state import State
from game.solver.labyrinth.board import COLUMNS, DEALING, FOUNDATION, TARGET, Column, Play
from game.solver.labyrinth.course import improve
from game.solver.labyrinth.table import LabyrinthTable
from game.solver.search.budget import Budget
from game.solver.search.casual import Win, near_par
from game.solver.search.fewest import count_builds
from game.solver.search.greedy import GreedyPlayer

_SECONDS_FOR_AN_ENDGAME = 0.04
_ALWAYS_PAR = 2
"""The greedy player never misses a build that wins at once, so a win in two builds is at par."""


class LabyrinthCasual:
    """The shrewd greedy player, with as many builds as it likes."""

    tries_at_par = 40

    def __init__(self, rules: LabyrinthRules, state: State) -> None:
        self.can_build = rules.building != "never"
        self._rules, self._state = rules, state
        self._table = LabyrinthTable(rules, state)
        self._player = GreedyPlayer(self._table, shrewd=True)
        self._styles = [self._player]
        if rules.building == "always":
            self._styles.append(GreedyPlayer(self._table, shrewd=True, deals_first=True))
        self._pars: dict[tuple[Column, ...], int] = {}

    def attempt(self, random: Random) -> Win | None:
        line = self._player.attempt(random, self._rules.card_count**2)
        if line is None:
            return None
        node, dealt = self._table.root, 0
        while self._table.has_talon(node):
            node = self._table.after(node, line[dealt])
            dealt += 1
        builds = _count_builds(line[dealt:])

        def is_tidy(budget: Budget) -> bool:
            if builds <= _ALWAYS_PAR:
                return True
            endgame = tuple(sorted(node[COLUMNS]))
            if endgame not in self._pars:
                self._pars[endgame] = self._par_after(line, dealt, budget)
            return builds <= near_par(self._pars[endgame])

        return Win(_count_builds(line), builds, is_tidy)

    def rivals(self, random: Random, par: int) -> bool:
        return any(style.attempt(random, near_par(par) + 1) is not None for style in self._styles)

    def _par_after(self, line: list[Play], dealt: int, budget: Budget) -> int:
        moves = self._table.as_moves(line)
        state = self._rules.replay(self._state, moves[:dealt])
        allowed = Budget(_SECONDS_FOR_AN_ENDGAME, lambda: budget.spent)
        best = improve(self._rules, state, moves[dealt:], allowed)
        budget.check()
        return count_builds(best.line or ())


def _count_builds(line: list[Play]) -> int:
    return sum(play is not DEALING and play[TARGET] != FOUNDATION for play in line)
