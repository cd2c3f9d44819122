"""The focus that a gamepad or the keyboard moves over the table, as a hand's moves."""

from collections.abc import Iterable

from game.content.files.box import Box
from game.engine.moves import HOME
from game.ui.input.intents import CYCLES, DIRECTIONS, Action
from game.ui.kit.focus import nearest_towards
from game.ui.table import choices
from game.ui.table.geometry import Arrangement
from game.ui.table.hand import Hand
from game.ui.table.spots import Spot, Zone, cards_in, holds, landing, spot_of, top_of


class Cursor:
    """Directions pass over piles where nothing can be done, so that steering takes few presses."""

    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._spot = Spot(Zone.COLUMN, 0, 999)
        self.visits_every_card = False
        """Otherwise it stops only at cards in play."""

    @property
    def spot(self) -> Spot:
        """The nearest stop to where it was left, since cards come and go beneath it."""
        return min(reversed(self._stops(self._spot)), key=lambda stop: abs(stop.depth - self._spot.depth))

    @spot.setter
    def spot(self, spot: Spot) -> None:
        self._spot = spot

    def handle(self, action: Action, table: Arrangement) -> None:
        hand = self._hand
        if action in DIRECTIONS or action in CYCLES:
            self._go(self.after(action, table))
        elif action is Action.CONFIRM and hand.held:
            self._put_down()
        elif action is Action.CONFIRM:
            self._pick_up()
        elif action is Action.BEST:
            self._spot = hand.origin or self.spot
            hand.play_best(self._spot)

    def after(self, action: Action, table: Arrangement) -> Spot:
        """Where a direction or a shoulder button leads."""
        return self._cycle(CYCLES[action]) if action in CYCLES else self._neighbour(DIRECTIONS[action], table)

    def go_to_a_move(self) -> None:
        """Unless it is on a card that can move: to the middle one of those, nearest to the rest."""
        movable = choices.movable(self._hand.game.rules, self._hand.game.state, self._hand.runs)
        if movable and self.spot not in movable:
            self._spot = movable[len(movable) // 2]

    def put_back(self) -> None:
        self._spot = self._hand.origin or self._spot
        self._hand.cancel()

    def _go(self, spot: Spot) -> None:
        if spot != self.spot:
            self._hand.referee.sound("focus")
        self._spot = spot

    def _pick_up(self) -> None:
        hand, spot = self._hand, self.spot
        if not hand.pick(spot) or hand.held is None:
            return
        if not hand.targets:
            reason = hand.why_stuck(hand.held)
            hand.cancel()
            hand.referee.refuse(reason, spot)
            return
        best = hand.best_move(hand.held)
        move = best if best and best in hand.targets.values() else next(iter(hand.targets.values()))
        self._spot = landing(hand.game.rules, hand.game.state, move)

    def _put_down(self) -> None:
        spot, origin, left_at = self.spot, self._hand.origin, self._spot
        move = self._hand.move_to(spot)
        built = self._hand.put(spot) and move is not None and move.target != HOME
        # A lesson may by now have pointed at its next move.
        if self._spot is left_at:
            self._spot = spot if built or origin is None else origin

    def _cycle(self, step: int) -> Spot:
        hand, here = self._hand, self.spot
        ring = (
            list(hand.targets) if hand.held else choices.movable(hand.game.rules, hand.game.state, hand.runs)
        )
        ring = ring or [top_of(hand.game.state, Spot(Zone.STOCK)) if hand.game.state.stock else here]
        ahead = [spot for spot in ring[::step] if spot != here and (spot > here) == (step > 0)]
        return (ahead or ring[::step])[0]

    def _stops(self, pile: Spot) -> list[Spot]:
        game = self._hand.game
        top = top_of(game.state, pile)
        if pile.zone is not Zone.COLUMN:
            return [top]
        if self.visits_every_card:
            return [pile._replace(depth=depth) for depth in range(len(cards_in(game.state, pile)))] or [top]
        spots = self._hand.targets if self._hand.held else holds(game.rules, game.state, self._hand.runs)
        return sorted({top, *(spot for spot in spots if spot.base == pile.base)})

    def _neighbour(self, direction: tuple[int, int], table: Arrangement) -> Spot:
        return self._next_useful(direction, table) or self._next_pile(direction, table)

    def _next_useful(self, direction: tuple[int, int], table: Arrangement) -> Spot | None:
        """The nearest card that can move, or the nearest target of those held."""
        hand, here, piles = self._hand, self.spot, table.geometry.piles
        if self.visits_every_card or not (hand.held or here.zone is Zone.COLUMN):
            return None
        moves = choices.possible_moves(hand.game.rules, table.state, hand.runs)
        useful = sorted(hand.targets or {spot_of(table.state, move.source, move.size) for move in moves})
        below = [
            spot for spot in useful if spot.base == here.base and (spot.depth - here.depth) * direction[1] > 0
        ]
        if below:
            return below[0 if direction[1] > 0 else -1]
        sideways = direction[0] != 0

        def this_way(bases: Iterable[Spot]) -> dict[Spot, Box]:
            """Sideways keeps to the row, and up or down leaves it."""
            kept = (base for base in bases if self._off_line(table, here.base, base) != sideways)
            return {base: table.boxes[base] for base in kept if base != here.base}

        origin, others = table.boxes[here.base], this_way(spot.base for spot in useful)
        pile = nearest_towards(origin, direction, others)
        if pile is None and sideways:
            beyond = this_way(base for base in piles if base.zone is not Zone.COLUMN)
            if not hand.held and (side := nearest_towards(origin, direction, beyond)):
                return top_of(table.state, side)
            pile = min(others, key=lambda base: piles[base].x * direction[0], default=None)
        if pile is None:
            return None
        at_head = direction[1] > 0 or (not direction[1] and here != top_of(table.state, here))
        return [spot for spot in useful if spot.base == pile][0 if at_head else -1]

    def _next_pile(self, direction: tuple[int, int], table: Arrangement) -> Spot:
        here, piles = self.spot, table.geometry.piles
        stops = self._stops(here)
        index = stops.index(here)
        if direction[1] and 0 <= index + direction[1] < len(stops):
            return stops[index + direction[1]]
        tops = {base: table.boxes[base] for base in piles}
        pile = nearest_towards(tops[here.base], direction, tops)
        if direction[0] and (pile is None or self._off_line(table, here.base, pile)):
            row = [base for base in piles if not self._off_line(table, here.base, base)]
            pile = pile if len(row) == 1 else min(row, key=lambda base: piles[base].x * direction[0])
        if pile is None:
            return here
        there = self._stops(pile)
        if self.visits_every_card and here.zone is Zone.COLUMN:
            return there[min(index, len(there) - 1)]
        at_head = direction[1] > 0 or (here.zone is Zone.COLUMN and index < (len(stops) - 1) / 2)
        return there[0] if at_head else there[-1]

    @staticmethod
    def _off_line(table: Arrangement, one: Spot, other: Spot) -> bool:
        """Whether two piles share no height: going sideways wraps round before it changes row."""
        first, second = table.geometry.piles[one], table.geometry.piles[other]
        return first.y >= second.y + second.height or second.y >= first.y + first.height
