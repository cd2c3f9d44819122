"""The first screen: four doors, the game in progress, and the lesser things."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import msg, tr, tr_name
from game.player.records.statistics import Statistics
from game.player.saves.save_format import SaveSummary
from game.player.saves.slots import Saves
from game.ui import routes
from game.ui.draw.boxes import grid, share
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action
from game.ui.kit.menu_base import Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.routes import ANNOUNCE, CALENDAR

if TYPE_CHECKING:
    from game.ui.screens.title.doorway import Doorway
    from game.ui.screens.title.dressing import Dressing

_DOORS = {
    "journey": (msg("Journey"), routes.JOURNEY),
    "classic": (msg("Classic"), routes.PICKER),
    "daily": (msg("Daily"), CALENDAR),
    "arcade": (msg("Arcade"), routes.ARCADE_HUB),
}
WORDS_HEIGHT = 126
TALLEST_DOOR = 470


@dataclass(eq=False)
class Door(Button):
    """A way to play. Its `label` says what entering does; its picture and small words come a moment later."""

    heading: str = ""
    framed: bool = True
    doorway: "Doorway | None" = field(default=None, init=False)

    @property
    def value(self) -> str:
        return tr("{mode}: {news}", mode=self.heading, news=self.detail) if self.detail else self.heading

    @property
    def opening(self) -> FRect:
        return FRect(
            self.rect.x + 14, self.rect.y + 14, self.rect.width - 28, self.rect.height - WORDS_HEIGHT - 14
        )

    def advance(self, now: float, focused: bool, still: bool) -> None:
        if self.doorway:
            self.doorway.advance(now, focused, still)

    def moving(self, now: float) -> bool:
        return self.doorway is not None and self.doorway.moving(now)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, x, room = self.rect, self.rect.centerx, self.rect.width - 28
        if self.doorway:
            draw_plate(pen, box, "tile", focused)
            self.doorway.draw(pen, self.opening)
            pen.text(self.label, (x, box.bottom - 56), 20, "bold", align=CENTRE, room=room)
            pen.text(self.detail, (x, box.bottom - 28), 17, "body", "muted", CENTRE, room)
        elif self.framed or focused:
            pen.panel(box, "tile-focus" if focused else "tile")
        pen.text(self.heading, (x, box.bottom - 95), 32, "display", "accent", CENTRE, room)


class Title(Menu):
    """Its first picture is bare, for a quick start. `Dressing` fills it in over the next frames."""

    fills_window = True

    def __init__(self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics) -> None:
        super().__init__(app)
        self._catalog, self._saves, self._statistics = catalog, saves, statistics
        self._save: SaveSummary | None = None
        self._dressing: Dressing | None = None
        self._drawn = self._dressed = False
        self._returned = False
        self._today = date.today()
        self._masthead = FRect()

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, tr("Select")), (Action.THEME, tr("Theme"))]

    @property
    def animating(self) -> bool:
        return super().animating or not self._dressed

    def back(self) -> None:
        self.focus_on(len(self.widgets) - 1)

    def shown(self) -> None:
        self.app.audio.play_music(None)
        before, self._save = self._save, self._latest_save()
        focused = self.focused.id if self.widgets and before == self._save else None
        self.focus, self._returned = 0, self._drawn
        super().shown()
        if focused:
            self.put_focus(focused)

    def hidden(self) -> None:
        self._dressing, self._dressed = None, False
        for door in self._doors:
            door.doorway = None

    def build(self) -> list[Widget]:
        app, frame, (across, down) = self.app, self.frame, (2, 2) if self.upright else (4, 1)
        lesser: list[tuple[str, str, Callable[[], object]]] = [
            ("lessons", tr("Learn to play"), partial(app.open, routes.LESSONS)),
            ("gallery", tr("Decks and themes"), partial(app.open, routes.GALLERY, None)),
            ("statistics", tr("Statistics"), partial(app.open, routes.STATISTICS, None)),
            ("code", tr("Enter a code"), partial(app.open, routes.ENTER_CODE)),
            ("settings", tr("Settings"), partial(app.open, routes.SETTINGS)),
            ("quit", tr("Quit"), app.quit),
        ]
        head, foot, resume = (230 if self.upright else 140), 52 * down, 70 * bool(self._save)
        height = min(TALLEST_DOOR * down, frame.height - head - resume - foot - 16)
        top = frame.centery - (head + resume + height + 16 + foot) / 2
        self._masthead = FRect(frame.x, top, frame.width, head)
        doors = FRect(frame.x, top + head + resume, frame.width, height)
        widgets: list[Widget] = []
        if save := self._save:
            box, go = FRect(640 - 300, top + head, 600, 54), partial(app.open, routes.RESUME, save)
            widgets.append(Button(box, tr("Continue"), go, tr_name(save.name), True, 23, id="continue"))
        for cell, (name, (heading, route)) in zip(grid(doors, across, down, 18), _DOORS.items(), strict=True):
            label = tr("Choose a game") if route is routes.PICKER else tr(heading)
            widgets.append(
                Door(cell, label, partial(app.open, route), heading=tr(heading), framed=self._drawn, id=name)
            )
        row = FRect(frame.x, doors.bottom + 16, frame.width, foot)
        needs = [self.pen.width(label, 19, "bold") for _, label, _ in lesser]
        cells = grid(row, 3, 2, 4) if self.upright else share(row, needs)
        self._dressed = False
        return widgets + [
            Button(cell, label, action, size=19, quiet=True, id=name)
            for cell, (name, label, action) in zip(cells, lesser, strict=True)
        ]

    def update(self, seconds: float, on_top: bool) -> None:
        if self._returned and on_top:
            self._returned = False
            self.app.open(ANNOUNCE)
        if self._today != date.today():
            self._today, self._dressed = date.today(), False
        if self._drawn and not self._dressed:
            self._dress()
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
    def _doors(self) -> list[Door]:
        return [each for each in self.widgets if isinstance(each, Door)]

    def _latest_save(self) -> SaveSummary | None:
        game_ids = self._catalog.level_ids()
        playable = (
            each
            for each in self._saves.summaries()
            if (each.level_path.exists() if each.level_path else each.game_id in game_ids)
        )
        return next(playable, None)

    def _dress(self) -> None:
        # The first picture should not wait for the modes and the rules of the games.
        from game.player.modes.kinds import describe
        from game.ui.screens.title.dressing import Dressing

        dressing = self._dressing = self._dressing or Dressing(self._catalog, self._statistics)
        for door in self._doors:
            door.label, door.detail = dressing.words(door.id, self._today)
            door.doorway = dressing.doorway(door.id, self._today, self.pen, door.opening)
        if self._save and isinstance(resume := self.widgets[0], Button):
            resume.detail = describe(self._save)
        self._dressed = not dressing.make_a_picture(self.pen)
