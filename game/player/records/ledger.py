"""The entries of statistics.jsonl in memory, each counted once and indexed for every question."""

from bisect import insort
from collections import defaultdict
from contextlib import suppress
from datetime import date

from game.engine.deal import Deal
from game.player.records.results import Entry, HelpTaken, HighScore, Medal, Result
from game.player.records.tally import Bests, Tally


class Ledger:
    """It comes to the same figures in whatever order the entries arrive."""

    def __init__(self) -> None:
        self.results: dict[str, Result] = {}
        self.all = Tally()
        self.by_game: defaultdict[str, Tally] = defaultdict(Tally)
        self.bests: defaultdict[str, Bests] = defaultdict(Bests)
        """Of each game that has a result as a deal or in Time attack."""
        self.wins: list[Result] = []
        """Every record of a win as it arrived, even one that a better record has replaced."""
        self.deal_medals: defaultdict[tuple[str, Medal], int] = defaultdict(int)
        self.puzzle_medals: dict[str, Medal] = {}
        self.fewest_builds: dict[str, int] = {}
        self.journey: dict[str, float] = {}
        """When each puzzle was first solved, other than as a daily one."""
        self.dailies: defaultdict[date, list[Result]] = defaultdict(list)
        """The wins of each date's deal and puzzle."""
        self.help: dict[tuple[str, Deal, str], str] = {}
        """The last day on which help was taken, by game, deal and puzzle."""
        self.occasions: set[tuple[str, Deal, str, str]] = set()
        """The same, with the occasion in place of the day."""
        self.runs: dict[str, HighScore] = {}
        self.high_scores: defaultdict[str | None, list[HighScore]] = defaultdict(list)
        """Best first, by game and under None for all."""

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Result):
            self._add_result(entry)
        elif isinstance(entry, HelpTaken):
            cards = entry.game, entry.deal, entry.puzzle
            self.help[cards] = max(entry.day, self.help.get(cards, ""))
            self.occasions.add((*cards, entry.occasion))
        else:
            self._add_run(entry)

    def _add_run(self, run: HighScore) -> None:
        """A run that two copies of the game have both ended counts at its best."""
        if earlier := self.runs.get(run.id):
            if run.score <= earlier.score:
                return
            for game in (None, earlier.game):
                self.high_scores[game].remove(earlier)
        self.runs[run.id] = run
        for game in (None, run.game):
            insort(self.high_scores[game], run, key=lambda each: (-each.score, each.day))

    def _add_result(self, result: Result) -> None:
        medal = result.medal
        if not result.puzzle:
            bests = self.bests[result.game]
            if result.won:
                bests.add(result, medal)
            if result.helped:
                # Release 1.0 noted help nowhere else. The day on which it was taken is not known.
                self.help.setdefault((result.game, result.deal, ""), "")
        if result.won:
            self._add_win(result, medal)
        if earlier := self.results.get(result.id):
            result = self._replace(earlier, result)
        else:
            self.all.add(result)
            self.by_game[result.game].add(result)
        self.results[result.id] = result
        self.deal_medals[result.game, result.medal if earlier else medal] += not (
            result.arcade or result.puzzle
        )

    def _replace(self, earlier: Result, result: Result) -> Result:
        self.deal_medals[earlier.game, earlier.medal] -= earlier.counts_as_played
        best = result if result.outranks(earlier) and result.game == earlier.game else earlier
        if earlier.won and result.won:
            first = min(earlier, result, key=lambda each: (each.at, each.day))
            best = best._replace(at=first.at, day=first.day)
        if best != earlier:
            self.all.replace(earlier, best)
            self.by_game[earlier.game].replace(earlier, best)
        return best

    def _add_win(self, win: Result, medal: Medal) -> None:
        self.wins.append(win)
        if win.daily:
            with suppress(ValueError):
                self.dailies[date.fromisoformat(win.daily)].append(win)
        if puzzle := win.puzzle:
            self.puzzle_medals[puzzle] = max(medal, self.puzzle_medals.get(puzzle, medal))
            self.fewest_builds[puzzle] = min(win.builds, self.fewest_builds.get(puzzle, win.builds))
            if not win.daily:
                self.journey[puzzle] = min(win.at, self.journey.get(puzzle, win.at))
