"""A game at the table: its clock, the moves that play themselves, and help."""

from collections.abc import Callable, Sequence

from game.engine.moves import Move
from game.player.kept_game import Ending, KeptGame
from game.player.modes.mode import Allowed, Mode
from game.player.play.advisor import Advisor, Hint
from game.player.play.game import Game, Step
from game.player.play.no_advisor import NoAdvisor
from game.player.play.par_tracker import ParTracker
from game.player.profile import Profile

__all__ = ["Ending", "Sitting"]

FIRST_DROP_SECONDS = 0.3
DROP_SECONDS = 0.17
FINISH_SECONDS = 0.07
SHOW_SECONDS = 0.55
QUICKENING = 0.91
"""Each card of a cascade waits this share of what the one before did."""


class Sitting(KeptGame):
    """One game being played in one mode. It has no clock of its own: time is what `advance` is given."""

    def __init__(
        self,
        profile: Profile,
        mode: Mode,
        game: Game,
        advisor: Advisor | None = None,
        difficulty: str | None = None,
        slot: str | None = None,
        give_up: Callable[[], None] | None = None,
        shipped_line: Sequence[Move] = (),
    ) -> None:
        self.advisor = advisor or NoAdvisor(game)
        par = ParTracker(game, self.advisor, shipped_line) if mode.counts_par and game.has_par else None
        super().__init__(profile, mode, game, par, difficulty, slot, give_up)
        self.showing = False
        self.drops = True
        """While false, no move plays itself."""
        self._restarted_at = 0
        self._automatic: list[Move] = []
        self._wait = 0.0
        self._review(drop=self.game.can_undo and not self.game.can_redo)

    @property
    def score(self) -> int:
        return self.mode.score(self.game)

    @property
    def playing_itself(self) -> bool:
        return self.showing or bool(self._automatic)

    @property
    def finishing(self) -> bool:
        """The game is as good as won, and is playing itself out."""
        return self._finishing and bool(self._automatic)

    @property
    def can_undo(self) -> bool:
        return self._may_travel and (self.game.can_undo or self._restarted_at > 0)

    def allows(self, wanted: Allowed) -> bool:
        return wanted in self.mode.allowed

    def play(self, move: Move, automatic: bool = False) -> Step:
        step = self._apply(move, automatic)
        if automatic and self._automatic[1:] and move == self._automatic[0]:
            # The rest of a finish needs no second look.
            del self._automatic[0]
        else:
            self._review(drop=True)
        quickest = FINISH_SECONDS * (0.75 if self.finishing else 1.5)
        self._wait = (
            max(quickest, DROP_SECONDS * QUICKENING**step.score.chain) if automatic else FIRST_DROP_SECONDS
        )
        self._changed(went_back=False)
        return step

    def play_together(self, moves: Sequence[Move]) -> Step:
        """Several moves that one undo takes back. Returns the last."""
        for index, move in enumerate(moves[:-1]):
            self._apply(move, automatic=index > 0)
        self._automatic = []
        return self.play(moves[-1], automatic=len(moves) > 1)

    def undo(self) -> None:
        """At the start of the game, it takes back a restart."""
        if self.can_undo:
            self._going_back()
            if self._restarted_at:
                self.game.rewind(self._restarted_at)
            else:
                self.game.undo()
            self._travelled(drop=False)

    def redo(self) -> None:
        if self._may_travel and self.game.can_redo:
            self.game.redo()
            self._travelled(drop=not self.game.can_redo, went_back=False)

    def restart(self) -> None:
        if (played := self.game.played) and self.allows(Allowed.RESTART):
            self.go_back(0)
            self._restarted_at = played

    def go_back(self, played: int) -> None:
        self._going_back()
        self.game.rewind(played)
        self._travelled(drop=False)

    def turn_talon_up(self) -> None:
        """For the rest of this game, whose par then counts from its start."""
        game = self.game
        if not game.face_up and self.allows(Allowed.TURN_TALON):
            game.face_up = True
            if game.par_target and game.par_target.after:
                game.par_target = None
            self.keep()

    def hint(self) -> Hint | None:
        hint = self.advisor.hint() if self.allows(Allowed.HELP) else None
        if hint is not None:
            self.note_help()
        return hint

    def rewind(self) -> bool:
        """Back to the last position known to be winnable, if that is an earlier one."""
        played = self.advisor.last_winnable() if self.allows(Allowed.HELP) else None
        if played is None or played >= self.game.played:
            return False
        self.note_help()
        self.go_back(played)
        return True

    def show(self) -> None:
        self.showing, self._wait = self.allows(Allowed.HELP), 0

    def advance(self, seconds: float, hands_on: bool = False, watched: bool = True) -> Step | None:
        """Runs the clocks if `watched`, and plays the move that is due unless the player holds a card."""
        game, mode = self.game, self.mode
        if self.par and self.par.update():
            # A win that came before its par is recorded again, now with it.
            self._finish_again() if self.over else self.keep_if_begun()
        if self.over:
            return None
        if not self.finishing:
            self.advisor.update()
        if watched and mode.running(game):
            game.seconds += seconds
        if watched and not self.finishing:
            mode.tick(seconds)
            if (countdown := mode.countdown(game)) and countdown.left <= 0:
                self.ending, self.showing, self._automatic = "time", False, []
                self.keep()
                return None
        if self.ending is None and not self._automatic and self.advisor.only_pointless_moves:
            self.ending = "lost"
        self._wait -= seconds * self._profile.settings.animation_speed
        if hands_on or self._wait > 0 or not (self.drops and mode.drops(game)):
            return None
        if self._automatic:
            return self.play(self._automatic[0], automatic=True)
        return self._show_next() if self.showing else None

    def settle(self) -> None:
        """Plays the rest of a finish at once, so that leaving while the last cards fly home keeps the win."""
        if self.finishing and self.drops:
            *moves, last = self._automatic
            for move in moves:
                self.game.play(move, automatic=True)
            self._automatic = []
            self.play(last, automatic=True)

    def close(self) -> None:
        self.settle()
        self.keep_if_begun()
        self.advisor.close()
        if self.par and self.par.close():
            self._finish_again()

    @property
    def _may_travel(self) -> bool:
        return self.allows(Allowed.UNDO) and self.ending != "time"

    def _apply(self, move: Move, automatic: bool) -> Step:
        lapsed, step = self._help_has_lapsed, self.game.play(move, automatic)
        if lapsed:
            self.game.helped = self.game.seen = self.game.shown = False
        self.game.begun = self.game.begun or self._profile.statistics.today()
        return step

    def _show_next(self) -> Step | None:
        line = self.advisor.line()
        if not line:
            self.showing = self.advisor.thinking
            return None
        self.note_help()
        self.game.shown = True
        step = self.play(line[0])
        self._wait = self._wait if self._automatic else SHOW_SECONDS
        return step

    def _going_back(self) -> None:
        self.mode.ends_first_try(self._profile.statistics, self.game)
        self.game.undone = True

    def _travelled(self, drop: bool, went_back: bool = True) -> None:
        self.showing = False
        self._review(drop)
        self._changed(went_back)

    def _changed(self, went_back: bool) -> None:
        self.mode.changed(self._profile.statistics, self.game, went_back)
        self.keep()

    def _review(self, drop: bool) -> None:
        """Looks at a new position. After an undo nothing drops, or the cards would only go back."""
        drop = drop and self.mode.drops(self.game)
        rules, state = self.game.rules, self.game.state
        status, self._restarted_at = rules.status(state), 0
        self.ending = None if status == "playing" else status
        self.showing &= self.ending is None
        self.outcome = self.outcome if self.over else None
        self._automatic = (rules.finish(state) or []) if drop else []
        self._finishing = bool(self._automatic)
        autodrop = (
            drop and not self._finishing and (self.mode.always_drops or self._profile.settings.autodrop)
        )
        if autodrop and (safe := rules.safe_move(state)):
            self._automatic = [safe]
