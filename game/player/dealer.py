"""Every way to sit down to a game."""

import random
from datetime import date

from game.content.level import Level
from game.engine.shuffle import MAX_DEAL
from game.player.advisor import Advisor
from game.player.arcade import ArcadeRun
from game.player.deals import DIFFICULTIES, DealBook
from game.player.game import Game
from game.player.profile import Profile
from game.player.saves import Saved
from game.player.sitting import Sitting
from game.solver.process import SolverProcess

RECENT_GAMES = 12


class Dealer:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.solver = SolverProcess()
        self.book = DealBook(profile, self.solver)

    def close(self) -> None:
        self.solver.close()

    def at_stake(self, level: Level, arcade: bool = False, unless_deal: int | None = None) -> bool:
        """Whether another deal would replace a saved game that has been begun."""
        saved = self._profile.saves.load(level, arcade)
        return saved is not None and _begun(saved) and saved.game.deal != unless_deal

    def resume(self, level: Level, arcade: bool = False) -> Sitting | None:
        saved = self._profile.saves.load(level, arcade)
        return self._seat(saved) if saved else None

    def numbered(self, level: Level, deal: int, daily: date | None = None) -> Sitting:
        """Resumed if it is the deal saved. Another saved game is only replaced by the first move."""
        saved = self._profile.saves.load(level)
        if saved and saved.game.deal == deal:
            return self._seat(Saved(saved.game, None, daily or saved.daily))
        return self._begin(Saved(Game(level, deal), None, daily), saved, at_once=saved is None)

    def new(self, level: Level, arcade: bool = False) -> Sitting | None:
        """None while a winnable deal is still being looked for."""
        if not (arcade or self._profile.settings.winnable_deals):
            return self.unproved(level)
        deal = self._winnable(level)
        return None if deal is None else self._replace(level, deal, arcade)

    def unproved(self, level: Level) -> Sitting:
        return self._replace(level, random.randint(1, MAX_DEAL), arcade=False)

    def next_board(self, won: Game, run: ArcadeRun) -> Sitting | None:
        deal = self._winnable(won.level)
        if deal is None:
            return None
        run.next_board(won)
        return self._begin(Saved(Game(won.level, deal), run, None), None, at_once=True)

    def practice(self, game: Game) -> Sitting:
        advisor, proved = Advisor(game, self.solver), self.book.lookup(game.level, game.deal)
        grade = proved.difficulty if proved else None
        return Sitting(self._profile, Saved(game, None, None), advisor, grade, practice=True)

    def _winnable(self, level: Level) -> int | None:
        wanted = next((each for each in DIFFICULTIES if each == self._profile.settings.difficulty), None)
        proved = self.book.offer(level, wanted)
        return proved.deal if proved else None

    def _replace(self, level: Level, deal: int, arcade: bool) -> Sitting:
        fresh = Saved(Game(level, deal), ArcadeRun() if arcade else None, None)
        return self._begin(fresh, self._profile.saves.load(level, arcade), at_once=True)

    def _begin(self, fresh: Saved, old: Saved | None, at_once: bool) -> Sitting:
        sitting = self._seat(fresh, old if old and _begun(old) else None)
        if at_once:
            sitting.keep()
        return sitting

    def _seat(self, saved: Saved, supersedes: Saved | None = None) -> Sitting:
        game, settings = saved.game, self._profile.settings
        others = [each for each in settings.recent if each != game.level.id]
        settings.recent = [game.level.id, *others][:RECENT_GAMES]
        self._profile.save_settings()
        proved = self.book.lookup(game.level, game.deal)
        advisor = Advisor(game, self.solver, proved.moves if proved else ())
        sitting = Sitting(self._profile, saved, advisor, proved.difficulty if proved else None, supersedes)
        if sitting.over:
            sitting.keep()
        return sitting


def _begun(saved: Saved) -> bool:
    return bool(saved.game.steps or (saved.arcade and saved.arcade.banked))
