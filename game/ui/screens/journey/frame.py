"""How the Journey divides a window: a bar of chapters, the scenery with its road, and a panel beneath."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.draw.boxes import cut, share
from game.ui.screens.journey.scenery import WORLD
from game.ui.units import Point

_BAR, _PROMPTS, _MARGIN = 60, 44, 16


class Frame(NamedTuple):
    """In the pen's units."""

    window: FRect
    upright: bool

    @property
    def bar(self) -> FRect:
        return FRect(self.window.topleft, (self.window.width, _BAR * (2 if self.upright else 1)))

    @property
    def back(self) -> FRect:
        return FRect(self.window.right - 130 - _MARGIN, self.window.top + 9, 130, 42)

    @property
    def title(self) -> FRect:
        return FRect(self.window.left + 24, self.window.top, 500 if self.upright else 240, _BAR)

    @property
    def emblems(self) -> FRect:
        if self.upright:
            return FRect(self.window.left + 8, self.window.top + _BAR - 4, self.window.width - 16, _BAR - 4)
        row = FRect(0, self.window.top + 2, 850, _BAR - 4)
        row.centerx = (self.title.right + self.back.left) / 2
        return row

    @property
    def heading(self) -> FRect:
        width = self.window.width - 2 * _MARGIN if self.upright else 470
        return FRect(self.window.left + _MARGIN, self.bar.bottom + 12, width, 108)

    @property
    def panel(self) -> FRect:
        width, height = min(1248, self.window.width - 2 * _MARGIN), 176 if self.upright else 92
        return FRect(self.window.centerx - width / 2, self.window.bottom - _PROMPTS - height, width, height)

    @property
    def account(self) -> FRect:
        return self._panel_parts[0]

    @property
    def buttons(self) -> list[FRect]:
        """Two lesser ones, and the main one."""
        row = self._panel_parts[1]
        row = row.inflate(10, 56 - row.height)
        return [cell.inflate(-10, 0) for cell in share(row, (160, 160, 230))]

    @property
    def zoom(self) -> float:
        """Units to one of the scenery's, which must cover the window."""
        window = self.window
        return round(max(1, window.width / 1720, window.height / 1500, min(1.1, window.height / 740)), 3)

    @property
    def door(self) -> Point:
        window, zoom = self.window, self.zoom
        sky = self.heading.bottom + 20 if self.upright else self.bar.bottom
        x = window.left + window.width * (0.6 if self.upright else 0.67)
        x = max(window.right - WORLD.right * zoom, min(x, window.left - WORLD.left * zoom))
        return x, sky + 256 * zoom

    @property
    def field(self) -> FRect:
        """Where the road's stops may stand, in the scenery's units."""
        (x, y), zoom = self.door, self.zoom
        left = max(self.panel.left + 90 - x, -750 * zoom) / zoom
        right = min(self.panel.right - 70 - x, 330 * zoom) / zoom
        depth = (self.panel.top - y) / zoom
        # A deep field has wide bends, which swing below its near edge.
        return FRect(left, 58, right - left, depth * 0.93 - 58 - 24)

    def place(self, point: Vector2) -> Point:
        """Of a point in the scenery."""
        return self.door[0] + point.x * self.zoom, self.door[1] + point.y * self.zoom

    @property
    def _panel_parts(self) -> tuple[FRect, FRect]:
        return cut(self.panel.inflate(-48, -20), 60 if self.upright else 540, self.upright)
