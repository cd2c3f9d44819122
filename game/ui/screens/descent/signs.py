"""The widgets of the Descent: a door's sign, the lamp's gauge, and charms held or on offer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.content.language import tr
from game.descent.run import Run
from game.descent.tally import LOW_OIL
from game.ui.draw import shapes
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent.stage import draw_number
from game.ui.screens.descent.words import Sign, charm_state, charm_words, oil_words
from game.ui.units import Point

DROP = 21
TIP_WIDTH = 380
TALL_SIGN = 300
"""From this height, a sign shows its picture large."""


def draw_sprite(pen: Pen, name: str, centre: Point, size: float) -> None:
    pen.image(sprites_of(pen.art.theme).square(name, pen.px(size)), centre)


def draw_drops(pen: Pen, run: Run, centre: Point, size: float) -> None:
    for index in range(run.capacity):
        at = (centre[0] + (index - (run.capacity - 1) / 2) * size * 0.88, centre[1])
        draw_sprite(pen, "drop" if index < run.oil else "drop-empty", at, size)


@dataclass(eq=False)
class DoorSign(Widget):
    """Says what lies in a room, and leads there."""

    sign: Sign
    picture: str
    on_press: Callable[[], object]
    number: int = 0

    @property
    def value(self) -> str:
        return "\n".join(filter(None, self.sign[1:]))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, sign = self.rect.inflate(-28, -16), self.sign
        draw_plate(pen, self.rect, "tile", focused)
        if self.rect.height >= TALL_SIGN:
            side = min(box.width, box.height - 170)
            draw_sprite(pen, self.picture, (box.centerx, box.y + 6 + side / 2), side)
            left, top = box.x, box.y + side + 10
        else:
            draw_sprite(pen, self.picture, (box.x + 26, box.y + 29), 56)
            left, top = box.x + 64, box.y
        room = box.right - left
        pen.text(sign.title, (left, top + 17), 22, "display", "accent", room=room - 34 * bool(self.number))
        pen.text(sign.facts, (left, top + 44), 18, "bold", room=room)
        bottom = box.bottom - 24 * bool(sign.prize)
        pen.paragraph(sign.sentence, FRect(box.x, top + 60, box.width, bottom - top - 60), 19, "muted")
        if sign.prize:
            pen.icon("star", (box.x + 9, box.bottom - 12), 18, "accent")
            pen.text(sign.prize, (box.x + 24, box.bottom - 12), 17, "bold", room=box.width - 24)
        if self.number:
            draw_number(pen, self.number, (box.right - 12, box.y + 18), focused)


@dataclass(eq=False)
class Token(Widget):
    """Something that the player has. With the focus, it tells what it is."""

    role: ClassVar[str] = "text"
    sound: ClassVar[str] = "focus"

    run: Run

    def activate(self) -> None:
        """It is only to be read."""

    def draw_tip(self, pen: Pen) -> None:
        words = pen.paragraph_height(self.about, TIP_WIDTH - 32, 19)
        box = FRect(0, 0, TIP_WIDTH, 56 + words + 26 * bool(self.value))
        box = box.move_to(midtop=(self.rect.centerx, self.rect.bottom + 12)).clamp(
            pen.window.inflate(-16, -16)
        )
        pen.panel(box, "tip")
        pen.text(self.label, (box.x + 16, box.y + 25), 21, "display", "accent", room=box.width - 32)
        pen.paragraph(self.about, FRect(box.x + 16, box.y + 44, box.width - 32, 0), 19)
        pen.text(self.value, (box.x + 16, box.bottom - 24), 17, "bold", "good", room=box.width - 32)


class Gauge(Token):
    """The lamp and its oil."""

    def __init__(self, left: Point, run: Run) -> None:
        box = FRect(left[0], left[1] - 26, 100 + run.capacity * DROP * 0.88, 52)
        about = tr("Each build over par burns oil. The run ends when the lamp goes out.")
        super().__init__(box, oil_words(run), run, id="oil", about=about)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, run = self.rect, self.run
        draw_sprite(pen, "lamp", (box.x + 26, box.centery - 2), 50)
        colour = "bad" if run.oil < LOW_OIL else "text"
        pen.text(str(run.oil), (box.x + 72, box.centery), 28, "display", colour, CENTRE, 40)
        draw_drops(pen, run, (box.centerx + 46, box.centery), DROP)
        if focused:
            self.draw_tip(pen)


class HeldCharm(Token):
    """One of the run's charms, with a pip for each use that is left."""

    def __init__(self, box: FRect, run: Run, charm: str) -> None:
        name, sentence = charm_words(charm)
        super().__init__(box, name, run, id=f"charm-{charm}", about=sentence)
        self._charm = charm

    @property
    def value(self) -> str:
        return charm_state(self.run, self._charm)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, side = self.rect, pen.px(self.rect.width * (1.1 if focused else 0.94))
        if focused:
            pen.image(
                shapes.ring((side, side), side / 2, shapes.rgba(pen.art.colour("focus")), pen.px(2)),
                box.center,
            )
        pen.image(charm_picture(pen.art, self._charm, side), box.center)
        uses = 0 if self.run.over else self.run.uses.get(self._charm, 0)
        for index in range(uses):
            at = (box.centerx + (index - (uses - 1) / 2) * 10, box.bottom - 2)
            pen.icon("pip", at, 16, "panel")
            pen.icon("pip", at, 11, "text")
        if focused:
            self.draw_tip(pen)


def held_charms(row: FRect, run: Run) -> list[Widget]:
    side = min(row.height, row.width / max(1, len(run.charms)))
    return [
        HeldCharm(FRect(row.x + index * side, row.centery - side / 2, side, side), run, charm)
        for index, charm in enumerate(run.charms)
    ]


@dataclass(eq=False)
class OfferedCharm(Widget):
    """A charm that may be taken. Its `about` is its sentence."""

    charm: str
    use: str
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return self.use

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        pen.image(
            charm_picture(pen.art, self.charm, pen.px(128 if focused else 116)), (box.centerx, box.y + 80)
        )
        pen.text(self.label, (box.centerx, box.y + 166), 22, "display", "accent", CENTRE, box.width - 20)
        pen.text(self.use, (box.centerx, box.y + 193), 17, "bold", "muted", CENTRE, box.width - 20)
        pen.paragraph(
            self.about,
            FRect(box.x + 14, box.y + 212, box.width - 28, box.height - 220),
            20,
            align=CENTRE,
        )
