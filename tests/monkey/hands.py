"""The monkey's only way to act: events from a mouse, a keyboard, a pad and the desktop."""

import time
from collections import deque
from weakref import WeakSet

import pygame

from game.ui.input import keys
from game.ui.input.intents import Action
from game.ui.kit.menu_base import WHEEL_STEP
from tests.monkey.scenes import name_of
from tests.support.driver import Mouse, Pad, Window

FRAME_SECONDS = (0.004, 0.016, 0.1, 0.25, 0.25)
QUIT = "quit"
"""The id of the buttons that close the game. A new start would hide whatever had leaked."""
_MASKS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}


class WatchedWindow(Window):
    """Notes the input at which each scene is first on top, and tidies at rest as `Loop.run` does."""

    def __init__(self, size):
        self.inputs, self.first_seen, self.living_scenes = 0, {}, WeakSet()
        super().__init__(size, lessons=True)

    def step(self, seconds=1 / 60):
        moving = self.loop.step(seconds)
        assert self.app.scenes, "the game closed unasked"
        self.first_seen.setdefault(type(self.scene), self.inputs)
        self.living_scenes.add(self.scene)
        if not moving:
            self.loop.tidy()
        return moving


class ScreenReader:
    """Stands in for the desktop's, so that the game puts its scenes into words. It asks for nothing."""

    running = False

    def listening(self):
        return self.running

    def requests(self):
        return []

    def show(self, scene):
        assert scene.role

    def say(self, text):
        assert isinstance(text, str)


class Hands:
    """Each method is one input, followed by one frame, unless it says otherwise."""

    def __init__(self, window, chance):
        self.window, self.app, self._chance = window, window.app, chance
        self._mouse, self._pad = Mouse(window), Pad(window)
        self.screen_reader = ScreenReader()
        self.app.link_reader(lambda: self.screen_reader)
        self.latest = deque(maxlen=25)

    def key(self, chord):
        if self._might_quit() or self.app.devices.keys.action_for(chord) is Action.QUIT:
            return
        held, name = keys.split_chord(chord)
        key, mod = pygame.key.key_code(name), sum(_MASKS[each] for each in held)
        self.window.post(pygame.KEYDOWN, key=key, mod=mod)
        if len(name) == 1 and not held:
            self.window.post(pygame.TEXTINPUT, text=name)
        self.window.post(pygame.KEYUP, key=key, mod=mod)
        self._done("key", chord)

    def text(self, text):
        self.window.post(pygame.TEXTINPUT, text=text)
        self._done("text", text)

    def compose(self, text):
        self.window.post(pygame.TEXTEDITING, text=text, start=0, length=0)
        self._done("compose", text)

    def button(self, name):
        if not self._might_quit():
            self._set_button(name, True)
            self._done("pad", name)
            self._set_button(name, False)
            pygame.event.pump()

    def stick(self, axis, value):
        """Two frames."""
        self._count("stick", axis, value)
        self._pad.axis(axis, value)
        self._pad.axis(axis, 0)

    def replug_pad(self):
        self._pad.unplug()
        self._done("unplug")
        self._pad.plug()

    def do(self, action):
        """By whichever key or button does it now."""
        devices = self.app.devices
        chord, button = devices.keyboard.control(action, devices.in_menu), devices.buttons.first(action)
        if button in (*Pad.BUTTONS, *Pad.TRIGGERS) and (not chord or self._chance.random() < 0.3):
            self.button(button)
        elif chord:
            self.key(chord)

    def point(self, place):
        self._mouse.point(place)
        self._done("point", place)

    def click(self, place, button=1):
        self.drag(place, place, button)

    def drag(self, start, end, button=1):
        if not self._is_on_quit(start):
            self._mouse.down(start, button)
            self._mouse.up(end, button)
            self._done("mouse", button, start, end)

    def hold(self, place, touch=False):
        """It is let go by whatever click comes next."""
        if not self._is_on_quit(place):
            self.window.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, touch=touch)
            self._done("hold", place, touch)

    def slide(self, place, touch=False):
        self.window.post(pygame.MOUSEMOTION, pos=place, touch=touch)
        self._done("slide", place, touch)

    def let_go(self, place, touch=False):
        self.window.post(pygame.MOUSEBUTTONUP, pos=place, button=1, touch=touch)
        self._done("let go", place, touch)

    def wheel(self, notches):
        self.window.post(pygame.MOUSEWHEEL, y=notches)
        self._done("wheel", notches)

    def choose(self, widget):
        """Scrolls to it if need be, and clicks it or points and confirms: up to three inputs."""
        menu = self.app.scene
        if menu.on_screen(widget).height < min(widget.rect.height, menu.view.height) / 2:
            self.wheel(round((menu.view.centery + menu.scroll - widget.rect.centery) / WHEEL_STEP))
        if self.app.scenes[-1] is not menu or not (box := menu.on_screen(widget)):
            return
        place = menu.pen.pixels(box.center)
        if self._chance.random() < 0.75:
            self.click(place)
        else:
            self.point(place)
            self.do(Action.CONFIRM)

    def drop(self, path):
        self.window.post(pygame.DROPFILE, file=str(path))
        self._done("drop", path.name)

    def resize(self, size):
        self.window.loop.display.window.size = size
        self._done("resize", size)

    def desktop(self, kind):
        self.window.post(kind)
        self._done("desktop", pygame.event.event_name(kind))

    def wait(self, frames, while_=lambda: True, real_seconds=0.0):
        """No input. Another process needs `real_seconds` of each frame to get anywhere."""
        for _ in range(frames):
            if not while_():
                return
            time.sleep(real_seconds)
            self.window.step(0.25)

    def close(self):
        self._pad.unplug()

    def _done(self, *what):
        self._count(*what)
        self.window.step(self._chance.choice(FRAME_SECONDS))

    def _count(self, *what):
        self.window.inputs += 1
        self.latest.append((self.window.inputs, name_of(type(self.app.scene)), *what))

    def _set_button(self, name, down):
        pad = self._pad
        if name in pad.TRIGGERS:
            axis = 4 + pad.TRIGGERS.index(name)
            pad.sdl.SDL_JoystickSetVirtualAxis(pad.joystick, axis, 32767 if down else -32768)
        else:
            pad.sdl.SDL_JoystickSetVirtualButton(pad.joystick, pad.BUTTONS.index(name), int(down))

    def _might_quit(self):
        """If so, the mouse takes the focus elsewhere instead."""
        menu = self.app.scene
        if not (menu.is_menu and menu.focused.id == QUIT):
            return False
        others = [each for each in menu.widgets if each.id != QUIT and menu.on_screen(each)]
        self.point(menu.pen.pixels(menu.on_screen(self._chance.choice(others)).center))
        return True

    def _is_on_quit(self, place):
        menu = self.app.scene
        return menu.is_menu and any(
            each.id == QUIT and menu.on_screen(each).collidepoint(menu.pen.units(place))
            for each in menu.widgets
        )
