"""Past games, newest first. Choosing one opens its review."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import number, tr, tr_count
from game.content.wording import stored_date_text
from game.player.modes.classic import deal_name
from game.player.records.history import History, PastGame
from game.player.records.results import UNKNOWN, Result
from game.ui import routes
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.records.game_names import GameNames
from game.ui.screens.records.tabbed_page import TabbedPage

PAGE = 20
"""Only one page is read, so that a long history costs no more to show than a short one."""
GAP = 6


@dataclass(eq=False)
class _Row(Widget):
    """One game, on two lines."""

    role: ClassVar[str] = "listitem"

    result: Result
    names: GameNames
    on_press: Callable[[], object]
    turn_page: Callable[[int], bool]

    @property
    def name(self) -> str:
        """Asked only of the rows that are seen, since it may load a level."""
        return self.names[self.result.game]

    @property
    def value(self) -> str:
        result = self.result
        medal = tr(MEDAL_NAMES[result.medal]) if result.won else ""
        return " · ".join(
            filter(None, (self.name, _mode(result), stored_date_text(result.day), _builds(result), medal))
        )

    def activate(self) -> None:
        self.on_press()

    def adjust(self, step: int) -> bool:
        return self.turn_page(step)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, result = self.rect, self.result
        draw_plate(pen, box, "tile", focused)
        upper, lower = (box.centery + side * pen.line_height(19) / 2 for side in (-1, 1))
        prize = (box.left + 40, box.centery)
        if result.won:
            pen.image(medal_picture(result.medal, pen.px(42)), prize)
        else:
            pen.icon("cross", prize, 22, "muted")
        left, right = box.left + 76, box.right - 22
        used = pen.text(self.label, (right, upper), 19, "bold", "good" if result.won else "muted", RIGHT)
        pen.text(self.name, (left, upper), 21, "bold", room=right - left - used - 16)
        used = pen.text(_builds(result), (right, lower), 17, colour="muted", align=RIGHT)
        when = " · ".join((_mode(result), stored_date_text(result.day)))
        pen.text(when, (left, lower), 17, colour="muted", room=right - left - used - 16)


class HistoryPage(TabbedPage):
    """Of one game, or of all. Left and right turn the page."""

    def __init__(self, app: Shell, catalog: Catalog, history: History, game_id: str | None) -> None:
        super().__init__(app, "history", game_id)
        self._history, self._names, self._first = history, GameNames(catalog), 0

    def build(self) -> list[Widget]:
        body, height = self.body, 2 * self.pen.line_height(19) + 20
        self.view = FRect(body.x - 10, body.y, body.width + 14, body.height - 58 * (self._count > PAGE))
        widgets: list[Widget] = []
        for place, past in enumerate(self._history.games(self.game_id, self._first, PAGE)):
            box = FRect(body.x, body.y + 10 + place * (height + GAP), body.width, height)
            result, review = past.result, partial(self._review, past)
            widgets.append(
                _Row(
                    box, _ending(result), result, self._names, review, self._turn, scrolls=True, id=result.id
                )
            )
        self.content_bottom = widgets[-1].rect.bottom + 10 if widgets else 0
        for step, name, label, x in (
            (-1, "newer", tr("Newer"), body.left),
            (1, "older", tr("Older"), body.right - 180),
        ):
            if self._has_page(step):
                box = FRect(x, body.bottom - 48, 180, 48)
                widgets.append(Button(box, label, partial(self._turn, step), id=name))
        return self.with_tabs(widgets)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        body, count = self.body, self._count
        if not count:
            words = tr("Each game that you win or give up from now on is kept here, to be reviewed.")
            pen.paragraph(words, FRect(body.x + 60, body.centery - 60, body.width - 120, 0), 22, align=CENTRE)
        elif count > PAGE:
            first, last = self._first + 1, min(count, self._first + PAGE)
            words = tr(
                "{first} to {last} of {all}", first=number(first), last=number(last), all=number(count)
            )
            pen.text(words, (body.centerx, body.bottom - 24), 19, align=CENTRE, room=body.width - 380)

    @property
    def _count(self) -> int:
        return self._history.count(self.game_id)

    def _has_page(self, step: int) -> bool:
        return 0 <= self._first + step * PAGE < self._count

    def _turn(self, step: int) -> bool:
        if not self._has_page(step):
            return False
        self._first, self.scroll = self._first + step * PAGE, 0
        self.shown()
        self.focus_on(next(index for index, each in enumerate(self.widgets) if each.scrolls))
        return True

    def _review(self, past: PastGame) -> None:
        if past.result.moves:
            self.app.open(routes.PAST_GAME, past)
        else:
            self.app.toasts.say(tr("That game was given up at its start, so it has no move to review."))


def _mode(result: Result) -> str:
    if result.puzzle:
        return tr("Daily puzzle") if result.daily else tr("Puzzle")
    if result.arcade:
        return tr("Time attack")
    return tr("Daily deal") if result.daily else deal_name(result.deal)


def _ending(result: Result) -> str:
    if not result.won:
        return tr("Not won")
    if result.puzzle:
        return tr("Solved with help") if result.helped else tr("Solved")
    return tr("Won with help") if result.helped else tr("Won")


def _builds(result: Result) -> str:
    if result.builds == UNKNOWN:
        return ""
    # A result with no time is from before it was noted whether a deal's par was proved.
    if result.par == UNKNOWN or not (result.at or result.puzzle):
        return tr_count("{count} build", "{count} builds", result.builds)
    if not result.proved:
        return tr_count(
            "{count} build, record {par}", "{count} builds, record {par}", result.builds, par=result.par
        )
    return tr_count("{count} build, par {par}", "{count} builds, par {par}", result.builds, par=result.par)
