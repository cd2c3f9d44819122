"""A hint in steps: how the game stands, which card to dig for and why, and then the move."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.content.language import running_text, tr, tr_count
from game.content.wording import printed_name
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.player.play.game import Game
from game.player.play.review_words import describe_move
from game.solver.search.steps import steps_of


class HintStep(NamedTuple):
    """A sentence, and what it points at."""

    words: str
    card: Card | None = None
    move: Move | None = None


class Dig(NamedTuple):
    """The next card that a winning line sends home, which is now out of reach."""

    card: Card
    builds: int
    followers: int
    """How many more cards the line sends home straight after it."""


def dig_for(rules: Rules, state: State, line: Sequence[Move]) -> Dig | None:
    """None unless the line builds, and only builds, to reach it."""
    builds = len(list(takewhile(is_build, line)))
    homes = len(list(takewhile(lambda move: move.target == HOME, line[builds:])))
    if not (builds and homes):
        return None
    card = steps_of(rules, state, line[: builds + 1])[-1].cards[0]
    in_play = any(card == state.stack_at(source)[-1] for source in rules.sources(state))
    return None if in_play or card in state.stock else Dig(card, builds, homes - 1)


def hint_steps(game: Game, line: Sequence[Move]) -> list[HintStep]:
    """`line` wins from the present position."""
    deck, state, steps = game.level.deck, game.state, [HintStep(standing(game, line))]
    if dig := dig_for(game.rules, state, line):
        words = tr_count(
            "Dig for the {card}: its home pile needs it next, and {count} build frees it.",
            "Dig for the {card}: its home pile needs it next, and {count} builds free it.",
            dig.builds,
            card=printed_name(deck, dig.card),
        )
        more = tr_count(
            "{count} more card then goes home.", "{count} more cards then go home.", dig.followers
        )
        steps.append(HintStep(running_text([words, more]) if dig.followers else words, dig.card))
    move = tr("The move: {move}.", move=describe_move(game.level, state, line[0]))
    return [*steps, HintStep(tr("Deal now.") if line[0] == DEAL else move, move=line[0])]


def standing(game: Game, line: Sequence[Move]) -> str:
    """It claims no more than the line shows."""
    par, left = game.par, sum(map(is_build, line))
    if par is None or par.builds is None or not game.builds + left:
        return tr("This game can still be won.")
    over = game.builds + left - par.builds
    if over <= 0 and not left:
        return tr("No more builds are needed.")
    if over <= 0 and par.proved:
        return tr_count(
            "Par is still there: {count} more build wins.",
            "Par is still there: {count} more builds win.",
            left,
        )
    if over <= 0:
        return tr_count(
            "The record is still in reach: {count} more build wins.",
            "The record is still in reach: {count} more builds win.",
            left,
        )
    if par.proved:
        return tr_count(
            "The best win found from here is {count} build over par.",
            "The best win found from here is {count} builds over par.",
            over,
        )
    return tr_count(
        "The best win found from here is {count} build over the record.",
        "The best win found from here is {count} builds over the record.",
        over,
    )
