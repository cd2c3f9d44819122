"""The main loop: events in, one frame out."""

import gc
import sys
import time
from contextlib import suppress

import pygame

from game.engine.errors import UserError
from game.player.crash import write_log
from game.ui.app import App
from game.ui.display import TITLE, Display
from game.ui.memory import return_big_blocks_promptly

FRAME_RATE = 60
LIVELY_SECONDS = 3.0
DOZE_SECONDS, DOZES_A_STEP = 1 / 30, 4
LONGEST_FRAME = 0.25
"""A longer gap is the machine sleeping or the window being moved, not time spent playing."""

_REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, app: App, size: tuple[int, int] | None = None) -> None:
        """A `size` asks for a window of just that size, whatever the settings say."""
        self.app = app
        settings = app.settings
        self._fullscreen_setting = settings.fullscreen
        self._remembers_size = size is None
        pygame.font.init()
        self.display = Display(size, settings.window_size, settings.fullscreen and size is None)
        app.size = self.display.surface.size
        self._frames = 0
        self._lively_until = LIVELY_SECONDS

    def run(self) -> int:
        """Until the player quits. Returns the exit status."""
        clock = pygame.Clock()
        try:
            try:
                seconds = 0.0
                while self.app.scenes:
                    self.step(seconds)
                    if self.app.time > self._lively_until:
                        self._doze()
                    seconds = clock.tick(FRAME_RATE) / 1000
            finally:
                self.close()
        except UserError:
            raise
        except Exception as error:
            self._report(error)
            return 1
        return 0

    def step(self, seconds: float) -> None:
        app = self.app
        app.time += seconds
        seconds = min(seconds, LONGEST_FRAME)
        events, repeats = pygame.event.get(), app.devices.repeats(seconds)
        if events or repeats or any(scene.animating for scene in app.visible()):
            self._lively_until = app.time + LIVELY_SECONDS
        for event in events:
            self._dispatch(event)
        for intent in repeats:
            app.handle(intent)
        if app.settings.fullscreen != self._fullscreen_setting:
            self._fullscreen_setting = app.settings.fullscreen
            self.display.set_fullscreen(app.settings.fullscreen)
        surface = self.display.surface
        if surface.size != app.size:
            app.size = surface.size
            self._repaint()
        app.update(seconds)
        if app.draw(surface):
            self.display.window.flip()
        self._frames += 1
        if self._frames == 1:
            self._start_the_rest()

    def close(self) -> None:
        if self._remembers_size and not self.display.fullscreen:
            self.app.settings.window_size = self.display.window.size
        try:
            self.app.close()
        finally:
            self.display.window.destroy()

    @staticmethod
    def _doze() -> None:
        """Once nothing has happened for a while, only input is looked for at all often."""
        for _ in range(DOZES_A_STEP):
            time.sleep(DOZE_SECONDS)
            if pygame.event.peek():
                return

    def _start_the_rest(self) -> None:
        """Whatever the first picture does not need."""
        self.display.window.set_icon(self.app.art.logo(64))
        self.app.devices.pads.start()
        self.app.audio.start()
        return_big_blocks_promptly()
        # Modules live for ever; leaving them out keeps a full collection well inside a frame.
        gc.freeze()
        # The threads that save must hand the interpreter back long before a frame is due.
        sys.setswitchinterval(0.0005)
        for problem in self.app.themes.problems:
            self.app.toasts.notify(problem)
            self.app.invalidate()

    def _dispatch(self, event: pygame.Event) -> None:
        app = self.app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type in _REPAINTS:
            self._repaint()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            app.focused = event.type == pygame.WINDOWFOCUSGAINED
        if app.scenes:
            for intent in app.devices.intents(event, self.display.density, app.scene.takes_text):
                app.handle(intent)

    def _repaint(self) -> None:
        self.app.canvas.forget()
        self.app.invalidate()

    def _report(self, error: Exception) -> None:
        log = write_log(error, self.app.profile.home)
        where = f"The details are in {log}" if log else f"The log could not be written: {error!r}"
        message = f"Something went wrong and the game had to close. Your game is saved. {where}"
        print(f"labyrinth: {message}", file=sys.stderr, flush=True)
        if pygame.display.get_driver() != "dummy":
            with suppress(pygame.error):
                pygame.display.message_box(TITLE, message, "error")
