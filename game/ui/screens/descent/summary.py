"""The end of a run: the path, the charms, the score, and the seed code to share."""

from collections.abc import Callable

from pygame import FRect

from game.content.language import number, tr, tr_count
from game.descent.ladder import RUNGS
from game.descent.run import POINTS_FOR_OIL_LEFT, Phase
from game.descent.store import DescentStore
from game.ui.desktop import clipboard
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.descent.chart import draw_chart
from game.ui.screens.descent.signs import held_charms
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.words import floor_title

SIDE_WIDTH, SIDE_HEIGHT = 470, 570


class Summary(Page):
    """Leaving it forgets the run, whose record stays."""

    fills_window = True

    def __init__(
        self, app: Shell, store: DescentStore, start: Callable[[int | None, int], None] | None
    ) -> None:
        """`start` takes a seed and a rung. It is None after a floor of the player's own."""
        super().__init__(app)
        assert store.run is not None
        self._store, self._start, self._run = store, start, store.run
        won = self._run.phase is Phase.WON
        floors = sorted({room.floor for room in self._run.maze.rooms.values()})
        self.title = tr("You have found the way out") if won else tr("The lamp has gone out")
        if self._run.oil and not won:
            self.title = tr("You turned back")
        self._surveys = [Survey(self._run, floor) for floor in floors]
        best = store.high_scores()
        self._place = best.index(store.record) + 1 if store.record in best and self._run.score else 0
        self._charts = self._side = FRect()
        app.sound("win" if won else "lose")

    def build(self) -> list[Widget]:
        self._charts, self._side = cut(
            self.body, SIDE_HEIGHT if self.upright else SIDE_WIDTH, self.upright, 20
        )
        box = self._side.inflate(-40, -36)
        code, again, done = grid(FRect(box.x, box.bottom - 160, box.width, 160), 1, 3)
        figures = "\n".join(tr("{name}: {value}", name=name, value=value) for name, value in self._figures())
        about = "\n".join((tr("{points} points", points=number(self._run.score)), figures))
        widgets: list[Widget] = [Button(done, tr("Done"), self.back, primary=True, id="done", about=about)]
        if self._start:
            same, fresh = split(again, 2)
            widgets += [
                Button(code, tr("Copy the seed code"), self._copy, self._run.code, id="copy"),
                Button(same, tr("Same seed again"), lambda: self._again(self._run.seed), id="again"),
                Button(fresh, tr("New run"), lambda: self._again(None), id="new"),
            ]
        return [*widgets, *held_charms(FRect(box.x, code.y - 76, box.width, 62), self._run)]

    def back(self) -> None:
        self._store.dismiss()
        super().back()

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
        pen.text(
            number(self._run.score), (box.centerx, box.y + 36), 58, "display", "accent", CENTRE, box.width
        )
        pen.text(self._standing(), (box.centerx, box.y + 86), 19, "bold", "good", CENTRE, box.width)
        for row, (name, value) in enumerate(self._figures()):
            y = box.y + 132 + 33 * row
            used = pen.text(value, (box.right, y), 20, "bold", align=RIGHT)
            pen.text(name, (box.x, y), 20, colour="muted", room=box.width - used - 12)

    def _standing(self) -> str:
        if self._place == 1:
            return tr("Your best run")
        return tr("Number {place} among your best runs", place=self._place) if self._place else ""

    def _figures(self) -> list[tuple[str, str]]:
        run = self._run
        tallies = [visit.tally for visit in run.visits if visit.tally]
        oil = tr_count("{count} measure", "{count} measures", run.oil)
        if run.phase is Phase.WON:
            oil = tr("{oil}, for {points} points", oil=run.oil, points=number(POINTS_FOR_OIL_LEFT * run.oil))
        return [
            (tr("Rung"), tr(RUNGS[run.rung].name)),
            (tr("Tables cleared"), str(len(tallies))),
            (tr("At par or better"), str(sum(each.over_par <= 0 for each in tallies))),
            (tr("Best table"), number(max((each.score for each in tallies), default=0))),
            (tr("Oil left"), oil),
        ]

    def _copy(self) -> None:
        copied = clipboard.copy(self._run.code)
        self.app.toasts.say(tr("Copied") if copied else tr("The clipboard cannot be used here"))

    def _again(self, seed: int | None) -> None:
        self.back()
        if self._start:
            self._start(seed, self._run.rung)
