"""Setting up a pad, one control at a time. It needs no device but that pad."""

import pygame
from pygame import FRect

from game.content.language import msg, tr
from game.ui.draw.boxes import split
from game.ui.draw.pad_picture import SIZE, pad_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Device
from game.ui.input.pad_setup import STEPS, PadSetup
from game.ui.kit.menu import Dialog
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget

PATIENCE = 20.0

_REQUESTS = {
    "a": msg("Press the bottom button, which will confirm"),
    "b": msg("Press the right button, which will go back"),
    "dpup": msg("Press up on the D-pad"),
    "dpdown": msg("Press down on the D-pad"),
    "dpleft": msg("Press left on the D-pad"),
    "dpright": msg("Press right on the D-pad"),
    "x": msg("Press the left button"),
    "y": msg("Press the top button"),
    "leftshoulder": msg("Press the left shoulder button"),
    "rightshoulder": msg("Press the right shoulder button"),
    "lefttrigger": msg("Pull the left trigger"),
    "righttrigger": msg("Pull the right trigger"),
    "back": msg("Press Select or Back"),
    "start": msg("Press Start"),
    "leftx": msg("Push the left stick to the right"),
    "lefty": msg("Push the left stick down"),
    "leftstick": msg("Press the left stick in"),
}


class PadSetupDialog(Dialog):
    """Shows which control to press next. Nothing changes until the last has been pressed or skipped."""

    width = 640.0

    def __init__(self, app: Shell) -> None:
        super().__init__(app, tr("Set up a controller"))
        self._pads = app.devices.pads
        self.setup = PadSetup(self._pads.joysticks)
        self._left = PATIENCE

    @property
    def prompts(self) -> list[Prompt]:
        return [] if self.app.devices.by_pad else super().prompts

    def build(self) -> list[Widget]:
        skip, cancel = split(self.rows(1, extra=SIZE[1] + 150)[0], 2)
        return [
            Button(skip, tr("Skip"), self._skip, id="skip"),
            Button(cancel, tr("Cancel"), self.back, id="cancel"),
        ]

    def close(self) -> None:
        self._pads.raw_listener = None

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        # Not sooner, or the raw event of the press that opened this would be heard too.
        self._pads.raw_listener = self._hear
        self._left -= seconds
        pad = self.setup.pad
        if pad is not None and self.setup.finished:
            self._pads.learn(pad, self.setup.inputs)
            self.app.devices.current = Device.PAD
            self.app.leave(self)
            self.app.toasts.say(tr("The controller is ready"))
        elif self._left <= 0 or self.setup.given_up or (pad is not None and pad not in self._pads.joysticks):
            self.app.leave(self)
            self.app.toasts.say(tr("The controller was not set up"))

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        setup, box = self.setup, self.box
        colours = tuple(pen.art.colour(name).hex[:7] for name in ("muted", "panel", "accent"))
        picture = pad_picture(setup.step, frozenset(setup.inputs), pen.scale, colours)
        pen.image(picture, (box.centerx, box.top + 80 + SIZE[1] / 2))
        y, room = box.top + SIZE[1] + 112, box.width - 64
        pen.text(tr(_REQUESTS[setup.step]), (box.centerx, y), 24, "bold", align=CENTRE, room=room)
        pen.paragraph(
            self._advice,
            FRect(box.left + 32, y + 22, room, 58),
            18,
            "bad" if setup.refused else "muted",
            CENTRE,
        )
        for index, dot in enumerate(split(FRect(box.centerx - 170, y + 86, 340, 6), len(STEPS), 5)):
            pen.plate(dot, *(("accent", 3, 255) if index < setup.index else ("muted", 3, 70)))

    @property
    def _advice(self) -> str:
        if self.setup.refused:
            return tr("That one is taken, or does not suit. Try another.")
        if self.setup.can_skip:
            return tr("If yours has none, press the bottom button to skip it.")
        if self.setup.index < 2:
            return tr("To leave things as they are, press the same button twice.")
        return tr("To leave things as they are, press nothing for a while.")

    def _hear(self, event: pygame.Event) -> None:
        if self.app.scene is self and self.setup.hear(event):
            self._left = PATIENCE
            self.app.sound("refuse" if self.setup.refused else "focus")
            self.app.invalidate()

    def _skip(self) -> None:
        self._left = PATIENCE
        if self.setup.can_skip:
            self.setup.skip()
        else:
            self.app.toasts.say(tr("The game cannot be played without this one"))
