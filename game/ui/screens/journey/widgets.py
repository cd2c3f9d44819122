"""What can be chosen on the Journey's map: a puzzle's station, the gate, and a chapter's bead."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar

from pygame import FRect

from game.content.decks.deck import Deck
from game.content.language import tr
from game.player.supply.chapters import Chapter, Standing
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import Widget
from game.ui.screens.journey.art import MapArt, enlarged
from game.ui.screens.journey.chapter_map import Kind, Stop
from game.ui.screens.journey.panel import Account
from game.ui.units import Point

SIZES = {Kind.LESSON: 66, Kind.ROAD: 68, Kind.TRAIL: 50, Kind.GATE: 68}
REACH = 1.3
"""A stop can be pressed this far beyond its stone."""


@dataclass(eq=False)
class Marker(Widget):
    """Stands at a stop of the map."""

    stop: Stop
    art: MapArt
    on_press: Callable[[], object]

    @property
    def size(self) -> float:
        return SIZES[self.stop.kind]

    def activate(self) -> None:
        self.on_press()

    def _own_pen(self, pen: Pen) -> Pen:
        """In the map's units, from the middle of the stop."""
        return enlarged(pen, self.rect.center, round(self.rect.width / (self.size * REACH), 3))


@dataclass(eq=False)
class Station(Marker):
    """A puzzle: its medal once it is solved; until then its number, or on the road a suit's mark."""

    account: Account
    deck: Deck | None
    pin: Callable[[], Point] | None
    """For the next step: how far from it the pin is, which walks there."""

    def draw(self, pen: Pen, focused: bool) -> None:
        pen, size, account = self._own_pen(pen), self.size, self.account
        if focused or self.pin:
            pen.image(self.art.halo(pen, size, "focus" if focused else "accent", focused), (0, 0))
        pen.image(self.art.disc(pen, size, "accent" if self.pin else "line"), (0, 0))
        if account.medal:
            pen.image(medal_picture(account.medal, pen.px(size * 1.08)), (0, 0))
        elif self.deck and self.stop.kind is Kind.ROAD:
            pen.image(self.art.mark(pen, self.deck, int(self.stop.at.x // 108), size * 0.5), (0, 0))
        else:
            number = str(account.puzzle.number)
            replace(pen, text_scale=1).text(number, (0, 0), size * 0.42, "bold", align=CENTRE)
        if account.in_progress:
            corner = (size * 0.4, size * 0.36)
            pen.plate(FRect(corner[0] - 12, corner[1] - 12, 24, 24), "accent", 12)
            pen.icon("redeal", corner, 15, "on_accent")
        if self.stop.kind is Kind.LESSON:
            draw_caption(pen, account.title, (0, size / 2 + 12), 172)
        if self.pin:
            x, y = self.pin()
            pen.image(self.art.pin(pen), (x, y - size / 2 - 14))


@dataclass(eq=False)
class Gate(Marker):
    """Where the road leaves for the next chapter."""

    name: str

    def draw(self, pen: Pen, focused: bool) -> None:
        pen, size = self._own_pen(pen), self.size
        if focused:
            pen.image(self.art.halo(pen, size, "focus", True), (0, 0))
        pen.image(self.art.disc(pen, size, "accent"), (0, 0))
        for x in (-7, 8):
            pen.icon("right", (x, 0), 30, "accent")
        draw_caption(pen, tr("On to {chapter}", chapter=self.name), (0, size / 2 + 12), 172)


@dataclass(eq=False)
class Bead(Widget):
    """A chapter in the row of them, with a rim that fills as its puzzles are solved."""

    role: ClassVar[str] = "tab"

    chapter: Chapter
    number: int
    standing: Standing
    selected: bool
    art: MapArt
    on_press: Callable[[], object]

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        at, size = self.rect.center, 46 if self.selected else 38
        if focused:
            pen.image(self.art.halo(pen, size, "focus", True), at)
        pen.image(self.art.disc(pen, size, "line", self.standing.share), at)
        if self.selected:
            pen.plate(FRect(at[0] - 17, at[1] - 17, 34, 34), "accent", 17)
        colour = "on_accent" if self.selected else "text"
        replace(pen, text_scale=1).text(str(self.number), at, 18, "bold", colour, CENTRE)


def draw_caption(pen: Pen, text: str, top: Point, room: float) -> None:
    """A few words on a plate, so that they read on any cloth."""
    if len(pen.wrap(text, room - 16, 17, "bold")) > 2:
        pen = replace(pen, text_scale=1)
    lines, step = pen.wrap(text, room - 16, 17, "bold"), pen.line_height(17) * 0.9
    width = max(pen.width(line, 17, "bold") for line in lines) + 18
    pen.plate(FRect(top[0] - width / 2, top[1], width, step * len(lines) + 8), "bar", 8, 225)
    for row, line in enumerate(lines):
        pen.text(line, (top[0], top[1] + 4 + step * (row + 0.5)), 17, "bold", align=CENTRE)
