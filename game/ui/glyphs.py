"""Draws the key or pad button that does an action."""

from game.ui.input.devices import Devices
from game.ui.input.intents import Action, Point
from game.ui.pen import Pen


def control_width(pen: Pen, devices: Devices, action: Action) -> float:
    return pen.keycap_width(devices.label(action))


def draw_control(pen: Pen, devices: Devices, action: Action, left: Point) -> float:
    """Centred on `left`'s height. Returns its width, which is 0 if the action has no control."""
    return pen.keycap(devices.label(action), left, devices.by_pad)
