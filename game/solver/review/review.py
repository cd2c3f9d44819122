"""The review of a played game: the move that lost it, and the moves that wasted builds."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.mistakes.cause import Cause
from game.solver.par import par_within
from game.solver.review.par_by_move import Ledger
from game.solver.search.budget import Budget
from game.solver.search.fewest import count_builds
from game.solver.search.plan import adapt, trace
from game.solver.solve import solve_within
from game.solver.strategy import strategy_for

Conclusion = Literal["won", "winnable", "lost", "lost-from-start", "undecided"]

_ANALYSIS_SHARE = 0.95
_VERDICT_SHARES = (0.04, 0.1)
"""Of the time that is left, for each search for the losing move: at first, and where that left doubt."""
_LINE_SHARE = 0.3


class Finding(NamedTuple):
    kind: Literal["lost", "wasted"]
    position: int
    """The move's index, which is also how many moves came before it."""
    move: Move
    proved: bool
    """If not, the search only found no win, or none as cheap, after the move."""
    wasted: int
    """How many builds the move added to the best that could still be done; 0 for a loss."""
    line: tuple[Move, ...]
    """Wins from the position before the move."""
    cause: Cause

    @property
    def better(self) -> Move:
        return self.line[0]

    @property
    def blocked(self) -> tuple[Card, ...]:
        """The cards to light. Some may still be in the talon or the waste."""
        return self.cause.lit


class Review(NamedTuple):
    outcome: Conclusion
    """What is known of the last position."""
    findings: tuple[Finding, ...] = ()
    """In move order."""
    builds: int = 0
    """Those made since the count began."""
    par: int | None = None
    """Where the count began; None if no win was found from there."""
    par_proved: bool = False
    unplaced: int = 0
    """Wasted builds that the search could not trace to their moves."""


class _Turn(NamedTuple):
    """Where a game stopped being winnable. The positions between the two are undecided."""

    last_winnable: int
    """-1 if none is known."""
    line: tuple[Move, ...]
    first_lost: int | None


def review_game(
    rules: Rules, start: State, moves: Sequence[Move], counts_from: int, budget: Budget
) -> Review:
    """Builds are judged from move `counts_from` on, and the loss over the whole game."""
    states = [start, *(leg.after for leg in trace(rules, start, moves))]
    budget = budget.share_of_rest(_ANALYSIS_SHARE)
    turn = _Turn(-1, (), None)
    for share in _VERDICT_SHARES:
        turn = _narrowed(turn, rules, states, budget, share)
    last, line, first_lost = turn
    review = Review("undecided", builds=count_builds(moves[counts_from:]))
    if counts_from <= last:
        ledger = Ledger(rules, states[counts_from : last + 1], moves[counts_from:last], line)
        ledger.work_out(budget)
        line, par = ledger.line(last - counts_from), ledger.total(0)
        wastes = tuple(_wastes(ledger, counts_from))
        unplaced = ledger.total(last - counts_from) - par - sum(finding.wasted for finding in wastes)
        review = review._replace(findings=wastes, par=par, par_proved=ledger.is_proved(0), unplaced=unplaced)
    elif 0 <= last < len(moves):
        line = par_within(rules, states[last], line, budget.share_of_rest(_LINE_SHARE)).moves
    # A line that starts with the very move shows that the move did not lose, though its own search ran out.
    while 0 <= last < len(moves) and line[0] == moves[last]:
        last, line = last + 1, line[1:]
    if 0 <= last < len(moves):
        cause = strategy_for(rules).case(rules, states[last], moves[last], line).cause(wasted=None)
        loss = Finding("lost", last, moves[last], first_lost == last + 1, 0, line, cause)
        review = review._replace(findings=(*review.findings, loss))
    return review._replace(outcome=_outcome(_Turn(last, line, first_lost), states))


def _wastes(ledger: Ledger, offset: int) -> Iterator[Finding]:
    for before, after in ledger.rises():
        if ledger.is_settled(before, after):
            move, line = ledger.moves[before], ledger.line(before)
            proved = ledger.is_proved(before) and ledger.is_proved(after)
            wasted = ledger.rise(before, after)
            cause = (
                strategy_for(ledger.rules).case(ledger.rules, ledger.states[before], move, line).cause(wasted)
            )
            yield Finding("wasted", offset + before, move, proved, wasted, line, cause)


def _outcome(turn: _Turn, states: Sequence[State]) -> Conclusion:
    if turn.last_winnable == len(states) - 1:
        return "won" if states[-1].won else "winnable"
    if turn.first_lost is None:
        return "undecided"
    return "lost" if turn.first_lost else "lost-from-start"


def _narrowed(turn: _Turn, rules: Rules, states: Sequence[State], budget: Budget, share: float) -> _Turn:
    """Halves the undecided stretch, trying the game's end first and then its start."""
    doubtful = len(states) if turn.first_lost is None else turn.first_lost
    while turn.last_winnable + 1 < doubtful:
        last, line, _ = turn
        index = doubtful - 1 if doubtful == len(states) else 0 if last < 0 else (last + doubtful) // 2
        carried = adapt(rules, states[last], line, states[index]) if line else None
        if carried is not None:
            turn = turn._replace(last_winnable=index, line=carried)
            continue
        verdict, found, _ = solve_within(rules, states[index], budget.share_of_rest(share))
        if verdict == "winnable":
            turn = turn._replace(last_winnable=index, line=found)
        else:
            doubtful = index
            turn = turn._replace(first_lost=index) if verdict == "lost" else turn
    return turn
