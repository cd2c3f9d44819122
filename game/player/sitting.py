"""A game at the table: its clock, the moves that play themselves, help, and keeping its record."""

from datetime import date
from typing import Literal

from game.engine.moves import Move
from game.player.advisor import Advisor, Hint
from game.player.arcade import ArcadeRun
from game.player.game import Game, Step
from game.player.profile import Profile
from game.player.saves import Saved

Ending = Literal["won", "stuck", "lost", "time"]

FIRST_DROP_SECONDS = 0.3
DROP_SECONDS = 0.17
FINISH_SECONDS = 0.07
SHOW_SECONDS = 0.55


class Sitting:
    """It has no clock of its own: time is what `advance` is given."""

    def __init__(
        self,
        profile: Profile,
        saved: Saved,
        advisor: Advisor,
        difficulty: str | None = None,
        supersedes: Saved | None = None,
        practice: bool = False,
    ) -> None:
        """`supersedes` is the save that this game's first will replace. Nothing is kept of `practice`."""
        self.game: Game = saved.game
        self.arcade: ArcadeRun | None = saved.arcade
        self.daily: date | None = saved.daily
        self.advisor = advisor
        self.difficulty = difficulty
        self.showing = False
        self.drops = True
        """A lesson holds the automatic moves back until its own are done."""
        self.arcade_place = 0
        self.ending: Ending | None = None
        self._profile, self._supersedes, self.practice = profile, supersedes, practice
        self._automatic: list[Move] = []
        self._wait = 0.0
        self._review(drop=self.game.can_undo and not self.game.can_redo)

    @property
    def over(self) -> bool:
        return self.ending in ("won", "time")

    @property
    def score(self) -> int:
        return self.arcade.score(self.game) if self.arcade else self.game.score.points

    @property
    def playing_itself(self) -> bool:
        return self.showing or bool(self._automatic)

    def play(self, move: Move, automatic: bool = False) -> Step:
        step = self.game.play(move, automatic)
        if automatic and self._automatic[1:]:
            # The rest of a finish needs no second look.
            del self._automatic[0]
        else:
            self._review(drop=True)
        finishing = len(self._automatic) > 1
        self._wait = (FINISH_SECONDS if finishing else DROP_SECONDS) if automatic else FIRST_DROP_SECONDS
        self.keep()
        return step

    def undo(self) -> None:
        self.game.undo()
        self._travelled(drop=False)

    def redo(self) -> None:
        self.game.redo()
        self._travelled(drop=not self.game.can_redo)

    def restart(self) -> None:
        self.game.rewind(0)
        self._travelled(drop=False)

    def hint(self) -> Hint | None:
        hint = self.advisor.hint()
        if hint is not None:
            self.note_help()
        return hint

    def rewind(self) -> bool:
        """Back to the last position known to be winnable, if that is an earlier one."""
        played = self.advisor.last_winnable()
        if played is None or played >= self.game.played:
            return False
        self.game.helped = True
        self.game.rewind(played)
        self._travelled(drop=False)
        return True

    def show(self) -> None:
        self.showing, self._wait = True, 0

    def advance(self, seconds: float, hands_on: bool = False, watched: bool = True) -> Step | None:
        """Runs the clocks if `watched`, and plays the move that is due unless the player holds a card."""
        if self.over:
            return None
        finishing = len(self._automatic) > 1
        if not finishing:
            self.advisor.update()
        if watched and (self.game.steps or self.arcade):
            self.game.seconds += seconds
        if watched and self.arcade and not finishing:
            self.arcade.tick(seconds)
            if self.arcade.expired(self.game):
                self.ending, self.showing, self._automatic = "time", False, []
                self.keep()
                return None
        if self.ending is None and not self._automatic and self.advisor.only_pointless_moves:
            self.ending = "lost"
        self._wait -= seconds * self._profile.settings.animation_speed
        if hands_on or self._wait > 0 or not self.drops:
            return None
        if self._automatic:
            return self.play(self._automatic[0], automatic=True)
        return self._show_next() if self.showing else None

    def keep(self) -> None:
        """Saves the game, or records it once it is over."""
        if self.practice:
            return
        saves, statistics, game = self._profile.saves, self._profile.statistics, self.game
        if self._supersedes:
            self._record_given_up(self._supersedes)
            self._supersedes = None
        if self.over:
            statistics.record(game, game.state.won, bool(self.arcade), self.daily, self.difficulty)
        if self.arcade and self.ending == "time":
            self.arcade_place = statistics.record_arcade(self.arcade, game)
        if self.ending == "time" or (self.over and not self.arcade):
            saves.discard(game.level, bool(self.arcade))
        else:
            saves.store(game, self.arcade, self.daily)

    def keep_if_begun(self) -> None:
        if not self.over and (self.game.steps or self.arcade):
            self.keep()

    def close(self) -> None:
        self.keep_if_begun()
        self.advisor.close()

    def _record_given_up(self, saved: Saved) -> None:
        statistics = self._profile.statistics
        statistics.record(saved.game, saved.game.state.won, bool(saved.arcade), saved.daily)
        if saved.arcade and saved.arcade.score(saved.game):
            statistics.record_arcade(saved.arcade, saved.game)

    def note_help(self) -> None:
        if not self.game.helped:
            self.game.helped = True
            if self._supersedes is None:
                self.keep()

    def _show_next(self) -> Step | None:
        line = self.advisor.line()
        if not line:
            self.showing = self.advisor.thinking
            return None
        self.game.helped = True
        step = self.play(line[0])
        self._wait = self._wait if self._automatic else SHOW_SECONDS
        return step

    def _travelled(self, drop: bool) -> None:
        self.showing = False
        self._review(drop)
        self.keep()

    def _review(self, drop: bool) -> None:
        """Looks at a new position. After an undo nothing drops, or the cards would only go back."""
        rules, state = self.game.rules, self.game.state
        status = rules.status(state)
        self.ending = None if status == "playing" else status
        self.showing &= self.ending is None
        self._automatic = (rules.finish(state) or []) if drop else []
        if (
            drop
            and not self._automatic
            and self._profile.settings.autodrop
            and (safe := rules.safe_move(state))
        ):
            self._automatic = [safe]
