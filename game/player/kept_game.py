"""The part of a sitting that saves its game, notes help, and records its result."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.player.modes.mode import Mode, Outcome
from game.player.play.game import Game, ParTarget
from game.player.play.par_tracker import ParTracker
from game.player.profile import Profile
from game.player.records.medals import best_medal, prospect
from game.player.records.results import Medal
from game.player.saves.slots import SlotKeeper

Ending = Literal["won", "stuck", "lost", "time"]


class KeptGame:
    """A game in one mode, with its save and, once it is over, its outcome."""

    def __init__(
        self,
        profile: Profile,
        mode: Mode,
        game: Game,
        par: ParTracker | None,
        difficulty: str | None,
        slot: str | None,
        give_up: Callable[[], None] | None,
    ) -> None:
        """The first move calls `give_up`, which records the game that was saved in the slot."""
        self.game, self.mode, self.par, self.difficulty = game, mode, par, difficulty
        self.ending: Ending | None = None
        self.outcome: Outcome | None = None
        self.keeper: SlotKeeper | None = None
        if mode.slot is not None:
            self.keeper = SlotKeeper(profile.saves, game.level, mode.slot if slot is None else slot)
        self._profile, self._give_up = profile, give_up

    @property
    def over(self) -> bool:
        return self.ending in ("won", "time")

    @property
    def replaces_a_game(self) -> bool:
        """Another game is still saved in this one's slot, until the first move gives it up."""
        return self._give_up is not None

    @property
    def help_cost(self) -> str:
        """What the player must be told before being helped; empty if it costs nothing more."""
        return "" if self.game.helped and not self._help_has_lapsed else self.mode.help_cost()

    @property
    def review_cost(self) -> str:
        return "" if self.over else self.help_cost

    @property
    def best_medal(self) -> Medal | None:
        """The best that can still be earned without going back. None in a mode that gives none."""
        return best_medal(self.game) if self.mode.gives_medals else None

    @property
    def prospect(self) -> str:
        """What is still possible. Empty until every par is known."""
        return prospect(self.game) if self.mode.gives_medals and self.par and self.par.settled else ""

    def keep(self) -> None:
        """Saves the game, or records it once it is over."""
        keeper = self.keeper
        if self._give_up and not self.mode.running(self.game):
            return
        if not (keeper and keeper.claim()) and self._give_up:
            self._give_up()
        self._give_up = None
        if self.over and self.outcome is None:
            self._finish()
        # A win stays saved until its par is known, so that not even a kill can cost it its medal.
        stays = self.game.state.won and (self.mode.saves_a_win or self._awaits_par)
        if keeper and self.over and not stays:
            keeper.discard()
        elif keeper:
            keeper.save(self.mode.saved(self.game))

    def keep_if_begun(self) -> None:
        """Moves are saved as they are made, so this adds only the clock, which is not worth a second save."""
        if (
            not self.over
            and self.mode.running(self.game)
            and not (self.keeper and self.keeper.changed_elsewhere)
        ):
            self.keep()

    def note_help(self) -> None:
        self.mode.ends_first_try(self._profile.statistics, self.game)
        self.mode.note_help(self._profile.statistics, self.game)
        if not self.game.helped:
            self.game.helped = True
            if not (self.keeper and self.keeper.changed_elsewhere):
                self.keep()

    def note_review(self) -> None:
        """A review shows better moves. It leaves a result as it stands, but counts in later attempts."""
        if not self.over:
            self.note_help()
        else:
            self.mode.note_review(self._profile.statistics, self.game)

    @property
    def _awaits_par(self) -> bool:
        return bool(self.par and not self.par.settled and not self.game.helped)

    @property
    def _help_has_lapsed(self) -> bool:
        """Only at the start, so that no move which was shown is kept."""
        game, mode = self.game, self.mode
        if game.played or not (game.helped and mode.help_lapses):
            return False
        return not mode.has_had_help(self._profile.statistics, game)

    def _finish(self) -> None:
        game, statistics = self.game, self._profile.statistics
        if self.par and game.state.won and not game.builds:
            game.par_target = ParTarget(0, proved=True)
        # Help may have been taken in another copy of the game.
        game.helped |= self.outcome is None and self.mode.has_had_help(statistics, game)
        self.outcome = self.mode.finish(statistics, game, self.difficulty)

    def _finish_again(self) -> None:
        """The records that it beat are those from before its first finish."""
        records = self.outcome.records if self.outcome else frozenset()
        self._finish()
        self.outcome = self.outcome and replace(self.outcome, records=records)
        if self.keeper and not (self._awaits_par or self.mode.saves_a_win):
            self.keeper.discard()
