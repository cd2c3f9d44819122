"""A private X display whose pixels can be watched."""

import mmap
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


class Pixels:
    """The display's own memory."""

    def __init__(self, file, size):
        self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._width, self._height = size

    def lit(self):
        """At a point that is inside a window in the middle, and inside one in the top left corner."""
        return any(self._row(self._width // 4, self._height // 4, 1)[:3])

    def has_writing(self, left, top, width, height):
        """Whether anything in the box is much brighter than a backdrop."""
        return any(max(self._row(left, y, width)[1::4]) > 140 for y in range(top, top + height, 2))

    def _row(self, x, y, width):
        start = len(self._memory) - 4 * self._width * (self._height - y) + 4 * x
        return self._memory[start : start + 4 * width]


@contextmanager
def screen(size):
    """Points this process and its children at it, with a new data folder. Gives its `Pixels`."""
    width, height = size
    with tempfile.TemporaryDirectory() as folder:
        options = ["-screen", "0", f"{width}x{height}x24", "-fbdir", folder, "-br", "-nocursor", "-noreset"]
        with subprocess.Popen(["Xvfb", "-displayfd", "1", *options], stdout=subprocess.PIPE) as server:
            try:
                environment = {
                    "DISPLAY": f":{int(server.stdout.readline())}",
                    "LABYRINTH_HOME": f"{folder}/home",
                    "SDL_AUDIODRIVER": "dummy",
                    "SDL_FRAMEBUFFER_ACCELERATION": "0",
                    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
                }
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    pixels = Pixels(file, size)
                with patch.dict(os.environ, environment):
                    yield pixels
            finally:
                server.terminate()
