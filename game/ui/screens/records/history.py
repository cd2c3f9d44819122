"""Past games, newest first. Choosing one opens its review."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.language import number, tr, tr_count, tr_name
from game.content.puzzles.puzzle_file import TEACHING, series_of
from game.content.wording import stored_date_text
from game.engine.errors import UserError
from game.player.records.history import History, PastGame
from game.player.records.results import UNKNOWN, Result
from game.ui import routes
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate

PAGE = 100
"""Only one page's rows exist at a time, so that a long history costs no more to draw than a short one."""
GAP = 6


@dataclass(eq=False)
class _Row(Widget):
    """One game, on two lines."""

    role: ClassVar[str] = "listitem"

    result: Result
    name: str
    on_press: Callable[[], object]

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, result = self.rect, self.result
        draw_plate(pen, box, "tile", focused)
        upper, lower = (box.centery + side * pen.line_height(19) / 2 for side in (-1, 1))
        prize = (box.left + 54, box.centery)
        if result.puzzle and result.won:
            pen.image(medal_picture(result.medal, pen.px(42)), prize)
        else:
            pen.stars(result.stars, prize, 22)
        left, right = box.left + 106, box.right - 22
        used = pen.text(_ending(result), (right, upper), 19, "bold", "good" if result.won else "muted", RIGHT)
        pen.text(self.name, (left, upper), 21, "bold", room=right - left - used - 16)
        used = pen.text(_builds(result), (right, lower), 17, colour="muted", align=RIGHT)
        when = " · ".join((_mode(result), stored_date_text(result.day)))
        pen.text(when, (left, lower), 17, colour="muted", room=right - left - used - 16)


class HistoryPage(Page):
    """Of one game, or of all."""

    fills_window = True

    def __init__(self, app: Shell, history: History, game_id: str | None) -> None:
        super().__init__(app)
        self._games, self._first = history.games(game_id, 0, 1000), 0
        self.title = tr("Past games")
        if game_id and self._games:
            self.title = tr("Past games of {game}", game=self._name(self._games[0]))

    @property
    def prompts(self) -> list[Prompt]:
        pages = [(Action.PREVIOUS, tr("Newer")), (Action.NEXT, tr("Older"))] if self._paged else []
        return [*super().prompts, *pages]

    def build(self) -> list[Widget]:
        body, height = self.body, 2 * self.pen.line_height(19) + 20
        self.view = FRect(body.x - 10, body.y, body.width + 14, body.height - 58 * self._paged)
        widgets: list[Widget] = []
        for place, past in enumerate(self._games[self._first : self._first + PAGE]):
            box = FRect(body.x, body.y + 10 + place * (height + GAP), body.width, height)
            name, result = self._name(past), past.result
            review = partial(self._review, past)
            widgets.append(_Row(box, _spoken(name, result), result, name, review, scrolls=True, id=result.id))
        self.content_bottom = widgets[-1].rect.bottom + 10 if widgets else 0
        for step, name, label, x in (
            (-1, "newer", tr("Newer"), body.left),
            (1, "older", tr("Older"), body.right - 180),
        ):
            if self._has_page(step):
                box = FRect(x, body.bottom - 48, 180, 48)
                widgets.append(Button(box, label, partial(self._turn, step), id=name))
        return [*widgets, self.back_button()]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES and self._paged:
            self._turn(CYCLES[intent])
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        body, count = self.body, len(self._games)
        if not count:
            words = tr("Each game that you win or give up from now on is kept here, to be reviewed.")
            pen.paragraph(words, FRect(body.x + 60, body.centery - 60, body.width - 120, 0), 22, align=CENTRE)
        elif self._paged:
            first, last = self._first + 1, min(count, self._first + PAGE)
            words = tr(
                "{first} to {last} of {all}", first=number(first), last=number(last), all=number(count)
            )
            pen.text(words, (body.centerx, body.bottom - 24), 19, align=CENTRE, room=body.width - 380)

    @property
    def _paged(self) -> bool:
        return len(self._games) > PAGE

    def _has_page(self, step: int) -> bool:
        return 0 <= self._first + step * PAGE < len(self._games)

    def _turn(self, step: int) -> None:
        if self._has_page(step):
            self._first, self.scroll = self._first + step * PAGE, 0
            self.shown()
            self.focus_on(0)

    def _review(self, past: PastGame) -> None:
        if past.result.moves:
            self.app.open(routes.PAST_GAME, past)
        else:
            self.app.toasts.say(tr("That game was given up at its start, so it has no move to review."))

    def _name(self, past: PastGame) -> str:
        """As it was saved, so that no level need be loaded, or even be there still."""
        try:
            return tr_name(past.summary.name)
        except UserError:
            return past.result.game


def _mode(result: Result) -> str:
    if result.puzzle and result.daily:
        return tr("Daily puzzle")
    if result.puzzle:
        number = result.puzzle.rpartition("-")[2].lstrip("0")
        teaching = series_of(result.puzzle) == TEACHING
        return tr("First steps {number}", number=number) if teaching else tr("Puzzle {number}", number=number)
    if result.arcade:
        return tr("Time attack")
    return tr("Daily deal") if result.daily else tr("Deal {number}", number=result.deal)


def _ending(result: Result) -> str:
    if not result.won:
        return tr("Not won")
    if result.puzzle:
        return tr("Solved with help") if result.helped else tr("Solved")
    return tr("Won with help") if result.helped else tr("Won")


def _builds(result: Result) -> str:
    if result.par == UNKNOWN:
        return tr_count("{count} build", "{count} builds", result.builds)
    return tr_count("{count} build, par {par}", "{count} builds, par {par}", result.builds, par=result.par)


def _spoken(name: str, result: Result) -> str:
    stars = tr_count("{count} star", "{count} stars", result.stars)
    prize = tr(MEDAL_NAMES[result.medal]) if result.puzzle and result.won else stars
    return " · ".join(
        (name, _mode(result), stored_date_text(result.day), _ending(result), _builds(result), prize)
    )
