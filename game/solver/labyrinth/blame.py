"""The causes of a mistake that only Labyrinth games have: knots, shifted rows and a column's two ends."""

from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.solver.labyrinth.knots import Knot, Trap, dealt_out, knots
from game.solver.mistakes.blame import Case
from game.solver.mistakes.cause import Cause, Why
from game.solver.search.steps import CardMove

_MOST_TRAPS_LIT = 2
"""A larger knot is too much to take in."""


class LabyrinthCase(Case):
    """Looks ahead to the position with the whole talon dealt."""

    _rules: LabyrinthRules

    def cause(self, wasted: int | None) -> Cause:
        cause = super().cause(wasted)
        if wasted is None and not cause.knot and not self._played.before.stock:
            return cause._replace(knot=_cards_of(next(iter(self._coming_knots()), ())))
        return cause

    def _of_drawing(self, drawn: Card, column: int) -> Cause | None:
        if buried := self._new_trap():
            trap, knot = buried
            return Cause(Why.DREW_AND_BURIED, drawn, trap.footward, trap.card, column, knot)
        return Cause(Why.DREW, drawn, column=column) if self._played.after.stock else None

    def _of_uncovering(self, card: Card, under: Card) -> Cause:
        return Cause(Why.OTHER_END, card, under)

    def _of_covering(self, card: Card, onto: Card, waiting: list[CardMove]) -> None:
        """A join covers nothing that was not going to wait for it."""

    def _of_missed_draw(self, card: Card) -> Cause | None:
        if buried := self._new_trap():
            trap, knot = buried
            return Cause(Why.MISSED_DRAW_AND_BURIED, card, trap.footward, trap.card, knot=knot)
        return None

    def _of_leaving(self, card: Card, waiting: list[CardMove]) -> Cause | None:
        column = self._played.move.source.column
        for step in waiting:
            leaves_column = step.cards and step.move.source.column == column
            if leaves_column and step.after.stock and step.after.columns[column] == ((card,),):
                return Cause(Why.HELD_COLUMN, card, step.cards[0], column=column)
        return None

    def _soon_home(self) -> set[Card]:
        return {card for pile in dealt_out(self._rules, self._played.after).foundations for card in pile}

    def _coming_knots(self) -> list[Knot]:
        return knots(dealt_out(self._rules, self._played.after))

    def _knot_round(self, card: Card) -> tuple[Card, ...]:
        return next((cards for cards in map(_cards_of, self._coming_knots()) if card in cards), ())

    def _new_trap(self) -> tuple[Trap, tuple[Card, ...]] | None:
        """A card that the talon will now shut in, with a card that the line deals elsewhere."""
        talon = self._played.before.stock
        for knot in self._coming_knots():
            for trap in knot:
                if trap.footward in talon and not any(_share_a_column(step, trap) for step in self._steps):
                    return trap, _cards_of(knot) or trap
        return None


def _share_a_column(step: CardMove, trap: Trap) -> bool:
    columns = (sum(column, ()) for column in step.after.columns)
    return any(trap.card in cards and trap.footward in cards for cards in columns)


def _cards_of(knot: Knot) -> tuple[Card, ...]:
    return tuple(card for trap in knot for card in trap) if len(knot) <= _MOST_TRAPS_LIT else ()
