"""A date's deal and its puzzle. Each has a save for its date, and counts only the help taken in it."""

import time
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.content.language import running_text, tr, tr_name
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.deal import Deal
from game.engine.errors import UserError
from game.player.modes.classic import Classic
from game.player.modes.mode import Mode, Outcome, Supply
from game.player.modes.practice import Practice
from game.player.modes.puzzle import PuzzleMode
from game.player.play.game import Game
from game.player.records.entries import Kind, Log
from game.player.records.results import Result
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved, SaveSummary
from game.player.supply import puzzle_schedule


class FirstTry(NamedTuple):
    """At a date's puzzle, up to its win or its first undo, restart or help."""

    id: str
    """The date."""
    at: float
    puzzle: str
    moves: tuple[str, ...]
    won: bool


FIRST_TRIES = Kind("daily-first-try", FirstTry)


class Daily(Classic):
    """The daily deal: the same game and cards for everyone."""

    kind = "daily"
    has_one_deal = True

    def __init__(self, day: date, deal: Deal) -> None:
        self._date, self._deal = day, deal

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls(saved.daily, saved.game.deal) if saved.daily else Classic()

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, daily deal", game=tr_name(save.name))

    @property
    def day(self) -> date:
        return self._date

    @property
    def slot(self) -> str:
        return f"{self.kind}-{self._date}"

    def saved(self, game: Game) -> Saved:
        return Saved(game, None, self._date)

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        return statistics.has_had_help(game, daily=self._date)

    def note_help(self, statistics: Statistics, game: Game) -> None:
        statistics.note_help(game, daily=self._date)

    def opening(self, level: Level, supply: Supply) -> Game:
        return supply.dealt(level, self._deal)

    def following(self, game: Game, supply: Supply) -> tuple[Mode, Level]:
        return Classic(), game.level

    def retry(self, game: Game) -> Mode:
        return Practice()

    def heading(self, game: Game, difficulty: str | None) -> str:
        return self._tagged(tr("Daily deal"), game, difficulty)

    def _streak(self, statistics: Statistics, game: Game) -> str:
        return _streak_words(statistics.result_of(game, won=True), self._date)


class DailyPuzzle(PuzzleMode):
    """Its save and its result name the puzzle, so that no schedule can give them to another."""

    help_lapses = False

    def __init__(self, puzzle: Puzzle, day: date, first_tries: Log[FirstTry]) -> None:
        super().__init__(puzzle)
        self._date, self._first_tries = day, first_tries

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        assert saved.daily
        try:
            return cls(_puzzle_saved(saved, supply), saved.daily, supply.log(FIRST_TRIES))
        except UserError as error:
            message = tr("The saved puzzle cannot be opened, and its save is kept: {problem}", problem=error)
            raise UserError(message) from None

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, daily puzzle", game=tr_name(save.name))

    @property
    def day(self) -> date:
        return self._date

    @property
    def slot(self) -> str:
        return f"{self.kind}-{self._date}"

    def saved(self, game: Game) -> Saved:
        return Saved(game, None, self._date, self._puzzle.id)

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        return statistics.has_had_help(game, self._puzzle.id, self._date)

    def note_help(self, statistics: Statistics, game: Game) -> None:
        statistics.note_help(game, self._puzzle.id, self._date)

    def note_review(self, statistics: Statistics, game: Game) -> None:
        self.note_help(statistics, game)

    def ends_first_try(self, statistics: Statistics, game: Game) -> None:
        if not any(win.puzzle for win in statistics.daily_wins(self._date)):
            moves = tuple(map(str, game.moves))
            self._first_tries.add(
                FirstTry(str(self._date), time.time(), self._puzzle.id, moves, game.state.won)
            )

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        self.ends_first_try(statistics, game)
        outcome = super().finish(statistics, game, difficulty)
        streak = _streak_words(statistics.result_of(game, won=True), self._date)
        return replace(
            outcome, text=running_text([outcome.text, streak]), advice=outcome.advice * (not game.helped)
        )

    def heading(self, game: Game, difficulty: str | None) -> str:
        return tr("Daily puzzle")

    def help_cost(self) -> str:
        return tr("With help, this daily puzzle earns bronze at most.")

    def _record(self, statistics: Statistics, result: Result, game: Game) -> None:
        super()._record(statistics, result._replace(daily=str(self._date)), game)


def _puzzle_saved(saved: Saved, supply: Supply) -> Puzzle:
    """Release 2.0 saved no id, so its puzzle is found by its cards."""
    shelf, game = supply.chapters.shelf, saved.game
    for puzzle in [puzzle_schedule.find(saved.task, shelf)] if saved.task else shelf.of_game(game.level.id):
        if (puzzle.deal, puzzle.setup) == (game.deal, game.setup):
            return puzzle
    raise UserError(tr("no puzzle has its cards"))


def _streak_words(win: Result, day: date) -> str:
    if win.shown:
        return tr("Show me played it, so it does not count for the streak.")
    if not win.in_time_for(day):
        return tr("It earns its medal in the calendar, but is too late for the streak.")
    return tr("It counts for your streak.")
