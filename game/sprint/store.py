"""Begins Sprints, saves each build, and records how they end.

A timed Sprint is never taken up again, since its table could be studied meanwhile. If its window closes, it
is recorded as it stood. An untimed one waits, in a save named after its seed.
"""

import time
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.content.files.errors import DataError
from game.content.language import tr
from game.content.levels.level import Level
from game.engine.errors import UserError
from game.engine.moves import Move, parse_move
from game.player.profile import Profile
from game.player.records.entries import new_id
from game.player.storage.encoding import Json
from game.player.storage.keeper import Keeper
from game.sprint.records import SPRINTS, SprintResult, SprintTotals
from game.sprint.run import Sprint, Verdict
from game.sprint.seeds import fresh_seed, seed_of
from game.sprint.tables import Tables

FOLDER, RULES = "sprints", "sprint-1"
_TIMED, _UNTIMED = f"{FOLDER}/timed-", f"{FOLDER}/untimed-"


class _Save(NamedTuple):
    so_far: SprintResult
    line: list[Move]
    """The builds made on the table in play."""


class SprintStore:
    def __init__(self, profile: Profile, level: Callable[[str], Level]) -> None:
        self.level, self.today = level, profile.statistics.today
        self._profile, self.log = profile, profile.log(SPRINTS)

    @property
    def totals(self) -> SprintTotals:
        return self.log.totals(SprintTotals)

    def refresh(self) -> None:
        """Takes in other windows' results, and records each timed Sprint that a window left unfinished."""
        self._profile.catch_up()
        for keeper, save in self._saves(_TIMED):
            self.log.add(save.so_far)
            keeper.discard()

    @property
    def prefers_timed(self) -> bool:
        """Whether the last Sprint played was, or there has been none."""
        latest = [*self.log.entries[-1:], *(save.so_far for _, save in self._saves(_UNTIMED))]
        return not latest or max(latest, key=lambda each: each.at).timed

    def waiting(self, day: date | None = None) -> SprintResult | None:
        """The latest untimed Sprint in progress: that of a date, or else one that is no date's."""
        saved = (save.so_far for _, save in self._saves(_UNTIMED))
        found = [each for each in saved if each.daily == (day.isoformat() if day else "")]
        return max(found, key=lambda each: each.at, default=None)

    def open(self, timed: bool, seed: int | None = None, day: date | None = None) -> "Attempt":
        """A fresh Sprint, or that of a seed or a date, which is taken up where it waits."""
        self.refresh()
        # Today's Sprint is the daily one even if it is opened by its code.
        day = day or (self.today() if seed == seed_of(self.today()) else None)
        seed, attempt_id = seed_of(day) if day else seed or fresh_seed(), new_id()
        keeper = self._profile.keeper(f"{_TIMED}{attempt_id}" if timed else f"{_UNTIMED}{seed}", RULES)
        tables, save = Tables(seed, self.level), self._load(keeper)
        if save is None:
            return Attempt(self, keeper, Sprint(tables, timed), attempt_id, day.isoformat() if day else "")
        so_far = save.so_far
        sprint = Sprint(tables, timed, so_far.story, so_far.builds - len(save.line))
        sprint.seconds = so_far.seconds
        for move in save.line:
            sprint.build(move)
        return Attempt(self, keeper, sprint, so_far.id, so_far.daily, so_far.day)

    def seen_before(self, seed: int, attempt_id: str) -> bool:
        """Whether another attempt, finished or not, has been shown these tables."""
        self._profile.catch_up()
        others = [*self.totals.by_seed.get(seed, ()), *(save.so_far for _, save in self._saves(FOLDER))]
        return any(each.seed == seed and each.id != attempt_id for each in others)

    def _saves(self, prefix: str) -> list[tuple[Keeper, _Save]]:
        names = (name for name in self._profile.saved_names(FOLDER) if name.startswith(prefix))
        keepers = (self._profile.keeper(name, RULES) for name in names)
        return [(keeper, save) for keeper in keepers if (save := self._load(keeper))]

    def _load(self, keeper: Keeper) -> _Save | None:
        """A save that has outlived its result, as a kill can leave one, is cleared away."""
        save = keeper.load(partial(_parse, keeper))
        if save and (result := self.log.get(save.so_far.id)) and result.ended:
            keeper.discard()
            return None
        return save


class Attempt:
    """A Sprint with its save and its record. Builds and time go through here, so that none is lost."""

    def __init__(
        self, store: SprintStore, keeper: Keeper, sprint: Sprint, attempt_id: str, daily: str, day: str = ""
    ) -> None:
        self.sprint, self.daily = sprint, daily
        self.again = store.seen_before(sprint.tables.seed, attempt_id)
        self.result: SprintResult | None = None
        self._store, self._keeper, self._id, self._day = store, keeper, attempt_id, day

    @property
    def played_elsewhere(self) -> bool:
        """Another window has played on in this untimed Sprint, or has ended it."""
        return not (self.sprint.timed or self.result) and self._keeper.changed_elsewhere

    def tick(self, seconds: float) -> None:
        self.sprint.tick(seconds)
        if self.sprint.over:
            self.end()

    def build(self, move: Move) -> Verdict:
        verdict = self.sprint.build(move)
        self._keep()
        return verdict

    def skip(self) -> None:
        self.sprint.skip()
        self._keep()

    def end(self) -> None:
        """Records it, unless it was never begun."""
        self.sprint.over = True
        if self.sprint.begun and self.result is None:
            # Its tables may have been looked at in a second window during a pause.
            self.again |= self.sprint.timed and self._store.seen_before(self.sprint.tables.seed, self._id)
            self.result = self._so_far()
            self._store.log.add(self.result)
            self._keeper.discard()

    def close(self) -> None:
        if self.sprint.timed:
            self.end()

    def _keep(self) -> None:
        self._day = self._day or self._store.today().isoformat()
        if self.sprint.over:
            self.end()
        else:
            line = [str(move) for move in self.sprint.judge.builds]
            self._keeper.store(self._so_far()._asdict() | {"misses": list(self.sprint.misses), "line": line})

    def _so_far(self) -> SprintResult:
        sprint = self.sprint
        return SprintResult(
            id=self._id,
            at=time.time(),
            day=self._day,
            daily=self.daily,
            seed=sprint.tables.seed,
            timed=sprint.timed,
            story=sprint.story,
            builds=sprint.builds,
            best_combo=sprint.best_combo,
            seconds=round(sprint.seconds, 1),
            misses=tuple(sprint.misses),
            again=self.again,
            ended=sprint.over,
        )


def _parse(keeper: Keeper, fields: Json) -> _Save:
    try:
        if so_far := SPRINTS.read(fields):
            return _Save(so_far, [parse_move(move) for move in fields["line"]])
    except (UserError, KeyError, TypeError, AttributeError):
        pass
    raise DataError(keeper.path, "", tr("is damaged"))
