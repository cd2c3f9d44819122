"""Virtual pads of any make, and ones that SDL has no mapping for."""

import ctypes
import struct
import uuid

from tests.support.driver import Pad


class OtherPad(Pad):
    """SDL never forgets a mapping, so each has a name of its own."""

    def __init__(self, window, known=False, vendor=0x1234, product=0x5678):
        self.name = f"Pad, {uuid.uuid4().hex[:6]}"
        self._name = ctypes.create_string_buffer(self.name.encode())
        fields = (
            1,
            int(known),
            6,
            15,
            int(not known),
            vendor,
            product,
            0,
            0,
            0,
            ctypes.addressof(self._name),
        )
        self._description = struct.pack("8H2IP56x", *fields)
        super().__init__(window)

    def plug(self):
        index = self.sdl.SDL_JoystickAttachVirtualEx(self._description)
        self.joystick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        for trigger in (4, 5):
            self.axis(trigger, -32768)
        self.guid = self.window.app.devices.pads.joysticks[
            self.sdl.SDL_JoystickInstanceID(self.joystick)
        ].get_guid()

    def raw_button(self, number):
        self.button(self.BUTTONS[number])

    def hat(self, bits):
        for value in (bits, 0):
            self.sdl.SDL_JoystickSetVirtualHat(self.joystick, 0, value)
            self.window.step()

    def push(self, axis, value, rest=0):
        for each in (rest + (value - rest) // 4, value, rest):
            self.axis(axis, each)


def restart(window):
    """Quits the game and starts it again, with the pads still plugged in."""
    window.close()
    window.__init__()
