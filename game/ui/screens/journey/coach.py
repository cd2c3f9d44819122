"""The band above a teaching table: its question, how to work the controls, and one button."""

from pygame import FRect

from game.content.files.box import Box
from game.content.language import tr
from game.ui.draw.pen import Pen
from game.ui.input.devices import Devices
from game.ui.input.intents import Action, Device
from game.ui.table.bars import top_bar

_WIDEST, _PADDING, _BUTTON = 1120, 14, (190, 48)
_WORDS, _HOW = 21, 18


class Coach:
    """Its height is that of the longest thing that it may say, so that the cards stay put."""

    def __init__(self, question: str, trick: str, control: str, can_skip: bool) -> None:
        """Both are messages for `tr`. The trick has a button beside it, and with `can_skip` the question."""
        self._question, self._trick, self._control, self._can_skip = question, trick, control, can_skip

    def box(self, pen: Pen) -> FRect:
        width, how = min(_WIDEST, pen.window.width - 24), pen.line_height(_HOW) * bool(self._control)
        asking = pen.paragraph_height(tr(self._question), self._room(width, False), _WORDS) + how
        telling = pen.paragraph_height(self._trick and tr(self._trick), self._room(width, True), _WORDS)
        height = max(asking, telling, _BUTTON[1]) + 2 * _PADDING
        return FRect(pen.window.centerx - width / 2, top_bar(pen).bottom + 8, width, height)

    def button(self, pen: Pen) -> FRect:
        box = self.box(pen)
        return FRect((box.right - _BUTTON[0] - _PADDING, box.centery - _BUTTON[1] / 2), _BUTTON)

    def draw(self, pen: Pen, devices: Devices, won: bool) -> None:
        box = self.box(pen)
        pen.panel(box, "tip")
        words, room = tr(self._trick if won else self._question), self._room(box.width, won)
        how = "" if won else _how(self._control, devices)
        height = pen.paragraph_height(words, room, _WORDS) + pen.line_height(_HOW) * bool(how)
        left = box.left + 2 * _PADDING
        bottom = pen.paragraph(words, FRect(left, box.centery - height / 2, room, 0), _WORDS)
        pen.text(how, (left, bottom + pen.line_height(_HOW) / 2), _HOW, "bold", "accent", room=room)

    def _room(self, width: float, won: bool) -> float:
        return width - 4 * _PADDING - _BUTTON[0] * (won or self._can_skip)


def draw_label(pen: Pen, words: str, beside: Box) -> None:
    """Names a card from its right, with an arrow at its top strip; or on its face, if there is no room."""
    x, y = pen.units((beside.x + beside.width, beside.y + beside.width * 0.13))
    width = pen.width(words, _WORDS, "bold") + 52
    box = FRect(x + 16, y - pen.line_height(_WORDS) / 2 - 4, width, pen.line_height(_WORDS) + 8)
    fits = box.right < pen.window.right
    if not fits:
        box.topright = (min(x, pen.window.right - 8), y + beside.width * 0.2 / pen.scale)
    pen.panel(box, "tip")
    pen.text(words, (box.left + (38 if fits else 26), box.centery), _WORDS, "bold", "accent")
    if fits:
        pen.icon("left", (box.left + 20, y), 18, "accent")


def _how(control: str, devices: Devices) -> str:
    if control == "outline":
        return tr("An outline marks a card that can join another.")
    if devices.current is Device.MOUSE:
        return {
            "home": tr("Double-click a card to send it home, or drag it there."),
            "build": tr("Drag a card onto the card that it joins."),
            "deal": tr("Click the talon to deal."),
            "undo": tr("Undo, below, takes a move back."),
            "hint": tr("Hint, below, shows a move, but then the medal is bronze."),
        }.get(control, "")
    label = devices.label
    return {
        "home": tr(
            "{next} finds a card that can move, and {play} plays it.",
            next=label(Action.NEXT),
            play=label(Action.BEST),
        ),
        "build": tr(
            "{confirm} picks a card up, and puts it down where you point.", confirm=label(Action.CONFIRM)
        ),
        "deal": tr("{deal} deals.", deal=label(Action.DEAL)),
        "undo": tr("{undo} takes a move back.", undo=label(Action.UNDO)),
        "hint": tr("{hint} shows a move, but then the medal is bronze.", hint=label(Action.HINT)),
    }.get(control, "")
