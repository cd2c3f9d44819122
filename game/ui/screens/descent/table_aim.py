"""Pointing at a Descent table: aiming a charm, and showing what a twist forbids."""

from dataclasses import replace
from itertools import accumulate

from game.content.wording import refusal_words
from game.descent.rules import ONCE_A_TABLE, CharmedRules
from game.descent.spells import Cast
from game.descent.twists import Ban
from game.engine.moves import FOOT, HEAD, Move, Place
from game.engine.state import State
from game.ui.input.devices import Devices
from game.ui.input.intents import CYCLES, DIRECTIONS, Action
from game.ui.kit.focus import nearest_towards
from game.ui.table import choices
from game.ui.table.cursor import Cursor
from game.ui.table.geometry import Arrangement
from game.ui.table.hand import Hand, Referee
from game.ui.table.marks import Marks
from game.ui.table.mouse import Mouse
from game.ui.table.pointing import Pointing
from game.ui.table.spots import Hold, Spot, Zone, cards_in


class Aim:
    """A charm in the hand, and the stacks that it can be used on."""

    def __init__(self, rules: CharmedRules, state: State, charm: str) -> None:
        self.charm = charm
        self._casts = {
            Spot(Zone.COLUMN, cast.target.column, cast.size - 1): cast for cast in rules.casts(state, charm)
        }
        self.targets = {
            Spot(Zone.COLUMN, index, depth): len(stack)
            for index, column in enumerate(state.columns)
            for stack, depth in zip(column, accumulate(map(len, column), initial=0), strict=False)
            if Spot(Zone.COLUMN, index, depth) in self._casts
        }
        """The top card of each, with how many cards it has."""
        self.spot = next(iter(self.targets), Spot(Zone.COLUMN))

    def cast_at(self, spot: Spot | None) -> Cast | None:
        return self._casts.get(spot) if spot else None

    def steer(self, action: Action, table: Arrangement) -> None:
        """A direction with no target that way goes to the next in order, so that all can be reached."""
        spots, there = list(self.targets), None
        step = CYCLES.get(action) or sum(DIRECTIONS[action])
        if action in (Action.LEFT, Action.RIGHT):
            others = {spot: table.boxes[spot] for spot in spots if spot.pile != self.spot.pile}
            there = nearest_towards(table.boxes[self.spot], DIRECTIONS[action], others)
        self.spot = there or spots[(spots.index(self.spot) + step) % len(spots)]


class _CharmedHand(Hand):
    def __init__(self, referee: Referee, rules: CharmedRules) -> None:
        super().__init__(referee)
        self._thrifty = replace(
            rules, charms=tuple(each for each in rules.charms if each not in ONCE_A_TABLE)
        )

    def best_move(self, hold: Hold) -> Move | None:
        """A charm that works once is spent only on cards that have no other move."""
        return choices.best_move(self._thrifty, self.game.state, hold) or super().best_move(hold)

    def why_stuck(self, hold: Hold) -> str:
        game = self.game
        places = (Place(end, index) for index in range(game.rules.columns) for end in (FOOT, HEAD))
        for refusal in (game.rules.refusal(game.state, hold.to(place)) for place in places):
            if refusal and refusal.reason.name in Ban.__members__:
                return refusal_words(refusal, game.level.deck)
        return super().why_stuck(hold)


class CharmedPointing(Pointing):
    """While a charm is aimed, the focus and the marks are its own."""

    def __init__(self, referee: Referee, devices: Devices, rules: CharmedRules) -> None:
        super().__init__(referee, devices)
        self.hand = _CharmedHand(referee, rules)
        self.mouse, self.cursor = Mouse(self.hand), Cursor(self.hand)
        self.aim: Aim | None = None
        self._rules = rules

    def let_go(self) -> None:
        super().let_go()
        self.aim = None

    def spot(self, table: Arrangement) -> Spot | None:
        return self.aim.spot if self.aim and not self.by_mouse else super().spot(table)

    def marks(self, table: Arrangement, playable: bool) -> Marks:
        if self.aim:
            return self._aiming_marks(self.aim, table)
        marks, signs = super().marks(table, playable), self._rules.signs(table.state)
        stones = (table.seats[card].spot for card in signs.cards)
        barred = {spot: ("bad", 1) for spot in stones if spot.zone is Zone.COLUMN}
        if signs.column is not None:
            base = Spot(Zone.COLUMN, signs.column)
            barred |= {
                base._replace(depth=depth): ("bad", 1)
                for depth in range(len(cards_in(table.state, base)) or 1)
            }
        marks.rings = barred | marks.rings
        return marks

    def _aiming_marks(self, aim: Aim, table: Arrangement) -> Marks:
        marks, here = Marks(playable=False), self.spot(table)
        for spot, size in aim.targets.items():
            chosen = here is not None and here.base == spot.base and 0 <= here.depth - spot.depth < size
            marks.rings[spot] = ("cursor" if chosen else "target", size)
            marks.spotlight |= set(cards_in(table.state, spot)[spot.depth :][:size])
        return marks
