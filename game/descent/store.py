"""Keeps a run in progress after every action, and records it when it is over."""

import time
from collections.abc import Callable
from datetime import date
from functools import cached_property, partial

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from game.content.files.fields import Fields
from game.descent.actions import Abandon, RunAction, after, begin
from game.descent.records import DESCENTS, DescentTotals, Record
from game.descent.run import Phase, Run, Setup
from game.descent.saves import RULES, Attempt, as_json, read_save
from game.engine.errors import UserError
from game.player.profile import Profile
from game.player.records.entries import new_id
from game.player.storage.encoding import Json


class ActiveRun:
    """The run that the screens play on. By itself it is kept nowhere, as on a floor of the player's own."""

    def __init__(self, attempt: Attempt, keep: Callable[[Attempt], None] | None = None) -> None:
        self.attempt, self._keep = attempt, keep

    @property
    def run(self) -> Run:
        return self.attempt.run

    @property
    def kept(self) -> bool:
        return self._keep is not None

    def act(self, action: RunAction) -> Run:
        self.attempt = self.attempt._replace(run=after(self.run, action))
        if self._keep:
            self._keep(self.attempt)
        return self.run


class DescentStore:
    """Of the daily Descent, or of all other runs. A damaged save is set aside with a notice.

    `active` and `start` raise a `UserError` if a floor map or another of the game's own files is damaged.
    """

    def __init__(self, profile: Profile, catalog: Catalog, daily: bool = False) -> None:
        self.profile, self._catalog, self._log = profile, catalog, profile.log(DESCENTS)
        self._keeper = profile.keeper("descent/daily" if daily else "descent/run", RULES)

    @cached_property
    def active(self) -> ActiveRun | None:
        """The run in progress."""
        parse, finished = partial(self._read, read_save), []
        while (attempt := self._keeper.load(parse, older={"": self._read_old})) and attempt not in finished:
            ended = self._log.get(attempt.id)
            if not (attempt.run.over or (ended and ended.progress >= record_of(attempt).progress)):
                return ActiveRun(attempt, self._keep)
            self._finish(attempt)
            finished.append(attempt)
        return None

    @property
    def run(self) -> Run | None:
        return self.active.run if self.active else None

    @property
    def day(self) -> date | None:
        return self.active.attempt.day if self.active else None

    @property
    def totals(self) -> DescentTotals:
        return self._log.totals(DescentTotals)

    def refresh(self) -> None:
        """Takes up what another window has saved. Call it between scenes."""
        if self._keeper.changed_elsewhere:
            vars(self).pop("active", None)

    def start(self, setup: Setup, day: date | None = None) -> ActiveRun:
        """The run in progress, as it was last seen here, is abandoned."""
        attempt = Attempt(new_id(), begin(self._catalog, setup), date.today().isoformat(), day)
        if self.active:
            self.active.act(Abandon())
        self.active = ActiveRun(attempt, self._keep)
        self._keep(attempt)
        return self.active

    def _keep(self, attempt: Attempt) -> None:
        if attempt.run.over:
            self._finish(attempt)
            vars(self).pop("active", None)
        else:
            self._keeper.store(as_json(attempt))

    def _finish(self, attempt: Attempt) -> None:
        if attempt.run.story and attempt.run.over:
            self._log.add(record_of(attempt))
        self._keeper.discard()

    def _read(self, reader: Callable[[Fields, Catalog], Attempt], stored: Json) -> Attempt:
        try:
            return reader(Fields(self._keeper.path, stored), self._catalog)
        except DataError as error:
            # If one of the game's own files is at fault, the save must not be set aside.
            raise error if error.path == self._keeper.path else UserError(str(error)) from None

    def _read_old(self, stored: Json) -> Attempt:
        from game.descent.old_saves.migration import read_old_save

        return self._read(read_old_save, stored)


def record_of(attempt: Attempt) -> Record:
    run = attempt.run
    return Record(
        id=attempt.id,
        at=time.time(),
        day=date.today().isoformat(),
        seed=run.setup.seed,
        rung=run.setup.difficulty,
        won=run.phase is Phase.WON,
        score=run.score,
        floor=run.room.floor,
        oil=run.oil,
        tables=len(run.story) - run.story.count("x"),
        at_par=run.story.count("p"),
        given_up=run.story.count("x"),
        charms=run.charms,
        guardians=run.guardians,
        bearer=run.setup.bearer,
        relaxed=run.setup.relaxed,
        daily=attempt.day.isoformat() if attempt.day else None,
        begun=attempt.begun,
        story=run.story,
    )
