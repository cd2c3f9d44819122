"""Plain play: what a person does who cannot see the stock and looks two moves ahead."""

from collections.abc import Callable
from random import Random

from game.engine.forty_thieves import FortyThievesRules
from game.engine.moves import Move
from game.engine.state import State
from game.solver.forty_thieves.appraisal import Appraisal, Weighting, Weights
from game.solver.forty_thieves.board import DEALING, TARGET, Board, Node, Play, is_won
from game.solver.search.casual import Win

# Apart from the solver's tastes, so that tuning those regrades no deal.
_WEIGHTING = Weighting(
    bottom=Weights(one=70, height=10),
    built=Weights(one=20, height=10, lower=5, kin=20, low=3),
    loose=Weights(one=70, height=10, lower=10, kin=20, low=8),
    waste=Weights(one=60, lower=5, kin=10, low=5),
    before_redeal=60,
)
_FIRST_MOVES_TRIED = 4
_EFFORT = 2
"""What a move must gain to be worth making."""

Idea = tuple[int, list[Play]]
"""A change in cost, and the moves that bring it."""


def plain_moves(rules: FortyThievesRules, state: State) -> list[Move]:
    """The moves that plain play would choose among, best first."""
    board = Board(rules, state)
    ideas = sorted(_ideas(board, Appraisal(board, _WEIGHTING), board.root), key=lambda idea: idea[0])
    plays = [idea[1][0] for idea in ideas] + [DEALING] * board.may_deal(board.root)
    return [board.as_moves([play])[0] for play in plays]


def plain_player(rules: FortyThievesRules, state: State) -> Callable[[Random], bool]:
    """Gives a function that makes one attempt, and says whether it won."""
    board = Board(rules, state)
    appraisal = Appraisal(board, _WEIGHTING)

    def attempt(random: Random) -> bool:
        node = board.root
        while True:
            may_deal = board.may_deal(node)
            if may_deal:
                random.random()  # The shipped deals' grades follow from this sequence of draws.
            if ideas := _ideas(board, appraisal, node):
                for play in min(ideas, key=lambda idea: idea[0] * random.random())[1]:
                    node = board.after(node, play)
            elif may_deal:
                node = board.after(node, DEALING)
            else:
                return is_won(node)

    return attempt


class ThievesCasual:
    """Plain play, since the greedy player hardly ever wins with two packs."""

    tries_at_par = 10
    can_build = True

    def __init__(self, rules: FortyThievesRules, state: State) -> None:
        self._play = plain_player(rules, state)

    def attempt(self, random: Random) -> Win | None:
        return Win() if self._play(random) else None

    def rivals(self, random: Random, par: int) -> bool:
        return self._play(random)


def _ideas(board: Board, appraisal: Appraisal, node: Node) -> list[Idea]:
    """Each tidies the table or sends a card home, so plain play never goes in circles."""
    firsts = _options(board, appraisal, node)
    if ideas := [(change, [play]) for change, play in firsts if change < 0 or play[TARGET] is None]:
        return ideas
    firsts.sort(key=lambda option: option[0])
    return [
        (change + further, [first, second])
        for change, first in firsts[:_FIRST_MOVES_TRIED]
        for further, second in _options(board, appraisal, board.after(node, first))
        if change + further < 0
    ]


def _options(board: Board, appraisal: Appraisal, node: Node) -> list[tuple[int, Play]]:
    plays = [play for play in board.plays(node) if play is not DEALING]
    changes = appraisal.changes(node, appraisal.cost(node), plays)
    return [(change + _EFFORT, play) for change, play in zip(changes, plays, strict=True)]
