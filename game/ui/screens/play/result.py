"""How a game ended, and what to do next."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.language import number, tr
from game.content.wording import clock
from game.player.modes.mode import Allowed, Outcome, Shown
from game.player.records.results import Medal
from game.ui.draw.boxes import split
from game.ui.draw.easing import ease_out
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action
from game.ui.kit.menu import Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.routes import ANNOUNCE, DAILY_SHARE
from game.ui.screens.common.high_scores import draw_high_scores
from game.ui.screens.common.table_dialog import TableDialog
from game.ui.screens.play.sharing import copy_code, copy_share, has_code
from game.ui.table.commands import TableCommands
from game.ui.table.effects import Effects

LONG_DONE = 60.0
COUNT_SECONDS, COUNT_TICKS = 0.7, 10
POP_SECONDS = 0.32
SPARKS = {Medal.GOLD: 70, Medal.SILVER: 24, Medal.BRONZE: 0}
MEDAL_SIZES = {Medal.GOLD: 84, Medal.SILVER: 74, Medal.BRONZE: 64}
AWARD_HEIGHT, FIGURES_HEIGHT, SCORE_ROW = 90, 70, 30


class _Figure(NamedTuple):
    label: str
    value: float
    words: Callable[[int], str]
    is_record: bool = False


class ResultPanel(TableDialog):
    """Counts up the result, strikes its medal, and says how to earn what is missing."""

    width = 620
    shortcuts = (Action.NEW_DEAL, Action.RESTART, Action.REVIEW)

    def __init__(self, app: Shell, table: TableCommands) -> None:
        super().__init__(app, table, "", "")
        self._won = table.sitting.game.state.won
        self.dims = not self._won
        self._outcome = Outcome("", "")
        self._ticks = 0
        self._struck: Medal | None = None
        self._sparks = Effects()
        self._announced = False

    @property
    def animating(self) -> bool:
        return self._sparks.active or self._progress < COUNT_SECONDS + POP_SECONDS

    def reader_lines(self, painted: list[str]) -> list[str]:
        medal = self._outcome.medal
        return [*painted, tr("Medal: {medal}", medal=tr(MEDAL_NAMES[medal]))] if medal else painted

    def back(self) -> None:
        self.table.leave()

    def build(self) -> list[Widget]:
        sitting, pen = self.table.sitting, self.pen
        outcome = self._outcome = sitting.outcome or self._outcome
        self.title, self.text = outcome.title, outcome.text
        self._trick_height = (pen.paragraph_height(outcome.trick, self.width - 96, 19) + 30) * bool(
            outcome.trick
        )
        advice = len(pen.wrap(outcome.advice, self.width - 64, 18)) * pen.line_height(18) + 12
        self._height = (
            self._trick_height
            + AWARD_HEIGHT * bool(outcome.medal)
            + FIGURES_HEIGHT * bool(self._figures())
            + advice * bool(outcome.advice)
            + (SCORE_ROW * len(outcome.high_scores) + 14) * bool(outcome.high_scores)
        )
        first, second = self.rows(2, self._height)
        others = [
            (Action.RESTART, Allowed.RESTART, tr("Retry")),
            (Action.REVIEW, Allowed.REVIEW, tr("Review")),
        ]
        offered = [(action, label) for action, needed, label in others if sitting.allows(needed)]
        sharing = self._sharing()
        *cells, last = split(second, len(offered) + len(sharing) + 1)
        following = self.table.onward().label
        return [
            Button(first, following, partial(self.command, Action.NEW_DEAL), primary=True, id="next"),
            *(
                Button(cell, label, partial(self.command, action), id=action.name.lower())
                for cell, (action, label) in zip(cells, offered, strict=False)
            ),
            *(Button(cells[-1], label, action, id=name) for label, action, name in sharing),
            Button(last, tr("Leave"), self.table.leave, id="leave"),
        ]

    def _sharing(self) -> list[Option]:
        """A button for it, if there is anything to share."""
        app, sitting = self.app, self.table.sitting
        if (day := sitting.mode.day) is not None:
            return [Option(tr("Share"), partial(app.open, DAILY_SHARE, day), "share")]
        if self._outcome.share:
            return [Option(tr("Share"), partial(copy_share, app, self._outcome.share), "share")]
        return [Option(tr("Copy code"), partial(copy_code, app, sitting), "copy-code")] * has_code(sitting)

    def update(self, seconds: float, on_top: bool) -> None:
        app, sitting = self.app, self.table.sitting
        sitting.advance(0)
        if sitting.outcome is not self._outcome:
            self.shown()
        self._sparks.advance(seconds, self.pen.scale)
        if (
            self._won
            and (ticks := min(COUNT_TICKS, int(self._progress / COUNT_SECONDS * COUNT_TICKS))) > self._ticks
        ):
            self._ticks = ticks
            app.sound("count")
        if (medal := self._outcome.medal) and medal is not self._struck and self._pop:
            self._struck = medal
            app.sound("star" if medal is Medal.BRONZE else "medal")
            app.rumble(0.5, 90)
            if not app.settings.reduced_motion:
                colours = [app.art.colour("accent"), app.art.colour("text")]
                self._sparks.burst(self.pen.pixels(self._medal_centre), colours, SPARKS[medal], 380)
        if on_top and not (self._announced or self.animating):
            self._announced = True
            app.open(ANNOUNCE)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        outcome, top = self._outcome, self.widgets[0].rect.top - self._height
        inside = FRect(self.box.x + 32, top, self.box.width - 64, 0)
        if outcome.trick:
            box = FRect(inside.topleft, (inside.width, self._trick_height - 10))
            pen.plate(box, "accent", 8, 28)
            pen.paragraph(outcome.trick, FRect(box.x + 16, box.y + 10, box.width - 32, 0), 19, align=CENTRE)
            inside.y += self._trick_height
        if outcome.medal:
            self._draw_medal(pen, outcome.medal)
            inside.y += AWARD_HEIGHT
        if self._figures():
            self._draw_figures(pen, inside)
            inside.y += FIGURES_HEIGHT
        pen.paragraph(outcome.advice, inside, 18, "accent", CENTRE)
        draw_high_scores(pen, inside.inflate(-24, 0), outcome.high_scores, outcome.place)
        self._sparks.draw(pen)

    @property
    def _progress(self) -> float:
        return LONG_DONE if self.app.settings.reduced_motion else self.age * self.app.settings.animation_speed

    @property
    def _pop(self) -> float:
        """How far the medal has come in, from 0 to 1."""
        return max(0, min(1, (self._progress - COUNT_SECONDS / 2) / POP_SECONDS))

    @property
    def _medal_centre(self) -> tuple[float, float]:
        return (
            self.box.centerx,
            self.widgets[0].rect.top - self._height + self._trick_height + AWARD_HEIGHT / 2 - 4,
        )

    def _draw_medal(self, pen: Pen, medal: Medal) -> None:
        """It falls onto the panel from above, large, and settles."""
        if pop := self._pop:
            picture = medal_picture(medal, pen.px(MEDAL_SIZES[medal]))
            size, turn = 2.1 - 1.1 * ease_out(pop) - 0.12 * math.sin(pop * math.pi), (1 - pop) ** 2 * 50
            pen.image(pygame.transform.rotozoom(picture, turn, size) if turn else picture, self._medal_centre)

    def _draw_figures(self, pen: Pen, row: FRect) -> None:
        figures, share = self._figures(), ease_out(min(1, self._progress / COUNT_SECONDS), 2)
        for cell, figure in zip(split(row, len(figures)), figures, strict=True):
            words = figure.words(int(figure.value * share))
            pen.text(words, (cell.centerx, row.top + 16), 30, "bold", align=CENTRE, room=cell.width)
            colour = "accent" if figure.is_record else "muted"
            pen.text(figure.label, (cell.centerx, row.top + 46), 17, "body", colour, CENTRE, cell.width)

    def _figures(self) -> list[_Figure]:
        sitting, records = self.table.sitting, self._outcome.records
        game = sitting.game

        def figure(name: str, usual: str, best: str, value: float, words: Callable[[int], str]) -> _Figure:
            return _Figure(best if name in records else usual, value, words, name in records)

        shown = sitting.mode.shown(game)
        figures = [figure("time", tr("Time"), tr("Best time"), game.seconds, clock)] * (Shown.CLOCK in shown)
        if sitting.mode.keeps_score and Shown.SCORE in shown:
            figures.insert(0, figure("score", tr("Score"), tr("Best score"), sitting.score, number))
            figures.append(figure("moves", tr("Moves"), tr("Fewest moves"), game.played, number))
        if (
            Shown.PAR in shown
            and game.par
            and game.par.builds is not None
            and (game.builds or game.par.builds)
        ):
            figures.insert(0, _Figure(tr("Builds"), game.builds, number))
            par = number(game.par.builds)
            figures.insert(1, _Figure(tr("Par") if game.par.proved else tr("Record"), 0, lambda _: par))
        return figures * self._won
