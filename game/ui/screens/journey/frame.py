"""How the Journey divides a window: a bar of chapters, the map, and a panel beside or beneath it."""

from typing import NamedTuple

from pygame import FRect

from game.ui.draw.pen import Pen
from game.ui.screens.journey.chapter_map import WIDTH
from game.ui.units import Point

_BAR, _PROMPTS, _GAP, _INSET = 72, 44, 14, 26
_PANEL_WIDTH, _PANEL_HEIGHT = 356, 356
_STANDING_HEIGHT, _BUTTON_HEIGHT = 90, 48


class Frame(NamedTuple):
    """In the pen's units, but for the last three: those are in the panel's, enlarged by `zoom`."""

    window: FRect
    view: FRect
    panel: FRect
    zoom: float
    account: FRect
    standing: FRect
    picture: FRect | None = None
    """Where the panel has a place of its own for one."""

    @classmethod
    def of(cls, window: FRect) -> "Frame":
        room = FRect(window.left, window.top + _BAR, window.width, window.height - _BAR - _PROMPTS)
        foot = _STANDING_HEIGHT + _BUTTON_HEIGHT + _INSET
        if window.width >= window.height:
            panel = FRect(room.right - _PANEL_WIDTH - _GAP, 0, _PANEL_WIDTH, min(660, room.height - 2 * _GAP))
            panel.centery = room.centery
            view = FRect(room.topleft, (panel.left - room.left - 10, room.height))
            account = FRect(_INSET, _INSET - 4, panel.width - 2 * _INSET, panel.height - foot - _INSET - 12)
            return cls(window, view, panel, 1, account, FRect(_INSET, panel.height - foot, account.width, 0))
        zoom = round((room.width - 10) / WIDTH, 3)
        panel = FRect(room.left + _GAP, 0, room.width - 2 * _GAP, _PANEL_HEIGHT * zoom)
        panel.bottom = room.bottom - _GAP
        view = FRect(room.topleft, (room.width - 10, panel.top - room.top - _GAP))
        account = FRect(_INSET, _INSET - 4, panel.width / zoom * 0.58, _PANEL_HEIGHT - 2 * _INSET + 4)
        left = account.right + 1.5 * _INSET
        standing = FRect(left, _PANEL_HEIGHT - foot, panel.width / zoom - left - _INSET, 0)
        picture = FRect(left, _INSET, standing.width, standing.top - _INSET - 16)
        return cls(window, view, panel, zoom, account, standing, picture)

    @property
    def title(self) -> FRect:
        return FRect(self.window.left + 30, self.window.top, 230, _BAR)

    @property
    def back(self) -> FRect:
        return FRect(self.window.right - 144, self.window.top + 15, 130, 42)

    @property
    def beads(self) -> FRect:
        row = FRect(0, self.window.top + 8, 830, _BAR - 16)
        row.centerx = (self.title.right + self.back.left) / 2
        return row

    @property
    def button(self) -> FRect:
        x, y, width = self.standing.left, self.standing.top + _STANDING_HEIGHT, self.standing.width
        return FRect([length * self.zoom for length in (x, y, width, _BUTTON_HEIGHT)]).move(
            self.panel.topleft
        )

    def place(self, point: Point) -> Point:
        """Of a point on the map, before scrolling."""
        return (self.view.centerx + (point[0] - WIDTH / 2) * self.zoom, self.view.top + point[1] * self.zoom)

    def draw(self, pen: Pen) -> None:
        window = self.window
        for top, height, edge in ((window.top, _BAR, _BAR - 1), (window.bottom - _PROMPTS, _PROMPTS + 1, 0)):
            pen.plate(FRect(window.left, top, window.width, height), "bar", alpha=235)
            pen.plate(FRect(window.left, top + edge, window.width, 1), "line")
        pen.plate(FRect(self.beads.left + 26, self.beads.centery - 1.5, self.beads.width - 52, 3), "line")
        pen.panel(self.panel, "dialog")
