"""What several commands share."""

import math
from collections.abc import Sequence

from game.content.levels.level import Level
from game.content.wording import refusal_words
from game.engine.deal import Deal, check_game, parse_deal
from game.engine.errors import IllegalMoveError, UserError
from game.engine.moves import parse_move
from game.engine.position import read_position
from game.engine.position_code import position_code
from game.player.play.game import Game

LEGAL_MOVES_SHOWN = 12


def check_seconds(seconds: float) -> None:
    if not (math.isfinite(seconds) and seconds > 0):
        raise UserError(f"--seconds should be a number above 0, not {seconds:g}")


def read_deal(level: Level, text: str) -> Deal:
    """The DEAL argument: a number, a position code, or a position written out with | between its columns."""
    return position_code(level.id, read_position(level.rules, text)) if "|" in text else parse_deal(text)


def play_moves(level: Level, deal: Deal, texts: Sequence[str]) -> Game:
    """The deal after the MOVE arguments, each of which may hold several moves."""
    check_game(deal, level.id)
    game = Game(level, deal)
    for number, text in enumerate(" ".join(texts).split(), 1):
        move = parse_move(text)
        refusal = game.rules.refusal(game.state, move)
        if refusal is not None:
            legal = sorted(map(str, game.rules.legal_moves(game.state)))
            legal.sort(key=lambda other: not other.startswith(f"{move.source}-"))
            shown = " ".join(legal[:LEGAL_MOVES_SHOWN]) + (" ..." if legal[LEGAL_MOVES_SHOWN:] else "")
            reason = refusal_words(refusal, level.deck)
            raise IllegalMoveError(f"move {number}, {move}, is illegal. {reason}. Legal: {shown or 'none'}")
        game.play(move)
    return game
