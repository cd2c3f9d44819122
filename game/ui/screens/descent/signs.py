"""A door's sign: what the room costs, what it pays, and where it leads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.language import comma_list, tr
from game.descent.maze import Room
from game.descent.run import Phase, Run
from game.ui.draw.boxes import grid
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Widget, draw_plate
from game.ui.screens.descent.pictures import draw_sprite
from game.ui.screens.descent.stage import draw_number
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.words import Sign, picture_of, room_name, sign_of

TALL_SIGN = 300
"""From this height, a sign shows its picture large."""
SIGN_HEIGHT, ONWARD = 176, 36


@dataclass(eq=False)
class DoorSign(Widget):
    sign: Sign
    picture: str
    on_press: Callable[[], object]
    number: int = 0
    onward: Sequence[str] = ()
    """The pictures of the rooms that it leads to."""

    @property
    def value(self) -> str:
        return "\n".join(filter(None, self.sign[1:]))

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, sign = self.rect.inflate(-24, -14), self.sign
        draw_plate(pen, self.rect, "tile", focused)
        left, top = box.x + 54, box.y
        if self.rect.height >= TALL_SIGN:
            side = min(box.width, box.height - (190 if sign.price else 130))
            draw_sprite(pen, self.picture, (box.centerx, box.y + 6 + side / 2), side)
            left, top = box.x, box.y + side + 10
        else:
            draw_sprite(pen, self.picture, (box.x + 23, box.y + 21), 46)
        room = box.right - left - 34 * bool(self.number)
        pen.text(sign.title, (left, top + 20), 21, "display", "accent", room=room)
        if self.number:
            draw_number(pen, self.number, (box.right - 12, top + 19), focused)
        y = top + 56
        for words, picture, colour in ((sign.price, "drop-empty", "bad"), (sign.reward, "coin", "good")):
            if words:
                draw_sprite(pen, picture, (box.x + 10, y), 20)
                pen.text(words, (box.x + 26, y), 18, "bold", colour, room=box.width - 26)
                y += 23
        right = box.right - (ONWARD * len(self.onward) + 22) * bool(self.onward)
        pen.paragraph(sign.sentence, FRect(box.x, y - 11, right - box.x, box.bottom - y + 14), 18, "muted")
        if self.onward:
            pen.icon("right", (right + 12, box.bottom - ONWARD / 2), 16, "muted")
        for index, picture in enumerate(self.onward):
            draw_sprite(pen, picture, (right + 22 + ONWARD * (index + 0.5), box.bottom - ONWARD / 2), ONWARD)


def sign_id(door: Room) -> str:
    return f"door-{door.id}"


def door_signs(box: FRect, survey: Survey, enter: Callable[[Room], None]) -> list[Widget]:
    run, doors, signs = survey.run, survey.choices, list[Widget]()
    height = (SIGN_HEIGHT + 8) * len(doors) if len(doors) > 1 else 1.45 * TALL_SIGN
    cells = grid(box.move_to(height=min(box.height, height)), 1, len(doors), 8) if doors else []
    for number, (cell, door) in enumerate(zip(cells, doors, strict=True), 1):
        sign, onward = sign_of(run, door), [run.maze.rooms[each] for each in door.doors]
        name = tr("Door {number} of {total}: {room}", number=number, total=len(doors), room=sign.title)
        about = tr("It leads to: {rooms}", rooms=comma_list(map(room_name, onward))) if onward else ""
        shown, pictures = number * (len(doors) > 1), list(map(picture_of, onward))
        go = partial(enter, door)
        signs.append(
            DoorSign(cell, name, sign, picture_of(door), go, shown, pictures, id=sign_id(door), about=about)
        )
    return signs


def room_sign(box: FRect, run: Run, reopen: Callable[[], None]) -> Widget:
    """For a room that has not been dealt with."""
    names = {Phase.SHOP: (tr("Shop"), "room-shop"), Phase.OFFER: (tr("A charm"), "room-shrine")}
    title, picture = names.get(run.phase, (room_name(run.room), picture_of(run.room)))
    sign = Sign(title, sentence=tr("Go back in, and choose before you walk on."))
    return DoorSign(
        box.move_to(height=min(box.height, 1.3 * TALL_SIGN)), title, sign, picture, reopen, id="room"
    )
