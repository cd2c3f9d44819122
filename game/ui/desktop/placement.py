"""Where the window opens: as it was left on these screens, or else at a size that fits."""

from typing import Any, NamedTuple

import pygame

from game.player.profile import Profile
from game.ui.desktop import sdl
from game.ui.desktop.steam import on_steam_deck
from game.ui.units import DESIGN_SIZE

Pair = tuple[int, int]

MINIMUM_SIZE = (640, 360)
BARS_HEIGHT = 112
"""Room for a title bar and a task bar or dock, before the system has said how much they take."""
SETTLE_SECONDS = 0.4
"""A window that is being maximised passes through places that are not worth keeping."""
MOST_LAYOUTS = 8
_FARTHEST = 16384


class Place(NamedTuple):
    """The size and position are those of the window when it is not maximised."""

    size: Pair
    position: Pair | None = None
    maximised: bool = False


class Placements:
    """Keeps a place for each set of screens, so that a laptop's desk and its travels each have their own."""

    def __init__(self, profile: Profile, afresh: bool = False) -> None:
        """`afresh` does without the stored place and size."""
        self._profile, self._afresh = profile, afresh
        self._stored: dict[str, Any] = {}
        self._place: Place | None = None
        """None for a window of a size that was asked for, which is not remembered."""
        self._settling: float | None = None
        self._checked = False

    def opening(self) -> Place:
        self._stored = self._profile.document("window").read(dict) or {}
        screens, size = pygame.display.get_desktop_sizes(), self._profile.settings.window_size
        place = _read_place(self._layouts.get(_layout_name()))
        if on_steam_deck() and (self._afresh or place is None):
            place = Place(screens[0])
        elif self._afresh:
            place = Place(fitting_size((0, 0), screens[0]))
        elif place is None:
            place = Place(fitting_size(size, screens[0]))
        elif _pair(self._stored.get("window_size")) != size:
            # The setting has been edited since.
            place = Place(fitting_size(size, max(screens) if all(size) else screens[0]), place.position)
        self._place, self._settling = place, SETTLE_SECONDS
        return place

    def moved(self) -> None:
        self._settling = SETTLE_SECONDS

    def update(self, window: pygame.Window, seconds: float) -> None:
        if self._place is None or self._settling is None:
            return
        if not self._checked:
            self._checked = True
            _bring_into_view(window)
        self._settling -= seconds
        if self._settling <= 0:
            self._settling = None
            self.keep(window)

    def keep(self, window: pygame.Window) -> None:
        if self._place is None or sdl.is_minimised_or_fullscreen(window):
            return
        if sdl.is_maximised(window):
            self._place = self._place._replace(maximised=True)
        else:
            self._place = Place(window.size, _opening_position(window))
        name, (size, position, maximised) = _layout_name(), self._place
        others = [each for each in self._layouts.items() if each[0] != name][1 - MOST_LAYOUTS :]
        here = {"size": [*size], "position": position and [*position], "maximised": maximised}
        fields = {"window_size": [*size], "screens": {**dict(others), name: here}}
        if self._stored | fields != self._stored:
            self._stored |= fields
            self._profile.document("window").update(fields)
        self._profile.settings.window_size = size
        self._profile.save_settings()

    @property
    def _layouts(self) -> dict[str, Any]:
        layouts = self._stored.get("screens")
        return layouts if isinstance(layouts, dict) else {}


def fitting_size(wanted: Pair, screen: Pair) -> Pair:
    if 0 < wanted[0] <= screen[0] and 0 < wanted[1] <= screen[1]:
        return wanted
    room = min(screen[0] / DESIGN_SIZE[0], (screen[1] - BARS_HEIGHT) / DESIGN_SIZE[1])
    scale = max(MINIMUM_SIZE[0] / DESIGN_SIZE[0], min(room, max(1.0, room * 0.88)))
    return (round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale))


def within_reach(frame: pygame.Rect, areas: list[pygame.Rect]) -> pygame.Rect:
    """The frame, moved and cut to the nearest work area unless nearly all of it can be seen."""
    seen = [(shared := frame.clip(area)).width * shared.height for area in areas]
    if not areas or sum(seen) >= 0.97 * frame.width * frame.height:
        return frame
    area = areas[seen.index(max(seen))]
    cut = pygame.Rect(frame.topleft, (min(frame.width, area.width), min(frame.height, area.height)))
    return cut.clamp(area) if max(seen) else cut.move_to(center=area.center)


def _bring_into_view(window: pygame.Window) -> None:
    """Screens of the same sizes may have been rearranged, and only now are the bars and the frame known."""
    if not _has_position() or sdl.is_maximised(window) or sdl.is_minimised_or_fullscreen(window):
        return
    (x, y), (width, height), (top, left, bottom, right) = window.position, window.size, sdl.borders(window)
    frame = pygame.Rect(x - left, y - top, width + left + right, height + top + bottom)
    if (better := within_reach(frame, sdl.work_areas())) != frame:
        window.size = (better.width - left - right, better.height - top - bottom)
        window.position = (better.x + left, better.y + top)


def _opening_position(window: pygame.Window) -> Pair | None:
    """What to ask for so that a new window opens just here. X11 puts the frame's corner where it is asked."""
    if not _has_position():
        return None
    top, left, _, _ = sdl.borders(window) if pygame.display.get_driver() == "x11" else (0, 0, 0, 0)
    return (window.position[0] - left, window.position[1] - top)


def _has_position() -> bool:
    """Under Wayland only the compositor places windows."""
    return pygame.display.get_driver() != "wayland"


def _layout_name() -> str:
    return " ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())


def _read_place(fields: object) -> Place | None:
    if isinstance(fields, dict) and (size := _pair(fields.get("size"))) and min(size) > 0:
        return Place(size, _pair(fields.get("position")), fields.get("maximised") is True)
    return None


def _pair(value: object) -> Pair | None:
    match value:
        case [int(x), int(y)] if max(abs(x), abs(y)) <= _FARTHEST:
            return (x, y)
    return None
