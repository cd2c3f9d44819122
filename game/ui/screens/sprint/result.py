"""How a Sprint went: its score and story, each miss, and the way to another."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.content.language import number, tr, tr_count
from game.player.profile import Profile
from game.sprint.records import SprintResult
from game.sprint.seeds import seed_code
from game.sprint.store import SprintStore
from game.sprint.story import MISSED
from game.sprint.tables import table_of_code
from game.sprint.words import form_name, share_text
from game.ui import routes
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.easing import ease_out
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.common.sharing import copy_result
from game.ui.screens.sprint import scores
from game.ui.screens.sprint.miss_tile import MissTile
from game.ui.screens.sprint.misses import MissesScene
from game.ui.screens.sprint.signs import draw_square
from game.ui.table.effects import Effects

COUNT_SECONDS, COUNT_TICKS = 0.9, 12
SUMMARY_HEIGHT, BUTTON_HEIGHT, MISSES_HEADING, TILE_HEIGHT, TILE_WIDTH = 290, 58, 40, 150, 140
STORY_HEIGHT, LARGEST_SQUARE = 70, 30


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
        self._place, self._scores = totals.place(result), totals.high_scores[result.timed]
        length = scores.UPRIGHT_HEIGHT if self.upright else scores.WIDTH
        main, self._panel = cut(self.body, length, self.upright, 18)
        self._summary, rest = cut(main, main.height - SUMMARY_HEIGHT - 12, True, 12)
        row, self._below = cut(rest, rest.height - BUTTON_HEIGHT - 6, True, 6)
        ways = self._ways()
        return [
            *(
                IconButton(box, label, action, primary=name == ways[0][0], icon=icon, id=name)
                for box, (name, icon, label, action) in zip(split(row, len(ways), 10), ways, strict=True)
            ),
            *self._miss_tiles(),
            *scores.score_rows(self._panel, self._scores, self._show_other, self._place),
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
            if self._place == 1 or (self.result.daily and self.result.medal):
                app.sound("medal")
                app.rumble(0.6, 160)
                if not app.settings.reduced_motion:
                    at = self.pen.pixels((self._summary.x + 130, self._summary.y + 86))
                    self._sparks.burst(at, [app.art.colour("accent"), app.art.colour("text")], 70, 620)
            app.open(routes.ANNOUNCE)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self._sparks.draw(pen)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.panel(self._summary, "tile")
        self._draw_summary(pen, self._summary.inflate(-48, -28))
        below = self._below
        heading = tr("Choose a miss to try it again") if self._misses else tr("No misses")
        pen.text(heading, (below.x + 4, below.y + MISSES_HEADING / 2), 19, "bold", "muted", room=below.width)
        scores.draw_score_panel(pen, self._panel, self.result.timed, not self._scores)

    @property
    def _share(self) -> float:
        return ease_out(min(1, self._age / COUNT_SECONDS), 2)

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
        self.view = FRect(
            below.x - 10, below.y + MISSES_HEADING - 6, below.width + 12, below.height - MISSES_HEADING + 12
        )
        across = int(below.width // TILE_WIDTH)
        down = math.ceil(len(self._misses) / across) or 1
        room = FRect(below.x, below.y + MISSES_HEADING, below.width, (TILE_HEIGHT + 8) * down - 8)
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

    def _draw_summary(self, pen: Pen, box: FRect) -> None:
        result, share, plain = self.result, self._share, replace(pen, text_scale=1)
        x, left = box.x + 106, box.x + 240
        plain.text(number(round(result.cleared * share)), (x, box.y + 68), 128, "bold", "accent", CENTRE, 210)
        label = tr_count("table cleared", "tables cleared", result.cleared)
        plain.text(label, (x, box.y + 140), 20, "bold", "muted", CENTRE, 220)
        room = box.right - left
        if share == 1:
            medal = result.medal if result.daily else None
            if medal:
                pen.image(medal_picture(medal, pen.px(64)), (box.right - 32, box.y + 32))
            pen.text(
                self._headline(), (left, box.y + 32), 32, "display", "accent", room=room - 74 * bool(medal)
            )
        tries = result.builds + len(result.misses)
        figures = {
            tr("Best combo"): number(result.best_combo),
            tr("Right builds"): tr("{right} of {all}", right=result.builds, all=tries),
            tr("Seconds a build"): number(round(result.seconds / max(1, tries))),
        }
        cells = split(FRect(left, 0, room, 0), len(figures))
        for cell, (name, figure) in zip(cells, figures.items(), strict=True):
            plain.text(figure, (cell.x, box.y + 102), 32, "bold", room=cell.width)
            pen.text(name, (cell.x, box.y + 140), 18, colour="muted", room=cell.width)
        self._draw_story(pen, FRect(box.x, box.y + 166, box.width, STORY_HEIGHT))
        code = tr("Seed code {code}", code=seed_code(result.seed, result.timed))
        pen.text(code, (box.right, box.bottom - 10), 18, "body", "muted", RIGHT, box.width)

    def _draw_story(self, pen: Pen, box: FRect) -> None:
        story, step = self.result.story, LARGEST_SQUARE + 4
        while int(box.width // step) * int(box.height // step) < len(story) and step > 4:
            step -= 1
        across = int(box.width // step)
        top = box.centery - math.ceil(len(story) / across) * step / 2
        for index, letter in enumerate(story[: round(len(story) * self._share)]):
            row, column = divmod(index, across)
            draw_square(pen, letter, FRect(box.x + column * step, top + row * step, step * 0.88, step * 0.88))

    def _headline(self) -> str:
        result = self.result
        if result.daily and result.medal and self._place != 1:
            return tr(MEDAL_NAMES[result.medal])
        if result.again:
            return tr("Played before: no record")
        if self._place:
            return tr("Your best!") if self._place == 1 else tr("High score {place}", place=self._place)
        return tr("Best: {score}", score=number(self._store.totals.best(result.timed)))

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
