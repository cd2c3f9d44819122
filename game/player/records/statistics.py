"""The player's record of deals, puzzles and Time attack. Every figure comes from the journal of results."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterator, Mapping, Sequence
from datetime import date
from itertools import islice

from game.player.own_games import is_built_in
from game.player.play.game import Game
from game.player.play.time_attack import ArcadeRun
from game.player.records.history import History
from game.player.records.ledger import Ledger
from game.player.records.medals import best_medal
from game.player.records.results import (
    REVIEW,
    UNKNOWN,
    Entry,
    HelpTaken,
    HighScore,
    Medal,
    Result,
    Summary,
    entry_from_json,
    entry_to_json,
)
from game.player.records.tally import Tally, summary_of
from game.player.storage.folder import Folder
from game.player.storage.journal import Journal

HIGH_SCORES_SHOWN = 10
_COUNTED_AT_ONCE = 2000


class Statistics:
    """The journal is read ahead, or else at the first question. A game id of None means every game."""

    def __init__(self, folder: Folder, today: Callable[[], date] = date.today) -> None:
        self._folder, self._today = folder, today
        self.journal = Journal(folder, folder.home / "statistics.jsonl")
        self.history = History(folder, self.results)
        self.ready = False
        """Whether the journal has been read, so that no question waits for it."""
        self._read = Ledger()
        self._latest = 0.0

    def today(self) -> date:
        return self._today()

    def add(self, entry: Entry) -> None:
        ledger = self._ledger
        self._folder.catch_up()
        self.journal.append(entry_to_json(entry))
        ledger.add(entry)

    def result_of(
        self,
        game: Game,
        won: bool,
        arcade: bool = False,
        daily: date | None = None,
        difficulty: str | None = None,
    ) -> Result:
        par, today = game.par and game.par.builds, self._today()
        # Always later than the last, so that the order holds on a coarse clock.
        self._latest = round(max(time.time(), self._latest + 0.001), 3)
        return Result(
            id=game.id,
            game=game.level.id,
            day=today.isoformat(),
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
            awarded=int(best_medal(game) if won and not arcade else bool(won)),
            at=self._latest,
            begun=(game.begun or today).isoformat(),
            shown=game.shown,
            proved=bool(game.par and game.par.proved),
            built_in=is_built_in(game.level),
        )

    def note_help(self, game: Game, puzzle: str = "", daily: date | None = None) -> None:
        """`daily` is the date whose task this game is."""
        self._note(game, puzzle, daily.isoformat() if daily else "")

    def note_review(self, game: Game, puzzle: str = "") -> None:
        """A deal is played as practice from now on, and a puzzle counts as helped today."""
        self._note(game, puzzle, REVIEW)

    def has_had_help(self, game: Game, puzzle: str = "", daily: date | None = None) -> bool:
        """On a deal, ever. On a puzzle, today. On a date's task, only in that task or its review."""
        self.catch_up()
        cards = game.level.id, game.deal
        if daily:
            solved = any(win.puzzle == puzzle for win in self.daily_wins(daily))
            occasions = (daily.isoformat(), REVIEW) if solved else (daily.isoformat(),)
            return any((*cards, puzzle, each) in self._read.occasions for each in occasions)
        # Help on the deal counts for its puzzle too, or the puzzle could be shown for nothing as practice.
        days = [self._read.help.get((*cards, each)) for each in {"", puzzle}]
        return self._today().isoformat() in days if puzzle else days != [None]

    def has_reviewed(self, game: Game) -> bool:
        self.catch_up()
        return (game.level.id, game.deal, "", REVIEW) in self._read.occasions

    def medal(self, puzzle: str) -> Medal:
        return self._ledger.puzzle_medals.get(puzzle, Medal.NONE)

    def fewest_builds(self, puzzle: str) -> int | None:
        return self._ledger.fewest_builds.get(puzzle)

    def last_solved(self, among: Container[str]) -> str | None:
        """The id of the puzzle that was most lately solved for the first time. A daily one does not count."""
        journey = self._ledger.journey
        return max(
            (each for each in reversed(journey) if each in among), key=journey.__getitem__, default=None
        )

    def medals(self) -> Mapping[str, Medal]:
        """Of every solved puzzle."""
        return self._ledger.puzzle_medals

    def deal_medals(self, game_id: str | None = None) -> Counter[Medal]:
        """How many deals have earned each."""
        counts = Counter[Medal]()
        for (game, medal), count in self._ledger.deal_medals.items():
            counts[medal] += count * (game_id in (None, game))
        return counts

    def wins(self) -> Sequence[Result]:
        """Every record of a win, as it arrived. The list only grows, and may hold an attempt twice."""
        return self._ledger.wins

    def results(self, game_id: str | None = None) -> Sequence[Result]:
        """Of deals, puzzles and Time attack's tables, oldest first. It is not a copy."""
        return self._tally(game_id).results

    def record_arcade(self, run: ArcadeRun, game: Game) -> int:
        """`game` is the table on which the run ended. Returns its place in the high scores, from 1."""
        today, built_in = self._today().isoformat(), is_built_in(game.level)
        self.add(HighScore(run.id, game.level.id, today, run.score(game), run.board, time.time(), built_in))
        return self._read.high_scores[game.level.id].index(self._read.runs[run.id]) + 1

    def catch_up(self) -> None:
        """Takes in what other windows and machines have added. It is cheap if they have not."""
        for _ in self._reading_journal():
            pass

    def reading(self) -> Iterator[None]:
        """As `catch_up`, in short steps."""
        yield from self._reading_journal()
        for tally in (self._read.all, *self._read.by_game.values()):
            while tally.count(_COUNTED_AT_ONCE):
                yield
        self.history.journal.check()

    def games(self) -> list[str]:
        """The ids of those with a result or a high score."""
        return sorted({*self._ledger.bests, *filter(None, self._ledger.high_scores)})

    def summary(self, game_id: str | None = None) -> Summary:
        bests = [each for game, each in self._ledger.bests.items() if game_id in (None, game)]
        return summary_of(self._tally(game_id), bests)

    def high_scores(self, game_id: str | None, count: int | None = HIGH_SCORES_SHOWN) -> list[HighScore]:
        """Best first; of equals, the earlier."""
        return self._ledger.high_scores.get(game_id, [])[:count]

    def daily_won(self, day: date) -> bool:
        return any(not each.puzzle for each in self.daily_wins(day))

    def daily_wins(self, day: date) -> Sequence[Result]:
        """Of the date's deal and of its puzzle."""
        return self._ledger.dailies.get(day, ())

    def daily_dates(self) -> Collection[date]:
        """Those that have a win."""
        return self._ledger.dailies.keys()

    def recent(self, game_id: str | None, n: int) -> list[Result]:
        """The last deals, oldest first."""
        played = (result for result in reversed(self.results(game_id)) if result.counts_as_played)
        return list(islice(played, n))[::-1]

    @property
    def _ledger(self) -> Ledger:
        if not self.ready:
            self.catch_up()
        return self._read

    def _reading_journal(self) -> Iterator[None]:
        for rows in self.journal.news():
            for entry in filter(None, map(entry_from_json, rows)):
                self._read.add(entry)
            yield
        self.ready = True

    def _tally(self, game_id: str | None) -> Tally:
        return self._ledger.all if game_id is None else self._ledger.by_game.get(game_id) or Tally()

    def _note(self, game: Game, puzzle: str, occasion: str) -> None:
        """The journal drops a line that it already has, so this adds at most one a day."""
        self.add(HelpTaken(game.level.id, game.deal, puzzle, self._today().isoformat(), occasion))
