"""The scene stack, and the services that scenes share. It needs no window."""

from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from game.content.catalog import Catalog
from game.content.themes import Themes
from game.engine.errors import UserError
from game.player.profile import Profile
from game.ui.art.theme_art import ThemeArt
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.input.devices import Devices
from game.ui.input.intents import Action, Intent, Interruption
from game.ui.pen import Pen
from game.ui.scene import Scene
from game.ui.toasts import Toasts

if TYPE_CHECKING:
    from game.player.dealer import Dealer


class App:
    def __init__(self, profile: Profile, catalog: Catalog, theme: str | None = None) -> None:
        """`theme` is for this run only; without it, the one in the settings is used."""
        self.profile, self.catalog = profile, catalog
        self.settings = profile.settings
        self.themes = Themes(profile.home)
        self.toasts = Toasts()
        self.devices = Devices(self.settings)
        self.audio = Audio(self.settings)
        self.canvas = Canvas()
        self.scenes: list[Scene] = []
        self.size = (1280, 720)
        self.time = 0.0
        self.focused = True
        self._stale = True
        try:
            self.art = ThemeArt(self.themes.theme(theme or self.settings.theme))
        except UserError as error:
            if theme:
                raise
            self.art = ThemeArt(self.themes.theme(self.themes.ids()[0]))
            self.toasts.notify(f"{error}. {self.art.theme.name} is in use instead.")

    @cached_property
    def dealer(self) -> "Dealer":
        # The solver and its process machinery are not needed for the first picture.
        from game.player.dealer import Dealer

        return Dealer(self.profile)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pen(self) -> Pen:
        return Pen.centred(self.canvas, self.art, self.size, self.settings.text_scale)

    def push(self, scene: Scene) -> None:
        for covered in [] if scene.overlay else self.visible():
            covered.hidden()
        self.scenes.append(scene)
        self._reveal()

    def pop(self, count: int = 1) -> None:
        for _ in range(count):
            self.scenes.pop().close()
        self._reveal()

    def quit(self) -> None:
        self.pop(len(self.scenes))

    def close(self) -> None:
        try:
            self.quit()
        finally:
            if "dealer" in vars(self):
                self.dealer.close()
            self.devices.pads.close()
            self.profile.close()

    def sound(self, name: str) -> None:
        self.audio.play(self.art.theme, name)

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.settings.rumble and self.devices.by_pad:
            self.devices.pads.rumble(strength, milliseconds)

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.profile.save_settings()

    def first_time(self, occasion: str) -> bool:
        """True once for each occasion, ever."""
        if occasion in self.settings.seen:
            return False
        self.change("seen", [*self.settings.seen, occasion])
        return True

    def use_theme(self, theme_id: str) -> None:
        self.art = ThemeArt(self.themes.theme(theme_id))
        self.change("theme", theme_id)

    def invalidate(self) -> None:
        self._stale = True

    def handle(self, intent: Intent) -> None:
        self.invalidate()
        if intent is Action.THEME:
            ids = self.themes.ids()
            self.use_theme(ids[(ids.index(self.art.theme.id) + 1) % len(ids)])
            self.toasts.say(f"Theme: {self.art.theme.name}")
        elif intent is Action.FULLSCREEN:
            self.change("fullscreen", not self.settings.fullscreen)
        elif intent is Action.MUTE:
            self.change("muted", not self.settings.muted)
            self.toasts.say("Sound off" if self.settings.muted else "Sound on")
        elif self.scenes:
            if intent is Interruption.PAD_LOST:
                self.toasts.say("The controller is disconnected")
            self.scene.handle(intent)

    def update(self, seconds: float) -> None:
        for scene in self.visible():
            if scene in self.scenes:
                # Asked first, so that an animation's last frame is drawn too.
                self._stale |= scene.animating
                scene.update(seconds, scene is self.scene)
        if "dealer" in vars(self):
            self.dealer.book.update()
        for notice in (*self.profile.take_notices(), *self.art.take_notices()):
            self.toasts.notify(notice)
            self.invalidate()
        self._stale |= self.toasts.advance(seconds)

    def draw(self, target: pygame.Surface) -> bool:
        """Returns whether the target has changed."""
        if not (self._stale and self.scenes):
            return False
        self._stale, pen = False, self.pen
        for scene in self.visible():
            scene.draw(pen)
        self.toasts.draw(pen)
        return self.canvas.paint(target)

    def visible(self) -> list[Scene]:
        solid = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[max(solid, default=0) :]

    def _reveal(self) -> None:
        self.invalidate()
        self.toasts.remark = None
        if self.scenes:
            self.devices.in_menu = self.scene.is_menu
            self.scene.shown()
