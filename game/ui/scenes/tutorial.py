"""A lesson on a real table: the player makes each move that the coach describes."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.lessons import LESSONS, Task
from game.engine.moves import DEAL, Move, parse_move
from game.player.game import Game
from game.ui.app import App
from game.ui.input.intents import Action, Device, Gesture, Intent, Pointer
from game.ui.menu import Dialog
from game.ui.pen import CENTRE, Pen
from game.ui.table.spots import Spot
from game.ui.table.table import Table
from game.ui.widgets import Button

WITHHELD = (Action.PAUSE, Action.UNDO, Action.REDO, Action.REWIND, Action.HINT, Action.WASTE)


def offer_lessons(app: App) -> None:
    options = [
        (lesson.title, partial(teach, app, family, lambda: None)) for family, lesson in LESSONS.items()
    ]
    text = "Each lesson takes about a minute. 45 of the games are Labyrinths, and four are Forty Thieves."
    app.push(Dialog(app, "Learn to play", text, [*options, ("Back", lambda: None)]))


def teach(app: App, family: str, then: Callable[[], None]) -> None:
    app.first_time(f"tutorial-{family}")
    app.push(Tutorial(app, family, then))


class Tutorial(Table):
    def __init__(self, app: App, family: str, then: Callable[[], None]) -> None:
        self._lesson, self._then = LESSONS[family], then
        game = Game(app.catalog.level(self._lesson.game), self._lesson.deal)
        super().__init__(app, app.dealer.practice(game))
        self.hud.heading, self.hud.withheld = "Lesson", WITHHELD
        self._done, self._strayed = 0, False
        self._point_at_task()

    @property
    def task(self) -> Task | None:
        tasks = self._lesson.tasks
        return tasks[self._done] if self._done < len(tasks) else None

    @property
    def _coach(self) -> FRect:
        return FRect(130, self.app.pen.window.bottom - 154, 1020, 100)

    @property
    def _skip(self) -> Button:
        box = FRect(self._coach.right - 176, self._coach.top + 28, 156, 44)
        return Button(
            box, "Skip", self._leave, self.app.devices.label(Action.PAUSE) * (not self.pointing.by_mouse)
        )

    def play(self, move: Move) -> None:
        if self.task is None:
            return
        if move != parse_move(self.task.move):
            self.refuse("", self.pointing.cursor.spot)
            return
        super().play(move)
        self.app.toasts.remark = None
        self._done, self._strayed = self._done + 1, False
        self._point_at_task()

    def refuse(self, reason: str, spot: Spot | None) -> None:
        if spot:
            self.sound("refuse")
            self._strayed = True
            self._point_at_task()

    def handle(self, intent: Intent) -> None:
        pressed = isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        if pressed and self._skip.rect.collidepoint(self.app.pen.units(self.app.devices.pointer)):
            self._leave()
        else:
            super().handle(intent)

    def act(self, action: Action) -> None:
        if action is Action.PAUSE or (
            action is Action.CANCEL and not (self.pointing.hand.held or self.zooming)
        ):
            self._leave()
        else:
            super().act(action)

    def update(self, seconds: float, on_top: bool) -> None:
        self.sitting.drops = self.task is None
        super().update(seconds, on_top)
        if on_top and self.task is None and not (self.sitting.playing_itself or self.view.motion.moving):
            self.sound("suit")
            self.app.push(_Finished(self.app, self._lesson.farewell, self._leave))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if task := self.task:
            box = self._coach
            pen.panel(box, "dialog")
            pen.text(
                f"{self._done + 1} of {len(self._lesson.tasks)}",
                (box.x + 56, box.centery),
                19,
                "bold",
                "accent",
                CENTRE,
            )
            top = box.y + (22 if len(pen.wrap(task.words, 724, 21)) == 1 else 12)
            bottom = pen.paragraph(task.words, FRect(box.x + 108, top, 724, 54), 21)
            how = "Not that one yet. " * self._strayed + self._how(task)
            pen.text(how, (box.x + 108, bottom + 13), 18, colour="accent", room=724)
            self._skip.draw(pen, False)

    def _how(self, task: Task) -> str:
        label = self.app.devices.label
        if self.app.devices.current is Device.MOUSE:
            drag = "Drag the lit card along the arrow, or double-click it."
            return "Click the face-down cards." if parse_move(task.move) == DEAL else drag
        if parse_move(task.move) == DEAL:
            return f"Press {label(Action.DEAL)}."
        return (
            f"{label(Action.NEXT)} finds cards that can move. {label(Action.CONFIRM)} picks up and puts down."
        )

    def _point_at_task(self) -> None:
        if self.task:
            self.suggest(parse_move(self.task.move))

    def _leave(self) -> None:
        self.app.pop()
        self._then()


class _Finished(Dialog):
    def __init__(self, app: App, farewell: str, leave: Callable[[], None]) -> None:
        super().__init__(app, "That is all there is to it", farewell, [("Continue", leave)])

    def back(self) -> None:
        self.widgets[0].activate()
