"""The casual player, whose results set the grades. It cannot see the talon, and does not plan."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Protocol

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.forty_thieves.plain import plain_player
from game.solver.grading.players import GreedyPlayer
from game.solver.labyrinth.board import DEALING, FOUNDATION, Column, Play
from game.solver.par import par_within
from game.solver.search.budget import Budget
from game.solver.search.plan import trace
from game.solver.tables import LabyrinthTable

_SECONDS_FOR_AN_ENDGAME = 0.04
_ALWAYS_PAR = 2
"""The greedy player never misses a build that wins at once, so a win in two builds is at par."""


def near_par(par: int) -> int:
    """The most builds that count as near par: one to spare for every four."""
    return par + par // 4


class Win(NamedTuple):
    """What a win cost. In two-pack games nothing is counted."""

    builds: int = 0
    endgame_builds: int = 0
    is_tidy: Callable[[Budget], bool] = lambda _: True
    """Whether the endgame was near par, which takes a search."""


class CasualPlayer(Protocol):
    tries_at_par: int
    """How many failures show that a par is beyond it."""
    can_build: bool

    def attempt(self, random: Random) -> Win | None: ...

    def rivals(self, random: Random, par: int) -> bool:
        """Whether one try comes close to the par of the whole deal."""


class _LabyrinthCasual:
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
        self._pars: dict[tuple[Column, ...], int | None] = {}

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
            endgame = tuple(sorted(node[0]))
            if endgame not in self._pars:
                self._pars[endgame] = self._par_after(line, dealt, budget)
            return builds <= near_par(self._pars[endgame] or builds)

        return Win(_count_builds(line), builds, is_tidy)

    def rivals(self, random: Random, par: int) -> bool:
        return any(style.attempt(random, near_par(par) + 1) is not None for style in self._styles)

    def _par_after(self, line: list[Play], dealt: int, budget: Budget) -> int | None:
        moves = self._table.as_moves(line)
        state = trace(self._rules, self._state, moves[:dealt])[-1].after if dealt else self._state
        allowed = Budget(_SECONDS_FOR_AN_ENDGAME, lambda: budget.spent)
        par = par_within(self._rules, state, moves[dealt:], allowed)
        budget.check()
        return par.builds


def _count_builds(line: list[Play]) -> int:
    return sum(play is not DEALING and play[3] != FOUNDATION for play in line)


class _FortyThievesCasual:
    """Plain play, since the greedy player hardly ever wins with two packs."""

    tries_at_par = 10
    can_build = True

    def __init__(self, rules: FortyThievesRules, state: State) -> None:
        self._play = plain_player(rules, state)

    def attempt(self, random: Random) -> Win | None:
        return Win() if self._play(random) else None

    def rivals(self, random: Random, par: int) -> bool:
        return self._play(random)


class _Family(NamedTuple):
    player: Callable[[Any, State], CasualPlayer]
    promises_no_guess: bool


_FAMILIES = {
    LabyrinthRules.family: _Family(_LabyrinthCasual, promises_no_guess=True),
    FortyThievesRules.family: _Family(_FortyThievesCasual, promises_no_guess=False),
}


def casual_player(rules: Rules, state: State) -> CasualPlayer:
    return _FAMILIES[rules.family].player(rules, state)


def promises_no_guess(rules: Rules) -> bool:
    """Luck has a part in a two-pack game with a hidden stock."""
    return _FAMILIES[rules.family].promises_no_guess
