"""The proof that a puzzle needs an idea: every line that makes par has a move that shows it.

So par cannot be made with that kind of move forbidden, or with the tempting move forced. Each test gives
the cards that the idea's sentence names (content/puzzles/ideas.py), or none if the move does not show it.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.composer.study import Option, Study
from game.engine.cards import Card
from game.engine.moves import DEAL, HEAD, HOME, is_build
from game.engine.refusals import Reason
from game.engine.rules import Rules
from game.engine.state import State

Named = tuple[Card, ...]
_LOUD = 2
"""A build that sends so many cards home beckons."""
_LONG_STACK = 4


class Turn(NamedTuple):
    """A move that keeps par, with what came before it and what else was on offer."""

    rules: Rules
    start: State
    state: State
    chosen: Option
    options: list[Option]
    earlier: tuple[tuple[State, Option], ...]
    """The builds so far, each with the position that it was made in."""


def _spaces(state: State) -> int:
    return state.columns.count(())


def _joined(option: Option) -> Named:
    return (option.cards[0], option.onto) if option.onto else ()


def _all_spoil(options: list[Option]) -> bool:
    return bool(options) and not any(option.keeps_par for option in options)


def _head(turn: Turn) -> Named:
    chosen = turn.chosen
    return chosen.cards[:1] if is_build(chosen.move) and chosen.move.source.kind == HEAD else ()


def _own_foot(turn: Turn) -> Named:
    move = turn.chosen.move
    return _joined(turn.chosen) if move.source.column == move.target.column else ()


def _make_room(turn: Turn) -> Named:
    if turn.chosen.parks and _spaces(turn.state) == 1:
        for state, build in reversed(turn.earlier):
            if build.move.source.column == turn.chosen.move.target.column:
                is_last = len(state.columns[build.move.source.column]) == 1
                return (build.cards[0], turn.chosen.cards[0]) if is_last and build.joins else ()
    return ()


def _spare_join(turn: Turn) -> Named:
    joins = [option for option in turn.options if option.joins]
    return _joined(joins[0]) if turn.chosen.parks and _all_spoil(joins) else ()


def _save_space(turn: Turn) -> Named:
    parkings = [option for option in turn.options if option.parks]
    is_tempting = any(option.freed for option in parkings)
    return _joined(turn.chosen) if is_tempting and _all_spoil(parkings) else ()


def _bind(turn: Turn) -> Named:
    moved = turn.chosen.cards
    return next((_joined(build) for _, build in turn.earlier if build.onto in moved[:-1]), ())


def _gather(turn: Turn) -> Named:
    moved = turn.chosen.cards
    return (moved[0], moved[-1]) if len(moved) >= _LONG_STACK and _bind(turn) else ()


def _twice(turn: Turn) -> Named:
    moved = turn.chosen.cards[:1]
    is_again = is_build(turn.chosen.move) and any(build.cards[:1] == moved for _, build in turn.earlier)
    return moved if is_again else ()


def _there_and_back(turn: Turn) -> Named:
    chosen = turn.chosen
    for _, build in turn.earlier:
        is_same = build.cards[:1] == chosen.cards[:1]
        if is_same and build.parks and build.move.source.column == chosen.move.target.column:
            return _joined(chosen)
    return ()


def _new_foot(turn: Turn) -> Named:
    for _, build in turn.earlier:
        if build.parks and build.move.source.kind == HEAD and turn.chosen.onto in build.cards:
            return _joined(turn.chosen)
    return ()


def _last_card(turn: Turn) -> Named:
    onto, column = turn.chosen.onto, turn.start.columns[turn.chosen.move.target.column]
    has_moved = any(onto in build.cards for _, build in turn.earlier)
    return _joined(turn.chosen) if len(column) > 2 and onto in column[0] and not has_moved else ()


def _reuse_space(turn: Turn) -> Named:
    if turn.chosen.parks and _spaces(turn.state) == 1:
        for state, build in turn.earlier:
            if build.parks and build.move.target == turn.chosen.move.target and _spaces(state) == 1:
                return build.cards[0], turn.chosen.cards[0]
    return ()


def _quiet(turn: Turn) -> Named:
    freeing = [option for option in turn.options if option.freed and is_build(option.move)]
    if is_build(turn.chosen.move) and _all_spoil(freeing):
        loudest = max(freeing, key=lambda option: option.freed)
        if loudest.freed >= _LOUD and loudest.cards[0] != turn.chosen.cards[0]:
            return turn.chosen.cards[0], loudest.cards[0]
    return ()


def _kings(turn: Turn) -> Named:
    if turn.chosen.parks:
        for source in turn.rules.sources(turn.state):
            refusal = turn.rules.refusal(turn.state, turn.chosen.move._replace(source=source, size=1))
            if refusal and refusal.reason is Reason.EMPTY_NEEDS:
                return turn.chosen.cards[:1]
    return ()


def _hold_back(turn: Turn) -> Named:
    held = [option for option in turn.options if option.move.target == HOME and not option.keeps_par]
    return held[0].cards if held and turn.chosen.move == DEAL else ()


def _draw_early(turn: Turn) -> Named:
    move = turn.chosen.move
    draws = move.target == HOME and len(turn.rules.apply(turn.state, move)[0].stock) < len(turn.state.stock)
    return (*turn.chosen.cards, turn.state.stock[0]) if draws else ()


def _twins(turn: Turn) -> Named:
    def kind(option: Option) -> object:
        return [card[:2] for card in option.cards], option.joins, option.parks

    chosen = turn.chosen
    others = [each for each in turn.options if kind(each) == kind(chosen) and each.cards != chosen.cards]
    return chosen.cards if _all_spoil(others) else ()


def _bury(turn: Turn) -> Named:
    onto = turn.chosen.onto
    return _joined(turn.chosen) if onto and turn.rules.foundation_for(turn.state, onto) is not None else ()


TESTS: dict[str, Callable[[Turn], Named]] = {
    "bury": _bury,
    "twins": _twins,
    "draw-early": _draw_early,
    "hold-back": _hold_back,
    "there-and-back": _there_and_back,
    "gather": _gather,
    "save-space": _save_space,
    "last-card": _last_card,
    "quiet": _quiet,
    "new-foot": _new_foot,
    "own-foot": _own_foot,
    "kings": _kings,
    "spare-join": _spare_join,
    "reuse-space": _reuse_space,
    "bind": _bind,
    "twice": _twice,
    "make-room": _make_room,
    "head": _head,
}
"""The most striking first."""


def prove_idea(study: Study, start: State, idea: str) -> Named:
    """The cards that show it in `study.line`; none if some par line does without it."""
    test, start = TESTS[idea], study.settle(start)[0]
    known: dict[object, Named] = {}

    def shown(state: State, earlier: tuple[tuple[State, Option], ...]) -> Named:
        key = state, tuple([build.move for _, build in earlier])
        if key not in known:
            options = study.options(state)
            first: Named = ()
            for chosen in (option for option in options if option.keeps_par):
                later = (*earlier, (state, chosen)) if is_build(chosen.move) else earlier
                named = test(Turn(study.rules, start, state, chosen, options, earlier))
                named = named or shown(study.after(state, chosen.move), later)
                if not named:
                    return ()
                first = first or named
            known[key] = first
        return known[key]

    return shown(start, ())


def prove_ideas(study: Study, start: State, first: str | None = None) -> dict[str, Named]:
    """Each idea that the puzzle needs, with its cards."""
    order = sorted(TESTS, key=lambda idea: idea != first)
    return {idea: named for idea in order if (named := prove_idea(study, start, idea))}
