"""How a game ended, and what to do next."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.language import number, tr
from game.content.wording import clock
from game.player.modes.mode import Allowed, Outcome
from game.player.records.results import MAX_STARS, Medal
from game.ui.draw.boxes import split
from game.ui.draw.easing import ease_out
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.routes import ANNOUNCE
from game.ui.screens.common.high_scores import draw_high_scores
from game.ui.screens.common.table_dialog import TableDialog
from game.ui.table.commands import TableCommands
from game.ui.table.effects import Effects

LONG_DONE = 60.0
COUNT_SECONDS, COUNT_TICKS = 0.7, 10
AWARD_INTERVAL, POP_SECONDS = 0.26, 0.32
AWARD_HEIGHT, FIGURES_HEIGHT, SCORE_ROW = 78, 70, 30


class _Figure(NamedTuple):
    label: str
    value: float
    words: Callable[[int], str]
    is_record: bool = False


class ResultPanel(TableDialog):
    """Counts up the result, strikes its stars or medal, and says how to earn what is missing."""

    width = 500
    shortcuts = (Action.NEW_DEAL, Action.RESTART, Action.REVIEW)

    def __init__(self, app: Shell, table: TableCommands) -> None:
        super().__init__(app, table, "", "")
        self._won = table.sitting.game.state.won
        self.dims = not self._won
        self._outcome = Outcome("", "")
        self._ticks = self._struck = 0
        self._sparks = Effects()
        self._announced = False

    @property
    def animating(self) -> bool:
        return (
            self._sparks.active or self._progress < COUNT_SECONDS + MAX_STARS * AWARD_INTERVAL + POP_SECONDS
        )

    def back(self) -> None:
        self.table.leave()

    def build(self) -> list[Widget]:
        sitting, pen = self.table.sitting, self.pen
        outcome = self._outcome = sitting.outcome or self._outcome
        self.title, self.text = outcome.title, outcome.text
        advice = len(pen.wrap(outcome.advice, self.width - 64, 18)) * pen.line_height(18) + 12
        self._height = (
            AWARD_HEIGHT * bool(self._awards)
            + FIGURES_HEIGHT * self._won
            + advice * bool(outcome.advice)
            + (SCORE_ROW * len(outcome.high_scores) + 14) * bool(outcome.high_scores)
        )
        first, second = self.rows(2, self._height)
        others = [
            (Action.RESTART, Allowed.RESTART, tr("Retry")),
            (Action.REVIEW, Allowed.REVIEW, tr("Review")),
        ]
        offered = [(action, label) for action, needed, label in others if sitting.allows(needed)]
        *cells, last = split(second, len(offered) + 1)
        following = self.table.onward().label
        return [
            Button(first, following, partial(self.command, Action.NEW_DEAL), primary=True, id="next"),
            *(
                Button(cell, label, partial(self.command, action), id=action.name.lower())
                for cell, (action, label) in zip(cells, offered, strict=True)
            ),
            Button(last, tr("Leave"), self.table.leave, id="leave"),
        ]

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
        if self._struck < self._awards and self._pop(self._struck):
            app.sound("medal" if self._outcome.medal else "star")
            app.rumble(0.5, 90)
            if not app.settings.reduced_motion:
                at, count = self.pen.pixels(self._award_centre(self._struck)), 14 * (self._outcome.medal or 1)
                self._sparks.burst(at, [app.art.colour("accent"), app.art.colour("text")], count, 380)
            self._struck += 1
        if on_top and not (self._announced or self.animating):
            self._announced = True
            app.open(ANNOUNCE)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        outcome, top = self._outcome, self.widgets[0].rect.top - self._height
        inside = FRect(self.box.x + 32, top, self.box.width - 64, 0)
        if self._awards:
            self._draw_awards(pen)
            inside.y += AWARD_HEIGHT
        if self._won:
            self._draw_figures(pen, inside)
            inside.y += FIGURES_HEIGHT
        pen.paragraph(outcome.advice, inside, 18, "accent", CENTRE)
        draw_high_scores(pen, inside.inflate(-24, 0), outcome.high_scores, outcome.place)
        self._sparks.draw(pen)

    @property
    def _progress(self) -> float:
        return LONG_DONE if self.app.settings.reduced_motion else self.age * self.app.settings.animation_speed

    @property
    def _awards(self) -> int:
        return 1 if self._outcome.medal else self._outcome.stars or 0

    def _pop(self, index: int) -> float:
        """How far an award has come in, from 0 to 1."""
        return max(0, min(1, (self._progress - COUNT_SECONDS / 2 - index * AWARD_INTERVAL) / POP_SECONDS))

    def _award_centre(self, index: int) -> tuple[float, float]:
        y = self.widgets[0].rect.top - self._height + AWARD_HEIGHT / 2 - 6
        return (self.box.centerx + (0 if self._outcome.medal else (index - 1) * 60), y)

    def _draw_awards(self, pen: Pen) -> None:
        medal = self._outcome.medal
        for index in range(1 if medal else MAX_STARS):
            at, pop = self._award_centre(index), self._pop(index) * (index < self._awards)
            # It falls onto the panel from above, large, and settles.
            size = 2.1 - 1.1 * ease_out(pop) - 0.12 * math.sin(pop * math.pi)
            if not medal:
                pen.icon("star", at, 52, "muted", 70)
            if pop and medal:
                self._draw_medal(pen, medal, at, size, (1 - pop) ** 2 * 50)
            elif pop:
                pen.icon("star", at, 52 * size, "accent")

    @staticmethod
    def _draw_medal(pen: Pen, medal: Medal, at: tuple[float, float], size: float, turn: float) -> None:
        picture = medal_picture(medal, pen.px(76))
        pen.image(pygame.transform.rotozoom(picture, turn, size) if turn else picture, at)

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

        figures = [figure("time", tr("Time"), tr("Best time"), game.seconds, clock)]
        if sitting.mode.keeps_score:
            figures.insert(0, figure("score", tr("Score"), tr("Best score"), sitting.score, number))
            figures.append(figure("moves", tr("Moves"), tr("Fewest moves"), game.played, number))
        if game.par and game.par.builds is not None and (game.builds or game.par.builds):
            figures.insert(0, _Figure(tr("Builds"), game.builds, number))
            if not sitting.mode.keeps_score:
                par = number(game.par.builds)
                figures.insert(1, _Figure(tr("Par"), 0, lambda _: par))
        return figures
