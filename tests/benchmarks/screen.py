"""A private X display whose pixels can be watched."""

import mmap
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def screen(size):
    """Points this process and its children at it, with a new data folder. Gives a test for a lit middle."""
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
                    pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                middle = len(pixels) - 4 * width * (height // 2) + 2 * width
                with patch.dict(os.environ, environment):
                    yield lambda: any(pixels[middle : middle + 3])
            finally:
                server.terminate()
