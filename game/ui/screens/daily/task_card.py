"""One of a date's three tasks, as a button with a picture."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.content.language import tr, tr_in
from game.content.puzzles.puzzle_file import DIFFICULTIES
from game.player.progress.daily_calendar import Mark
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Widget, draw_plate

INSET, MEDAL, PIP = 7, 58, 16


@dataclass(eq=False)
class TaskCard(Widget):
    """Its `label` is the kind of task, and `name` that of its game."""

    name: str
    picture: Callable[[Pen, tuple[int, int]], pygame.Surface | None]
    mark: Mark
    in_progress: bool
    on_press: Callable[[], object]
    difficulty: int = 0

    @property
    def status(self) -> str:
        if self.in_progress and not self.mark.medal:
            return tr("In progress")
        return self.mark.words or tr_in("a daily task", "Not done yet")

    @property
    def value(self) -> str:
        hardness = tr("Difficulty {difficulty} of {most}", difficulty=self.difficulty, most=DIFFICULTIES[-1])
        return " · ".join(filter(None, (self.name, hardness if self.difficulty else "", self.status)))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        art = FRect(box.x + INSET, box.y + INSET, round(box.width * 0.33), box.height - 2 * INSET)
        if picture := self.picture(pen, pen.size(art)):
            pen.image(picture, art.center)
        if self.mark.medal:
            at = (art.right - MEDAL / 2 + 6, art.bottom - MEDAL / 2 + 2)
            pen.image(medal_picture(self.mark.medal, pen.px(MEDAL)), at)
        left, room, top = art.right + 16, box.right - art.right - 30, box.centery - 62
        pips = PIP * len(DIFFICULTIES) * bool(self.difficulty)
        pen.text(self.label, (left, top + 18), 18, "bold", "muted", room=room - pips)
        for level in DIFFICULTIES if self.difficulty else ():
            at, reached = (left + room - pips + PIP * (level - 0.4), top + 18), level <= self.difficulty
            pen.icon("pip" if reached else "hollow", at, PIP - 1, "accent" if reached else "muted")
        role = "display" if replace(pen, text_scale=1).width(self.name, 19, "display") <= room else "bold"
        pen.text(self.name, (left, top + 51), 25, role, "accent", room=room)
        colour = "text" if self.mark.words or self.in_progress else "muted"
        pen.paragraph(self.status, FRect(left, top + 73, room, box.bottom - top - 82), 18, colour)
