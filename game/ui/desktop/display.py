"""The operating system's window."""

import os
from typing import TYPE_CHECKING

import pygame

from game.engine.errors import UserError
from game.ui.art.quiet_stderr import quiet_stderr
from game.ui.desktop import sdl
from game.ui.desktop.failure import TITLE
from game.ui.desktop.placement import MINIMUM_SIZE, Place, Placements

if TYPE_CHECKING:
    from game.ui.desktop.reader_nodes import Link

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_LINKED_WHILE_HIDDEN = ("windows", "cocoa")
"""These take a screen reader's adapter only before the window is first shown."""
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # An input method shows its own candidates, and on Linux its own composition.
    "SDL_IME_INTERNAL_EDITING": "1",
    "SDL_IME_SHOW_UI": "1",
    # Fields have keys of their own for a pad, and Steam's would cover the picker whenever it opened.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
}


class Display:
    """The window, and what it asks of the desktop."""

    def __init__(self, size: tuple[int, int] | None, placements: Placements, fullscreen: bool) -> None:
        """Without a `size`, it opens where it was left."""
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        # The desktop entry finds the window by this name; pygame has already set another.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "labyrinth"
        _start_video()
        place = Place(size) if size else placements.opening()
        link_first = pygame.display.get_driver() in _LINKED_WHILE_HIDDEN
        # X11 forgets that a window is maximised if it opens in fullscreen.
        self._maximise_later, maximised = place.maximised and fullscreen, place.maximised and not fullscreen
        self.window = pygame.Window(
            TITLE,
            place.size,
            place.position or pygame.WINDOWPOS_CENTERED,
            # Windows shows a window when it is maximised, even one that was asked for hidden.
            maximized=maximised and not link_first,
            resizable=True,
            allow_high_dpi=True,
            hidden=link_first,
        )
        self.window.minimum_size = MINIMUM_SIZE
        self._link: Link | BaseException | None = None
        if link_first:
            self._make_link()
            self.window.show()
            if maximised:
                self.window.maximize()
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        self.window.get_surface()
        self._may_sleep = os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] != "0"
        # SDL starts with it on.
        self._takes_text = True
        self._caret: pygame.Rect | None = None

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each unit of the mouse's position: more than 1 on HiDPI screens."""
        return self.surface.width / self.window.size[0]

    @property
    def refresh_rate(self) -> int:
        """Of the screen that the window is on; 0 if it is not known."""
        rates, screen = pygame.display.get_desktop_refresh_rates(), sdl.screen_of(self.window)
        return rates[screen] if screen < len(rates) else 0

    def show(self, changed: list[pygame.Rect]) -> None:
        """Sending a whole large picture to the desktop can cost more than drawing the frame did."""
        whole = self.surface.get_rect()
        parts = [part for each in changed if (part := each.clip(whole))]
        if 2 * sum(part.width * part.height for part in parts) > whole.width * whole.height:
            self.window.flip()
        elif parts:
            sdl.show_parts(self.window, parts)

    def reader_link(self) -> "Link | None":
        """The way to the system's screen readers; None for a window that nobody sees.

        Raises ImportError where there is none to be had.
        """
        if self._link is None:
            self._make_link()
        if isinstance(self._link, BaseException):
            raise ImportError(self._link) from self._link
        return self._link

    def take_text(self, wanted: bool, caret: pygame.Rect | None) -> None:
        """While it is off, an input method leaves the keys alone. It puts its candidates beside the caret."""
        if wanted and not self._takes_text:
            pygame.key.start_text_input()
        elif self._takes_text and not wanted:
            pygame.key.stop_text_input()
        caret = caret if wanted else None
        if caret and caret != self._caret:
            pygame.key.set_text_input_rect([round(each / self.density) for each in caret])
        self._takes_text, self._caret = wanted, caret

    def keep_awake(self, wanted: bool) -> None:
        may_sleep = self._may_sleep and not wanted
        if pygame.display.get_allow_screensaver() != may_sleep:
            pygame.display.set_allow_screensaver(may_sleep)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
            if self._maximise_later:
                self._maximise_later = False
                self.window.maximize()
        self.fullscreen = fullscreen

    def _make_link(self) -> None:
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS:
            return
        try:
            from game.ui.desktop.reader_bridge import Bridge

            self._link = Bridge(self.window, driver)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A panic in accesskit is no Exception.
            self._link = error


def _start_video() -> None:
    try:
        with quiet_stderr():
            pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise pygame.error("no X11 or Wayland server answered")
    except pygame.error as error:
        raise UserError(
            f"no display is available to open a window on ({error}). "
            "The commands that print or draw to a file work without one"
        ) from error
    if driver == "x11":
        # X11 shows a software surface directly; going through OpenGL costs start-up time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
