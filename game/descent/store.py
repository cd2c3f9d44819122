"""Keeps the run in progress, after every action and move, and the finished ones."""

import os
from collections.abc import Iterable
from datetime import date
from functools import cached_property, partial
from typing import NamedTuple

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.content.files.fields import Fields
from game.content.language import tr
from game.descent.actions import Abandon, RunAction, RunError, format_action, parse_action
from game.descent.charms import CHARMS, STARTING_POOL
from game.descent.ladder import RUNGS
from game.descent.records import Record, read_records
from game.descent.run import Phase, Run
from game.descent.seeds import fresh_seed
from game.descent.spells import read_move
from game.engine.errors import UserError
from game.engine.moves import Move
from game.engine.shuffle import MAX_DEAL
from game.player.profile import Profile
from game.player.storage.encoding import Json

HIGH_SCORES = 10
_AUTOMATIC = "*"
_MOST_TEXT = 10**6


class TablePlay(NamedTuple):
    """The play so far at the present table."""

    moves: tuple[tuple[Move, bool], ...] = ()
    """Each with whether it played itself."""
    seconds: float = 0
    timed: bool | None = None
    """Whether a rush has its clock; None until the player has chosen."""


class _Save(NamedTuple):
    attempt: str
    run: Run
    progress: TablePlay = TablePlay()


class DescentStore:
    """A save is a seed and its actions. A damaged one is set aside with a notice, by `Profile`.

    `run` and `start` raise a `UserError` if a floor map or another of the game's own files is damaged.
    """

    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self.profile, self._catalog = profile, catalog
        self._document = profile.document("descent/run")
        self._finished = profile.document("descent/finished")

    @property
    def run(self) -> Run | None:
        """The latest, which may be over: a finished run stays until `dismiss` or `start`."""
        return self._save.run if self._save else None

    @property
    def progress(self) -> TablePlay:
        return self._save.progress if self._save else TablePlay()

    @property
    def record(self) -> Record | None:
        """Of the latest run, if it is over."""
        return next((each for each in self.records() if self._save and each.id == self._save.attempt), None)

    def refresh(self) -> None:
        """Takes up what another copy of the game has saved. Call it between scenes."""
        if self._document.changed_elsewhere():
            self._save = self._load()

    def start(self, seed: int | None = None, rung: int = 0, unlocked: Iterable[str] = ()) -> Run:
        """A run in progress is abandoned. `unlocked` names the locked charms that the player has earned."""
        pool = STARTING_POOL | (CHARMS.keys() & unlocked)
        run = Run.begin(self._catalog, seed or fresh_seed(), rung, pool)
        self.refresh()
        if self.run and not self.run.over and self.run.visits:
            self.act(Abandon())
        self._keep(_Save(os.urandom(8).hex(), run))
        return run

    def act(self, action: RunAction) -> Run:
        if self._save is None:
            raise RunError(tr("There is no run in progress"))
        save = _Save(self._save.attempt, self._save.run.after(action))
        self._note_if_over(save)
        self._keep(save)
        return save.run

    def note_progress(self, progress: TablePlay) -> None:
        """The clock alone is not worth writing over what another copy of the game has saved."""
        if not (self._save and self._save.run.phase is Phase.TABLE) or progress == self.progress:
            return
        only_clock = progress._replace(seconds=0) == self.progress._replace(seconds=0)
        if not (only_clock and self._document.changed_elsewhere()):
            self._keep(self._save._replace(progress=progress))

    def dismiss(self) -> None:
        """Forgets a run that is over. Its record stays."""
        self.refresh()
        if self.run and self.run.over:
            self._save = None
            self._document.delete()

    def records(self) -> list[Record]:
        """Oldest first."""
        return self._finished.read(partial(read_records, path=self._finished.path)) or []

    def high_scores(self) -> list[Record]:
        return sorted(self.records(), key=lambda record: -record.score)[:HIGH_SCORES]

    def open_rung(self) -> int:
        """The hardest that the player has earned. A shared code may open any."""
        won = {record.rung for record in self.records() if record.won}
        return min(len(RUNGS) - 1, max(won, default=-1) + 1)

    @cached_property
    def _save(self) -> _Save | None:
        return self._load()

    def _load(self) -> _Save | None:
        save = self._document.read(self._parse)
        if save and save.run.over and all(record.id != save.attempt for record in self.records()):
            self._note_if_over(save)
        return save

    def _note_if_over(self, save: _Save) -> None:
        if save.run.over:
            self._finished.edit(Record.of(save.run, save.attempt, date.today()).added_to)

    def _keep(self, save: _Save) -> None:
        self._save, run, progress = save, save.run, save.progress
        self._document.write(
            {
                "attempt": save.attempt,
                "seed": run.seed,
                "rung": run.rung,
                "pool": " ".join(sorted(run.pool)),
                "actions": list(map(format_action, run.actions)),
                "moves": " ".join(f"{move}{_AUTOMATIC * automatic}" for move, automatic in progress.moves),
                "seconds": round(progress.seconds, 1),
                **({} if progress.timed is None else {"timed": progress.timed}),
            }
        )

    def _parse(self, stored: Json) -> _Save:
        fields = Fields(self._document.path, stored)
        attempt, pool = fields.text("attempt"), fields.text("pool", "", _MOST_TEXT).split()
        seed, rung = fields.whole("seed", 1, MAX_DEAL), fields.whole("rung", 0, len(RUNGS) - 1)
        words, actions = fields.text("moves", "", _MOST_TEXT).split(), fields.value("actions")
        if not isinstance(actions, list):
            raise fields.error("actions", tr("is damaged"))
        timed = fields.flag("timed") if "timed" in fields else None
        seconds = fields.number("seconds", 0, 10**9, 0)
        try:
            run = Run.begin(self._catalog, seed, rung, CHARMS.keys() & pool)
            run = run.replayed(parse_action(str(action)) for action in actions)
            moves = tuple((read_move(word.rstrip(_AUTOMATIC)), word.endswith(_AUTOMATIC)) for word in words)
            if run.phase is Phase.TABLE:
                run.position(move for move, _ in moves)
        except DataError as error:
            # One of the game's own files is at fault, so the save must not be set aside.
            raise UserError(str(error)) from None
        except UserError as error:
            raise fields.error("actions", str(error)) from None
        return _Save(attempt, run, TablePlay(moves, seconds, timed))
