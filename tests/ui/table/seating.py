"""Tables for tests."""

from game.engine.position import read_position
from game.engine.position_code import position_code
from game.player.play.game import Game
from game.ui import routes


def seat(window, game_id, position):
    """At a position as `read_position` takes it."""
    level = window.app.catalog.level(game_id)
    code = position_code(game_id, read_position(level.rules, position))
    window.app.open(routes.TABLE, window.app.dealer.practice(Game(level, code)))
    window.step()
    return window.scene
