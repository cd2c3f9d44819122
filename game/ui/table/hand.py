"""Picking cards up and putting them down: the one way that every device makes a move."""

from collections.abc import Callable
from typing import Protocol

from game.content.language import tr
from game.content.wording import refusal_words
from game.engine.moves import DEAL, FOOT, HEAD, HOME, Move, Place, is_build
from game.engine.refusals import Reason, Refusal
from game.player.play.game import Game
from game.player.play.shuttle import lead_move, shuttle
from game.ui.table import choices, family
from game.ui.table.spots import Hold, Spot, Zone, card_at, holds, place_at


class Referee(Protocol):
    """Whoever carries out, or explains the refusal of, what a hand does."""

    @property
    def game(self) -> Game: ...
    def play(self, move: Move) -> None: ...
    def refuse(self, reason: str, spot: Spot | None) -> None:
        """With no spot, it is only explained and no card is shaken."""

    def sound(self, name: str) -> None: ...


class Hand:
    """The cards that the player has picked up, and where they may go."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.held: Hold | None = None
        self.origin: Spot | None = None
        self.targets: dict[Spot, Move] = {}
        self.suggestion: Move | None = None
        """A hint on show, which is then the best place for its cards."""

    @property
    def game(self) -> Game:
        return self.referee.game

    @property
    def runs(self) -> bool:
        return family.moves_runs(self.game)

    def hold_at(self, spot: Spot) -> Hold | None:
        return holds(self.game.rules, self.game.state, self.runs).get(spot)

    def best_move(self, hold: Hold) -> Move | None:
        if self.suggestion and self.suggestion.source == hold.source:
            return self.suggestion
        return choices.best_move(self.game.rules, self.game.state, hold)

    def pick(self, spot: Spot) -> bool:
        """Lifts the cards at a spot, deals at the stock, or says why neither can be done."""
        self._with_cards_at(spot, lambda hold: self._lift(spot, hold))
        return self.held is not None

    def cancel(self) -> None:
        self.held, self.origin, self.targets = None, None, {}

    def move_to(self, spot: Spot) -> Move | None:
        """What putting the held cards down on a spot would mean, legal or not."""
        place = place_at(self.game.rules, self.game.state, spot)
        if self.held is None or place is None or place == self.held.source:
            return None
        # A column is a big target: its head stands for its foot unless the head takes the cards.
        foot = self.held.to(Place(FOOT, place.column))
        if place.kind == HEAD and self.held.to(place) not in self.targets.values():
            return foot if foot in self.targets.values() else self.held.to(place)
        return self.held.to(place)

    def put(self, spot: Spot, gently: bool = False) -> bool:
        move, origin = self.move_to(spot), self.origin
        self.cancel()
        return move is not None and self.attempt(move, None if gently else origin)

    def play_best(self, spot: Spot) -> None:
        self.cancel()
        self._with_cards_at(spot, lambda hold: self._send(spot, hold))

    def deal(self) -> None:
        self.cancel()
        self.attempt(DEAL, Spot(Zone.STOCK))

    def attempt(self, move: Move, spot: Spot | None) -> bool:
        reason = self._reason_against(move)
        if reason is None:
            self.referee.play(move)
        else:
            self.referee.refuse(reason, spot)
        return reason is None

    def why_stuck(self, hold: Hold) -> str:
        """Why some cards have no move at all."""
        rules, state = self.game.rules, self.game.state
        columns = [hold.to(Place(FOOT, index)) for index in range(len(state.columns))]
        refusals = [refusal for move in columns if (refusal := rules.refusal(state, move))]
        for refusal in refusals:
            if refusal.reason is Reason.EMPTY_NEEDS:
                return self._words(refusal)
        home = rules.refusal(state, Move(hold.source, HOME))
        if home and not family.may_build(rules, state):
            return self._words(home)
        return tr("That card has nowhere to go yet")

    def _reason_against(self, move: Move) -> str | None:
        rules, state = self.game.rules, self.game.state
        refusal = rules.refusal(state, move)
        if refusal and refusal.reason is Reason.ONE_AT_A_TIME and is_build(move):
            if shuttle(rules, state, move):
                return None
            refusal = rules.refusal(*lead_move(state, move))
            if refusal is None:
                return tr("Cards move one at a time, and that run needs more empty columns")
        return self._words(refusal) if refusal else None

    def _with_cards_at(self, spot: Spot, act: Callable[[Hold], None]) -> None:
        if spot.zone is Zone.STOCK:
            self.deal()
        elif hold := self.hold_at(spot):
            act(hold)
        elif card_at(self.game.state, spot):
            self.referee.refuse(self._why_not_in_play(spot), spot)

    def _lift(self, spot: Spot, hold: Hold) -> None:
        self.held, self.origin = hold, spot
        self.targets = choices.targets(self.game.rules, self.game.state, hold)
        self.referee.sound("pick")

    def _send(self, spot: Spot, hold: Hold) -> None:
        if move := self.best_move(hold):
            self.referee.play(move)
        else:
            self.referee.refuse(self.why_stuck(hold), spot)

    def _why_not_in_play(self, spot: Spot) -> str:
        if spot.zone is Zone.FOUNDATION:
            return tr("A card that is home stays there")
        if spot.zone is Zone.WASTE:
            return tr("Only the top of the waste is in play")
        return family.not_in_play(self.game.rules)

    def _words(self, refusal: Refusal) -> str:
        return refusal_words(refusal, self.game.level.deck)
