"""A lesson on a real table: the player makes each move that the coach describes."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.families import FAMILIES
from game.content.families.family import Task
from game.content.language import running_text, tr
from game.engine.moves import DEAL, Move, parse_move
from game.player.dealer import Dealer
from game.player.modes.lesson import LessonMode
from game.ui import routes
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Device, Gesture, Intent, Pointer
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button
from game.ui.table.bars import bottom_bar
from game.ui.table.spots import Spot
from game.ui.table.table import Table

WORDS_WIDTH = 790


def lesson_menu(app: Shell) -> Dialog:
    options = [
        Option(family.title(), partial(app.open, routes.LESSON, family.id, lambda: None), family.id)
        for family in FAMILIES.values()
    ]
    text = tr("Each lesson takes about a minute. 45 of the games are Labyrinths, and four are Forty Thieves.")
    return Dialog(app, tr("Learn to play"), text, [*options, Option(tr("Back"), lambda: None, "back")])


class Tutorial(Table):
    """A table with the coach's panel over it. `then` is called when the player leaves."""

    def __init__(self, app: Shell, dealer: Dealer, family: str, then: Callable[[], None]) -> None:
        app.first_time(f"tutorial-{family}")
        self._mode, self._then = LessonMode(FAMILIES[family].lesson), then
        sitting = dealer.start(self._mode, dealer.level(self._mode.lesson.game))
        assert sitting is not None
        super().__init__(app, sitting)
        self._strayed = False
        self._point_at_task()

    @property
    def task(self) -> Task | None:
        return self._mode.task(self.game)

    def play(self, move: Move) -> None:
        if self._mode.permits(self.game, move):
            super().play(move)
            self.app.toasts.remark, self._strayed = None, False
            self._point_at_task()
        elif self.task:
            self.refuse("", self.pointing.cursor.spot)

    def refuse(self, reason: str, spot: Spot | None) -> None:
        if spot:
            self.sound("refuse")
            self._strayed = True
            self._point_at_task()

    def handle(self, intent: Intent) -> None:
        pen, pressed = self.app.pen, isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        if pressed and self._skip(pen).rect.collidepoint(pen.units(self.app.devices.pointer)):
            self._leave()
        else:
            super().handle(intent)

    def act(self, action: Action) -> None:
        if action is Action.PAUSE or (action is Action.CANCEL and self.idle):
            self._leave()
        else:
            super().act(action)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        if on_top and self.task is None and not (self.sitting.playing_itself or self.view.motion.moving):
            self.sound("suit")
            self.app.push(LessonOver(self.app, tr(self._mode.lesson.farewell), self._leave))

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if task := self.task:
            box = self._coach(pen)
            pen.panel(box, "dialog")
            step = tr("{step} of {steps}", step=self.game.played + 1, steps=len(self._mode.lesson.tasks))
            pen.text(step, (box.x + 62, box.centery), 19, "bold", "accent", CENTRE, 100)
            bottom = pen.paragraph(tr(task.words), FRect(box.x + 120, box.y + 18, WORDS_WIDTH, 0), 21)
            pen.paragraph(self._how(task), FRect(box.x + 120, bottom, WORDS_WIDTH, 0), 18, "accent")
            self._skip(pen).draw(pen, False)

    def _coach(self, pen: Pen) -> FRect:
        height = 36.0
        if task := self.task:
            texts = ((tr(task.words), 21), (self._how(task), 18))
            height += sum(
                len(pen.wrap(text, WORDS_WIDTH, size)) * pen.line_height(size) for text, size in texts
            )
        return FRect(80, bottom_bar(pen).top - 10 - height, 1120, height)

    def _skip(self, pen: Pen) -> Button:
        coach, key = self._coach(pen), self.app.devices.label(Action.PAUSE) * (not self.pointing.by_mouse)
        return Button(
            FRect(coach.right - 196, coach.centery - 22, 176, 44), tr("Skip"), self._leave, key, id="skip"
        )

    def _how(self, task: Task) -> str:
        label, deals = self.app.devices.label, parse_move(task.move) == DEAL
        if self.app.devices.current is Device.MOUSE:
            how = (
                tr("Click the face-down cards.")
                if deals
                else tr("Drag the lit card along the arrow, or double-click it.")
            )
        elif deals:
            how = tr("Press {deal}.", deal=label(Action.DEAL))
        else:
            how = tr(
                "{next} finds cards that can move. {confirm} picks up and puts down.",
                next=label(Action.NEXT),
                confirm=label(Action.CONFIRM),
            )
        return running_text([tr("Not that one yet."), how]) if self._strayed else how

    def _point_at_task(self) -> None:
        if self.task:
            self.suggest(parse_move(self.task.move))

    def _leave(self) -> None:
        self.app.leave(self)
        self._then()


class LessonOver(Dialog):
    """The coach's last word."""

    def __init__(self, app: Shell, farewell: str, leave: Callable[[], None]) -> None:
        super().__init__(
            app, tr("That is all there is to it"), farewell, [Option(tr("Continue"), leave, "continue")]
        )

    def back(self) -> None:
        self.widgets[0].activate()
