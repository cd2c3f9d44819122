"""The achievements. Each is worked out from the records and none is stored, so none can be lost."""

from calendar import SUNDAY
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from game.content.language import msg, tr
from game.content.puzzles.puzzle_file import TEACHING, series_of
from game.player.own_games import FIRST_GAMES
from game.player.progress.daily_calendar import DailyCalendar
from game.player.progress.finished_runs import Descents, FinishedRun
from game.player.records.results import Medal
from game.player.records.statistics import Statistics

_DECKS = FIRST_GAMES
_DECK_COUNT = len(set(_DECKS.values()))

BACKS = {
    "compass": msg("Compass Rose"),
    "peacock": msg("Peacock"),
    "waves": msg("Blue Waves"),
    "moons": msg("Moons"),
    "knossos": msg("Knossos"),
    "window": msg("Rose Window"),
}
"""The card backs that can be earned, by the names of their drawings in sprites/backs."""


class Deeds:
    """One reading of all the player's records."""

    def __init__(self, statistics: Statistics, descents: Descents) -> None:
        self.calendar = DailyCalendar(statistics, descents)
        self.wins, self.medals = statistics.wins(), statistics.medals()
        self.time_attacks, self.runs = statistics.high_scores(None, None), descents.finished()
        self._statistics = statistics

    @cached_property
    def games_won(self) -> set[str]:
        return {win.game for win in self.wins}

    def best_day(self) -> int:
        """The most medals of one date."""
        days = map(self.calendar.marks, self._statistics.daily_dates())
        return _most(sum(bool(mark.medal) for mark in marks.values()) for marks in days)

    def golden_sundays(self) -> int:
        sundays = (day for day in self._statistics.daily_dates() if day.weekday() == SUNDAY)
        wins = map(self._statistics.daily_wins, sundays)
        return sum(any(win.puzzle and win.medal is Medal.GOLD for win in each) for each in wins)


class Achievement(NamedTuple):
    """Pass `name` and `sentence` to `tr`. It is earned when `measure` reaches `goal`."""

    id: str
    name: str
    sentence: str
    goal: int
    measure: Callable[[Deeds], int]
    charm: str = ""
    back: str = ""

    @property
    def back_setting(self) -> str:
        """The value of the setting `card_back` that shows its back."""
        return f"drawing:backs/{self.back}.svg"


class AchievementProgress(NamedTuple):
    achievement: Achievement
    done: int
    """At most the goal."""

    @property
    def earned(self) -> bool:
        return self.done == self.achievement.goal


def _most(values: Iterable[int]) -> int:
    return max(values, default=0)


def _flawless(run: FinishedRun) -> bool:
    return run.won and run.at_par == run.tables and not run.given_up


def _decks(games: Iterable[str]) -> int:
    return len({_DECKS[game] for game in games if game in _DECKS})


