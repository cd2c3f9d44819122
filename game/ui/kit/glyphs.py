"""Draws the key or pad button that does an action, as the device in hand marks it."""

import math
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.ui.art.cache import kept_picture
from game.ui.art.raster import for_window, tinted
from game.ui.draw import glyph_shapes as outlines
from game.ui.draw.glyph_shapes import HEIGHT
from game.ui.draw.pen import Pen
from game.ui.input.buttons import DPAD, FACES, NINTENDO, Make, button_label
from game.ui.input.devices import Devices
from game.ui.input.intents import Action
from game.ui.input.keys import key_label
from game.ui.units import Point

TEXT_SIZE, FACE_TEXT_SIZE = 15, 17
_ARROWS = ("up", "down", "left", "right")


class _Glyph(NamedTuple):
    width: float
    outline: str
    text: str = ""
    colour: str = "text"
    text_y: float = HEIGHT / 2
    text_size: int = TEXT_SIZE
    tint: str = ""
    """The maker's colour for the text, in place of the theme's."""


def draw_control(pen: Pen, devices: Devices, action: Action, left: Point) -> float:
    """Centred on `left`'s height. Returns its width, which is 0 if the action has no control."""
    control = devices.control(action)
    return draw_glyph(pen, control, _make(devices), left) if control else 0


def glyph_width(pen: Pen, control: str, make: Make | None) -> float:
    return _glyph(pen, control, make).width


def draw_glyph(pen: Pen, control: str, make: Make | None, left: Point) -> float:
    """A button of that make of pad or, with no make, a key."""
    glyph, scale = _glyph(pen, control, make), pen.px(HEIGHT) / HEIGHT
    line = pen.art.text(glyph.text, "bold", pen.px(glyph.text_size), glyph.colour) if glyph.text else None
    picture = _picture(glyph, line, scale, _hex(pen, "text"), _hex(pen, "panel"))
    pen.image(picture, (left[0] + glyph.width / 2, left[1]))
    return glyph.width


def _make(devices: Devices) -> Make | None:
    return devices.pads.make if devices.by_pad else None


def _hex(pen: Pen, colour: str) -> str:
    return pen.art.colour(colour).hex[:7]


@kept_picture
def _picture(
    glyph: _Glyph, line: pygame.Surface | None, scale: float, ink: str, ground: str
) -> pygame.Surface:
    size = (math.ceil(glyph.width * scale), round(HEIGHT * scale))
    surface = outlines.picture(glyph.outline, size, scale, ink, ground)
    if line:
        if glyph.tint:
            line = line.copy()
            line.fill("white", special_flags=pygame.BLEND_RGB_MAX)
            line = tinted(line, glyph.tint)
        inked = line.get_bounding_rect()
        x, y = (glyph.width * scale - inked.width) / 2 - inked.x, glyph.text_y * scale - line.height / 2
        surface.blit(line, (round(x), round(y)))
    return for_window(surface)


def _room(pen: Pen, text: str, margin: float, least: float) -> int:
    return math.ceil(max(least, replace(pen, text_scale=1).width(text, TEXT_SIZE, "bold") + margin))


def _glyph(pen: Pen, control: str, make: Make | None) -> _Glyph:
    if make:
        return _button(pen, control, make)
    if control in _ARROWS:
        return _Glyph(HEIGHT, outlines.key_cap(HEIGHT) + outlines.arrow(control, HEIGHT / 2))
    label = key_label(control)
    width = _room(pen, label, 14 if len(label) > 1 else 8, HEIGHT)
    return _Glyph(width, outlines.key_cap(width), label, "panel", text_y=11.5)


def _button(pen: Pen, button: str, make: Make) -> _Glyph:
    label = button_label(button, make)
    if button in DPAD:
        return _Glyph(HEIGHT, outlines.dpad(button.lower()))
    if button in FACES:
        if make is Make.PLAYSTATION:
            return _Glyph(HEIGHT, outlines.symbol(button))
        tint = outlines.FACE_COLOURS[button] if make is Make.XBOX else ""
        return _Glyph(HEIGHT, outlines.disc(tint), label, text_size=FACE_TEXT_SIZE, tint=tint)
    if button in ("Back", "Start"):
        marks = (
            ("minus", "plus")
            if make in NINTENDO
            else ("share" if make is Make.PLAYSTATION else "view", "menu")
        )
        width = 34 if make in (Make.PLAYSTATION, Make.STEAM_DECK) else HEIGHT
        return _Glyph(width, outlines.marked(marks[button == "Start"], width))
    right = button.startswith("R")
    if button in ("LS", "RS"):
        label = button[0] if make in NINTENDO else label
        width = _room(pen, label, 13, 28)
        return _Glyph(width, outlines.stick(width), label, text_y=9.5)
    if button in ("LB", "RB"):
        width = _room(pen, label, 18, 36)
        return _Glyph(width, outlines.shoulder(width, right), label, text_y=13.3)
    width = _room(pen, label, 12, 30)
    return _Glyph(width, outlines.trigger(width, right), label, text_y=12)
