"""Starts and resumes runs, after asking whatever must be asked."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.content.catalog import Catalog
from game.content.files.errors import printable
from game.content.floors.floor_file import load_floor
from game.content.floors.library import own_floor_files
from game.content.language import tr
from game.descent.store import DescentStore
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.routes import ANNOUNCE
from game.ui.screens.descent.maze import MazeScene
from game.ui.screens.descent.summary import Summary
from game.ui.screens.descent.table import DescentTable
from game.ui.screens.descent.trial import TrialStore

FLOORS_A_PAGE = 6


class DescentLauncher:
    """A file that cannot be used becomes a notice, and the player stays where they are."""

    def __init__(
        self, app: Shell, store: DescentStore, catalog: Catalog, unlocked: Callable[[], Iterable[str]]
    ) -> None:
        """`unlocked` names the locked charms that the player has earned."""
        self._app, self.store, self._catalog, self._unlocked = app, store, catalog, unlocked

    def refresh(self) -> None:
        self._carefully(self.store.refresh)

    def resume(self) -> None:
        self._open(self.store, self.start)

    def open_seed(self, seed: int, rung: int) -> None:
        self.store.refresh()
        if (run := self.store.run) and not run.over and (run.seed, run.rung) == (seed, rung):
            self.resume()
        else:
            self.start(seed, rung)

    def start(self, seed: int | None, rung: int) -> None:
        def begin() -> None:
            # A daily or shared seed offers everyone the same charms.
            self.store.start(seed, rung, () if seed else self._unlocked())
            self.resume()

        if not ((run := self.store.run) and not run.over and run.visits):
            self._carefully(begin)
            return
        text = tr("Your run on floor {floor} will end, with the score that it has now.", floor=run.room.floor)
        options = [
            Option(tr("Continue that run"), self.resume, "continue"),
            Option(tr("Start a new run"), partial(self._carefully, begin), "new"),
            Option(tr("Cancel"), lambda: None, "cancel"),
        ]
        self._app.push(Dialog(self._app, tr("A run is in progress"), text, options))

    def own_floors(self) -> list[Path]:
        files: list[Path] = []
        self._carefully(lambda: files.extend(own_floor_files(self.store.profile.home).values()))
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

    def _try_floor(self, path: Path) -> None:
        profile = self.store.profile
        self._carefully(lambda: self._open(TrialStore(profile, self._catalog, load_floor(path)), None))

    def _open(self, store: DescentStore, start: Callable[[int | None, int], None] | None) -> None:
        app = self._app

        def open_table() -> None:
            self._carefully(lambda: app.push(DescentTable(app, store, app.invalidate)))

        def open_summary() -> None:
            app.leave(maze)
            app.push(Summary(app, store, start))
            app.open(ANNOUNCE)

        maze = MazeScene(app, store, open_table, open_summary)
        app.push(maze)

    def _carefully(self, action: Callable[[], object]) -> None:
        with self._app.toasts.reporting():
            action()
