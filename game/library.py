"""What other programs may rely on: loading a game, playing moves and solving. See docs/library.md."""

from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.files.errors import DataError
from game.content.levels.level import Level
from game.content.rulebook import rules_text
from game.content.wording import refusal_words
from game.engine.cards import Card
from game.engine.deal import Deal, parse_deal
from game.engine.errors import IllegalMoveError, MalformedMoveError, UserError
from game.engine.flaws import PositionError
from game.engine.moves import Move, parse_move
from game.engine.position import Position, describe, read_position, write_position
from game.engine.position_code import game_of_code, position_code
from game.engine.refusals import Reason, Refusal
from game.engine.rules import Rules
from game.engine.shuffle import MAX_DEAL
from game.engine.state import State
from game.player.play.game import Game
from game.solver.par import Par, find_par
from game.solver.search.fewest import count_builds
from game.solver.solve import Result, solve

__all__ = [
    "MAX_DEAL",
    "Card",
    "Catalog",
    "DataError",
    "Deal",
    "Deck",
    "Game",
    "IllegalMoveError",
    "Level",
    "MalformedMoveError",
    "Move",
    "Par",
    "Position",
    "PositionError",
    "Reason",
    "Refusal",
    "Result",
    "Rules",
    "State",
    "UserError",
    "count_builds",
    "describe",
    "find_par",
    "game_of_code",
    "parse_deal",
    "parse_move",
    "position_code",
    "read_position",
    "refusal_words",
    "rules_text",
    "solve",
    "write_position",
]
