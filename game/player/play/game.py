"""A game in progress: the one owner of its history."""

import os
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.content.families import family_of
from game.content.levels.level import Level
from game.engine.deal import Deal, check_game
from game.engine.events import Event
from game.engine.moves import Move, is_build
from game.engine.state import State
from game.player.play.scoring import Score


class Step(NamedTuple):
    """A move and where it led."""

    move: Move
    automatic: bool
    """Played by autodrop or the finish; undone and redone with the player's move before it."""
    state: State
    events: tuple[Event, ...]
    score: Score
    builds: int = 0
    """Made so far, this move included."""


class ParTarget(NamedTuple):
    """The fewest builds that win this game."""

    builds: int | None
    """None if no win was found."""
    proved: bool
    after: int = 0
    """How many moves had been played at the position that it was set from."""


class Game:
    """One attempt at a deal, with its moves and those that can be redone."""

    def __init__(self, level: Level, deal: Deal, setup: Sequence[Move] = ()) -> None:
        """The game begins where the `setup` moves lead, and undo cannot cross them."""
        check_game(deal, level.id)
        self.id = os.urandom(8).hex()
        """Tells this attempt from every other, so that its result is counted once."""
        self.level = level
        self.rules = level.rules
        self.deal = deal
        self.setup = tuple(setup)
        self.start = self.rules.replay(self.rules.start(deal), self.setup)
        self.steps: list[Step] = []
        """Those played, then those undone."""
        self.played = 0
        self.seconds = 0.0
        self.helped = False
        self.seen = False
        """Help was taken in an earlier attempt at these cards, so this one counts as helped too."""
        self.shown = False
        """Show me has played a move of it."""
        self.undone = False
        """The player has gone back at least once."""
        self.begun: date | None = None
        """The date of the first move."""
        self.face_up = False
        self.par_target: ParTarget | None = None
        self.endgame_target: ParTarget | None = None

    @property
    def state(self) -> State:
        return self.state_after(self.played)

    @property
    def score(self) -> Score:
        return self.steps[self.played - 1].score if self.played else Score()

    @property
    def builds(self) -> int:
        return self.steps[self.played - 1].builds if self.played else 0

    @property
    def par(self) -> ParTarget | None:
        """None until it is set, and after an undo to before the position that it was set from."""
        target = self.par_target
        return target if target and self.played >= target.after else None

    @property
    def endgame_par(self) -> ParTarget | None:
        """The builds in all if play is perfect from where the talon ran out."""
        target = self.endgame_target
        return target if target and self.played >= target.after else None

    @property
    def has_par(self) -> bool:
        """A whole two-pack game has none, since no search comes near its fewest builds."""
        return self.par_target is not None or not self.is_whole_two_pack

    @property
    def is_whole_two_pack(self) -> bool:
        return self.rules.packs > 1 and isinstance(self.deal, int) and not self.setup

    @property
    def has_endgame(self) -> bool:
        """Whether it is a deal whose par counts from the start, so that its endgame is judged apart too."""
        par, is_deal = self.par, isinstance(self.deal, int) and not self.setup
        return bool(is_deal and self.start.stock and par and par.builds is not None and not par.after)

    @property
    def par_counts_from(self) -> int | None:
        """The start; or, if nothing is built until a face-down talon runs out, the move at which it did."""
        if self.is_whole_two_pack:
            return None
        if self.face_up or not family_of(self.rules).builds_only_after_talon(self.rules):
            return 0
        return self.talon_ran_out

    @property
    def talon_ran_out(self) -> int | None:
        """After how many moves; None if it has not."""
        if self.state.stock:
            return None
        return next(played for played in range(self.played + 1) if not self.state_after(played).stock)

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
        score = self.score.after(events, state.won)
        step = Step(move, automatic, state, events, score, self.builds + is_build(move))
        self.par_target, self.endgame_target = self.par, self.endgame_par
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
