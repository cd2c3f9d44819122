"""Choosing any card on the table for something other than a move by hand."""

from collections.abc import Callable, Mapping

from game.engine.moves import Move
from game.ui.input.intents import CYCLES, DIRECTIONS, Action
from game.ui.kit.focus import nearest_towards
from game.ui.table.geometry import Arrangement
from game.ui.table.marks import Marks
from game.ui.table.spots import Spot, cards_in


class Aim:
    """The targets that the player may choose from, and the one that keys or a pad are on."""

    def __init__(
        self,
        targets: Mapping[Spot, int],
        choose: Callable[[Spot], None],
        verb: str,
        refusal: str,
        move_at: Callable[[Spot], Move | None] = lambda spot: None,
    ) -> None:
        """`targets` gives the first spot of each, and how many cards it spans. There is at least one.

        `verb` is the prompt for choosing, and `refusal` is said of any other card.
        `move_at` gives the move that a choice would make, so that its effect can be shown.
        """
        self.targets = dict(sorted(targets.items()))
        self.choose, self.verb, self.refusal, self.move_at = choose, verb, refusal, move_at
        self.spot = next(iter(self.targets))

    def target_at(self, spot: Spot | None) -> Spot | None:
        for first, size in self.targets.items():
            if spot and spot.base == first.base and 0 <= spot.depth - first.depth < size:
                return first
        return None

    def steer(self, action: Action, table: Arrangement) -> None:
        """A direction with no target that way goes to the next in order, so that all can be reached."""
        spots, there = list(self.targets), None
        step = CYCLES.get(action) or sum(DIRECTIONS[action])
        if action in (Action.LEFT, Action.RIGHT):
            others = {spot: table.boxes[spot] for spot in spots if spot.base != self.spot.base}
            there = nearest_towards(table.boxes[self.spot], DIRECTIONS[action], others)
        self.spot = there or spots[(spots.index(self.spot) + step) % len(spots)]

    def marks(self, table: Arrangement, pointed: Spot | None) -> Marks:
        marks, chosen = Marks(playable=False), self.target_at(pointed)
        for spot, size in self.targets.items():
            marks.rings[spot] = ("cursor" if spot == chosen else "target", size)
            marks.spotlight |= set(cards_in(table.state, spot)[spot.depth :][:size])
        return marks
