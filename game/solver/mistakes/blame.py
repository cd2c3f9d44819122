"""Finds the plainest difference between a mistaken move and the line that does better.

That may be the empty column that it spent, or the card that it buried. `game/player/play/review_words.py` has
the sentences.
"""

from collections.abc import Sequence
from itertools import takewhile

from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, WASTE, Move, is_build
from game.engine.rules import Rules
from game.engine.state import State
from game.solver.mistakes.cause import Cause, Why
from game.solver.search.steps import CardMove, steps_of


class Case:
    """The move that was played, against the steps of the better line. A family adds what is its own."""

    def __init__(self, rules: Rules, state: State, move: Move, line: Sequence[Move]) -> None:
        """`line` wins from `state`, and does better than any line that starts with `move`."""
        self._rules = rules
        (self._played,) = steps_of(rules, state, [move])
        self._steps = steps_of(rules, state, line)

    def cause(self, wasted: int | None) -> Cause:
        """`wasted` is None if the move lost the game."""
        # A single wasted build is explained by the build itself; more means that it also did harm.
        move, did_harm = self._played.move, wasted != 1
        if move == DEAL:
            cause = self.of_deal()
        elif move.target == HOME:
            cause = self.of_home()
        else:
            cause = (self.of_draw() if did_harm else None) or self.of_build(did_harm)
        return cause or Cause(Why.OTHER, next(iter(self._played.cards), None))

    def of_deal(self) -> Cause | None:
        played = self._played
        skipped = list(takewhile(lambda step: step.move != DEAL, self._steps))
        draw = next((step for step in skipped if step.drawn), None)
        if draw and (cause := self._of_missed_draw(draw.cards[0])):
            return cause
        covers = _covers(played)
        missed = [step for step in skipped if step.cards[-1] in covers]
        if draw and not (missed and missed[0].move.source == WASTE):
            return Cause(Why.MISSED_DRAW, draw.cards[0], draw.drawn, column=draw.move.source.column)
        # A card that gets home soon in any case was not the loss.
        home = self._soon_home()
        missed.sort(key=lambda step: step.cards[-1] in home)
        if missed:
            step, card = missed[0], missed[0].cards[-1]
            why = (
                Why.DEALT_OVER_JOIN
                if step.onto
                else Why.DEALT_OVER_PARKING
                if step.parks
                else Why.DEALT_OVER_HOME
            )
            return Cause(why, card, covers[card], step.onto, knot=self._knot_round(card))
        for step in skipped:
            if step.onto and step.onto in covers:
                return Cause(Why.DEALT_OVER_BASE, step.onto, covers[step.onto], step.cards[0])
        return None

    def of_draw(self) -> Cause | None:
        drawn, column = self._played.drawn, self._played.move.source.column
        if not drawn or any(
            step.drawn == drawn and step.move.source.column == column for step in self._steps
        ):
            return None
        return self._of_drawing(drawn, column)

    def of_home(self) -> Cause | None:
        card = self._played.cards[0]
        waiting = list(
            takewhile(lambda step: step.move.target != HOME or card not in step.cards, self._steps)
        )
        for step in waiting:
            if step.onto == card:
                return Cause(Why.NEEDED_AS_BASE, card, step.cards[0])
        for step in waiting:
            if step.move.target == HOME and _are_twins(card, step.cards[0]) and (freed := self._freed(step)):
                return Cause(Why.TWIN_FIRST, card, freed, knot=step.cards)
        return self.of_draw() or self._of_leaving(card, waiting) or self._too_early(waiting)

    def of_build(self, did_harm: bool) -> Cause | None:
        played = self._played
        card, source = played.cards[0], played.move.source
        waiting = list(takewhile(lambda step: card not in step.cards[:1] + step.cards[-1:], self._steps))
        own = self._steps[len(waiting)]
        is_needless = own.move.target == HOME and not any(card in step.cards for step in waiting)
        if did_harm and (harm := self._harm(waiting)):
            return harm
        if played.parks and not played.uncovered and not played.drawn and source != WASTE:
            return Cause(Why.SHUFFLED, card)
        if len(played.cards) < len(played.before.stack_at(source)):
            return Cause(Why.SPLIT, card, played.uncovered)
        if is_needless:
            return self._needless(waiting)
        if played.parks and own.onto and own.cards[0] == card:
            return Cause(Why.DETOUR, card, own.onto)
        if cause := self.of_draw() or self._harm(waiting):
            return cause
        if played.onto and is_build(own.move) and own.onto != played.onto and own.cards == played.cards:
            return Cause(Why.WRONG_COLUMN, card, played.onto, column=own.move.target.column)
        return self._too_early(waiting)

    def _needless(self, waiting: list[CardMove]) -> Cause:
        """The line sends the card home from where it lay, after `waiting`."""
        played, first = self._played, self._steps[0]
        card, under = played.cards[0], self._freed(played)
        if len(played.cards) == 1 and not waiting:
            return Cause(Why.COULD_GO_HOME, card)
        if under and any(under in step.cards for step in waiting):
            return self._of_uncovering(card, under)
        if is_build(first.move) and (freed := self._freed(first)):
            return Cause(Why.WRONG_CARD, card, first.cards[0], freed)
        return Cause(Why.COULD_WAIT, card, under) if under else Cause(Why.NEEDLESS, card)

    def _harm(self, waiting: list[CardMove]) -> Cause | None:
        """What the build took away from the moves that the line makes before it moves that card."""
        played = self._played
        card, onto = played.cards[0], played.onto
        if onto is None:
            # The rival is the first parking that leaves no column to spare.
            rivals = [step for step in waiting if step.parks and all(step.after.columns)]
            rival = next((step for step in rivals if self._freed(step)), None)
            column = played.move.target.column
            return rival and Cause(Why.TOOK_SPACE, card, rival.cards[0], rival.uncovered, column)
        return self._of_covering(card, onto, waiting)

    def _too_early(self, waiting: list[CardMove]) -> Cause | None:
        moves = [step for step in waiting if step.cards]
        first = next((step for step in moves if step.drawn or is_build(step.move)), None)
        return first and Cause(Why.TOO_EARLY, self._played.cards[0], first.cards[0])

    def _freed(self, step: CardMove) -> Card | None:
        """The card that a move brings into play. One that is in play by then, or now, is not freed."""
        states = (step.before, self._played.before)
        ends = (state.stack_at(source) for state in states for source in self._rules.sources(state))
        return None if any(step.uncovered in stack for stack in ends) else step.uncovered

    def _of_drawing(self, drawn: Card, column: int) -> Cause | None:
        """The move refilled a column with a card that the line does not put there."""
        other = next((step.drawn for step in self._steps if step.cards == self._played.cards), None)
        return Cause(Why.DREW_TOO_SOON, drawn, other, column=column) if other and other != drawn else None

    def _of_uncovering(self, card: Card, under: Card) -> Cause:
        """The line frees `under` without moving the card that lies on it."""
        return Cause(Why.NEEDLESS, card)

    def _of_covering(self, card: Card, onto: Card, waiting: list[CardMove]) -> Cause | None:
        for step in waiting:
            if step.onto == onto:
                why = Why.TOOK_TWINS_PLACE if _are_twins(card, step.cards[0]) else Why.TOOK_PLACE
                return Cause(why, card, step.cards[0], onto)
            if onto in step.cards:
                return Cause(Why.COVERED, card, onto)
        return None

    def _of_missed_draw(self, card: Card) -> Cause | None:
        return None

    def _of_leaving(self, card: Card, waiting: list[CardMove]) -> Cause | None:
        return None

    def _soon_home(self) -> set[Card]:
        return set()

    def _knot_round(self, card: Card) -> tuple[Card, ...]:
        return ()


def _covers(deal: CardMove) -> dict[Card, Card]:
    """Each card that a deal takes out of play, and the card put on it."""
    before, after = deal.before, deal.after
    if before.waste and after.waste:
        return {before.waste[-1]: after.waste[-1]}
    return {
        old[-1][-1]: new[-1][0]
        for old, new in zip(before.columns, after.columns, strict=True)
        if 1 < len(old) < len(new)
    }


def _are_twins(card: Card, other: Card) -> bool:
    return (card.suit, card.rank) == (other.suit, other.rank)
