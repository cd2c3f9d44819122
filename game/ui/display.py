"""The operating system's window."""

import os

import pygame

from game.engine.errors import UserError
from game.ui.pen import DESIGN_SIZE
from game.ui.quiet_stderr import quiet_stderr

TITLE = "Labyrinth Solitaire"
MINIMUM_SIZE = (640, 360)
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


class Display:
    def __init__(self, size: tuple[int, int] | None, last_size: tuple[int, int], fullscreen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # The desktop entry finds the window by this name; pygame has already set another.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "labyrinth"
        try:
            _start_video()
            self.window = pygame.Window(
                TITLE, size or _fitting_size(last_size), resizable=True, allow_high_dpi=True
            )
            self.window.minimum_size = MINIMUM_SIZE
            self.fullscreen = False
            self.set_fullscreen(fullscreen)
            self.window.get_surface()
        except pygame.error as error:
            raise UserError(
                f"no display is available to open a window on ({error}). "
                "The commands that print or draw to a file work without one"
            ) from error

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit of the mouse's position: more than 1 on HiDPI screens."""
        return self.surface.width / self.window.size[0]

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
        self.fullscreen = fullscreen


def _start_video() -> None:
    with quiet_stderr():
        pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise pygame.error("no X11 or Wayland server answered")
    if driver == "x11":
        # X11 shows a software surface directly; going through OpenGL costs start-up time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fitting_size(last: tuple[int, int]) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if 0 < last[0] <= width and 0 < last[1] <= height:
        return last
    room = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
    scale = min(room, max(1.0, room * 0.8))
    return (round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale))