ACHIEVEMENTS = (
    Achievement("first-win", msg("Out of the Maze"), msg("Win a game."),
                1, lambda deeds: len(deeds.wins)),
    Achievement("hard-win", msg("Hard Won"), msg("Win a hard deal without help."),
                1, lambda deeds: sum(win.difficulty == "hard" and not win.helped for win in deeds.wins),
                charm="lodestone"),
    Achievement("three-stars", msg("Constellation"), msg("Earn three stars in five different games."),
                5, lambda deeds: len({win.game for win in deeds.wins if win.medal is Medal.GOLD}),
                charm="laurel"),
    Achievement("every-deck", msg("Grand Tour"), msg("Win a game with every deck."),
                _DECK_COUNT, lambda deeds: _decks(deeds.games_won), back="compass"),
    Achievement("hundred-wins", msg("Old Hand"), msg("Win 100 deals without help."),
                100, lambda deeds: len({(win.game, win.deal) for win in deeds.wins if not win.helped}),
                back="waves"),
    Achievement("every-game", msg("Master of the House"), msg("Win every one of the built-in games."),
                len(_DECKS), lambda deeds: len(deeds.games_won & _DECKS.keys())),
    Achievement("first-steps", msg("Apprentice"), msg("Solve every puzzle of the Journey's first chapter."),
                14, lambda deeds: sum(series_of(each) == TEACHING for each in deeds.medals),
                charm="whetstone"),
    Achievement("golds", msg("Goldsmith"), msg("Earn gold on 25 puzzles."),
                25, lambda deeds: sum(medal is Medal.GOLD for medal in deeds.medals.values()),
                charm="chalice"),
    Achievement("puzzle-decks", msg("Wayfarer"), msg("Solve a puzzle of every deck."),
                _DECK_COUNT, lambda deeds: _decks(map(series_of, deeds.medals))),
    Achievement("puzzles", msg("Daedalus"), msg("Solve 150 puzzles."),
                150, lambda deeds: len(deeds.medals), back="peacock"),
    Achievement("full-day", msg("A Good Day"),
                msg("Earn medals for the deal, puzzle and Descent of one date."),
                3, Deeds.best_day),
    Achievement("sunday", msg("Sunday Best"), msg("Earn gold on the daily puzzle of a Sunday."),
                1, Deeds.golden_sundays),
    Achievement("week", msg("Keeper of the Flame"), msg("Reach a daily streak of 7 days."),
                7, lambda deeds: deeds.calendar.best_streak, charm="phoenix"),
    Achievement("month", msg("Full Moon"), msg("Reach a daily streak of 30 days."),
                30, lambda deeds: deeds.calendar.best_streak, back="moons"),
    Achievement("boards", msg("Quick Fingers"), msg("Finish a Time attack run on board 3 or later."),
                3, lambda deeds: _most(run.board for run in deeds.time_attacks), charm="ember"),
    Achievement("points", msg("Quicksilver"), msg("Score 20,000 points in one Time attack run."),
                20_000, lambda deeds: _most(run.score for run in deeds.time_attacks)),
    Achievement("guardian", msg("Past the Gate"), msg("Finish a Descent on the second floor or deeper."),
                1, lambda deeds: sum(run.floor > 1 for run in deeds.runs), charm="shears"),
    Achievement("minotaur", msg("Theseus"), msg("Defeat the Minotaur at the end of the Descent."),
                1, lambda deeds: sum(run.won for run in deeds.runs), back="knossos"),
    Achievement("charms", msg("Magpie"), msg("Carry 15 different charms, over all your Descents."),
                15, lambda deeds: len({charm for run in deeds.runs for charm in run.charms})),
    Achievement("flawless", msg("Not a Drop Spilt"), msg("Win a Descent with every table cleared at par."),
                1, lambda deeds: sum(map(_flawless, deeds.runs))),
    Achievement("ladder", msg("Light in the Dark"),
                msg("Win the Descent on three different rungs of its ladder."),
                3, lambda deeds: len({run.rung for run in deeds.runs if run.won}), back="window"),
)  # fmt: skip


class Achievements:
    """Reads the records afresh at each question."""

    def __init__(self, statistics: Statistics, descents: Descents) -> None:
        self._statistics, self._descents = statistics, descents

    def progress(self, among: Iterable[Achievement] = ACHIEVEMENTS) -> list[AchievementProgress]:
        deeds = Deeds(self._statistics, self._descents)
        return [AchievementProgress(each, min(each.goal, each.measure(deeds))) for each in among]

    def earned(self, among: Iterable[Achievement] = ACHIEVEMENTS) -> list[Achievement]:
        return [each.achievement for each in self.progress(among) if each.earned]

    def backs(self) -> dict[str, str]:
        """The names of those unlocked, by their values of the setting."""
        earned = self.earned(each for each in ACHIEVEMENTS if each.back)
        return {each.back_setting: tr(BACKS[each.back]) for each in earned}

    def charms(self) -> list[str]:
        """The ids of those unlocked."""
        return [each.charm for each in self.earned(each for each in ACHIEVEMENTS if each.charm)]
