"""From a page to a Sprint, and from its end to its result."""

from datetime import date
from functools import partial

from game.player.profile import Profile
from game.sprint.records import SprintResult
from game.sprint.store import SprintStore
from game.sprint.tables import FIRST_GAME
from game.ui import routes
from game.ui.kit.shell import Shell
from game.ui.screens.sprint.result import SprintResultPage
from game.ui.screens.sprint.table import SprintScene


class SprintLauncher:
    def __init__(self, app: Shell, profile: Profile, store: SprintStore) -> None:
        self._app, self._profile, self.store = app, profile, store

    def start(self, timed: bool, seed: int | None = None, day: date | None = None) -> None:
        """A fresh Sprint, that of a seed, or that of a date. A newcomer is first offered the lessons."""
        with self._app.toasts.reporting():
            level = self.store.level(FIRST_GAME)
            self._app.open(routes.LEARN, level, partial(self._open_table, timed, seed, day), False)

    def show(self, result: SprintResult, just_ended: bool = False) -> None:
        with self._app.toasts.reporting():
            page = SprintResultPage(self._app, self._profile, self.store, result, self._again, just_ended)
            self._app.push(page)

    def _open_table(self, timed: bool, seed: int | None, day: date | None) -> None:
        with self._app.toasts.reporting():
            attempt = self.store.open(timed, seed, day)
            best = 0 if attempt.again else self.store.totals.best(timed)
            self._app.push(SprintScene(self._app, self._profile, attempt, best, self._ended, self._again))

    def _ended(self, result: SprintResult) -> None:
        self.show(result, just_ended=True)

    def _again(self, result: SprintResult) -> None:
        self.start(result.timed, day=date.fromisoformat(result.daily) if result.daily else None)
