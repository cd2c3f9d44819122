"""The Descent's front page: the ways into a run, the ladder, and the high scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.language import number, tr
from game.descent.ladder import RUNGS
from game.descent.records import Record
from game.descent.seeds import read_seed
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.descent_poster import poster
from game.ui.screens.common.entry import LETTERS, TextDialog
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent.launch import DescentLauncher
from game.ui.screens.descent.signs import draw_sprite
from game.ui.screens.descent.words import how_to_play

SCORES_WIDTH, SCORES_HEIGHT, LADDER_HEIGHT, BUTTONS_HEIGHT = 360, 440, 128, 112


@dataclass(eq=False)
class RungButton(Widget):
    """One rung of the ladder. Its flame is smaller than that of the one before."""

    role: ClassVar[str] = "choice"

    rung: int
    locked: bool
    chosen: bool
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return tr("Locked") if self.locked else tr("Chosen") if self.chosen else ""

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "button" if self.chosen else "tile", focused)
        if self.locked:
            pen.icon("lock", (box.centerx, box.y + 30), 26, "muted")
        else:
            height = 44 - 5 * self.rung
            flame = sprites_of(pen.art.theme).picture("flame", (pen.px(height * 0.75), pen.px(height)))
            pen.image(flame, (box.centerx, box.y + 50 - height / 2))
        colour = "accent" if self.chosen else "muted" if self.locked else "text"
        pen.text(self.label, (box.centerx, box.y + 66), 17, "bold", colour, CENTRE, box.width - 10)
        if self.chosen:
            pen.plate(FRect(box.x + 16, box.bottom - 10, box.width - 32, 3), "accent", 1.5)


class FrontPage(Page):
    """A new run starts on the chosen rung of the ladder."""

    fills_window = True

    def __init__(self, app: Shell, launcher: DescentLauncher) -> None:
        super().__init__(app)
        self.title, self._launcher, self._store = tr("The Descent"), launcher, launcher.store
        self._rung = self._store.run.rung if self._store.run else self._store.open_rung()
        self._poster = self._ladder = self._scores = FRect()
        self._records: list[Record] = []

    def shown(self) -> None:
        self._launcher.refresh()
        self._records, self.focus = self._store.high_scores(), 0
        self._rung = min(self._rung, self._store.open_rung())
        super().shown()

    def build(self) -> list[Widget]:
        main, self._scores = cut(self.body, SCORES_HEIGHT if self.upright else SCORES_WIDTH, self.upright, 20)
        main, self._ladder = cut(main, LADDER_HEIGHT, True, 14)
        self._poster, buttons = cut(main, BUTTONS_HEIGHT, True, 14)
        first, second = grid(buttons, 1, 2, 10)
        others = [
            Option(tr("Enter a seed code"), self._ask_code, "code"),
            Option(tr("How to play"), self._explain, "rules"),
        ]
        if self._launcher.own_floors():
            others.append(Option(tr("Your own floors"), self._launcher.choose_floor, "floors"))
        opened, rungs = (
            self._store.open_rung(),
            split(FRect(self._ladder.topleft, (main.width, 92)), len(RUNGS)),
        )
        return [
            *self._starts(first),
            *(
                Button(box, *each[:2], id=each.id)
                for box, each in zip(split(second, len(others), 10), others, strict=True)
            ),
            *(self._rung_button(box, rung, rung > opened) for rung, box in enumerate(rungs)),
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.panel(self._poster, "tile")
        pen.image(
            poster(sprites_of(pen.art.theme), pen.size(self._poster.inflate(-10, -10))), self._poster.center
        )
        about = self.focused.about if isinstance(self.focused, RungButton) else tr(RUNGS[self._rung].sentence)
        pen.text(
            about, (self._ladder.centerx, self._ladder.bottom - 14), 19, align=CENTRE, room=self._ladder.width
        )
        self._draw_scores(pen, self._scores)

    def _starts(self, row: FRect) -> list[Widget]:
        run, start = self._store.run, lambda: self._launcher.start(None, self._rung)
        if run is None:
            return [Button(row, tr("New run"), start, primary=True, id="new")]
        left, right = split(row, 2, 10)
        state = tr("Floor {floor}, oil {oil}", floor=run.room.floor, oil=run.oil)
        label = tr("See how it ended") if run.over else tr("Continue")
        return [
            Button(left, label, self._launcher.resume, state, primary=True, id="continue"),
            Button(right, tr("New run"), start, id="new"),
        ]

    def _rung_button(self, box: FRect, rung: int, locked: bool) -> Widget:
        name, about = map(tr, RUNGS[rung])
        if locked:
            about = tr("Win by {rung} to open this. {burden}", rung=tr(RUNGS[rung - 1].name), burden=about)
        choose = partial(self.app.sound, "refuse") if locked else partial(self._choose, rung)
        return RungButton(box, name, rung, locked, rung == self._rung, choose, id=f"rung-{rung}", about=about)

    def _choose(self, rung: int) -> None:
        self._rung = rung
        self.rebuild()

    def _explain(self) -> None:
        self.app.push(
            Dialog(self.app, tr("How to play"), how_to_play(), [Option(tr("Back"), lambda: None, "back")])
        )

    def _ask_code(self) -> None:
        def accept(code: str) -> Callable[[], None]:
            return partial(self._launcher.open_seed, *read_seed(code))

        text = tr("A seed code gives everyone the same maze and the same tables.")
        self.app.push(TextDialog(self.app, tr("Enter a seed code"), text, LETTERS, accept))

    def _draw_scores(self, pen: Pen, panel: FRect) -> None:
        pen.panel(panel, "tile")
        box = panel.inflate(-36, -24)
        pen.text(tr("High scores"), (box.centerx, box.y + 20), 24, "display", "accent", CENTRE, box.width)
        if not self._records:
            draw_sprite(pen, "lamp", (box.centerx, box.centery - 50), 110)
            words = FRect(box.x, box.centery + 20, box.width, 90)
            pen.paragraph(
                tr("Your ten best runs will be kept here."),
                words,
                20,
                "muted",
                CENTRE,
            )
        step = min(56, (box.height - 48) / 10)
        for row, record in enumerate(self._records):
            y, colour = box.y + 48 + step * (row + 0.5), "accent" if record.won else "text"
            if row % 2 == 0:
                pen.plate(FRect(box.x - 6, y - step / 2, box.width + 12, step), "text", 6, 12)
            pen.text(str(row + 1), (box.x + 22, y), 18, "bold", "muted", RIGHT)
            pen.text(number(record.score), (box.x + 36, y), 22, "bold", colour, room=100)
            end = tr("Won") if record.won else tr("Floor {floor}", floor=record.floor)
            outcome = tr("{end} · {rung}", end=end, rung=tr(RUNGS[record.rung].name))
            pen.text(outcome, (box.right, y), 17, colour="muted", align=RIGHT, room=box.width - 140)
