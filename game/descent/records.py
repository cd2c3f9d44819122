"""Finished runs. Each is added to whatever the file holds, so two copies of the game lose none."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.content.files.errors import DataError
from game.content.files.fields import Fields
from game.content.language import tr
from game.descent.ladder import RUNGS
from game.descent.maze import FLOORS
from game.descent.run import Phase, Run
from game.descent.seeds import seed_code
from game.engine.shuffle import MAX_DEAL
from game.player.storage.encoding import Json


class Record(NamedTuple):
    id: str
    """Of the attempt, so that it is counted once."""
    day: date
    seed: int
    rung: int
    won: bool
    score: int
    floor: int
    """The deepest that it reached."""
    oil: int
    tables: int
    """Cleared."""
    at_par: int
    """Of those, the ones at par or better."""
    given_up: int
    charms: tuple[str, ...]

    @property
    def code(self) -> str:
        return seed_code(self.seed, self.rung)

    @classmethod
    def of(cls, run: Run, attempt: str, day: date) -> "Record":
        tallies = [visit.tally for visit in run.visits if visit.tally]
        return cls(
            id=attempt,
            day=day,
            seed=run.seed,
            rung=run.rung,
            won=run.phase is Phase.WON,
            score=run.score,
            floor=run.room.floor,
            oil=run.oil,
            tables=len(tallies),
            at_par=sum(each.over_par <= 0 for each in tallies),
            given_up=len(run.visits) - len(tallies),
            charms=run.charms,
        )

    def added_to(self, stored: Json) -> Json:
        """The file has a key for each run."""
        fields = self._asdict() | {"day": self.day.isoformat(), "charms": " ".join(self.charms)}
        key = fields.pop("id")
        return stored if key in stored else stored | {key: fields}


def read_records(stored: Json, path: Path) -> list[Record]:
    return [_read_record(key, value, path) for key, value in stored.items()]


def _read_record(key: str, value: object, path: Path) -> Record:
    if not isinstance(value, dict):
        raise DataError(path, key, tr("is damaged"))
    fields = Fields(path, value, key)
    try:
        day = date.fromisoformat(fields.text("day"))
    except ValueError:
        raise fields.error("day", tr("is damaged")) from None
    return Record(
        id=key,
        day=day,
        seed=fields.whole("seed", 1, MAX_DEAL),
        rung=fields.whole("rung", 0, len(RUNGS) - 1),
        won=fields.flag("won"),
        floor=fields.whole("floor", 1, FLOORS),
        charms=tuple(fields.text("charms", "", longest=1000).split()),
        **{name: fields.whole(name, 0, 10**12) for name in ("score", "oil", "tables", "at_par", "given_up")},
    )
