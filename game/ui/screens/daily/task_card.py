"""One of a date's tasks, as a button with a picture."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.content.language import tr, tr_count, tr_in
from game.content.puzzles.puzzle_file import DIFFICULTIES
from game.daily.tasks import Mark
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Widget, draw_plate

INSET, PIP, LINE = 7, 15, 27
LARGE = 112
"""From this height a card has a line for the name of its game."""


@dataclass(eq=False)
class TaskCard(Widget):
    """Its `label` is the kind of task, and `name` that of its game."""

    mark: Mark
    on_press: Callable[[], object]
    name: str = ""
    picture: Callable[[Pen, tuple[int, int]], pygame.Surface | None] = lambda *_: None
    in_progress: bool = False
    difficulty: int = 0
    minutes: int = 0

    @property
    def status(self) -> str:
        return tr("In progress") if self.in_progress and not self.mark.medal else self.mark.words

    @property
    def length(self) -> str:
        return tr_count("About {count} minute", "About {count} minutes", self.minutes) * bool(self.minutes)

    @property
    def value(self) -> str:
        hardness = tr("Difficulty {difficulty} of {most}", difficulty=self.difficulty, most=DIFFICULTIES[-1])
        medal = tr(MEDAL_NAMES[self.mark.medal]) if self.mark.medal else ""
        status = self.status or tr_in("a daily task", "Not done yet")
        parts = (
            self.name,
            self.length,
            hardness * bool(self.difficulty),
            medal * (medal not in status),
            status,
        )
        return " · ".join(filter(None, parts))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, large = self.rect, self.rect.height >= LARGE
        draw_plate(pen, box, "tile", focused)
        art = FRect(
            box.x + INSET, box.y + INSET, round(box.width * (0.3 if large else 0.2)), box.height - 2 * INSET
        )
        if picture := self.picture(pen, pen.size(art)):
            pen.image(picture, art.center)
        if self.mark.medal:
            size = 54 if large else 42
            at = (art.right - size / 2 + 6, art.bottom - size / 2 + 2)
            pen.image(medal_picture(self.mark.medal, pen.px(size)), at)
        pen = replace(pen, text_scale=min(pen.text_scale, 1.15))
        left, right, y = art.right + 14, box.right - 14, box.centery - (LINE * 1.6 if large else LINE)
        pen.text(self.label, (left, y + 3 * large), 25 if large else 20, "bold", "accent", room=right - left)
        y += LINE + 7 * large
        if large:
            pen.text(self.name, (left, y), 18, room=right - left)
            y += LINE - 2
        pips = PIP * len(DIFFICULTIES) * bool(self.difficulty)
        pen.text(self.length, (left, y), 17, colour="muted", room=right - left - pips)
        for level in DIFFICULTIES if self.difficulty else ():
            at, reached = (right - pips + PIP * (level - 0.4), y), level <= self.difficulty
            pen.icon("pip" if reached else "hollow", at, PIP - 1, "accent" if reached else "muted")
        if self.status:
            pen.text(self.status, (left, y + LINE - 2), 18, "bold", "good", room=right - left)
        elif not large:
            pen.text(self.name, (left, y + LINE - 2), 18, room=right - left)
