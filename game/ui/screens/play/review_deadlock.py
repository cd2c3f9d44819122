"""A deadlock, drawn on the table."""

from game.solver.labyrinth.knots import Knot
from game.ui.table.geometry import Arrangement
from game.ui.table.marks import Marks


def deadlock_marks(knot: Knot, table: Arrangement) -> Marks:
    """Each card that shuts a needed one in is tagged, with an arrow to the card that it is waiting for."""
    needed = {trap.card.suit: trap.card for trap in knot}
    blockers = {card: trap for trap in knot for card in (trap.headward, trap.footward)}
    marks = Marks(playable=False, wanted=frozenset(needed.values()), tags=dict.fromkeys(blockers, 0))
    marks.spotlight = marks.wanted.union(blockers)
    marks.arrows = [
        (table.seats[card].spot, table.seats[needed[card.suit]].spot, "hint")
        for card, trap in blockers.items()
        if card.suit != trap.card.suit
    ]
    return marks
