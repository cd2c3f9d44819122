"""The end of a run: the path, the charms, the score, and the seed code to share."""

from collections.abc import Callable

from pygame import FRect

from game.content.language import comma_list, number, tr
from game.descent.actions import POINTS_FOR_OIL_LEFT
from game.descent.bearers import BEARERS
from game.descent.difficulties import DIFFICULTIES
from game.descent.records import DescentTotals
from game.descent.run import Phase
from game.descent.store import ActiveRun
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.menu import Option, Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.descent.chart import draw_chart
from game.ui.screens.descent.menu import run_title
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.tokens import held_charms
from game.ui.screens.descent.words import floor_title

SIDE_WIDTH, SIDE_HEIGHT, BUTTONS_HEIGHT = 470, 620, 160


class Summary(Page):
    def __init__(
        self, app: Shell, active: ActiveRun, totals: DescentTotals, again: Callable[[bool], None]
    ) -> None:
        """`again` starts a run like this one, and is told whether it is to have the same seed."""
        super().__init__(app)
        self._active, self._again, self._run = active, again, active.run
        won = self._run.phase is Phase.WON
        self.title = tr("You have found the way out") if won else tr("The lamp has gone out")
        if self._run.oil and not won:
            self.title = tr("You turned back")
        self._surveys = [Survey(self._run, floor) for floor in self._run.maze.maps]
        best = [each.id for each in (totals.best_relaxed if self._run.setup.relaxed else totals.best)]
        self._place = (
            best.index(active.attempt.id) + 1 if active.attempt.id in best and self._run.score else 0
        )
        self._news = earned_by(active, totals)
        self._charts = self._side = FRect()
        if not won:
            app.sound("lose")

    def build(self) -> list[Widget]:
        self._charts, self._side = cut(
            self.body, SIDE_HEIGHT if self.upright else SIDE_WIDTH, self.upright, 20
        )
        box = self._side.inflate(-40, -36)
        code, again, done = grid(FRect(box.x, box.bottom - BUTTONS_HEIGHT, box.width, BUTTONS_HEIGHT), 1, 3)
        figures = "\n".join(tr("{name}: {value}", name=name, value=value) for name, value in self._figures())
        about = "\n".join((tr("{points} points", points=number(self._run.score)), figures))
        widgets: list[Widget] = [Button(done, tr("Done"), self.back, primary=True, id="done", about=about)]
        if self._active.kept:
            widgets.append(Button(code, tr("Copy the seed code"), self._copy, self._run.code, id="copy"))
            cells = zip(split(again, 2), self._onward(), strict=True)
            widgets += [Button(cell, each.label, each.action, id=each.id) for cell, each in cells]
        return [*widgets, *held_charms(FRect(box.x, code.y - 76, box.width, 62), self._run)]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        for panel, survey in zip(grid(self._charts, 1, len(self._surveys), 10), self._surveys, strict=True):
            pen.panel(panel, "tile")
            title, colour = (
                floor_title(self._run, survey.rooms[0].floor),
                "text" if survey.visited else "muted",
            )
            pen.text(title, (panel.x + 16, panel.y + 20), 18, "display", colour, room=panel.width - 32)
            draw_chart(pen, FRect(panel.x + 12, panel.y + 34, panel.width - 24, panel.height - 40), survey)
        pen.panel(self._side, "tile")
        box = self._side.inflate(-48, -36)
        pen.text(number(self._run.score), (box.centerx, box.y + 36), 58, "bold", "accent", CENTRE, box.width)
        standing, ink = (self._standing(), "good") if self._place else (tr("Score"), "muted")
        pen.text(standing, (box.centerx, box.y + 86), 19, "bold", ink, CENTRE, box.width)
        pen.paragraph(self._news, FRect(box.x, box.y + 100, box.width, 48), 18, "accent", CENTRE)
        top, figures = box.y + (164 if self._news else 136), self._figures()
        step = min(40, (box.bottom - BUTTONS_HEIGHT - 94 - top) / (len(figures) - 1))
        for row, (name, value) in enumerate(figures):
            y = top + step * row
            used = pen.text(value, (box.right, y), 20, "bold", align=RIGHT)
            pen.text(name, (box.x, y), 20, colour="muted", room=box.width - used - 12)

    def _standing(self) -> str:
        if self._place == 1:
            return tr("Your best run")
        return tr("Number {place} among your best runs", place=self._place)

    def _figures(self) -> list[tuple[str, str]]:
        run = self._run
        oil = str(run.oil)
        if run.phase is Phase.WON:
            oil = tr("{oil}, for {points} points", oil=run.oil, points=number(POINTS_FOR_OIL_LEFT * run.oil))
        return [
            (run_title(self._active), tr(DIFFICULTIES[run.setup.difficulty].name)),
            (tr("Tables cleared"), str(len(run.story) - run.story.count("x"))),
            (tr("At par or better"), str(run.story.count("p"))),
            (tr("Best table"), number(run.best_table)),
            (tr("Oil left"), oil),
        ]

    def _copy(self) -> None:
        copied = clipboard.copy(self._run.code)
        self.app.toasts.say(tr("Copied") if copied else tr("The clipboard cannot be used here"))

    def _onward(self) -> list[Option]:
        app, day = self.app, self._active.attempt.day
        if day:
            return [
                Option(tr("Share"), lambda: app.open(routes.DAILY_SHARE, day), "share"),
                Option(tr("Next task"), lambda: app.replace(self, routes.DAILY_NEXT, day), "next"),
            ]
        return [
            Option(tr("Same seed again"), lambda: self._start(True), "again"),
            Option(tr("New run"), lambda: self._start(False), "new"),
        ]

    def _start(self, same_seed: bool) -> None:
        self.app.leave(self)
        self._again(same_seed)


def earned_by(active: ActiveRun, totals: DescentTotals) -> str:
    """What a finished run has opened."""
    run, harder = active.run, active.run.setup.difficulty + 1
    before = max(0, totals.felled - run.guardians)
    names = [tr(each.name) for each in BEARERS.values() if before < each.guardians <= totals.felled]
    if totals.opened_by == active.attempt.id and harder < len(DIFFICULTIES):
        names.insert(0, tr(DIFFICULTIES[harder].name))
    return tr("Now open: {names}", names=comma_list(names)) if names and active.kept else ""
