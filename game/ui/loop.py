"""The main loop: events in, one frame out."""

import math
import sys
import time
import weakref
from collections.abc import Callable
from pathlib import Path

import pygame

from game.content.files.errors import quoted
from game.content.files.fields import tidy
from game.content.files.leftovers import sweep_imports
from game.content.language import tr
from game.engine.errors import UserError
from game.player.crash import write_log
from game.ui import loading, routes
from game.ui.app import App
from game.ui.art.cache import KEPT_PICTURES
from game.ui.art.fonts import forget_fonts
from game.ui.art.raster import keep_drawings_in
from game.ui.desktop.display import Display
from game.ui.desktop.failure import report
from game.ui.desktop.memory import (
    exempt_modules_from_collection,
    return_unused,
    reuse_freed_blocks,
    review_exemptions,
)
from game.ui.desktop.pacing import Pacer
from game.ui.desktop.placement import Placements
from game.ui.desktop.steam import on_steam_deck
from game.ui.input.bindings import binding_problems
from game.ui.input.gamepads import allow_bluetooth_rumble
from game.ui.input.intents import Action, Intent

LIVELY_SECONDS = 3.0
LOADING_WAITS_SECONDS = 1.0
"""On the title, so that a press made at once is answered at once."""
LONGEST_FRAME = 0.25
"""A longer gap is the machine sleeping or the window being moved, not time spent playing."""
SPARE_SECONDS = 0.008
"""A frame that is shown sooner than this works ahead until then."""
PAD_AWAKE_SECONDS = 600
"""The system does not count a pad as activity, so the game keeps the screen awake this long after a press."""

_REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_REAPPEARS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED)
"""A window that was maximised comes back as maximised, and is not said to be restored."""
_MOVES = (
    *(pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED),
    *(pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED),
)


