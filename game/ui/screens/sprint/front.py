"""The Sprint's front page: its two forms, its rules and the high scores."""

from datetime import date
from functools import partial

from pygame import FRect

from game.content.language import msg, number, tr, tr_count
from game.content.wording import date_text
from game.sprint.records import MEDAL_TABLES
from game.sprint.run import BONUSES, MISS_SECONDS
from game.sprint.seeds import SEED_NAMES
from game.sprint.tables import FIRST_GAME
from game.sprint.words import tables_cleared
from game.ui import routes
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.speech import labelled
from game.ui.kit.widgets import Widget
from game.ui.screens.common.badges import draw_flame
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.sprint import scores
from game.ui.screens.sprint.flights import seconds_text
from game.ui.screens.sprint.form_card import FormCard
from game.ui.screens.sprint.launch import SprintLauncher

RULES_HEIGHT, BUTTON_HEIGHT = 168, 52
RULES = msg(
    "Small tables come one after another. Send every card home in par builds: "
    "a build that spoils par is a miss. Right builds in a row make a combo."
)
FANS = {
    True: ("open-omiya", "the-menagerie-ii", "open-punjabi", "festivities-ii", FIRST_GAME),
    False: ("titania", "open-sanskrit", "open-bamberger"),
}
"""The games whose cards each form shows."""


class FrontPage(Page):
    """With a `day` it starts that date's Sprint. The high scores follow the form that has the focus."""

    def __init__(self, app: Shell, launcher: SprintLauncher, day: date | None = None) -> None:
        super().__init__(app)
        self._launcher, self._store, self._day = launcher, launcher.store, day
        self.title = tr("Daily Sprint, {date}", date=date_text(day)) if day else tr("Sprint")
        self._timed, self._thumbnails = True, Thumbnails()

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    def hidden(self) -> None:
        self._thumbnails.release()

    def shown(self) -> None:
        self._store.refresh()
        self._waiting, focused = self._store.waiting(self._day), self.focused.id if self.widgets else "timed"
        if focused in ("timed", "untimed"):
            self._timed = self._store.prefers_timed
            focused = "timed" if self._timed else "untimed"
        super().shown()
        self.put_focus(focused)

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)
        if isinstance(card := self.focused, FormCard) and card.timed != self._timed:
            self._timed = card.timed
            super().shown()

    def build(self) -> list[Widget]:
        lists = self._store.totals.high_scores
        self._scores = lists[self._timed] or lists[not self._timed]
        main, self._panel = scores.make_room(self.body, self._scores, self.upright)
        main, self._row = cut(main, BUTTON_HEIGHT, True, 12)
        cards, self._rules = cut(main, RULES_HEIGHT, True, 12)
        boxes = grid(cards, 1, 2, 12) if cards.height > cards.width else split(cards, 2, 12)
        return [
            *(self._card(box, timed) for box, timed in zip(boxes, (True, False), strict=True)),
            *(() if self._day else self._buttons(self._row)),
            *scores.score_rows(self._panel, self._scores, self._launcher.show),
            self.back_button(),
        ]

    def reader_lines(self, painted: list[str]) -> list[str]:
        bonuses = (
            labelled(tr("Combo {combo}", combo=at), seconds_text(gain)) for at, gain in BONUSES.items()
        )
        medals = (
            labelled(tr(MEDAL_NAMES[each]), tables_cleared(count)) for each, count in MEDAL_TABLES.items()
        )
        return [self.title, tr(RULES), *(bonuses if self._timed else ()), *(medals if self._day else ())]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        self._draw_rules(pen, self._rules)
        if self._day:
            for box, (medal, count) in zip(split(self._row, 3), MEDAL_TABLES.items(), strict=True):
                pen.image(medal_picture(medal, pen.px(42)), (box.x + 50, box.centery))
                pen.text(tables_cleared(count), (box.x + 82, box.centery), 20, "bold", room=box.width - 84)
        scores.draw_score_panel(pen, self._panel, self._scores)

    def _card(self, box: FRect, timed: bool) -> FormCard:
        best, waiting = self._store.totals.best(timed), None if timed else self._waiting
        news = tr("Best: {score}", score=number(best)) if best else ""
        if waiting:
            news = tr("Continue at table {number}", number=len(waiting.story) + 1)
        about = tr("No clock and one skip. The first miss ends it.")
        if timed:
            about = tr_count(
                "Clear all you can. A miss costs {count} second.",
                "Clear all you can. A miss costs {count} seconds.",
                MISS_SECONDS,
            )
        start = partial(self._start, timed, waiting.seed if waiting else None)
        label, name = (tr("Timed"), "timed") if timed else (tr("Untimed"), "untimed")
        decks = [self._store.level(game).deck for game in FANS[timed]]
        return FormCard(box, label, timed, news, decks, self._thumbnails, start, id=name, about=about)

    def _buttons(self, row: FRect) -> list[Widget]:
        last = self._store.log.entries[-1:]
        boxes = split(row, 1 + len(last), 12)
        ask = partial(self.app.open, routes.ENTER_GAME_CODE, SEED_NAMES[0], lambda: None)
        return [
            IconButton(
                boxes[0],
                tr("Enter a code"),
                ask,
                icon="number",
                id="code",
            ),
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
        pen.paragraph(tr(RULES), FRect(box.x, box.y, box.width, 80), 20, align=CENTRE)
        cells = split(FRect(box.x, box.bottom - 62, box.width, 62), len(BONUSES))
        for heat, (cell, (combo, seconds)) in enumerate(zip(cells, BONUSES.items(), strict=True)):
            pen.plate(cell, "text", 8, 12)
            draw_flame(pen, (cell.x + 27, cell.centery), 26 + 7 * heat, lit=True)
            bonus = seconds_text(seconds) if self._timed else ""
            x, room = cell.x + 52, cell.width - 54
            pen.text(tr("Combo {combo}", combo=combo), (x, cell.centery - 13 * bool(bonus)), 18, room=room)
            pen.text(bonus, (x, cell.centery + 13), 22, "bold", "good", room=room)

    def _start(self, timed: bool, seed: int | None) -> None:
        if self._day:
            self.app.leave(self)
        self._launcher.start(timed, seed, self._day)
