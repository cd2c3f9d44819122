"""Starts and resumes runs, after asking whatever must be asked."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from game.content.catalog import Catalog
from game.content.files.errors import printable
from game.content.floors.floor_file import load_floor
from game.content.floors.library import own_floor_files
from game.content.language import tr
from game.descent.actions import begin
from game.descent.charms.catalogue import CHARMS, STARTING_POOL
from game.descent.maze import GAMES
from game.descent.run import Phase, Setup
from game.descent.saves import Attempt
from game.descent.seeds import fresh_seed, seed_of
from game.descent.store import ActiveRun, DescentStore
from game.ui import routes
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.descent.ending import Ending
from game.ui.screens.descent.maze import MazeScene
from game.ui.screens.descent.menu import HowToPlay
from game.ui.screens.descent.room.table import DescentTable
from game.ui.screens.descent.summary import Summary, earned_by

FLOORS_A_PAGE = 6
COINS_A_FLOOR = 30
"""A floor that is played by itself starts with these for each floor above it."""


class DescentLauncher:
    """A file that cannot be used becomes a notice, and the player stays where they are."""

    def __init__(
        self, app: Shell, store: DescentStore, catalog: Catalog, unlocked: Callable[[], Iterable[str]]
    ) -> None:
        """`unlocked` names the locked charms that the player has earned."""
        self._app, self._profile, self._catalog, self._unlocked = app, store.profile, catalog, unlocked
        self.store, self._daily = store, DescentStore(store.profile, catalog, daily=True)

    @property
    def pool(self) -> frozenset[str]:
        return STARTING_POOL | (CHARMS.keys() & self._unlocked())

    def resume(self) -> None:
        """Straight to the table, if the run is at one."""
        self._resume(self.store)

    def open_seed(self, seed: int, difficulty: int) -> None:
        """A shared seed offers everyone the same charms."""
        self.store.refresh()
        if (run := self.store.run) and run.setup[:2] == (seed, difficulty):
            self.resume()
        else:
            self.start(Setup(seed, difficulty))

    def open_daily(self, day: date) -> None:
        self._daily.refresh()
        if self._daily.day == day:
            self._resume(self._daily)
        else:
            self._start(self._daily, Setup(seed_of(day)), day)

    def start(self, setup: Setup) -> None:
        self._start(self.store, setup, None)

    def own_floors(self) -> list[Path]:
        files: list[Path] = []
        with self._app.toasts.reporting():
            files += own_floor_files(self._profile.home).values()
        return files

    def choose_floor(self, first: int = 0) -> None:
        files, after = self.own_floors(), first + FLOORS_A_PAGE
        options = [
            Option(printable(path.stem), partial(self._try_floor, path), f"floor-{path.stem}")
            for path in files[first:after]
        ]
        if files[after:]:
            options.append(Option(tr("More"), partial(self.choose_floor, after), "more"))
        options.append(Option(tr("Cancel"), lambda: None, "cancel"))
        text = tr("A floor is played by itself. It is not saved or scored, and your run is kept.")
        self._app.push(Dialog(self._app, tr("Your own floors"), text, options))

    def _resume(self, store: DescentStore) -> None:
        with self._app.toasts.reporting():
            store.refresh()
            if store.active:
                self.play(store.active)
            else:
                self._app.toasts.say(tr("That run has ended in another window"))

    def _start(self, store: DescentStore, setup: Setup, day: date | None) -> None:
        def begin_it() -> None:
            with self._app.toasts.reporting():
                self.play(store.start(setup, day))
                if self._app.first_time("descent-rules"):
                    self._app.push(HowToPlay(self._app))

        with self._app.toasts.reporting():
            store.refresh()
            if not ((run := store.run) and len(run.path) > 1):
                self._app.open(routes.LEARN, self._catalog.level(GAMES[0]), begin_it, False)
                return
            text = tr(
                "Your run on floor {floor} will end, with the score that it has now.", floor=run.room.floor
            )
            options = [
                Option(tr("Continue that run"), partial(self._resume, store), "continue"),
                Option(tr("Start a new run"), begin_it, "new"),
                Option(tr("Cancel"), lambda: None, "cancel"),
            ]
            self._app.push(Dialog(self._app, tr("A run is in progress"), text, options))

    def _try_floor(self, path: Path) -> None:
        with self._app.toasts.reporting():
            floor = load_floor(path)
            run = begin(self._catalog, Setup(fresh_seed(), relaxed=True, pool=self.pool), [floor])
            run = replace(run, oil=run.perks.capacity, coins=run.coins + COINS_A_FLOOR * (floor.depth - 1))
            self.play(ActiveRun(Attempt("", run)))

    def play(self, active: ActiveRun) -> None:
        """Opens the maze, and over it whatever the present room holds."""
        app = self._app

        def open_table() -> None:
            with app.toasts.reporting():
                app.push(DescentTable(app, self._profile, active, partial(app.leave, maze)))

        def open_end() -> None:
            app.leave(maze)
            self._show_end(active)

        maze = MazeScene(app, active, open_table, open_end)
        app.push(maze)
        maze.go_on()

    def _show_end(self, active: ActiveRun) -> None:
        app, setup, totals = self._app, active.run.setup, self.store.totals

        def again(same_seed: bool) -> None:
            self.start(setup if same_seed else setup._replace(seed=fresh_seed(), pool=self.pool))

        def summarise() -> None:
            app.push(Summary(app, active, totals, again))
            app.open(routes.ANNOUNCE)

        if active.run.phase is Phase.WON and active.kept:
            app.push(Ending(app, active.run, earned_by(active, totals), summarise))
        else:
            summarise()
