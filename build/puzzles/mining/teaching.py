"""Finds the teaching puzzles: for each idea, the smallest table that shows it and nothing else."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from build.puzzles.mining.ideas import IDEAS, Idea, Turn, needs
from build.puzzles.mining.measures import first_choices, height, keeps_par
from build.puzzles.mining.promises import kind_of
from build.puzzles.mining.sources import Find, makes_par, proved, size
from build.puzzles.mining.walks import Stop, Walker
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, HOME, is_build
from game.engine.rules import Rules
from game.solver.solve import solve

_SIZES = range(7, 16)
_FINDS = 3
_FIRST_WITH_STACKS = "learn-09"
_TALLEST_BEFORE_A_DEAL = 4
"""A deal skips a full column, which would be a second idea."""
_DEALS_AN_IDEA = 1_000_000

Line = list[Turn]


def _cannot_go_wrong(line: Line) -> bool:
    """The first puzzle has a few cards to send by hand, and forgives any order."""
    by_hand = [turn for turn in line if turn.state.stock]
    return (
        len(by_hand) >= 4
        and by_hand[0].sends_a_head() != by_hand[1].sends_a_head()
        and all(makes_par(other.rules, other.after, 0) for turn in by_hand for other in turn.others)
    )


def _has_no_space(line: Line) -> bool:
    return all(line[0].state.columns)


def _is_the_only_join(line: Line) -> bool:
    return _has_no_space(line) and not any(map(Turn.joins, line[0].others))


def _has_no_join(line: Line) -> bool:
    return not any(map(Turn.joins, line[0].others))


def _has_a_decoy(line: Line, kind_of_move: Callable[[Turn], bool], par: int) -> bool:
    return any(kind_of_move(other) and not keeps_par(*other, par) for other in line[0].others)


def _has_a_wrong_twin(line: Line) -> bool:
    return len(line[0].rules.home_moves(line[0].state)) == 2 and _has_a_decoy(line, Turn.chooses_a_twin, 0)


def _makes_room_then_uses_it(line: Line) -> bool:
    return _has_no_space(line) and any(turn.parks() and not turn.moves_a_stack() for turn in line)


def _moves_a_lone_card(line: Line) -> bool:
    return _makes_room_then_uses_it(line) and line[1].parks()


def _holds_a_lone_card(line: Line) -> bool:
    return line[0].holds_back() and all(map(Turn.refills, line[0].others))


def _empties_one_of_two(line: Line) -> bool:
    return _makes_room_then_uses_it(line) and _has_a_decoy(line, Turn.makes_room, 2)


def _stacks_then_moves(line: Line) -> bool:
    first, second = line[:2]
    return first.joins() and second.moves_a_stack() and second.move.source == first.move.target


def _is_restricted(line: Line) -> bool:
    rules, state, _ = line[0]
    assert isinstance(rules, LabyrinthRules)
    return (
        height(state) <= 5
        and line[0].parks()
        and line[1].move.target == line[0].move.target
        and makes_par(replace(rules, empty_rank=None), state, 1)
    )


def _is_covered_by_a_deal(line: Line) -> bool:
    return line[1].move == DEAL and not any(map(Turn.refills, line)) and not line[1].holds_back()


def _deals_then_cascades(line: Line) -> bool:
    return line[0].refills() and line[1].move == DEAL and not line[1].holds_back()


_PLAINLY: dict[str, Callable[[Line], bool]] = {
    "learn-01": _cannot_go_wrong,
    "learn-02": _is_the_only_join,
    "learn-03": _is_the_only_join,
    "learn-04": _has_no_join,
    "learn-05": _moves_a_lone_card,
    "learn-06": _empties_one_of_two,
    "learn-08": _stacks_then_moves,
    "learn-09": _is_the_only_join,
    "learn-10": _is_restricted,
    "learn-11": _is_covered_by_a_deal,
    "learn-12": _holds_a_lone_card,
    "learn-13": _deals_then_cascades,
    "learn-14": _has_a_wrong_twin,
}
"""What else the line must be like, so that no other idea gets in the way."""


def teaching_puzzle(puzzle_id: str, rules: Rules) -> Puzzle:
    idea, number = IDEAS[puzzle_id], list(IDEAS).index(puzzle_id) + 1
    finds = (
        next(filter(None, (_showing(puzzle_id, rules, stop) for stop in _stops(idea, rules, deal))), None)
        for deal in count(number * _DEALS_AN_IDEA)
    )
    stop, moves = min(islice(filter(None, finds), _FINDS), key=lambda find: _clutter(find.stop))
    kind = kind_of(rules, stop.state)
    return Puzzle(puzzle_id, idea.game, stop.deal, stop.setup, idea.par, moves, kind, number, teaching=True)


def _clutter(stop: Stop) -> int:
    return size(stop.state) + height(stop.state)


def _stops(idea: Idea, rules: Rules, deal: int) -> Iterator[Stop]:
    random, start = Random(deal), Stop.start(rules, deal)
    if not isinstance(rules, LabyrinthRules):
        stops = start.along(rules, solve(rules, start.state, 1).moves)
    else:
        walker = Walker(rules, start.state, random)
        if not walker.deal_out(1, 0):
            return
        if not (walker.stacks_left <= _SIZES[-1] if idea.talon[0] else walker.build_on(0, ())):
            return
        stops = start.along(rules, walker.moves)
    yield from (stop for stop in stops if size(stop.state) in _SIZES and len(stop.state.stock) in idea.talon)


def _showing(puzzle_id: str, rules: Rules, stop: Stop) -> Find | None:
    idea, state = IDEAS[puzzle_id], stop.state
    has_stacks = state.home + size(state) < rules.card_count
    if rules.safe_move(state) or (has_stacks and puzzle_id < _FIRST_WITH_STACKS):
        return None
    if state.stock and height(state) > _TALLEST_BEFORE_A_DEAL:
        return None
    choices = [Turn(rules, state, move) for move in first_choices(rules, state, idea.par)]
    if idea.move not in (Turn.sends_a_head, Turn.moves_a_stack):
        # Only a first move of the idea's kind keeps par.
        wrong = [turn for turn in choices if not idea.move(turn)]
        if len(choices) - len(wrong) < idea.offered or any(keeps_par(*turn, idea.par) for turn in wrong):
            return None
    if not (find := proved(rules, stop)) or find.par != idea.par:
        return None
    line = _played_eagerly(rules, find)
    if _PLAINLY.get(puzzle_id, bool)(line) and needs(rules, state, idea.par, idea.move):
        return Find(stop, tuple(turn.move for turn in line))
    return None


def _played_eagerly(rules: Rules, find: Find) -> Line:
    """A par line that sends each card home as soon as par allows, as a beginner would."""
    line, state, par = [], find.stop.state, find.par
    while not state.won:
        moves = sorted(rules.legal_moves(state), key=lambda move: (move.target != HOME, -move.size))
        move = rules.safe_move(state) or next(move for move in moves if keeps_par(rules, state, move, par))
        line.append(Turn(rules, state, move))
        state, par = line[-1].after, par - is_build(move)
    return line
