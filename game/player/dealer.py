"""Every way to sit down to a game."""

import random
from collections.abc import Callable
from datetime import date
from functools import cached_property, partial

from game.content.catalog import Catalog
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.deal import Deal
from game.engine.shuffle import MAX_DEAL
from game.player.modes import kinds
from game.player.modes.classic import Classic
from game.player.modes.daily import Daily
from game.player.modes.mode import Mode
from game.player.modes.practice import Practice, Showcase
from game.player.modes.puzzle import PuzzleMode
from game.player.play.advisor import Advisor
from game.player.play.game import Game, ParTarget
from game.player.profile import Profile
from game.player.records.entries import E, Kind, Log
from game.player.sitting import Sitting
from game.player.supply import daily_schedule
from game.player.supply.chapters import Chapters
from game.player.supply.deals import DealBook
from game.player.training.training import Training
from game.solver.background.process import SolverProcess
from game.solver.grading.difficulty import DIFFICULTIES, Difficulty

RECENT_GAMES = 12
SCORES_DIFFICULTY: Difficulty = "easy"
"""Of the deals that go into a list of high scores, whatever the settings say."""


class Dealer:
    """Makes sittings. A method that returns None for a new game is still looking for a winnable deal."""

    def __init__(self, profile: Profile, catalog: Catalog | None = None) -> None:
        self._profile, self._catalog = profile, catalog or Catalog(profile.home)
        self.solver = SolverProcess()
        self.book = DealBook(profile, self.solver)
        self.chapters = Chapters(profile.statistics)

    @cached_property
    def training(self) -> Training:
        return Training(self._profile, self.solver, self.level)

    def close(self) -> None:
        self.solver.close()

    def start(self, mode: Mode, level: Level, slot: str | None = None) -> Sitting | None:
        """A new game. One that is saved in its slot is given up only by the first move."""
        game = mode.opening(level, self)
        return self._begin(mode, game, slot) if game else None

    def open(self, mode: Mode, level: Level) -> Sitting | None:
        """The mode's saved game, or else a new one."""
        saved = None if mode.slot is None else self.resume(level, slot=mode.slot)
        return saved or self.start(mode, level)

    def resume(self, level: Level, slot: str = "") -> Sitting | None:
        """The game saved in the slot, or else one that had to move out of it."""
        saves = self._profile.saves
        for each in (slot, *saves.spares(level, slot)):
            if saved := saves.load(level, slot=each):
                return self._seat(kinds.restored(each, saved, self), saved.game, each)
        return None

    def following(self, sitting: Sitting) -> Sitting | None:
        """The next deal, table or puzzle."""
        mode, level, slot = self._after(sitting)
        return self.open(mode, level) if mode.has_one_deal else self.start(mode, level, slot)

    def following_is_at_stake(self, sitting: Sitting) -> bool:
        """Whether what follows would give up a game that has been begun."""
        mode, level, slot = self._after(sitting)
        old = None if mode.has_one_deal else self._begun(level, slot)
        if old is None or mode.carries_on(old[0].saved(old[1])):
            return False
        return old[1].id != sitting.game.id or sitting.ending is None

    def replaced_by(self, sitting: Sitting) -> Sitting | None:
        """The game that a new one has not given up yet."""
        if sitting.keeper is None or not sitting.replaces_a_game:
            return None
        return self.resume(sitting.game.level, slot=sitting.keeper.slot)

    def retry(self, sitting: Sitting) -> Sitting:
        """The same cards, as a new attempt."""
        game = sitting.game
        is_practice = sitting.mode.puzzle is None and self._profile.statistics.has_reviewed(game)
        return self._begin(Practice() if is_practice else sitting.mode.retry(game), _copy(game, 0))

    def try_from(self, game: Game, played: int) -> Sitting:
        """Practice from a position in a finished game."""
        return self._begin(Practice(), _copy(game, played))

    def daily(self, day: date) -> Sitting:
        level = self.level(daily_schedule.game_of(day))
        return self.numbered(level, self.book.daily(level, day).deal, day)

    def puzzle(self, puzzle: Puzzle) -> Sitting:
        sitting = self.open(PuzzleMode(puzzle), self.level(puzzle.game))
        assert sitting is not None
        return sitting

    def numbered(self, level: Level, deal: Deal, daily: date | None = None) -> Sitting:
        """Resumed if it is the deal saved. A deal that was reviewed, or a daily that is won, is practice."""
        mode: Mode = Daily(daily, deal) if daily and isinstance(deal, int) else Classic()
        game, statistics = self.dealt(level, deal), self._profile.statistics
        statistics.catch_up()
        if statistics.daily_won(daily) if daily else statistics.has_reviewed(game):
            mode = Practice()
        own = [mode.slot or "", *self._profile.saves.spares(level, mode.slot or "")]
        # Release 1.0 kept a daily deal in the classic slot.
        for slot in dict.fromkeys((*own, "")):
            saved = self._profile.saves.load(level, slot=slot)
            same_cards = saved is not None and saved.game.deal == deal and not saved.game.setup
            if saved and same_cards and (slot in own or saved.daily == daily):
                return self._seat(kinds.restored(slot, saved, self), saved.game, slot)
        return self._begin(mode, game)

    def at_stake(self, level: Level, unless_deal: Deal | None = None) -> bool:
        """Whether another deal would replace a saved game that has been begun."""
        old = self._begun(level, Classic().slot)
        return old is not None and old[1].deal != unless_deal

    def new(self, level: Level) -> Sitting | None:
        return self.start(Classic(), level)

    def unproved(self, level: Level) -> Sitting:
        return self._begin(Classic(), self.dealt(level, random.randint(1, MAX_DEAL)))

    def practice(self, game: Game) -> Sitting:
        """Nothing is kept of it."""
        return self._seat(Showcase(), game)

    def log(self, kind: Kind[E]) -> Log[E]:
        return self._profile.log(kind)

    def level(self, game_id: str) -> Level:
        return self._catalog.level(game_id)

    def shuffled(self, level: Level, for_scores: bool = False) -> Game | None:
        settings = self._profile.settings
        if for_scores:
            proved = self.book.offer(level, SCORES_DIFFICULTY)
            return proved and Game(level, proved.deal)
        if not settings.winnable_deals:
            return self.dealt(level, random.randint(1, MAX_DEAL))
        proved = self.book.offer(
            level, next((each for each in DIFFICULTIES if each == settings.difficulty), None)
        )
        return proved and self.dealt(level, proved.deal)

    def dealt(self, level: Level, deal: Deal) -> Game:
        """Face up if the player likes it so, if it is a composed position, or if the deal is a hard one."""
        game, proved = Game(level, deal), self.book.lookup(level, deal)
        game.face_up = (
            self._profile.settings.face_up or isinstance(deal, str) or bool(proved and proved.face_up)
        )
        if proved and proved.face_up and proved.par_proved and game.has_par:
            game.par_target = ParTarget(proved.par, proved=True)
        return game

    def _after(self, sitting: Sitting) -> tuple[Mode, Level, str | None]:
        """A game in a spare slot is followed in that slot."""
        mode, level = sitting.mode.following(sitting.game, self)
        return (
            mode,
            level,
            sitting.keeper.slot if sitting.keeper and mode.slot == sitting.mode.slot else mode.slot,
        )

    def _begun(self, level: Level, slot: str | None) -> tuple[Mode, Game] | None:
        saved = None if slot is None else self._profile.saves.load(level, slot=slot)
        if saved is None:
            return None
        mode = kinds.restored(slot or "", saved, self)
        return (mode, saved.game) if mode.begun(saved.game) else None

    def _begin(self, mode: Mode, game: Game, slot: str | None = None) -> Sitting:
        statistics, slot = self._profile.statistics, mode.slot if slot is None else slot
        game.helped = game.seen = mode.has_had_help(statistics, game)
        give_up = None
        if (old := self._begun(game.level, slot)) and not mode.carries_on(old[0].saved(old[1])):
            give_up = partial(old[0].give_up, statistics, old[1], self._grade(old[1]))
        sitting = self._seat(mode, game, slot, give_up)
        if not mode.has_one_deal:
            sitting.keep()
        return sitting

    def _seat(
        self, mode: Mode, game: Game, slot: str | None = None, give_up: Callable[[], None] | None = None
    ) -> Sitting:
        if mode.slot is not None:
            settings = self._profile.settings
            others = [each for each in settings.recent if each != game.level.id]
            settings.recent = [game.level.id, *others][:RECENT_GAMES]
            self._profile.save_settings()
        proved = None if game.setup else self.book.lookup(game.level, game.deal)
        advisor = Advisor(game, self.solver, proved.moves if proved else mode.known_line())
        grade = proved.difficulty if proved else None
        shipped = proved.moves if proved and self.book.is_shipped(game.level, proved.deal) else ()
        sitting = Sitting(self._profile, mode, game, advisor, grade, slot, give_up, shipped)
        if sitting.over:
            sitting.keep()
        return sitting

    def _grade(self, game: Game) -> str | None:
        proved = self.book.lookup(game.level, game.deal)
        return proved and proved.difficulty


def _copy(game: Game, played: int) -> Game:
    """A new attempt that has made the first moves of another."""
    copy = Game(game.level, game.deal, game.setup)
    copy.steps, copy.played, copy.face_up = game.steps[:played], played, game.face_up
    if game.par_target and game.par_target.after <= played:
        copy.par_target = game.par_target
    return copy
