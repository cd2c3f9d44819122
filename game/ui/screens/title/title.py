"""The first screen: five doors, the game in progress, and the lesser things."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import msg, tr
from game.player.profile import Profile
from game.ui import loading, routes
from game.ui.draw.boxes import grid, share, split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu_base import Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.title.door import Door

if TYPE_CHECKING:
    from game.ui.screens.title.dressing import Dressing
    from game.ui.screens.title.news import Latest, News

_DOORS = {
    "journey": (msg("Journey"), routes.JOURNEY),
    "classic": (msg("Classic"), routes.PICKER),
    "sprint": (msg("Sprint"), routes.SPRINT),
    "descent": (msg("Descent"), routes.DESCENT),
    "daily": (msg("Daily"), routes.CALENDAR),
}
TALLEST_DOOR, GAP = 440, 14
ANSWERING_SECONDS = 0.2
"""A door's picture takes as long as several frames, so none is begun this soon after a press."""
KEEPS_PICTURES_UP_TO = 2560 * 1440
"""The pixels of a window. The doors take half a second to make again, but large ones weigh too much."""


class Title(Menu):
    """Its first picture is bare, for a quick start: `Dressing` and `News` fill it in afterwards."""

    def __init__(self, app: Shell, profile: Profile, catalog: Catalog) -> None:
        super().__init__(app)
        self._profile, self._catalog = profile, catalog
        self._latest: Latest | None = None
        self._dressing: Dressing | None = None
        self._drawn = self._dressed = self._told = False
        self._returned = False
        self._answering_until = 0.0
        self._today = date.today()
        self._masthead = FRect()

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, tr("Select")), (Action.THEME, tr("Theme"))]

    @property
    def animating(self) -> bool:
        return super().animating or not self._dressed

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action):
            self._answering_until = self.app.time + ANSWERING_SECONDS
        super().handle(intent)

    def back(self) -> None:
        self.focus_on(len(self.widgets) - 1)

    def shown(self) -> None:
        self.app.audio.play_music(None)
        before, self._latest = self._latest, self._news.latest() if self._drawn else None
        focused = self.focused.id if self.widgets and before == self._latest else None
        self.focus, self._returned = 0, self._drawn
        super().shown()
        if focused:
            self.put_focus(focused)

    def hidden(self) -> None:
        if self._drawn and not self._latest:
            self._latest = self._news.latest()
        if self.app.size[0] * self.app.size[1] <= KEEPS_PICTURES_UP_TO:
            return
        self._dressing, self._dressed, self._answering_until = None, False, 0.0
        for door in self._doors:
            door.doorway = None

    def build(self) -> list[Widget]:
        app, frame, down = self.app, self.frame, 2 if self.upright else 1
        lesser: list[tuple[str, str, Callable[[], object]]] = [
            ("achievements", tr("Achievements and statistics"), partial(app.open, routes.ACHIEVEMENTS)),
            ("appearance", tr("Appearance"), partial(app.open, routes.APPEARANCE, None)),
            ("code", tr("Enter a code"), partial(app.open, routes.ENTER_CODE)),
            ("settings", tr("Settings"), partial(app.open, routes.SETTINGS)),
            ("quit", tr("Quit"), app.quit),
        ]
        head, foot, resume = (230 if self.upright else 132), 52 * down, 70
        height = min(TALLEST_DOOR * down, frame.height - head - resume - foot - 16)
        top = frame.centery - (head + resume + height + 16 + foot) / 2
        self._masthead = FRect(frame.x, top, frame.width, head)
        doors = FRect(frame.x, top + head + resume, frame.width, height)
        widgets: list[Widget] = [
            Button(
                FRect(640 - 320, top + head, 640, 54),
                tr("Continue"),
                lambda: self._news.carry_on(app),
                "",
                True,
                23,
                id="continue",
            )
        ]
        for cell, (name, (label, route)) in zip(self._cells(doors, GAP), _DOORS.items(), strict=True):
            widgets.append(Door(cell, tr(label), partial(app.open, route), framed=self._drawn, id=name))
        row = FRect(frame.x, doors.bottom + 16, frame.width, foot)
        needs = [self.pen.width(label, 19, "bold") for _, label, _ in lesser]
        cells = self._cells(row, 4) if self.upright else share(row, needs)
        self._dressed = self._told = False
        return widgets + [
            Button(cell, label, action, size=19, quiet=True, id=name)
            for cell, (name, label, action) in zip(cells, lesser, strict=True)
        ]

    def update(self, seconds: float, on_top: bool) -> None:
        if self._returned and on_top:
            self._returned = False
            self.app.open(routes.ANNOUNCE)
        if self._today != date.today():
            self._today, self._dressed, self._told = date.today(), False, False
        if self._drawn and not self._dressed and self._may_dress:
            self._dress()
            self.app.invalidate()
        elif (
            self._dressing
            and on_top
            and self.app.focused
            and not self.app.settings.reduced_motion
            and self._dressing.twinkle(self.app.time)
        ):
            self.app.invalidate()

    def draw_behind(self, pen: Pen) -> None:
        pen.backdrop(None)
        name, kind, y = tr("Labyrinth"), tr("Solitaire"), self._masthead.centery - 8
        large, small, logo = (side * (1.25 if self.upright else 1) for side in (66, 28, 108))
        width = pen.width(name, large / pen.text_scale, "display")
        left = 640 - (logo + 22 + width) / 2
        pen.image(pen.art.logo(pen.px(logo)), (left + logo / 2, y))
        x = left + logo + 22 + width / 2
        pen.text(name, (x, y - small * 0.65), large / pen.text_scale, "display", "accent", CENTRE)
        pen.text(kind, (x, y + large * 0.52), small / pen.text_scale, "display", "text", CENTRE)
        self._drawn = True

    @property
    def _may_dress(self) -> bool:
        return self.app.time >= self._answering_until and loading.is_loaded(loading.FOR_THE_TITLE)

    @property
    def _doors(self) -> list[Door]:
        return [each for each in self.widgets if isinstance(each, Door)]

    def _cells(self, room: FRect, gap: float) -> list[FRect]:
        """Five in a row, or two above three."""
        if not self.upright:
            return split(room, 5, gap)
        above, below = grid(room, 1, 2, gap)
        return [*split(above, 2, gap), *split(below, 3, gap)]

    @cached_property
    def _news(self) -> "News":
        # The first picture should not wait for the saves, the modes and the rules of the games.
        from game.ui.screens.title.news import News

        return News(self._profile, self._catalog)

    def _dress(self) -> None:
        from game.ui.screens.title.dressing import Dressing

        news, resume = self._news, self.widgets[0]
        dressing = self._dressing = self._dressing or Dressing(self._catalog)
        for door in self._doors:
            door.doorway = dressing.doorway(door.id, self._today, self.pen, door.opening)
        if not self._told:
            self._told, self._latest = news.ready, news.latest()
            assert isinstance(resume, Button)
            resume.label, resume.detail = news.continue_words()
            for door in self._doors:
                door.about, door.detail = news.about(door.id), news.of(door.id)
        # Each picture takes a frame or two, which would jolt the glide.
        self._dressed = not (self.app.transition.active or dressing.make_a_picture(self.pen)) and self._told
