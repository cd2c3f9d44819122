"""The Sprint's front page: its two forms, its rules and the high scores."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import FRect

from game.content.language import number, tr, tr_count
from game.content.wording import clock, date_text
from game.sprint.records import MEDAL_TABLES
from game.sprint.run import BONUSES, MISS_SECONDS, SECONDS
from game.sprint.seeds import read_seed
from game.sprint.words import tables_cleared
from game.ui.draw.boxes import cut, split
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.badges import draw_flame
from game.ui.screens.common.entry import LETTERS, TextDialog
from game.ui.screens.sprint import scores
from game.ui.screens.sprint.flights import seconds_text
from game.ui.screens.sprint.launch import SprintLauncher

RULES_HEIGHT, BUTTON_HEIGHT = 196, 52


@dataclass(eq=False)
class FormCard(Widget):
    """Starts a timed or an untimed Sprint. `about` gives its rules."""

    timed: bool
    news: str
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return self.news

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        x, top, room = box.centerx, box.centery - 150, box.width - 40
        if self.timed:
            pen.text(clock(SECONDS), (x, top + 66), 88 / pen.text_scale, "bold", "accent", CENTRE, room)
        else:
            pen.icon("spiral", (x, top + 62), 88, "accent")
        pen.text(self.label, (x, top + 138), 32, "display", "accent", CENTRE, room)
        pen.paragraph(self.about, FRect(box.x + 20, top + 166, room, 84), 20, align=CENTRE)
        pen.text(self.news, (x, top + 272), 20, "bold", "good", CENTRE, room)


class FrontPage(Page):
    """With a `day` it starts that date's Sprint. The high scores follow the form that has the focus."""

    def __init__(self, app: Shell, launcher: SprintLauncher, day: date | None = None) -> None:
        super().__init__(app)
        self._launcher, self._store, self._day = launcher, launcher.store, day
        self.title = tr("Daily Sprint, {date}", date=date_text(day)) if day else tr("Sprint")
        self._timed = True

    def shown(self) -> None:
        self._store.refresh()
        self._waiting, focused = self._store.waiting(self._day), self.focused.id if self.widgets else "timed"
        if focused in ("timed", "untimed"):
            self._timed = self._store.prefers_timed
            focused = "timed" if self._timed else "untimed"
        super().shown()
        self.put_focus(focused)

    def update(self, seconds: float, on_top: bool) -> None:
        if isinstance(card := self.focused, FormCard) and card.timed != self._timed:
            self._timed = card.timed
            super().shown()

    def build(self) -> list[Widget]:
        length = scores.UPRIGHT_HEIGHT if self.upright else scores.WIDTH
        main, self._panel = cut(self.body, length, self.upright, 18)
        main, row = cut(main, BUTTON_HEIGHT, True, 12)
        cards, self._rules = cut(main, RULES_HEIGHT, True, 12)
        self._scores, self._row = self._store.totals.high_scores[self._timed], row
        return [
            *(self._card(box, timed) for box, timed in zip(split(cards, 2, 12), (True, False), strict=True)),
            *(() if self._day else self._buttons(row)),
            *scores.score_rows(self._panel, self._scores, self._launcher.show),
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        self._draw_rules(pen, self._rules)
        if self._day:
            for box, (medal, count) in zip(split(self._row, 3), MEDAL_TABLES.items(), strict=True):
                pen.image(medal_picture(medal, pen.px(42)), (box.x + 50, box.centery))
                pen.text(tables_cleared(count), (box.x + 82, box.centery), 20, "bold", room=box.width - 84)
        scores.draw_score_panel(pen, self._panel, self._timed, not self._scores)

    def _card(self, box: FRect, timed: bool) -> FormCard:
        best, waiting = self._store.totals.best(timed), None if timed else self._waiting
        news = tr("Best: {score}", score=number(best)) if best else ""
        if waiting:
            news = tr("Continue at table {number}", number=len(waiting.story) + 1)
        about = tr("One skip, no clock. The first miss ends it.")
        if timed:
            about = tr_count(
                "Clear all you can. A miss costs {count} second.",
                "Clear all you can. A miss costs {count} seconds.",
                MISS_SECONDS,
            )
        start = partial(self._start, timed, waiting.seed if waiting else None)
        label, name = (tr("Timed"), "timed") if timed else (tr("Untimed"), "untimed")
        return FormCard(box, label, timed, news, start, id=name, about=about)

    def _buttons(self, row: FRect) -> list[Widget]:
        last = self._store.log.entries[-1:]
        boxes = split(row, 1 + len(last), 12)
        return [
            IconButton(boxes[0], tr("Enter a seed code"), self._ask_code, icon="number", id="code"),
            *(
                IconButton(
                    boxes[1], tr("Last Sprint"), partial(self._launcher.show, each), icon="review", id="last"
                )
                for each in last
            ),
        ]

    def _draw_rules(self, pen: Pen, panel: FRect) -> None:
        pen.panel(panel, "tile")
        box = panel.inflate(-40, -24)
        words = tr(
            "Small tables come one after another. Send every card home in par builds: "
            "a build that spoils par is a miss. Right builds in a row make a combo."
        )
        pen.paragraph(words, FRect(box.x, box.y, box.width, 84), 20, align=CENTRE)
        cells = split(FRect(box.x, box.bottom - 76, box.width, 76), len(BONUSES))
        for heat, (cell, (combo, seconds)) in enumerate(zip(cells, BONUSES.items(), strict=True)):
            pen.plate(cell, "text", 8, 12)
            draw_flame(pen, (cell.x + 34, cell.centery), 28 + 8 * heat, lit=True)
            bonus = seconds_text(seconds) if self._timed else ""
            x, room = cell.x + 66, cell.width - 70
            pen.text(tr("Combo {combo}", combo=combo), (x, cell.centery - 14 * bool(bonus)), 18, room=room)
            pen.text(bonus, (x, cell.centery + 14), 24, "bold", "good", room=room)

    def _start(self, timed: bool, seed: int | None) -> None:
        if self._day:
            self.app.leave(self)
        self._launcher.start(timed, seed, self._day)

    def _ask_code(self) -> None:
        def accept(code: str) -> Callable[[], None]:
            seed, timed = read_seed(code)
            return partial(self._launcher.start, timed, seed)

        text = tr("A seed code gives everyone the same tables.")
        self.app.push(TextDialog(self.app, tr("Enter a seed code"), text, LETTERS, accept))
