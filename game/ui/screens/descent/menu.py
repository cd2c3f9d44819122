"""The menu of a run, in the maze and at its tables."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.language import tr
from game.content.wording import date_text
from game.descent.difficulties import DIFFICULTIES
from game.descent.store import ActiveRun
from game.descent.table.position import PRY_OIL
from game.ui import routes
from game.ui.draw.pen import LEFT, Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.descent.pictures import draw_in_middle, draw_sprite

LESSON_HEIGHT = 62


class Toggled(Dialog):
    """Closes on the key that opened it."""

    key = Action.PAUSE

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is self.key else intent)


class HowToPlay(Dialog):
    width = 800

    def __init__(self, app: Shell) -> None:
        super().__init__(app, tr("How to play"), "", [Option(tr("Go on"), lambda: None, "back")])
        self._lessons = {
            "lamp": tr("Each build is final, and burns 1 oil. The run ends when the lamp goes out."),
            "drop": tr(
                "A cleared table pays oil back, but less if you go over par, and less on deeper floors."
            ),
            "room-table": tr("Hold a card over its target to see the cascade: the cards that would go home."),
            "rewind": tr("A rewind takes one move back. They are renewed on each floor."),
            "pry": tr(
                "If you are stuck, pry out a card that its home pile needs, for {oil} oil.", oil=PRY_OIL
            ),
            "coin": tr("Spend your coins on charms that work together. You will need them for the Minotaur."),
        }

    def rows(self, count: int, extra: float = 0) -> list[FRect]:
        return super().rows(count, LESSON_HEIGHT * len(self._lessons) + 12)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        for index, (picture, words) in enumerate(self._lessons.items()):
            row = FRect(
                self.box.x + 104, self.box.y + 82 + LESSON_HEIGHT * index, self.width - 140, LESSON_HEIGHT
            )
            draw_sprite(pen, picture, (row.x - 40, row.centery), 48)
            draw_in_middle(pen, words, row, 20, align=LEFT)


def run_title(active: ActiveRun) -> str:
    if active.attempt.day:
        return tr("Daily Descent")
    return tr("Relaxed Descent") if active.run.setup.relaxed else tr("The Descent")


def run_menu(
    app: Shell,
    active: ActiveRun,
    end: Callable[[], None],
    leave: Callable[[], None],
    more: Sequence[Option] = (),
) -> Dialog:
    run, day = active.run, active.attempt.day
    sure = [Option(tr("Keep going"), lambda: None, "resume"), Option(tr("End the run"), end, "end")]
    ending = Dialog(app, tr("End this run?"), tr("It cannot be taken up again."), sure)
    options = [
        Option(tr("Keep going"), lambda: None, "resume"),
        *more,
        Option(tr("How to play"), partial(app.push, HowToPlay(app)), "how"),
        Option(tr("Settings"), partial(app.open, routes.SETTINGS), "settings"),
        Option(tr("End the run"), partial(app.push, ending), "abandon"),
        Option(tr("Leave for now"), leave, "leave"),
    ]
    which = date_text(day) if day else tr(DIFFICULTIES[run.setup.difficulty].name)
    return Toggled(
        app, run_title(active), tr("{which} · Seed code {code}", which=which, code=run.code), options
    )
