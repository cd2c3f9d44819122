"""The running game: it routes input to the scenes and draws them. `loop.py` gives it a window."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from game.content.catalog import Catalog
from game.content.language import tr
from game.content.languages import follow_setting
from game.content.themes.library import Themes
from game.player.profile import Profile
from game.ui.input.intents import READING, Action, Intent, Interruption
from game.ui.kit.shell import Shell
from game.ui.services import Services
from game.ui.wiring import wire

if TYPE_CHECKING:
    from game.player.dealer import Dealer
    from game.ui.desktop.reader_nodes import Link
    from game.ui.reader.asking import Asking
    from game.ui.reader.narrator import Narrator


class App(Shell):
    """A shell with its routes connected. The loop gives it intents, time and a surface to draw on."""

    def __init__(self, profile: Profile, catalog: Catalog, theme: str | None = None) -> None:
        self._language = profile.settings.language
        problem = _speak(self._language)
        super().__init__(profile.settings, profile.save_settings, Themes(profile.home), theme)
        self.profile, self.catalog = profile, catalog
        self._services = Services(profile, catalog)
        self._has_drawn = False
        self.reader_link: Link | None = None
        self._narrator: Narrator | None = None
        if problem:
            self.toasts.notify(problem)
        wire(self, self._services)

    @property
    def dealer(self) -> "Dealer":
        return self._services.dealer

    def link_reader(self, link: Callable[[], "Link | None"]) -> None:
        """Older systems, and Wine 8, lack a library that accesskit needs. The game must open even so."""
        try:
            self.reader_link = link()
        except ImportError as error:
            if self.first_time("no-screen-reader"):
                self.toasts.notify(tr("Screen readers cannot be used on this system: {error}", error=error))

    def close(self) -> None:
        try:
            self.quit()
        finally:
            self.devices.pads.close()
            self.audio.close()
            self._services.close()

    def handle(self, intent: Intent) -> None:
        self.invalidate()
        if self._narrator and self.scenes:
            self._narrator.notice(intent)
        if intent is Action.THEME:
            self.next_theme()
        elif intent is Action.FULLSCREEN:
            self.change("fullscreen", not self.settings.fullscreen)
        elif intent is Action.MUTE:
            self.change("muted", not self.settings.muted)
            self.toasts.say(tr("Sound off") if self.settings.muted else tr("Sound on"))
        elif self.scenes and isinstance(intent, Action) and intent in READING:
            self._asking.answer(intent)
        elif self.scenes:
            if intent is Interruption.PAD_LOST:
                self.toasts.say(tr("The controller is disconnected"))
            self.scene.handle(intent)

    def update(self, seconds: float) -> None:
        if self.settings.language != self._language:
            self._change_language()
        for scene in self.visible():
            if scene in self.scenes:
                # Asked first, so that an animation's last frame is drawn too.
                self._stale |= scene.animating
                scene.update(seconds, scene is self.scene)
        if self._has_drawn:
            self._services.read_ahead()
        self.audio.update(seconds)
        self.transition.advance(seconds * self.settings.animation_speed)
        self.canvas.backdrop.advance(seconds * self.settings.animation_speed)
        for notice in (*self._services.update(), *self.art.take_notices(), *self.audio.take_notices()):
            self.toasts.notify(notice)
        self._stale |= self.toasts.advance(seconds) or self.transition.active
        self._narrate()

    def draw(self, target: pygame.Surface) -> list[pygame.Rect]:
        """Returns the parts of the target that have changed."""
        if not (self._stale and self.scenes):
            return []
        if self.settings.reduced_motion or not self._has_drawn:
            self.transition.cancel()
        self._stale, self._has_drawn, pen = False, True, self.pen
        self.canvas.backdrop.paints_at_once = self.settings.reduced_motion
        self.transition.draw(self.visible(), pen)
        self.toasts.draw(pen, self.scene)
        changed = self.canvas.paint(target)
        self._stale |= self.canvas.backdrop.take_behind() or self.canvas.skips_detail
        self.canvas.skips_detail = False
        return changed

    @cached_property
    def _asking(self) -> "Asking":
        from game.ui.reader.asking import Asking

        return Asking(self)

    def _narrate(self) -> None:
        """Nothing is imported or looked at until a screen reader listens."""
        if not (self.reader_link and self.reader_link.listening()):
            self._narrator = None
            return
        if self._narrator is None:
            from game.ui.reader.narrator import Narrator

            self._narrator = Narrator(self, self.reader_link)
        self._narrator.update(self._stale)

    def _change_language(self) -> None:
        self._language = self.settings.language
        if problem := _speak(self._language):
            self.toasts.notify(problem)
        self.remake_covered_menus()
        self.scene.shown()
        self.invalidate()


def _speak(setting: str) -> str:
    """Returns what is wrong with the setting or its catalogue, if anything."""
    locales = [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
    return follow_setting(setting, locales)
