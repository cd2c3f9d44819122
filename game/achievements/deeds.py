"""What the player has done in every mode, as the figures that achievements ask for."""

from calendar import SUNDAY
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from game.content.puzzles.puzzle_file import TEACHING, series_of
from game.daily.calendar import DailyCalendar
from game.descent.records import DESCENTS, DescentTotals
from game.engine.deal import Deal
from game.player.own_games import FIRST_GAMES
from game.player.profile import Profile
from game.player.records.results import Medal, Result
from game.player.training.record import FIRST_TRIES, Form
from game.sprint.records import SPRINTS, SprintTotals

_WINS_A_STEP = 500


class Wins:
    """Of deals and puzzles, by the player's own play. A second record of one win changes nothing."""

    def __init__(self) -> None:
        self.games: set[str] = set()
        self.decks: set[str] = set()
        self.golden_games: set[str] = set()
        self.unaided: set[tuple[str, Deal]] = set()
        self.puzzles: set[str] = set()
        self.golden_puzzles: set[str] = set()
        self.puzzle_decks: set[str] = set()
        self.road: set[str] = set()
        self.lessons: set[str] = set()
        self.old_lessons: set[str] = set()
        """Those solved in release 2.0."""
        self.hard = self.golden_sunday = False
        self.deepest_gold = 0
        """The highest par of a puzzle with gold."""

    def add(self, win: Result) -> None:
        if win.shown:
            return
        if win.puzzle:
            self._add_puzzle(win)
            return
        self.games.add(win.game)
        if win.game in FIRST_GAMES:
            self.decks.add(FIRST_GAMES[win.game])
        if win.medal is Medal.GOLD:
            self.golden_games.add(win.game)
        # Earlier releases, whose results have no time, counted Time attack's tables too.
        if not (win.helped or (win.arcade and win.at)):
            self.unaided.add((win.game, win.deal))
            self.hard |= win.difficulty == "hard"

    def _add_puzzle(self, win: Result) -> None:
        self.puzzles.add(win.puzzle)
        if (series := series_of(win.puzzle)) == TEACHING:
            self.lessons.add(win.puzzle)
            if not win.at:
                self.old_lessons.add(win.puzzle)
        elif win.game in FIRST_GAMES:
            self.puzzle_decks.add(FIRST_GAMES[win.game])
        if series.startswith("road-"):
            self.road.add(win.puzzle)
        if win.medal is Medal.GOLD:
            self.golden_puzzles.add(win.puzzle)
            self.deepest_gold = max(self.deepest_gold, win.par)
            with suppress(ValueError):
                self.golden_sunday |= date.fromisoformat(win.daily).weekday() == SUNDAY


class Deeds:
    """Keep one: it counts each win once, and every other figure is a running total."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._wins, self._counted = Wins(), 0
        self._calendar: tuple[int, DailyCalendar] | None = None
        profile.log(SPRINTS).prepare(SprintTotals)
        profile.log(DESCENTS).prepare(DescentTotals)
        profile.log(FIRST_TRIES).prepare(Form)
        profile.also_read(self._counting)

    @property
    def wins(self) -> Wins:
        for _ in self._counting():
            pass
        return self._wins

    @property
    def sprints(self) -> SprintTotals:
        return self._profile.log(SPRINTS).totals(SprintTotals)

    @property
    def descents(self) -> DescentTotals:
        return self._profile.log(DESCENTS).totals(DescentTotals)

    @property
    def training(self) -> Form:
        return self._profile.log(FIRST_TRIES).totals(Form)

    def calendar(self) -> DailyCalendar:
        """The same one until there is a new result, since it remembers its figures."""
        results = len(self._profile.statistics.wins()) + self.sprints.played + self.descents.runs
        if self._calendar is None or self._calendar[0] != results:
            self._calendar = results, DailyCalendar(self._profile)
        return self._calendar[1]

    def old_time_attack(self) -> tuple[int, int]:
        """The most tables and the most points of any run before release 3.0."""
        runs = [run for run in self._profile.statistics.high_scores(None, None) if not run.at]
        return max((run.board for run in runs), default=0), max((run.score for run in runs), default=0)

    def _counting(self) -> Iterator[None]:
        wins = self._profile.statistics.wins()
        while some := wins[self._counted : self._counted + _WINS_A_STEP]:
            self._counted += len(some)
            for win in some:
                self._wins.add(win)
            yield
