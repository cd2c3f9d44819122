from game.solver.strategy import casual_player, promises_no_guess

__all__ = ["casual_player", "promises_no_guess"]
