"""The maze: choosing a door, the walk there, and whatever each room then opens."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Vector2

from game.content.language import number, tr
from game.descent.actions import Abandon, Enter, RunAction
from game.descent.maze import Kind, Room
from game.descent.run import Phase, Run
from game.descent.store import DescentStore
from game.ui import routes
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Device, Gesture, Intent, Pointer
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.menu_base import Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent.bearer import Bearer
from game.ui.screens.descent.chart import draw_chart
from game.ui.screens.descent.panels import Offer, Stairs, Well
from game.ui.screens.descent.signs import TALL_SIGN, DoorSign, Gauge, held_charms
from game.ui.screens.descent.stage import Stage
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.words import Sign, floor_title, how_to_play, picture_of, sign_of

BAR, SIDE_WIDTH, SIDE_HEIGHT, CHART_HEIGHT, SIGN_HEIGHT = 68, 384, 720, 104, 176
FLICKERS_A_SECOND, FLICKER_SECONDS = 7, 6
"""The flames come to rest so long after the last input, so that an idle maze draws nothing."""
SECOND_CLICK_SECONDS = 0.25
"""A door cannot be taken back, so a double click that closes a panel must not choose one."""


class MazeScene(Menu):
    """Shows the run as it stood on arriving in a room. A choice is saved before the walk to it."""

    fills_window = True

    def __init__(
        self,
        app: Shell,
        store: DescentStore,
        open_table: Callable[[], None],
        open_summary: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._store, self._open_table, self._open_summary = store, open_table, open_summary
        self._survey = Survey(self._latest, self._latest.room.floor)
        self._bearer = Bearer(self._survey.standing)
        self._stage: Stage | None = None
        self._bar = self._side = self._chart = self._maze = FRect()
        self._camera: Vector2 | None = None
        self._next: Callable[[], object] | None = None if self._survey.choices else self._open_panel
        """What to do once the walk is over and nothing lies over the maze."""
        self._quiet = self._shown_at = 0.0

    @property
    def run(self) -> Run:
        return self._survey.run

    @property
    def title(self) -> str:
        return floor_title(self.run, self.run.room.floor)

    @property
    def walking(self) -> bool:
        return self._bearer.walking

    @property
    def animating(self) -> bool:
        return (
            super().animating or self.walking or bool(self._next and self.app.scene is self) or self._panning
        )

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, tr("Hurry") if self.walking else tr("Select")), (Action.CANCEL, tr("Menu"))]

    def shown(self) -> None:
        self._shown_at = self.app.time
        if self._latest is not self.run:
            self._catch_up()
            self._next = None if self._survey.choices else self._open_panel
        super().shown()

    def hidden(self) -> None:
        self._camera, self._stage = self._stage.camera if self._stage else self._camera, None

    def build(self) -> list[Widget]:
        self.hidden()
        window, upright, run = self.window, self.upright, self.run
        self._bar = FRect(window.topleft, (window.width, BAR * (2 if upright else 1)))
        below = FRect(window.x, self._bar.bottom, window.width, window.height - self._bar.height)
        self._maze, self._side = cut(below, SIDE_HEIGHT if upright else SIDE_WIDTH, upright, 0)
        inner = self._side.inflate(-24, 0)
        self._chart = FRect(inner.x, inner.y + 40, inner.width, CHART_HEIGHT * (1.5 if upright else 1))
        bottom = inner.bottom - (50 if upright else 12)
        signs = FRect(inner.x, self._chart.bottom + 10, inner.width, bottom - self._chart.bottom - 10)
        gauge = Gauge((window.x + 14, window.y + BAR / 2), run)
        menu = Button(FRect(window.right - 122, window.y + 12, 110, 44), tr("Menu"), self.back, id="menu")
        charms = FRect(gauge.rect.right + 16, window.y + 7, menu.rect.x - 220 - gauge.rect.right, BAR - 14)
        if upright:
            charms = FRect(window.x + 16, window.y + BAR, window.width - 32, BAR - 10)
        return [*self._signs(signs), gauge, *held_charms(charms, run), menu]

    def handle(self, intent: Intent) -> None:
        self._quiet = 0
        if self._next:
            if isinstance(intent, Action) or (
                isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
            ):
                self._go_on()
        elif intent is Action.PAUSE:
            self.back()
        else:
            super().handle(self._on_sign(intent) if isinstance(intent, Pointer) else intent)

    def update(self, seconds: float, on_top: bool) -> None:
        app, beat = self.app, self._beat
        self._quiet += seconds
        self._bearer.advance(seconds * app.settings.animation_speed)
        if self._stage:
            self._stage.advance(seconds, app.settings.reduced_motion)
        if on_top and self._beat != beat:
            app.invalidate()
        for notice in sprites_of(app.art.theme).take_notices():
            app.toasts.notify(notice)
        if on_top and self._next and (app.settings.reduced_motion or not self.walking):
            self._go_on()

    def back(self) -> None:
        app = self.app
        rules = Dialog(app, tr("How to play"), how_to_play(), [Option(tr("Back"), self.back, "back")])
        abandon = [
            Option(tr("Keep going"), lambda: None, "resume"),
            Option(tr("End the run"), self._abandon, "end"),
        ]
        sure = Dialog(app, tr("End this run?"), tr("It cannot be taken up again."), abandon)
        options = [
            Option(tr("Keep going"), lambda: None, "resume"),
            Option(tr("How to play"), partial(app.push, rules), "rules"),
            Option(tr("Settings"), partial(app.open, routes.SETTINGS), "settings"),
            Option(tr("End the run"), partial(app.push, sure), "abandon"),
            Option(tr("Leave for now"), partial(app.leave, self), "leave"),
        ]
        app.push(Dialog(app, tr("The Descent"), tr("Seed code: {code}", code=self.run.code), options))

    def draw_behind(self, pen: Pen) -> None:
        if self._stage is None:
            box = Rect((0, pen.px(self._bar.height)), pen.size(self._maze.inflate(1, 1)))
            self._stage = Stage(self._survey, self._bearer, sprites_of(pen.art.theme), box, self._camera)
        self._stage.aim = next((door for door in self._survey.choices if self.focused.id == _id(door)), None)
        self._stage.draw(pen, self._beat)
        for part, colour in ((self._side.inflate(2, 2), "panel"), (self._bar.inflate(2, 2), "bar")):
            pen.plate(part, colour, alpha=255)
        side, bar = self._side, self._bar
        pen.plate(FRect(side.topleft, (side.width, 2) if self.upright else (2, side.height)), "line")
        pen.plate(FRect(bar.x, bar.bottom - 1, bar.width, 2), "line")
        pen.text(self.title, (side.centerx, side.y + 22), 20, "display", "text", CENTRE, side.width - 24)
        draw_chart(pen, self._chart, self._survey)
        score = (bar.right - 226, bar.y)
        pen.text(tr("Score"), (score[0], score[1] + 16), 17, colour="muted", align=CENTRE, room=180)
        pen.text(number(self.run.score), (score[0], score[1] + 44), 28, "display", "accent", CENTRE, 180)
        if self.app.scene is self and self.app.devices.current is not Device.MOUSE and not self.upright:
            pen.plate(FRect(self.frame.left - 14, side.bottom - 40, 270, 36), "bar", 8, 215)
        if self._panning:
            self.app.invalidate()

    @property
    def _latest(self) -> Run:
        assert self._store.run is not None
        return self._store.run

    @property
    def _panning(self) -> bool:
        return bool(self._stage and self._stage.panning)

    @property
    def _beat(self) -> int:
        still = self.app.settings.reduced_motion or self._quiet > FLICKER_SECONDS
        return 0 if still else int(self._quiet * FLICKERS_A_SECOND)

    def _signs(self, box: FRect) -> list[Widget]:
        run, doors = self.run, self._survey.choices
        box.height = min(box.height, (SIGN_HEIGHT + 10) * len(doors) if len(doors) > 1 else 1.45 * TALL_SIGN)
        if not doors:
            sign, picture = sign_of(run, run.room), picture_of(run.room)
            if run.phase is Phase.OFFER and not run.charm_price:
                sign, picture = (
                    Sign(tr("A charm"), "", tr("Choose one before you walk on."), ""),
                    "room-shrine",
                )
            return [DoorSign(box, sign.title, sign, picture, self._open_room, id="room")]
        signs = [sign_of(run, door) for door in doors]
        return [
            DoorSign(
                cell,
                sign.title,
                sign,
                picture_of(door),
                partial(self._enter, door),
                number * (len(doors) > 1),
                id=_id(door),
            )
            for number, (cell, door, sign) in enumerate(
                zip(grid(box, 1, len(doors), 10), doors, signs, strict=True), 1
            )
        ]

    def _on_sign(self, pointer: Pointer) -> Pointer:
        """Pointing at a room is pointing at its sign."""
        if self._stage and (door := self._stage.door_at(pointer.position)):
            sign = next(each for each in self.widgets if each.id == _id(door))
            return pointer._replace(position=self.pen.pixels(sign.rect.center))
        return pointer

    def _act(self, action: RunAction) -> Run:
        self._store.act(action)
        self._catch_up()
        self.rebuild()
        return self.run

    def _catch_up(self) -> None:
        self.hidden()
        if self._latest.room.floor != self.run.room.floor:
            self._camera = None
        self._survey = Survey(self._latest, self._latest.room.floor)
        self._bearer, self._quiet, self.focus = Bearer(self._survey.standing), 0, 0

    def _enter(self, door: Room) -> None:
        if self.app.time - self._shown_at < SECOND_CLICK_SECONDS:
            return
        self._store.act(Enter(door.id))
        self._bearer.walk(self._survey.way_to(door))
        self._next = self._arrive
        if door.kind is Kind.GUARDIAN:
            self.app.rumble(0.6, 350)

    def _go_on(self) -> None:
        step, self._next = self._next, None
        if step:
            step()

    def _arrive(self) -> None:
        self._catch_up()
        self.rebuild()
        if self.run.room.kind is Kind.ENTRANCE:
            self.app.sound("suit")
            self.app.push(Stairs(self.app, self.run))
        else:
            self._open_room()

    def _open_room(self) -> None:
        if self.run.phase is Phase.TABLE:
            self._open_table()
        else:
            self._open_panel()

    def _open_panel(self) -> None:
        app, run = self.app, self.run
        if run.over:
            self._open_summary()
        elif run.phase in (Phase.OFFER, Phase.WELL):
            app.push((Offer if run.phase is Phase.OFFER else Well)(app, run, self._act))

    def _abandon(self) -> None:
        self._act(Abandon())
        self._open_panel()


def _id(door: Room) -> str:
    return f"door-{door.id}"
