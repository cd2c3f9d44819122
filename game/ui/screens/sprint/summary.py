"""The panel that sums a Sprint up: its score, its figures and a square for each table."""

import math
from dataclasses import replace

from pygame import FRect

from game.content.language import number, tr, tr_count
from game.content.wording import clock
from game.player.records.results import Medal
from game.sprint.records import SprintResult, SprintTotals
from game.sprint.seeds import seed_code
from game.ui.draw.boxes import split
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.speech import labelled
from game.ui.screens.sprint.signs import draw_square
from game.ui.units import Point

HEIGHT, SCORE_WIDTH, STORY_HEIGHT, WIDEST_STEP = 290, 240, 70, 34


class Summary:
    def __init__(self, result: SprintResult, totals: SprintTotals, panel: FRect) -> None:
        self._result, self._panel, self._box = result, panel, panel.inflate(-48, -28)
        self.place, self._best = totals.place(result), totals.best(result.timed)
        self.medal = result.medal if result.daily else Medal.NONE

    @property
    def score_centre(self) -> Point:
        return self._box.x + 106, self._box.y + 68

    def lines(self) -> list[str]:
        """For a screen reader."""
        return [
            tr_count("{count} table cleared", "{count} tables cleared", self._result.cleared),
            tr(MEDAL_NAMES[self.medal]) if self.medal and self.place == 1 else "",
            self._headline(),
            *(labelled(*figure) for figure in self._figures().items()),
            self._code(),
        ]

    def draw(self, pen: Pen, share: float) -> None:
        """`share` is how far the score has been counted up."""
        box, cleared, plain = self._box, self._result.cleared, replace(pen, text_scale=1)
        pen.panel(self._panel, "tile")
        plain.text(number(round(cleared * share)), self.score_centre, 128, "bold", "accent", CENTRE, 210)
        label = tr_count("table cleared", "tables cleared", cleared)
        plain.text(label, (self.score_centre[0], box.y + 140), 20, "bold", "muted", CENTRE, 220)
        beside = FRect(box.x + SCORE_WIDTH, box.y, box.width - SCORE_WIDTH, 64)
        if share == 1:
            if self.medal:
                pen.image(medal_picture(self.medal, pen.px(64)), (beside.right - 32, beside.centery))
            room = beside.width - 74 * bool(self.medal)
            pen.text(self._headline(), beside.midleft, 32, "display", "accent", room=room)
        figures = self._figures()
        for cell, (name, figure) in zip(split(beside, len(figures)), figures.items(), strict=True):
            plain.text(figure, (cell.x, box.y + 102), 32, "bold", room=cell.width)
            pen.text(name, (cell.x, box.y + 140), 18, colour="muted", room=cell.width)
        self._draw_story(pen, FRect(box.x, box.y + 166, box.width, STORY_HEIGHT), share)
        pen.text(self._code(), (box.right, box.bottom - 10), 18, "body", "muted", RIGHT, box.width)

    def _draw_story(self, pen: Pen, box: FRect, share: float) -> None:
        story, step = self._result.story, WIDEST_STEP
        while int(box.width // step) * int(box.height // step) < len(story) and step > 4:
            step -= 1
        across = int(box.width // step)
        top = box.centery - math.ceil(len(story) / across) * step / 2
        for index, letter in enumerate(story[: round(len(story) * share)]):
            row, column = divmod(index, across)
            draw_square(pen, letter, FRect(box.x + column * step, top + row * step, step * 0.88, step * 0.88))

    def _figures(self) -> dict[str, str]:
        result = self._result
        tries = result.builds + len(result.misses)
        return {
            tr("Best combo"): number(result.best_combo),
            tr("Right builds"): tr("{right} of {all}", right=result.builds, all=tries),
            tr("Time"): clock(result.seconds),
        }

    def _headline(self) -> str:
        if self.place == 1:
            return tr("Your best!")
        if self.medal:
            return tr(MEDAL_NAMES[self.medal])
        if self._result.again:
            return tr("A replay sets no record")
        if self.place:
            return tr("Number {place} in your scores", place=self.place)
        return tr("Best: {score}", score=number(self._best)) if self._best else ""

    def _code(self) -> str:
        return tr("Seed code {code}", code=seed_code(self._result.seed, self._result.timed))
