"""An import in progress. The work is done in another process, and can be cancelled."""

from pathlib import Path

from pygame import FRect

from game.cardsets.importing import Import
from game.cardsets.shelf import Shelf
from game.content.catalog import Catalog
from game.content.files.fields import tidy
from game.content.language import tr
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.appearance.import_preview import ImportPreview, PhotoPreview, listed

_EASING = 12


def is_importing(app: Shell) -> bool:
    return any(isinstance(scene, Importing | ImportPreview | PhotoPreview) for scene in app.scenes)


class Importing(Dialog):
    """Gives way to a preview when the work is done, or says why it failed."""

    width = 600.0

    def __init__(self, app: Shell, catalog: Catalog, paths: list[Path]) -> None:
        super().__init__(app, tr("Importing"))
        self._catalog, self._first = catalog, tidy(paths[0].name)
        self._work: Import | None = Import(paths, Shelf(app.themes.home), catalog.decks(), takes_photo=True)
        self._work.start()
        self._shown = 0.0

    @property
    def animating(self) -> bool:
        return True

    def build(self) -> list[Widget]:
        return [Button(self.rows(1, 84)[0], tr("Cancel"), self.back, id="cancel")]

    def update(self, seconds: float, on_top: bool) -> None:
        if (work := self._work) is None:
            return
        share = work.share if work.count[1] else 0
        self._shown += (share - self._shown) * min(1, seconds * _EASING)
        if not (work.done and on_top):
            return
        if work.fault:
            raise work.fault
        app = self.app
        if work.staged or work.photo:
            self._work = None
            app.leave(self)
            app.push(
                PhotoPreview(app, work, work.photo) if work.photo else ImportPreview(app, self._catalog, work)
            )
            return
        app.leave(self)
        failure = Dialog(
            app,
            tr("Nothing was imported"),
            listed(work.problems, 2),
            [Option(tr("Close"), lambda: None, "close")],
        )
        failure.width = 800
        app.push(failure)

    def close(self) -> None:
        if self._work:
            self._work.close(wait=False)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if (work := self._work) is None:
            return
        (number, total), name = work.count, tidy(work.name)
        if total > 1:
            name = tr("{set} ({number} of {total})", set=name, number=number, total=total)
        track = FRect(self.box.left + 32, self.box.top + 130, self.box.width - 64, 10)
        doing = name if total else tr("Looking through {file}", file=self._first)
        pen.text(doing, (track.centerx, track.top - 30), align=CENTRE, room=track.width)
        pen.plate(track, "muted", 5, 70)
        if total:
            pen.plate(FRect(track.topleft, (max(10, track.width * self._shown), track.height)), "accent", 5)
        else:
            # How much there is to look through is not known.
            swing = 0.5 if self.app.settings.reduced_motion else abs(self.app.time % 2 - 1)
            pen.plate(FRect(track.x + (track.width - 90) * swing, track.y, 90, track.height), "accent", 5)
