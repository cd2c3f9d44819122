"""Which of the legal moves a player most likely means."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.cards import Card
from game.engine.moves import DEAL, FOOT, HOME, Move, Place
from game.engine.rules import Rules
from game.engine.state import State
from game.player.play.shuttle import shuttle
from game.ui.table import family
from game.ui.table.spots import Hold, Spot, holds, landing, spot_of


@lru_cache(maxsize=2)
def possible_moves(rules: Rules, state: State, runs: bool = False) -> Sequence[Move]:
    """The legal moves but the deal. With `runs`, also those that could be shuttled, each as one move."""
    whole = [
        hold.to(Place(FOOT, column))
        for hold in holds(rules, state, runs).values()
        if _is_run(state, hold)
        for column in range(len(state.columns))
    ]
    legal = [move for move in rules.legal_moves(state) if move != DEAL]
    return legal + [run for run in whole if shuttle(rules, state, run)]


def marked(rules: Rules, state: State, runs: bool = False) -> dict[Spot, bool]:
    """Every card that can move: True if it can go home or onto a card, False if only to an empty column."""
    leads: dict[Spot, bool] = {}
    for move in _useful_moves(rules, state, runs):
        whole = move.size >= len(state.stack_at(move.source))
        if whole or move.target == HOME or family.empty_rank(rules):
            spot = spot_of(state, move.source, move.size)
            leads[spot] = leads.get(spot, False) or not _into_space(state, move)
    return leads


def targets(rules: Rules, state: State, hold: Hold) -> dict[Spot, Move]:
    """Every legal move of the held cards, by where it lands, in table order."""
    moves = [
        move
        for move in possible_moves(rules, state, _is_run(state, hold))
        if (move.source, move.size) == hold
    ]
    return dict(sorted((landing(rules, state, move), move) for move in moves))


def best_move(rules: Rules, state: State, hold: Hold) -> Move | None:
    """For these cards, or failing that for another part of their stack."""
    most = max(hold.size, len(state.stack_at(hold.source)))
    moves = [
        move
        for move in _useful_moves(rules, state, _is_run(state, hold))
        if move.source == hold.source and move.size <= most
    ]

    def preference(move: Move) -> tuple[bool, bool, tuple[int, ...]]:
        return (_into_space(state, move), move.size != hold.size, _merit(state, move))

    return min(moves, key=preference, default=None)


@lru_cache(maxsize=1)
def movable(rules: Rules, state: State, runs: bool = False) -> Sequence[Spot]:
    """One spot for each stack that can move: the card that leads its best move."""
    best: dict[Place, Move] = {}
    for move in sorted(_useful_moves(rules, state, runs), key=lambda move: _merit(state, move)):
        best.setdefault(move.source, move)
    return sorted(spot_of(state, move.source, move.size) for move in best.values())


@lru_cache(maxsize=1)
def sent_home(rules: Rules, state: State, move: Move) -> Sequence[Card]:
    """The cards that would go home by themselves after a move, in order."""
    after, sent = rules.replay(state, shuttle(rules, state, move) or [move]), []
    while safe := rules.safe_move(after):
        sent.append(after.stack_at(safe.source)[-1])
        after = rules.apply(after, safe)[0]
    return sent


def _is_run(state: State, hold: Hold) -> bool:
    return hold.size > len(state.stack_at(hold.source))


def _useful_moves(rules: Rules, state: State, runs: bool) -> list[Move]:
    def only_changes_column(move: Move) -> bool:
        column = state.columns[move.source.column] if move.source.column >= 0 else ()
        return _into_space(state, move) and sum(map(len, column)) == move.size and not state.stock

    return [move for move in possible_moves(rules, state, runs) if not only_changes_column(move)]


def _into_space(state: State, move: Move) -> bool:
    return move.target != HOME and not state.columns[move.target.column]


def _merit(state: State, move: Move) -> tuple[int, ...]:
    """Lower is better: home, then onto its own suit and over the fewest low cards, then a space."""
    if move.target == HOME:
        return (0,)
    if _into_space(state, move):
        return (2, -move.size, abs(move.target.column - move.source.column))
    card = Hold(move.source, move.size).cards(state)[0]
    buried = sum(stack[0].rank < card.rank for stack in state.columns[move.target.column])
    return (1, buried, state.stack_at(move.target)[-1].suit != card.suit)
