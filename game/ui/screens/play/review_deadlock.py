"""A deadlock, drawn on the table."""

from game.solver.labyrinth.knots import Knot
from game.ui.table.geometry import Arrangement
from game.ui.table.marks import Marks


def deadlock_marks(knot: Knot, table: Arrangement) -> Marks:
    """The cards that shut a needed one in are tagged, and an arrow leads to the card that they wait for."""
    needed = {trap.card.suit: trap.card for trap in knot}
    blockers = {card: trap for trap in knot for card in (trap.headward, trap.footward)}
    marks = Marks(playable=False, wanted=frozenset(needed.values()), tags=dict.fromkeys(blockers, 0))
    marks.spotlight = marks.wanted.union(blockers)
    waits = {(trap.card, card.suit): card for card, trap in blockers.items() if card.suit != trap.card.suit}
    marks.arrows = [
        (table.seats[card].spot, table.seats[needed[card.suit]].spot, "hint") for card in waits.values()
    ]
    return marks
