"""The list of high scores, whose rows open their Sprints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.language import number, tr
from game.content.wording import stored_date_text
from game.sprint.records import HIGH_SCORES, SprintResult
from game.sprint.words import tables_cleared
from game.ui.draw import shapes
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.badges import draw_flame

WIDTH, UPRIGHT_HEIGHT, HEADING = 400, 470, 62


@dataclass(eq=False)
class ScoreRow(Widget):
    """Its `label` is its place."""

    result: SprintResult
    marked: bool
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        result = self.result
        combo = tr("Combo {combo}", combo=result.best_combo)
        return " · ".join((tables_cleared(result.cleared), combo, stored_date_text(result.day)))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, y, result = self.rect, self.rect.centery, self.result
        if focused:
            draw_plate(pen, box, "button", focused)
        else:
            pen.plate(box, "text", 6, 12)
        if self.marked and not focused:
            fill, edge = (shapes.rgba(pen.art.colour("accent"), alpha) for alpha in (40, 255))
            pen.image(shapes.recess(pen.size(box), 6 * pen.scale, fill, edge, pen.px(2)), box.center)
        pen.text(self.label, (box.x + 32, y), 18, "bold", "muted", RIGHT, 30)
        colour = "accent" if self.marked else "text"
        pen.text(number(result.cleared), (box.x + 70, y), 26, "bold", colour, CENTRE, 56)
        draw_flame(pen, (box.x + 118, y), 18, lit=True)
        pen.text(number(result.best_combo), (box.x + 131, y), 18, room=44)
        pen.text(
            stored_date_text(result.day), (box.right - 10, y), 17, "body", "muted", RIGHT, box.width - 180
        )


def make_room(body: FRect, scores: Sequence[SprintResult], upright: bool) -> tuple[FRect, FRect]:
    """What is left of a page, and the panel. Without a score there is no panel."""
    return cut(body, UPRIGHT_HEIGHT if upright else WIDTH, upright, 18) if scores else (body, FRect())


def score_rows(
    panel: FRect, scores: Sequence[SprintResult], choose: Callable[[SprintResult], object], marked: int = 0
) -> list[Widget]:
    rows = zip(_rows(panel), scores, strict=False)
    return [
        ScoreRow(box, number(place), result, place == marked, partial(choose, result), id=f"score-{place}")
        for place, (box, result) in enumerate(rows, 1)
    ]


def draw_score_panel(pen: Pen, panel: FRect, scores: Sequence[SprintResult]) -> None:
    if scores:
        pen.panel(panel, "tile")
        heading = tr("High scores") if scores[0].timed else tr("Untimed high scores")
        pen.text(heading, (panel.centerx, panel.y + 34), 24, "display", "accent", CENTRE, panel.width - 28)
        for box in _rows(panel)[len(scores) :]:
            pen.plate(box, "text", 6, 5)


def _rows(panel: FRect) -> list[FRect]:
    inside = FRect(panel.x + 14, panel.y + HEADING, panel.width - 28, panel.height - HEADING - 14)
    return grid(inside, 1, HIGH_SCORES, 4)
