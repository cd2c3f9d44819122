"""Where each kind of puzzle is looked for. A source plays one deal, and yields what might be a puzzle."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from build.puzzles.mining.digger import digger_move
from build.puzzles.mining.walks import LONGEST_WALK, Stop, Walker
from game.content.puzzles.puzzle_file import Kind
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, HOME, Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.par import find_par
from game.solver.search.fewest import count_builds
from game.solver.solve import solve

QUICK_PROOF = 0.15
"""Seconds. A par that takes longer to prove is too deep for a person as well."""
MOST_PAR: dict[Kind, int] = {"endgame": 7, "foresight": 4, "two-packs": 7}
MOST_ROWS = 3
_SIZES = (10, 14, 20, 26, 32)
"""For an endgame, beyond a stack a column."""
_FORESIGHT_SIZE = 46
_FORESIGHT_DECK = 80
"""With more cards than this, a table is hardly ever that small before its last row."""
_MOST_SPARED = 8
_TWO_PACK_SIZES = (14, 18, 22, 26, 32)
_LONGEST_DETOUR = 40
_WALKS_AN_ENDGAME = 2
_DETOURS_A_DEAL = 20


class Find(NamedTuple):
    """A position, with a line that makes its proved par."""

    stop: Stop
    moves: tuple[Move, ...]

    @property
    def par(self) -> int:
        return count_builds(self.moves)


Source = Callable[[Rules, int, Random], Iterator[Find]]


def size(state: State) -> int:
    """How much there is to take in. A stack reads as one thing."""
    return sum(map(len, state.columns)) + len(state.stock) + len(state.waste)


def proved(rules: Rules, stop: Stop, known: Sequence[Move] = (), seconds: float = QUICK_PROOF) -> Find | None:
    par = find_par(rules, stop.state, seconds, known)
    return Find(stop, par.moves) if par.proved and par.builds is not None else None


def makes_par(rules: Rules, state: State, par: int) -> bool:
    """Unless the search proves that it cannot be made."""
    found = find_par(rules, state, QUICK_PROOF)
    return not found.proved or (found.builds is not None and found.builds <= par)


def sources_for(rules: Rules) -> dict[Kind, Source]:
    if not isinstance(rules, LabyrinthRules):
        return {"two-packs": two_packs}
    if rules.building == "never":
        return {"foresight": foresight}
    if rules.card_count > _FORESIGHT_DECK:
        return {"endgame": endgames}
    return {"endgame": endgames, "foresight": foresight}


def endgames(rules: Rules, deal: int, random: Random) -> Iterator[Find]:
    """Careless dealing leaves more knots than plain dealing does, and random builds undo all but the last."""
    start = Stop.start(rules, deal)
    dealt = Walker(rules, start.state, random)
    if not (dealt.deal_out(random.choice((0, 0.5, 1)), random.choice((0, 0.7))) and dealt.is_winnable()):
        return
    for _ in range(_WALKS_AN_ENDGAME):
        walker = dealt.fork()
        spared = random.sample(range(rules.columns), random.randint(0, min(_MOST_SPARED, rules.columns - 1)))
        if walker.build_on(random.choice((0.5, 1)), spared):
            yield from _late_in(rules, start, walker.moves, random.choice(_SIZES) + rules.columns)


def foresight(rules: Rules, deal: int, random: Random) -> Iterator[Find]:
    """The moment at which sending everything home costs a build or the game, and so does only dealing."""
    start = Stop.start(rules, deal)
    walker = Walker(rules, start.state, random)
    if not walker.deal_out(1, random.choice((0, 1))) or walker.stacks_left > _FORESIGHT_SIZE:
        return
    *stops, end = start.along(rules, walker.moves)
    rows = random.randint(1, MOST_ROWS)
    stops = [
        stop
        for stop in stops
        if len(stop.state.stock) <= rows * rules.columns and size(stop.state) <= _FORESIGHT_SIZE
    ]
    if not stops or rules.finish(end.state) is not None or not _has_a_choice(rules, [*stops, end]):
        return
    if not (first := proved(rules, stops[0], seconds=QUICK_PROOF / 8)):
        return
    if first.par > MOST_PAR["foresight"] or makes_par(rules, end.state, first.par):
        return
    for stop in reversed(stops):
        find = proved(rules, stop)
        if find and find.par == first.par and not _dealing_does_it(rules, find):
            yield find
            return


def two_packs(rules: Rules, deal: int, random: Random) -> Iterator[Find]:
    """The solver leaves its tables too tidy, so the end of its line is played again with stray moves."""
    start = Stop.start(rules, deal)
    stops = start.along(rules, solve(rules, start.state, QUICK_PROOF).moves)
    for _ in range(_DETOURS_A_DEAL if stops[-1].state.won else 0):
        most = random.choice(_TWO_PACK_SIZES)
        parting = most + random.randint(0, _LONGEST_DETOUR)
        stop = _stray(rules, next(stop for stop in stops if size(stop.state) <= parting), most, random)
        if stop and (find := proved(rules, stop, seconds=QUICK_PROOF / 3)):
            yield from _along(rules, find, "two-packs")


def _stray(rules: Rules, stop: Stop, most: int, random: Random) -> Stop | None:
    """On until the table is small enough and nothing goes home, unless it is stuck first."""
    straying = random.choice((0.1, 0.3, 0.5))
    for _ in range(LONGEST_WALK):
        move = digger_move(rules, stop.state, random)
        if move is None:
            return None
        if size(stop.state) <= most and move.target != HOME:
            return stop
        if random.random() < straying:
            move = random.choice(rules.legal_moves(stop.state))
        stop = stop.after(rules, move)
    return None


def _late_in(rules: Rules, start: Stop, line: Sequence[Move], most: int) -> Iterator[Find]:
    """From the first position of a winning line that is small enough."""
    for done, stop in enumerate(start.along(rules, line)):
        if size(stop.state) <= most and not stop.state.stock:
            if count_builds(line[done:]) > 1 and (find := proved(rules, stop, line[done:])):
                yield from _along(rules, find, "endgame")
            return


def _along(rules: Rules, find: Find, kind: Kind) -> Iterator[Find]:
    """What is left of a par line is a par line too, so each position on it is proved for nothing."""
    for done, stop in enumerate(find.stop.along(rules, find.moves)):
        rest = Find(stop, find.moves[done:])
        if 1 < rest.par <= MOST_PAR[kind] and not rules.home_moves(stop.state):
            yield rest


def _has_a_choice(rules: Rules, stops: list[Stop]) -> bool:
    """Without building, holding a card back changes nothing unless a column was refilled."""
    return (isinstance(rules, LabyrinthRules) and rules.building == "always") or any(
        after.setup[-1] != DEAL and after.state.stock != before.state.stock
        for before, after in pairwise(stops)
    )


def _dealing_does_it(rules: Rules, find: Find) -> bool:
    state = find.stop.state
    while rules.refusal(state, DEAL) is None:
        state = rules.apply(state, DEAL)[0]
    return not state.stock and makes_par(rules, state, find.par)
