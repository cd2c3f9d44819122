"""How a game ended, and what to do next."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.content.wording import clock, counted
from game.ui.input.intents import Action, Gesture, Intent, Pointer
from game.ui.menu import Dialog, Option, split
from game.ui.pen import CENTRE, Pen
from game.ui.scenes.statistics import draw_high_scores
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.ui.scenes.playing import Playing

GRACE_SECONDS = 0.5
"""Presses meant for the table must not dismiss a result before it has been seen."""


class _Result(Dialog):
    def __init__(self, table: "Playing", title: str, text: str) -> None:
        super().__init__(table.app, title, text)
        self.table = table
        self._opened = table.app.time

    def leave(self) -> None:
        self.app.pop(2)

    def handle(self, intent: Intent) -> None:
        pressed = intent in (Action.CONFIRM, Action.CANCEL) or (
            isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        )
        if not pressed or self.app.time - self._opened > GRACE_SECONDS:
            super().handle(intent)


class _Final(_Result):
    """The game is over, so going back leaves the table."""

    def back(self) -> None:
        self.leave()

    def handle(self, intent: Intent) -> None:
        if intent is Action.NEW_DEAL:
            self.widgets[0].activate()
        else:
            super().handle(intent)

    def buttons(self, again: Option, extra: float) -> list[Widget]:
        first, second = split(self.rows(1, extra)[0], 2)
        return [
            Button(first, again[0], self.closing(again[1]), primary=True),
            Button(second, "Leave", self.leave),
        ]


class Won(_Final):
    dims = False
    width = 460

    def __init__(self, table: "Playing") -> None:
        sitting, statistics = table.sitting, table.app.profile.statistics
        self._record = statistics.summary(table.game.level.id)
        self._stars = statistics.recent(table.game.level.id, 1)[0].stars
        text = "Won with help." if table.game.helped else "Won without help."
        if sitting.arcade:
            text = "The next board has a tighter clock."
        elif sitting.daily:
            text += f" Daily streak: {counted(statistics.daily_streak(sitting.daily), 'day')}."
        elif self._record.streak > 1:
            text += f" {self._record.streak} in a row."
        super().__init__(
            table, f"Board {sitting.arcade.board} cleared" if sitting.arcade else "You won", text
        )

    def build(self) -> list[Widget]:
        table, run = self.table, self.table.sitting.arcade
        if run:
            next_board = partial(self.app.dealer.next_board, table.game, run)
            return self.buttons(("Next board", partial(table.deal_again, next_board)), 130)
        return self.buttons(("New deal", table.new_deal), 130)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        game, record, top = self.table.game, self._record, self.widgets[0].rect.top - 130
        pen.stars(self._stars, (640, top + 18), 38)
        figures = {
            "Score": (f"{self.table.sitting.score:,}", game.score.points == record.best_score),
            "Time": (clock(game.seconds), round(game.seconds, 3) == record.best_time),
            "Moves": (str(game.played), game.played == record.fewest_moves),
        }
        cells = split(FRect(self.box.x + 32, top + 50, self.box.width - 64, 60), 3)
        for cell, (name, (figure, best)) in zip(cells, figures.items(), strict=True):
            best &= record.unaided_wins > 1 and not (game.helped or self.table.sitting.arcade)
            pen.text(figure, (cell.centerx, cell.top + 20), 30, "bold", align=CENTRE, room=cell.width)
            label, colour = (f"Best {name.lower()}", "accent") if best else (name, "muted")
            pen.text(label, (cell.centerx, cell.top + 50), 17, "body", colour, CENTRE, cell.width)


class TimeUp(_Final):
    def __init__(self, table: "Playing") -> None:
        sitting, place = table.sitting, table.sitting.arcade_place
        standing = "your best run" if place == 1 else f"number {place} among your runs"
        super().__init__(table, "Time is up", f"{sitting.score:,} points: {standing}.")
        self._scores = table.app.profile.statistics.high_scores(table.game.level.id)

    def build(self) -> list[Widget]:
        return self.buttons(("Play again", self.table.new_deal), 30 * len(self._scores) + 14)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        height = 30 * len(self._scores)
        box = FRect(self.box.x + 44, self.widgets[0].rect.top - height - 14, self.box.width - 88, height)
        draw_high_scores(pen, box, self._scores, self.table.sitting.arcade_place)


class DeadEnd(_Result):
    def __init__(self, table: "Playing") -> None:
        stuck = table.sitting.ending == "stuck"
        text = (
            "No card can move." if stuck else "Cards can still move, but none of those moves leads anywhere."
        )
        super().__init__(table, "No moves left" if stuck else "This game is lost", text)
        self._hopeless = False

    def build(self) -> list[Widget]:
        table = self.table
        undo, look = ("Undo", partial(table.act, Action.UNDO)), ("Look at the table", lambda: None)
        rewind = ("Rewind to winnable", partial(table.act, Action.REWIND))
        restart, new = ("Restart", table.restart), ("New deal", table.new_deal)
        if table.sitting.arcade:
            self.options = [undo, ("New run", table.new_deal), look]
        else:
            self.options = (
                [new, undo, restart, look] if self._hopeless else [rewind, undo, restart, new, look]
            )
        return super().build()

    def update(self, seconds: float, on_top: bool) -> None:
        advisor = self.table.sitting.advisor
        if not (self._hopeless or advisor.thinking) and advisor.last_winnable() is None:
            self._hopeless = True
            self.text += " No way to win this deal is known, even from its start."
            self.shown()

    def handle(self, intent: Intent) -> None:
        if intent is Action.UNDO or intent is Action.REWIND:
            self.app.pop()
            self.table.act(intent)
        else:
            super().handle(intent)
