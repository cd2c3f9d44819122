"""Mice, trackpads and fingers. SDL reports a finger as a mouse that is marked as a touch."""

import math
from collections import deque

import pygame

from game.ui.input.intents import Gesture, Pointer
from game.ui.input.keys import MAC
from game.ui.units import Point

MOUSE_NUDGE = 6
"""Pixels that a mouse may drift, as on a jolted desk, without taking over from another device."""
TAP_SLOP = 12
"""How far a finger may wander, in the window's units, and still tap."""
FLING_WINDOW, FLING_FADE, SLOWEST_FLING = 0.1, 0.3, 120
"""A flung list has the speed of the finger's last moments, which fades; in seconds, and pixels a second."""
GLIDE_SECONDS = 0.04
MAC_TRACKPAD_STEP = 1 / 7
"""macOS counts ten points of a finger's travel as a notch, where a menu moves about seventy."""

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PRESSES = {1: Gesture.PRESS, 2: Gesture.MIDDLE_PRESS, 3: Gesture.RIGHT_PRESS}


def gesture_of(event: pygame.Event) -> Gesture | None:
    if event.type == pygame.MOUSEMOTION:
        return Gesture.MOVE
    if event.type == pygame.MOUSEBUTTONUP:
        return Gesture.RELEASE if event.button == 1 else None
    gesture = _PRESSES.get(event.button)
    # A Mac's one button gives the right click with Control.
    secondary = MAC and gesture is Gesture.PRESS and pygame.key.get_mods() & pygame.KMOD_CTRL
    return Gesture.RIGHT_PRESS if secondary else gesture


class Wheel:
    """Spreads a trackpad's scrolling over the next frames.

    pygame drops each event that does not complete a whole notch, and with it that event's `precise_y`.
    So only the whole notches, which SDL adds up, give the true distance.
    """

    def __init__(self) -> None:
        self._left = 0.0

    def turn(self, event: pygame.Event) -> float:
        """The notches to scroll at once."""
        if getattr(event, "precise_y", event.y) == event.y and not self._left:
            return float(event.y)
        self._left += event.y * (MAC_TRACKPAD_STEP if MAC else 1)
        return 0

    def glide(self, seconds: float) -> float:
        step = self._left * (1 - math.exp(-seconds / GLIDE_SECONDS)) if abs(self._left) > 0.01 else self._left
        self._left -= step
        return step

    def stop(self) -> None:
        self._left = 0


class Swipe:
    """Tells a finger that scrolls a menu from one that taps or slides sideways, and lets the list coast."""

    def __init__(self) -> None:
        self._start: Point | None = None
        self._scrolling = False
        self._last_y = self._speed = self._time = 0.0
        self._steps: deque[tuple[float, float]] = deque(maxlen=32)

    def follow(self, pointer: Pointer, density: float) -> Pointer:
        y = pointer.position[1]
        if pointer.gesture is Gesture.PRESS:
            # A touch that catches a coasting list must not also choose what lies under it.
            self._scrolling = abs(self._speed) > SLOWEST_FLING
            self._start, self._last_y, self._speed = pointer.position, y, 0
            self._steps.clear()
            return Pointer(Gesture.SCROLL, pointer.position) if self._scrolling else pointer
        if pointer.gesture is Gesture.RELEASE:
            speed = sum(step for when, step in self._steps if when > self._time - FLING_WINDOW) / FLING_WINDOW
            self.stop()
            self._speed = speed if abs(speed) > SLOWEST_FLING else 0
        elif (
            self._start
            and not self._scrolling
            and math.dist(self._start, pointer.position) > TAP_SLOP * density
        ):
            self._scrolling = abs(y - self._start[1]) > abs(pointer.position[0] - self._start[0])
            self._start = None
        if not self._scrolling:
            return pointer
        step, self._last_y = y - self._last_y, y
        self._steps.append((self._time, step))
        return Pointer(Gesture.SCROLL, pointer.position, step)

    def coast(self, seconds: float) -> float:
        """The pixels that a flung list goes on by."""
        self._time += seconds
        fade = math.exp(-seconds / FLING_FADE)
        distance = self._speed * FLING_FADE * (1 - fade)
        self._speed = self._speed * fade if abs(self._speed) > SLOWEST_FLING / 8 else 0
        return distance

    def stop(self) -> None:
        self._start, self._scrolling, self._speed = None, False, 0
        self._steps.clear()
