"""The player's record. Every figure is worked out from the journal of results, and none is stored."""

import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from game.player.play.game import Game
from game.player.play.time_attack import ArcadeRun
from game.player.records.history import History
from game.player.records.results import (
    UNKNOWN,
    Day,
    Entry,
    HelpTaken,
    HighScore,
    Medal,
    Result,
    Summary,
    Tally,
    entry_from_json,
    entry_to_json,
)
from game.player.storage.encoding import encode
from game.player.storage.folder import Folder
from game.player.storage.journal import Journal

HIGH_SCORES_SHOWN = 10


class _Ledger:
    """The journal's entries, each counted once."""

    def __init__(self, entries: list[Entry]) -> None:
        self.results: dict[str, Result] = {}
        """By id, oldest first, without those of puzzles."""
        self.puzzles: defaultdict[str, list[Result]] = defaultdict(list)
        self.last_help: dict[tuple[str, int, str], str] = {}
        """The day, by game, deal and puzzle."""
        self.by_game: defaultdict[str, list[Result]] = defaultdict(list)
        self.runs: dict[str, HighScore] = {}
        self.dailies: defaultdict[date, list[Result]] = defaultdict(list)
        """The wins of each date's deal and puzzle."""
        self.journey: dict[str, None] = {}
        """The puzzles solved on the Journey, in the order of their first solutions."""
        self.tallies: dict[str | None, Tally] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Result):
            self._add_result(entry)
        elif isinstance(entry, HelpTaken):
            self.last_help[entry.game, entry.deal, entry.puzzle] = entry.day
        # A run that two copies of the game have both ended counts at its best.
        elif entry.id not in self.runs or entry.score > self.runs[entry.id].score:
            self.runs[entry.id] = entry

    def _add_result(self, entry: Result) -> None:
        if entry.daily and entry.won:
            with suppress(ValueError):
                self.dailies[date.fromisoformat(entry.daily)].append(entry)
        if entry.puzzle:
            self.puzzles[entry.puzzle].append(entry)
            if not entry.daily:
                self.journey.setdefault(entry.puzzle)
            return
        if entry.helped:
            # Release 1.0 noted help nowhere else. The day on which it was taken is not known.
            self.last_help.setdefault((entry.game, entry.deal, ""), "")
        if earlier := self.results.get(entry.id):
            if not entry.outranks(earlier):
                return
            self.tallies.clear()
            of_game = self.by_game[earlier.game]
            if earlier.won:
                # A better record of a win keeps its place, so that no streak changes.
                self.results[entry.id] = of_game[of_game.index(earlier)] = entry
                return
            of_game.remove(self.results.pop(entry.id))
        self.results[entry.id] = entry
        self.by_game[entry.game].append(entry)
        if self.tallies:
            for game_id in self.tallies.keys() & {None, entry.game}:
                self.tallies[game_id].add([entry])