class Loop:
    """Joins an app to a window and to the desktop's events."""

    def __init__(
        self, app: App, size: tuple[int, int] | None = None, failed_start: Path | None = None
    ) -> None:
        """A `size` asks for a window of just that size, whatever the settings say.

        `failed_start` is the log of the last start, if that failed, perhaps for its stored window.
        """
        self.app = app
        settings = app.settings
        new_to_deck = size is None and on_steam_deck() and app.first_time("steam-deck")
        if failed_start or new_to_deck:
            app.change("fullscreen", not failed_start)
        if failed_start:
            notice = tr(
                "The game did not open last time, so its window has been reset. The details are in {log}",
                log=failed_start,
            )
            app.toasts.notify(notice)
        self._fullscreen_setting = settings.fullscreen
        self._placements = Placements(app.profile, afresh=bool(failed_start) or new_to_deck)
        keep_drawings_in(app.profile.home / "cache")
        pygame.font.init()
        self.display = Display(size, self._placements, settings.fullscreen and size is None)
        app.size = self.display.surface.size
        app.canvas.skips_detail = not settings.reduced_motion
        self.pacer = Pacer()
        self._frames = 0
        self._tidied_for: object = None
        self._cached_for = self._style
        self._lively_until = LIVELY_SECONDS
        self._awake_until = -math.inf

    def run(self) -> int:
        """Until the player quits. Returns the exit status."""
        try:
            try:
                seconds = 0.0
                while self.app.scenes:
                    if self.pacer.was_away():
                        self.wake()
                    moving = self.step(seconds)
                    if not moving:
                        self.tidy(loading.SECONDS_A_FRAME)
                    seconds = (
                        self.pacer.doze() if self.app.time > self._lively_until else self.pacer.wait(moving)
                    )
            finally:
                self.close()
        except (UserError, KeyboardInterrupt):
            raise
        except BaseException as error:  # A panic in a Rust library is no Exception.
            happened = tr("Something went wrong and the game had to close. Your game is saved.")
            report(error, self.app.profile.home, happened)
            return 1
        return 0

    def step(self, seconds: float) -> bool:
        """Returns whether anything is happening."""
        app, began = self.app, time.perf_counter()
        app.time += seconds
        seconds = min(seconds, LONGEST_FRAME)
        events, repeats = pygame.event.get(), app.devices.repeats(seconds)
        moving = bool(events or repeats) or any(scene.animating for scene in app.visible())
        if moving:
            self._lively_until = app.time + LIVELY_SECONDS
        for event in events:
            self._dispatch(event)
        dropped = [Path(event.file) for event in events if event.type == pygame.DROPFILE]
        if dropped and app.scenes:
            self._take_dropped(dropped)
        for intent in repeats:
            self._handle(intent)
        if app.settings.fullscreen != self._fullscreen_setting:
            self._fullscreen_setting = app.settings.fullscreen
            self.display.set_fullscreen(app.settings.fullscreen)
        surface = self.display.surface
        if surface.size != app.size:
            app.size = surface.size
            self._repaint()
        app.update(seconds)
        if changed := app.draw(surface):
            self.display.show(changed)
            moving = True
        while time.perf_counter() < began + SPARE_SECONDS and app.scenes and app.scene.work_ahead():
            pass
        self._frames += 1
        if self._frames == 1:
            self._start_the_rest()
        self.display.take_text(bool(app.scenes) and app.scene.takes_text, app.devices.caret)
        self.display.keep_awake(app.time < self._awake_until and app.focused)
        self._placements.update(self.display.window, seconds)
        return moving

    def wake(self) -> None:
        """After a suspend: a running clock pauses, and the speakers and the screen may have changed."""
        self._interrupt()
        self.app.audio.device_changed()
        self._repaint()

    def tidy(self, seconds: float = math.inf) -> None:
        """Loads the scenes to come, for so long, and frees what earlier ones left. Call it at rest."""
        app = self.app
        if len(app.scenes) > 1 or app.time > LOADING_WAITS_SECONDS:
            loading.load(loading.FOR_THE_SCREENS, seconds)
        showing = (app.scene_changes, self._style)
        if showing != self._tidied_for:
            self._tidied_for = showing
            if self._style != self._cached_for:
                self._cached_for = self._style
                KEPT_PICTURES.clear()
                forget_fonts()
            return_unused()
            if app.closed and len(app.scenes) == 1:
                review_exemptions()

    def close(self) -> None:
        try:
            self._placements.keep(self.display.window)
        finally:
            try:
                self.app.close()
            finally:
                keep_drawings_in(None)
                self.display.window.destroy()

    @property
    def _style(self) -> object:
        """Few of the pictures and fonts that were made for one are of use to another."""
        return (weakref.ref(self.app.art), self.app.size, self.app.settings.language)

    def _start_the_rest(self) -> None:
        """Whatever the first picture does not need."""
        app = self.app
        sweep_imports(app.profile.home)
        self._optional(lambda: self.display.window.set_icon(app.art.logo(64)))
        self.pacer.follow(self.display.refresh_rate)
        self._optional(self._start_pads)
        self._optional(app.audio.start)
        app.link_reader(self.display.reader_link)
        reuse_freed_blocks()
        exempt_modules_from_collection()
        # The threads that save must hand the interpreter back long before a frame is due.
        sys.setswitchinterval(0.0005)
        for problem in (*app.themes.problems, *binding_problems(app.settings)):
            self._notify(problem)

    def _optional(self, start: Callable[[], object]) -> None:
        try:
            start()
        except Exception as error:
            write_log(error, self.app.profile.home)
            self._notify(tr("The game is doing without a part that failed: {error}", error=quoted(error)))

    def _start_pads(self) -> None:
        if self.app.settings.rumble:
            allow_bluetooth_rumble()
        for problem in self.app.devices.pads.start(self.app.profile):
            self._notify(problem)
        self._announce_unknown_pads()

    def _interrupt(self) -> None:
        for intent in self.app.devices.interrupt():
            self.app.handle(intent)

    def _dispatch(self, event: pygame.Event) -> None:
        app = self.app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            app.focused = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED) and not event.iscapture:
            app.audio.device_changed()
        elif event.type == pygame.WINDOWMINIMIZED:
            app.audio.resting = True
            self._interrupt()
        elif event.type == pygame.TEXTEDITING:
            app.invalidate()
        if event.type in _REAPPEARS:
            app.audio.resting = False
        if event.type in _REPAINTS:
            self._repaint()
        if event.type in _MOVES:
            self._placements.moved()
            self.pacer.follow(self.display.refresh_rate)
        if app.scenes:
            for intent in app.devices.intents(event, self.display.density, app.scene.takes_text):
                self._handle(intent)
        if event.type == pygame.JOYDEVICEADDED:
            self._announce_unknown_pads()
        if app.scenes and app.devices.pads.take_stranger_press():
            from game.ui.screens.settings.pad_setup import PadSetupDialog

            app.push(PadSetupDialog(app))

    def _take_dropped(self, paths: list[Path]) -> None:
        """A data folder is merged, and anything else is taken for card art."""
        from game.player.records.merge import is_data_folder

        app = self.app
        folders = list(filter(is_data_folder, paths))
        for folder in folders:
            try:
                self._notify(app.profile.merge(folder).words)
            except UserError as error:
                self._notify(str(error))
        if folders and app.scene.is_menu:
            app.scene.shown()
        if art := [path for path in paths if path not in folders]:
            app.open(routes.IMPORT, art)

    def _announce_unknown_pads(self) -> None:
        """Once for each, since wheels and some mice pass for pads too."""
        for joystick in self.app.devices.pads.unknown:
            if self.app.first_time(f"pad-{joystick.get_guid()}"):
                name = tidy(joystick.get_name() or "")
                self._notify(
                    tr(
                        "The controller “{name}” is new to the game. Press any of its buttons to set it up.",
                        name=name,
                    )
                )

    def _handle(self, intent: Intent) -> None:
        app = self.app
        self._awake_until = app.time + PAD_AWAKE_SECONDS if app.devices.by_pad else -math.inf
        if intent is Action.QUIT:
            app.quit()
        elif intent is Action.SETTINGS:
            if app.scenes and not app.back_to(routes.SETTINGS):
                app.open(routes.SETTINGS)
        else:
            app.handle(intent)

    def _notify(self, text: str) -> None:
        self.app.toasts.notify(text)
        self.app.invalidate()

    def _repaint(self) -> None:
        self.app.canvas.forget()
        self.app.invalidate()
