"""How a Sprint went: its score and story, each miss, and the way to another."""

import math
from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.content.language import tr
from game.player.profile import Profile
from game.sprint.records import SprintResult
from game.sprint.store import SprintStore
from game.sprint.story import MISSED
from game.sprint.tables import table_of_code
from game.sprint.words import form_name, share_text
from game.ui import routes
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.common.sharing import copy_result
from game.ui.screens.sprint import scores, summary
from game.ui.screens.sprint.miss_tile import MissTile
from game.ui.screens.sprint.misses import MissesScene
from game.ui.table.effects import Effects

COUNT_SECONDS, COUNT_TICKS = 0.9, 12
BUTTON_HEIGHT, MISSES_HEADING, TILE_HEIGHT, TILE_WIDTH = 58, 40, 176, 175
LARGEST_TILE = 1.5
"""Against the usual size."""


class SprintResultPage(Page):
    """One that has `just_ended` counts its score up. `again` starts another Sprint like it."""

    def __init__(
        self,
        app: Shell,
        profile: Profile,
        store: SprintStore,
        result: SprintResult,
        again: Callable[[SprintResult], None],
        just_ended: bool = False,
    ) -> None:
        super().__init__(app)
        self.result, self._profile, self._store, self._again = result, profile, store, again
        self._age = 0.0 if just_ended and not app.settings.reduced_motion else COUNT_SECONDS
        self._ticks, self._to_announce = 0, just_ended
        self._solved: set[int] = set()
        self._sparks, self._thumbnails = Effects(), Thumbnails()
        numbers = [index + 1 for index, letter in enumerate(result.story) if letter == MISSED]
        codes = zip(numbers, result.misses, strict=False)
        self._misses = {each: table_of_code(code, store.level, each - 1) for each, code in codes}

    @property
    def animating(self) -> bool:
        counting = self._age < COUNT_SECONDS
        return super().animating or counting or self._sparks.active or self._thumbnails.behind

    def hidden(self) -> None:
        self._thumbnails.release()

    def handle(self, intent: Intent) -> None:
        if intent in (Action.NEW_DEAL, Action.RESTART):
            self._start_again()
        else:
            super().handle(intent)

    def build(self) -> list[Widget]:
        result, totals = self.result, self._store.totals
        self.title = tr("Daily Sprint") if result.daily else form_name(result.timed)
        self._scores = totals.high_scores[result.timed]
        main, self._panel = scores.make_room(self.body, self._scores, self.upright)
        top, rest = cut(main, main.height - summary.HEIGHT - 12, True, 12)
        self._summary = summary.Summary(result, totals, top)
        row, self._below = cut(rest, rest.height - BUTTON_HEIGHT - 6, True, 6)
        ways = self._ways()
        return [
            *(
                IconButton(box, label, action, primary=name == ways[0][0], icon=icon, id=name)
                for box, (name, icon, label, action) in zip(split(row, len(ways), 10), ways, strict=True)
            ),
            *self._miss_tiles(),
            *scores.score_rows(self._panel, self._scores, self._show_other, self._summary.place),
            self.back_button(),
        ]

    def update(self, seconds: float, on_top: bool) -> None:
        app = self.app
        self._age += seconds
        self._sparks.advance(seconds, self.pen.scale)
        if self._age < COUNT_SECONDS:
            if (ticks := min(COUNT_TICKS, round(self.result.cleared * self._share))) > self._ticks:
                self._ticks = ticks
                app.sound("count")
            return
        self._thumbnails.update(self.pen)
        if self._to_announce and on_top:
            self._to_announce = False
            if self._summary.place == 1 or self._summary.medal:
                app.sound("medal")
                app.rumble(0.6, 160)
                if not app.settings.reduced_motion:
                    at = self.pen.pixels(self._summary.score_centre)
                    self._sparks.burst(at, [app.art.colour("accent"), app.art.colour("text")], 70, 620)
            app.open(routes.ANNOUNCE)

    def reader_lines(self, painted: list[str]) -> list[str]:
        return [line for line in (self.title, *self._summary.lines(), self._misses_heading()) if line]

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self._sparks.draw(pen)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        self._summary.draw(pen, self._share)
        at = (self._below.x + 4, self._below.y + MISSES_HEADING / 2)
        pen.text(self._misses_heading(), at, 19, "bold", "muted", room=self._below.width)
        scores.draw_score_panel(pen, self._panel, self._scores)

    @property
    def _share(self) -> float:
        return ease_out(min(1, self._age / COUNT_SECONDS), 2)

    def _misses_heading(self) -> str:
        return tr("Choose a miss to try it again") if self._misses else tr("No misses")

    def _ways(self) -> list[tuple[str, str, str, Callable[[], object]]]:
        again = ("again", "restart", tr("Go again"), self._start_again)
        if not self.result.daily:
            return [again, ("share", "copy", tr("Share"), self._copy)]
        day = date.fromisoformat(self.result.daily)
        return [
            ("next", "next", tr("Next task"), partial(self.app.replace, self, routes.DAILY_NEXT, day)),
            ("share", "copy", tr("Share"), partial(self.app.open, routes.DAILY_SHARE, day)),
            again,
        ]

    def _miss_tiles(self) -> list[Widget]:
        below = self._below
        # The view is a little larger than the tiles, to leave room for a focused one's glow.
        self.view = FRect(below.x, below.y + MISSES_HEADING, below.width - 8, below.height - MISSES_HEADING)
        self.view.inflate_ip(20, 12)
        # A few misses share the room between them, and many scroll.
        growth = min(
            LARGEST_TILE,
            (below.height - MISSES_HEADING) / TILE_HEIGHT,
            below.width / TILE_WIDTH / max(1, len(self._misses)),
        )
        across = int(below.width / TILE_WIDTH / max(1, growth) + 0.01)
        down = math.ceil(len(self._misses) / across) or 1
        room = FRect(
            below.x, below.y + MISSES_HEADING, below.width, (TILE_HEIGHT * max(1, growth) + 8) * down - 8
        )
        self.content_bottom = room.bottom
        return [
            MissTile(
                box,
                tr("Table {number}", number=each),
                table,
                self._thumbnails,
                each in self._solved,
                partial(self._try_again, each),
                scrolls=True,
                id=f"miss-{each}",
            )
            for box, (each, table) in zip(grid(room, across, down), self._misses.items(), strict=False)
        ]

    def _try_again(self, first: int) -> None:
        others = [each for each in self._misses if each > first and each not in self._solved]
        tables = {each: self._misses[each] for each in (first, *others)}
        self.app.push(MissesScene(self.app, self._profile, tables, self._solved.add))

    def _show_other(self, result: SprintResult) -> None:
        with self.app.toasts.reporting():
            page = SprintResultPage(self.app, self._profile, self._store, result, self._again)
            self.app.leave(self)
            self.app.push(page)

    def _start_again(self) -> None:
        self.app.leave(self)
        self._again(self.result)

    def _copy(self) -> None:
        copy_result(self.app, share_text(self.result))