class Statistics:
    """The journal is read at the first question. Where a game id is asked for, None means every game."""

    def __init__(self, folder: Folder, today: Callable[[], date] = date.today) -> None:
        self._path = folder.home / "statistics.jsonl"
        self._journal = Journal(folder, self._path, entry_from_json)
        self.history = History(folder)
        self._today = today
        self._loaded: _Ledger | None = None
        self._known_bytes = 0
        """How long the journal would be if no other copy of the game had added to it."""

    def today(self) -> date:
        return self._today()

    def add(self, entry: Entry) -> None:
        fields = entry_to_json(entry)
        self._journal.append(fields)
        self._known_bytes += len(encode(fields, sealed=True))
        if self._loaded is not None:
            self._loaded.add(entry)

    def result_of(
        self,
        game: Game,
        won: bool,
        arcade: bool = False,
        daily: date | None = None,
        difficulty: str | None = None,
    ) -> Result:
        par = game.par and game.par.builds
        return Result(
            id=game.id,
            game=game.level.id,
            day=self._today().isoformat(),
            deal=game.deal,
            won=bool(won),
            moves=game.played,
            milliseconds=round(game.seconds * 1000),
            score=game.score.points,
            helped=bool(game.helped),
            arcade=bool(arcade),
            daily=daily.isoformat() if daily else "",
            difficulty=str(difficulty or ""),
            builds=game.builds,
            par=UNKNOWN if par is None else par,
        )

    def note_help(self, game: Game, puzzle: str = "") -> None:
        """Records that help was taken with these cards, unless that is already recorded for today."""
        cards, today = (game.level.id, game.deal, puzzle), self._today().isoformat()
        if self._ledger.last_help.get(cards) != today:
            self.add(HelpTaken(*cards, today))

    def has_had_help(self, game: Game, puzzle: str = "") -> bool:
        """On a deal, ever. On a puzzle, today: its gold medal is not put out of reach for good."""
        self.catch_up()
        # Help on the deal counts for its puzzle too, or the puzzle could be shown for nothing as practice.
        days = [self._ledger.last_help.get((game.level.id, game.deal, each)) for each in {"", puzzle}]
        return self._today().isoformat() in days if puzzle else days != [None]

    def medal(self, puzzle: str) -> Medal:
        return max((each.medal for each in self._ledger.puzzles.get(puzzle, ())), default=Medal.NONE)

    def fewest_builds(self, puzzle: str) -> int | None:
        return min((each.builds for each in self._ledger.puzzles.get(puzzle, ()) if each.won), default=None)

    def last_solved(self) -> str | None:
        """The id of the puzzle that was most lately solved for the first time. A daily one does not count."""
        return next(reversed(self._ledger.journey), None)

    def medals(self) -> dict[str, Medal]:
        """Of every solved puzzle."""
        return {puzzle: medal for puzzle in self._ledger.puzzles if (medal := self.medal(puzzle))}

    def wins(self) -> list[Result]:
        """Of deals and boards, oldest first."""
        return [result for result in self._ledger.results.values() if result.won]

    def record_arcade(self, run: ArcadeRun, game: Game) -> int:
        """`game` is the board on which the run ended. Returns its place in the high scores, from 1."""
        self.add(HighScore(run.id, game.level.id, self._today().isoformat(), run.score(game), run.board))
        return [each.id for each in self.high_scores(game.level.id, None)].index(run.id) + 1

    def refresh(self) -> None:
        """Read the journal again at the next question, to see what another copy of the game has added."""
        self._loaded = None

    def catch_up(self) -> None:
        """Refreshes only if another copy has added something, so it is cheap enough to call often."""
        if self._bytes_on_disk() > self._known_bytes:
            self.refresh()

    def games(self) -> list[str]:
        """The ids of those with a result or a high score."""
        return sorted({*self._ledger.by_game, *(run.game for run in self._ledger.runs.values())})

    def summary(self, game_id: str | None = None) -> Summary:
        tallies = self._ledger.tallies
        if game_id not in tallies:
            tallies[game_id] = Tally()
            tallies[game_id].add(self._results(game_id))
        return replace(tallies[game_id].summary)

    def high_scores(self, game_id: str | None, count: int | None = HIGH_SCORES_SHOWN) -> list[HighScore]:
        """Best first; of equals, the earlier."""
        runs = [run for run in self._ledger.runs.values() if game_id in (None, run.game)]
        return sorted(runs, key=lambda run: -run.score)[:count]

    def daily_won(self, day: date) -> bool:
        return any(not each.puzzle for each in self.daily_wins(day))

    def daily_wins(self, day: date) -> Sequence[Result]:
        """Of the date's deal and of its puzzle."""
        return self._ledger.dailies.get(day, ())

    def daily_dates(self) -> Collection[date]:
        """Those that have a win."""
        return self._ledger.dailies.keys()

    def in_streak(self, day: date) -> bool:
        """Whether the date's deal was won in time."""
        return any(not each.puzzle and each.in_time_for(day) for each in self.daily_wins(day))

    def best_daily_streak(self) -> int:
        lengths: dict[int, int] = {}
        for day in sorted(filter(self.in_streak, self.daily_dates())):
            lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + 1
        return max(lengths.values(), default=0)

    def daily_streak(self, today: date) -> int:
        """Daily deals won in time, in a row. Today's, while it is still to be won, does not break the run."""
        last = today if self.in_streak(today) else today - timedelta(days=1)
        streak = 0
        while self.in_streak(last - timedelta(days=streak)):
            streak += 1
        return streak

    def by_day(self, days: int, game_id: str | None = None) -> list[Day]:
        """One entry for each of the last days, oldest first and ending today."""
        counts = Counter((result.day, result.won) for result in self._played(game_id))
        dates = [self._today() - timedelta(days=back) for back in reversed(range(days))]
        wins, losses = ([counts[day.isoformat(), won] for day in dates] for won in (True, False))
        return [Day(day, won + lost, won) for day, won, lost in zip(dates, wins, losses, strict=True)]

    def recent(self, game_id: str | None, n: int) -> list[Result]:
        """The last results, oldest first."""
        return self._played(game_id)[-n:] if n > 0 else []

    @property
    def _ledger(self) -> _Ledger:
        if self._loaded is None:
            # A long record makes many objects and no cycles, so collections meanwhile only waste time.
            collecting = gc.isenabled()
            gc.disable()
            self._known_bytes = self._bytes_on_disk()
            try:
                self._loaded = _Ledger(self._journal.read())
            finally:
                if collecting:
                    gc.enable()
        return self._loaded

    def _bytes_on_disk(self) -> int:
        try:
            return self._path.stat().st_size
        except OSError:
            return 0

    def _results(self, game_id: str | None) -> list[Result]:
        ledger = self._ledger
        return list(ledger.results.values()) if game_id is None else ledger.by_game.get(game_id, [])

    def _played(self, game_id: str | None) -> list[Result]:
        return [result for result in self._results(game_id) if result.counts_as_played]
