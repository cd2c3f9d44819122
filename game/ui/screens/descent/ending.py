"""What a victory looks like: the way out at dawn, and the guardians that fell."""

from collections.abc import Callable

from pygame import FRect

from game.content.language import tr
from game.descent.run import Run
from game.ui.draw.boxes import cut, split
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import Pen
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.descent.pictures import draw_painting, draw_stone, painting_box

DAWN_SECONDS, DAWN_STEPS = 2.4, 24
FALLEN_HEIGHT = 210


class Ending(Page):
    """The dawn comes up out of the dark."""

    def __init__(self, app: Shell, run: Run, news: str, go_on: Callable[[], None]) -> None:
        """`news` says what the victory has opened."""
        super().__init__(app)
        self.title = tr("You have found the way out")
        self._run, self._news, self._go_on, self._opened = run, news, go_on, app.time
        self._dawn = self._fallen = self._words = FRect()
        app.sound("win")

    @property
    def animating(self) -> bool:
        return super().animating or self._darkness > 0

    def back(self) -> None:
        self.app.leave(self)
        self._go_on()

    def build(self) -> list[Widget]:
        above, below = cut(self.frame, FALLEN_HEIGHT * (2.6 if self.upright else 1), True, 16)
        height = min(above.height, above.width / 2)
        self._dawn = FRect(0, 0, 2 * height, height).move_to(center=above.center)
        text, self._fallen = cut(below, FALLEN_HEIGHT * (1.4 if self.upright else 2), self.upright, 24)
        self._words, button = cut(text, 48, True, 6)
        return [Button(button.move_to(width=300), tr("Go on"), self.back, primary=True, id="go-on")]

    def draw_behind(self, pen: Pen) -> None:
        draw_stone(pen, 1, bright=False)
        draw_painting(pen, "dawn", self._dawn)
        if self._darkness:
            pen.plate(self._dawn, "bar", alpha=round(255 * self._darkness))
        box, maze = self._words, self._run.maze
        pen.text(self.title, (box.x, box.y + 20), 32, "display", "accent", room=box.width)
        story = tr(
            "The Minotaur is still. You follow the thread up the stairs, and blow out the lamp. "
            "It is morning."
        )
        pen.paragraph(story, FRect(box.x, box.y + 46, box.width, 76), 21)
        pen.text(self._news, (box.x, box.bottom - 14), 21, "bold", "good", room=box.width)
        for cell, floor in zip(split(self._fallen, 3), maze.maps, strict=False):
            if guardian := maze.guardian_of(floor).twist.id:
                draw_painting(pen, f"{guardian}-fallen", painting_box(cell))

    @property
    def _darkness(self) -> float:
        share = min(1, (self.app.time - self._opened) / DAWN_SECONDS)
        return (
            0
            if self.app.settings.reduced_motion
            else round((1 - ease_out(share, 2)) * DAWN_STEPS) / DAWN_STEPS
        )
