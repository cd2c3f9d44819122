"""A game in progress: the one owner of its history."""

import os
from typing import NamedTuple

from game.content.level import Level
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.state import State
from game.player.scoring import Score


class Step(NamedTuple):
    """A move and where it led."""

    move: Move
    automatic: bool
    """Played by autodrop or the finish; undone and redone with the player's move before it."""
    state: State
    events: tuple[Event, ...]
    score: Score


class Game:
    def __init__(self, level: Level, deal: int) -> None:
        self.id = os.urandom(8).hex()
        """Tells this attempt from every other, so that its result is counted once."""
        self.level = level
        self.rules = level.rules
        self.deal = deal
        self.start = self.rules.start(deal)
        self.steps: list[Step] = []
        """Those played, then those undone."""
        self.played = 0
        self.seconds = 0.0
        self.helped = False

    @property
    def state(self) -> State:
        return self.state_after(self.played)

    @property
    def score(self) -> Score:
        return self.steps[self.played - 1].score if self.played else Score()

    @property
    def moves(self) -> list[Move]:
        """Those played and not undone."""
        return [step.move for step in self.steps[: self.played]]

    @property
    def can_undo(self) -> bool:
        return self.played > 0

    @property
    def can_redo(self) -> bool:
        return self.played < len(self.steps)

    def state_after(self, played: int) -> State:
        return self.steps[played - 1].state if played else self.start

    def play(self, move: Move, automatic: bool = False) -> Step:
        state, events = self.rules.apply(self.state, move)
        step = Step(move, automatic, state, events, self.score.after(events, state.won))
        self.steps[self.played :] = [step]
        self.played += 1
        return step

    def undo(self) -> None:
        while self.can_undo:
            self.played -= 1
            if not self.steps[self.played].automatic:
                break

    def redo(self) -> None:
        if self.can_redo:
            self.played += 1
        while self.can_redo and self.steps[self.played].automatic:
            self.played += 1

    def rewind(self, played: int) -> None:
        """Go back to an earlier position; the moves after it can be redone."""
        self.played = max(0, min(played, len(self.steps)))
