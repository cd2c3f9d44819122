"""For a table at which the solver is never asked."""

from game.player.play.advisor import Advisor
from game.player.play.game import Game
from game.solver.background.process import SolverProcess


class NoAdvisor(Advisor):
    """It knows no line, and calls no position lost."""

    def __init__(self, game: Game) -> None:
        super().__init__(game, SolverProcess())
        self.close()

    def update(self) -> None:
        pass

    @property
    def only_pointless_moves(self) -> bool:
        return False
