"""Adds another data folder's records to this one's."""

from pathlib import Path
from typing import NamedTuple

from game.content.language import running_text, tr, tr_count
from game.engine.errors import UserError
from game.player.records.entries import Entries
from game.player.records.results import Medal
from game.player.records.statistics import Statistics

_SIGNS = (
    "statistics.jsonl*",
    "history.jsonl*",
    "records.jsonl*",
    "descent/finished.json*",
    "settings.json.bak",
)
_RUNS = ("sprint", "descent")


class Added(NamedTuple):
    """The fields are the keys of `merge --json`."""

    results: int
    """Of deals, puzzles and Time attack's tables."""
    medals: int
    """Those that are new or better."""
    runs: int
    """Sprints, Descents and runs of Time attack."""
    history: int
    """Games whose moves can be reviewed."""
    other: int
    """Tries in Training, achievements, and entries of any other kind."""

    @property
    def words(self) -> str:
        if not any(self):
            return tr("That folder has nothing that this one lacks.")
        sentences = (
            tr_count("Added {count} result.", "Added {count} results.", self.results),
            tr_count("Added {count} medal.", "Added {count} medals.", self.medals),
            tr_count("Added {count} run.", "Added {count} runs.", self.runs),
            tr_count("Added {count} past game.", "Added {count} past games.", self.history),
            tr_count("Added {count} other record.", "Added {count} other records.", self.other),
        )
        return running_text(text for text, count in zip(sentences, self, strict=True) if count)


def is_data_folder(path: Path) -> bool:
    return path.is_dir() and any(any(path.glob(sign)) for sign in _SIGNS)


def merge(other: Path, statistics: Statistics, entries: Entries) -> Added:
    """It waits for the disk, and leaves the other folder as it is."""
    if not other.is_dir():
        raise UserError(tr("There is no folder {folder}", folder=other))
    if not is_data_folder(other):
        raise UserError(tr("{folder} is not a data folder of this game: it has no records", folder=other))
    results, runs, others = _counts(statistics, entries)
    medals = _medals(statistics)
    statistics.journal.merge(other)
    history = statistics.history.journal.merge(other)
    entries.merge(other)
    now = _counts(statistics, entries)
    better = sum(medal > medals.get(key, Medal.NONE) for key, medal in _medals(statistics).items())
    return Added(now[0] - results, better, now[1] - runs, history, now[2] - others)


def _counts(statistics: Statistics, entries: Entries) -> tuple[int, int, int]:
    statistics.catch_up()
    entries.catch_up()
    ids = {kind: len({str(row.get("id")) for row in rows}) for kind, rows in entries.rows.items()}
    runs = sum(ids.pop(kind, 0) for kind in _RUNS) + len(statistics.high_scores(None, None))
    return len(statistics.results()), runs, sum(ids.values())


def _medals(statistics: Statistics) -> dict[str, Medal]:
    """A puzzle has one medal however often it is solved, and each other win has its own."""
    return {each.id: each.medal for each in statistics.results() if not each.puzzle} | dict(
        statistics.medals()
    )
