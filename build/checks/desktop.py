"""A private X display with a window manager, a keyboard, and a screen that can be read."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from build.checks.commands import PICTURE_COLOURS
from build.checks.expecting import expect, wait_for

_WIDTH, _HEIGHT = 1400, 900
_SAMPLE_STEP = 37


class Desktop:
    def __init__(self, display: str, screen: Path) -> None:
        self.display = display
        self._screen = screen

    def shows_picture(self) -> bool:
        pixels = memoryview(self._screen.read_bytes())[-_WIDTH * _HEIGHT * 4 :].cast("I")
        return len(set(pixels[::_SAMPLE_STEP])) > PICTURE_COLOURS

    def xdotool(self, *arguments: str) -> str:
        environment = os.environ | {"DISPLAY": self.display}
        done = subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True)
        return done.stdout.strip()

    def press(self, key: str) -> None:
        self.xdotool("key", key)

    def window_state(self) -> str:
        """Of the active window, judged by its size: "plain", "maximised" or "fullscreen"."""
        width, height = self._active_size()
        return "plain" if width < _WIDTH else "maximised" if height < _HEIGHT else "fullscreen"

    def click_title_twice(self) -> None:
        """Which maximises the active window, or restores it."""
        inside = ("mousemove", "--window", self.xdotool("getactivewindow"), "300", "0")
        self.xdotool(
            *inside, "mousemove_relative", "--", "0", "-8", "click", "--repeat", "2", "--delay", "0", "1"
        )

    def _active_size(self) -> tuple[int, int]:
        found = re.search(r"Geometry: (\d+)x(\d+)", self.xdotool("getactivewindow", "getwindowgeometry"))
        return (int(found[1]), int(found[2])) if found else (0, 0)

    def plug_in_keyboard(self) -> None:
        """At xdotool's first key X changes keyboards, and openbox is deaf to Alt+F4 until it has rebound."""
        self.press("Shift_L")
        # Openbox takes events in order, so its answer to a later request shows that it has finished.
        self.xdotool("set_num_desktops", "1")
        wait_for(lambda: self.xdotool("get_num_desktops") == "1", "the window manager to take the keyboard")


@contextmanager
def open_desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:

        def start(*command: str, **variables: str) -> subprocess.Popen[bytes]:
            environment = os.environ | {"HOME": folder} | variables
            process = subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        screen = ("-screen", "0", f"{_WIDTH}x{_HEIGHT}x24", "-fbdir", folder)
        server = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen)
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        expect(number, "Xvfb to start")
        desktop = Desktop(f":{number}", Path(folder, "Xvfb_screen0"))
        ready = Path(folder, "ready")
        start("openbox", "--sm-disable", "--startup", f"touch {ready}", DISPLAY=desktop.display)
        wait_for(ready.exists, "the window manager")
        desktop.plug_in_keyboard()
        yield desktop
