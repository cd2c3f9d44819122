"""The maze: choosing a door, the walk there, and whatever each room then opens."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Rect, Vector2

from game.content.language import number, tr
from game.descent.actions import Abandon, Enter
from game.descent.maze import Kind, Room
from game.descent.run import Phase, Run
from game.descent.store import ActiveRun
from game.ui.draw.boxes import cut
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Device, Gesture, Intent, Pointer
from game.ui.kit.menu_base import Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.speech import labelled
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent import tokens, words
from game.ui.screens.descent.bearer import Bearer
from game.ui.screens.descent.chart import draw_chart
from game.ui.screens.descent.idle import compose_ahead
from game.ui.screens.descent.market import SECOND_CLICK_SECONDS, Market
from game.ui.screens.descent.menu import run_menu
from game.ui.screens.descent.signs import door_signs, room_sign, sign_id
from game.ui.screens.descent.stage import Stage
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.well import Well
from game.ui.sound.pieces import DESCENT

BAR, SIDE_WIDTH, SIDE_HEIGHT, CHART_HEIGHT = 68, 400, 720, 92
FLICKERS_A_SECOND, FLICKER_SECONDS = 7, 6
"""The flames come to rest so long after the last input, so that an idle maze draws nothing."""


class MazeScene(Menu):
    """Shows the run as it stood on arriving in a room. A choice is saved before the walk to it."""

    def __init__(
        self,
        app: Shell,
        active: ActiveRun,
        open_table: Callable[[], None],
        open_summary: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._active, self._open_table, self._open_summary = active, open_table, open_summary
        self._survey = Survey(self._active.run, self._active.run.room.floor)
        self._bearer = Bearer(self._survey.standing, self.run.setup.bearer)
        self._stage: Stage | None = None
        self._bar = self._side = self._chart = self._maze = self._charms = FRect()
        self._camera: Vector2 | None = None
        self._next: Callable[[], object] | None = None if self._survey.choices else self._open_room
        """What to do once the walk is over and nothing lies over the maze."""
        self._quiet = self._shown_at = 0.0

    @property
    def run(self) -> Run:
        return self._survey.run

    @property
    def title(self) -> str:
        return words.floor_title(self.run, self.run.room.floor)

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
        if (run := self._active.run) is not self.run:
            moved_on = (run.path, run.phase) != (self.run.path, self.run.phase)
            self._catch_up()
            self._next = self._open_room if moved_on and not self._survey.choices else None
        self.app.audio.play_piece(DESCENT[self.run.room.floor - 1])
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
        menu = Button(FRect(window.right - 122, window.y + 12, 110, 44), tr("Menu"), self.back, id="menu")
        left = window.x + 30 + tokens.HOLDINGS_WIDTH
        self._charms = FRect(left, window.y + 5, menu.rect.x - 220 - left, BAR - 10)
        if upright:
            self._charms = FRect(window.x + 16, window.y + BAR, window.width - 32, BAR - 6)
        doors = door_signs(signs, self._survey, self._enter) or [room_sign(signs, run, self._open_room)]
        held = tokens.holdings((window.x + 14, window.y + BAR / 2), run)
        return [*doors, *held, *tokens.held_charms(self._charms, run), menu]

    def reader_lines(self, painted: list[str]) -> list[str]:
        run = self.run
        here = tr("This room: {room}", room=words.room_name(run.room))
        guardian = labelled(tr("Guardian"), words.room_name(run.maze.guardian_of(run.room.floor)))
        return [self.title, here, words.oil_words(run), labelled(tr("Score"), number(run.score)), guardian]

    def handle(self, intent: Intent) -> None:
        self._quiet = 0
        if self._next:
            if isinstance(intent, Action) or (
                isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
            ):
                self.go_on()
        elif intent is Action.PAUSE:
            self.back()
        else:
            super().handle(self._on_sign(intent) if isinstance(intent, Pointer) else intent)

    def update(self, seconds: float, on_top: bool) -> None:
        app, beat, steps = self.app, self._beat, self._bearer.steps
        self._quiet += seconds
        self._bearer.advance(seconds * app.settings.animation_speed)
        if self.walking and self._bearer.steps != steps:
            app.sound("footstep")
        if not self.walking:
            compose_ahead(app, self.run)
        if self._stage:
            self._stage.advance(seconds, app.settings.reduced_motion)
        if on_top and self._beat != beat:
            app.invalidate()
        for notice in sprites_of(app.art.theme).take_notices():
            app.toasts.notify(notice)
        if on_top and self._next and (app.settings.reduced_motion or not self.walking):
            self.go_on()

    def back(self) -> None:
        self.app.push(run_menu(self.app, self._active, self._abandon, partial(self.app.leave, self)))

    def draw_behind(self, pen: Pen) -> None:
        if self._stage is None:
            box = Rect((0, pen.px(self._bar.height)), pen.size(self._maze.inflate(1, 1)))
            self._stage = Stage(self._survey, self._bearer, sprites_of(pen.art.theme), box, self._camera)
        self._stage.aim = next(
            (door for door in self._survey.choices if self.focused.id == sign_id(door)), None
        )
        self._stage.draw(pen, self._beat)
        for part, colour in ((self._side.inflate(2, 2), "panel"), (self._bar.inflate(2, 2), "bar")):
            pen.plate(part, colour, alpha=255)
        side, bar = self._side, self._bar
        pen.plate(FRect(side.topleft, (side.width, 2) if self.upright else (2, side.height)), "line")
        pen.plate(FRect(bar.x, bar.bottom - 1, bar.width, 2), "line")
        pen.text(self.title, (side.centerx, side.y + 22), 20, "display", "text", CENTRE, side.width - 24)
        draw_chart(pen, self._chart, self._survey)
        score = (bar.right - 226, bar.y)
        tokens.draw_empty_slots(pen, tokens.slots(self._charms, self.run), self.run)
        pen.text(
            tr("Daily Descent") if self._active.attempt.day else tr("Score"),
            (score[0], score[1] + 16),
            17,
            colour="muted",
            align=CENTRE,
            room=180,
        )
        pen.text(number(self.run.score), (score[0], score[1] + 44), 28, "bold", "accent", CENTRE, 180)
        if self.app.scene is self and self.app.devices.current is not Device.MOUSE and not self.upright:
            pen.plate(FRect(self.frame.left - 14, side.bottom - 40, 270, 36), "bar", 8, 215)
        if self._panning:
            self.app.invalidate()

    @property
    def _panning(self) -> bool:
        return bool(self._stage and self._stage.panning)

    @property
    def _beat(self) -> int:
        still = self.app.settings.reduced_motion or self._quiet > FLICKER_SECONDS
        return 0 if still else int(self._quiet * FLICKERS_A_SECOND)

    def _on_sign(self, pointer: Pointer) -> Pointer:
        """Pointing at a room is pointing at its sign."""
        if self._stage and (door := self._stage.door_at(pointer.position)):
            sign = next(each for each in self.widgets if each.id == sign_id(door))
            return pointer._replace(position=self.pen.pixels(sign.rect.center))
        return pointer

    def _catch_up(self) -> None:
        self.hidden()
        if self._active.run.room.floor != self.run.room.floor:
            self._camera = None
        self._survey = Survey(self._active.run, self._active.run.room.floor)
        self._bearer, self._quiet, self.focus = Bearer(self._survey.standing, self.run.setup.bearer), 0, 0

    def _enter(self, door: Room) -> None:
        if self.app.time - self._shown_at < SECOND_CLICK_SECONDS:
            return
        self._active.act(Enter(door.id))
        self.app.sound("door")
        self._bearer.walk(self._survey.way_to(door))
        self._next = self._arrive
        if door.kind is Kind.GUARDIAN:
            self.app.rumble(0.6, 350)

    def go_on(self) -> None:
        """Ends any walk, and opens what the room holds."""
        step, self._next = self._next, None
        if step:
            step()

    def _arrive(self) -> None:
        self._catch_up()
        self.rebuild()
        self._open_room()

    def _open_room(self) -> None:
        app, run = self.app, self.run
        if run.over:
            self._open_summary()
        elif run.phase is Phase.TABLE:
            self._open_table()
        else:
            app.push((Well if run.phase is Phase.WELL else Market)(app, self._active))

    def _abandon(self) -> None:
        self._active.act(Abandon())
        self._open_summary()
