"""The dialogs over a Descent table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.language import number, tr, tr_count
from game.descent.charms import CHARMS
from game.descent.rules import CharmedRules
from game.descent.run import Phase, Run
from game.descent.spells import SPELLS
from game.descent.twists import Twist
from game.engine.state import State
from game.ui.draw.pen import RIGHT, Pen
from game.ui.input.intents import Action, Gesture, Intent, Pointer
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.common.table_dialog import GRACE_SECONDS
from game.ui.screens.descent.table_bar import CHARMS_KEY, draw_drop

_LINE, _LINE_SECONDS = 29, 0.16
_LIST_HEIGHT = 490
_PORTRAIT = 190


class Toggled(Dialog):
    """Closes on the key that opened it."""

    key = Action.PAUSE

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent is self.key else intent)


class RushChoice(Dialog):
    """Comes before the cards are seen. Going back leaves the table as it is."""

    def __init__(
        self, app: Shell, seconds: int, choose: Callable[[bool], None], leave: Callable[[], None]
    ) -> None:
        text = tr_count(
            "You have {count} second, and the time left over scores. When it runs out, you lose only that "
            "bonus. Without the clock, making par earns half of the bonus.",
            "You have {count} seconds, and the time left over scores. When they run out, you lose only that "
            "bonus. Without the clock, making par earns half of the bonus.",
            seconds,
        )
        options = [
            Option(tr("Start the clock"), partial(choose, True), "timed"),
            Option(tr("Play without the clock"), partial(choose, False), "untimed"),
        ]
        super().__init__(app, tr("Rush"), text, options)
        self._leave = leave

    def back(self) -> None:
        self._leave()


class Challenge(Dialog):
    """A guardian states its rule."""

    def __init__(self, app: Shell, twist: Twist, floor: int) -> None:
        super().__init__(
            app, tr(twist.name), tr(twist.sentence), [Option(tr("Begin"), lambda: None, "begin")]
        )
        self._twist, self._floor = twist, floor

    def rows(self, count: int, extra: float = 0) -> list[FRect]:
        return super().rows(count, _PORTRAIT + 8)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        portrait = sprites_of(pen.art.theme).square(self._twist.id, pen.px(_PORTRAIT), self._floor)
        pen.image(portrait, (self.box.centerx, self.widgets[0].rect.top - 14 - _PORTRAIT / 2))


@dataclass(eq=False)
class _CharmRow(Button):
    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        if self.id in SPELLS or focused:
            draw_plate(pen, box, "button", focused)
        pen.image(charm_picture(pen.art, self.id, pen.px(46)), (box.left + 34, box.centery))
        left, room, apart = box.left + 66, box.width - 80, pen.line_height(18) / 2
        used = pen.text(self.detail, (box.right - 14, box.centery - apart), 17, colour="accent", align=RIGHT)
        pen.text(self.label, (left, box.centery - apart), 19, "bold", room=room - used)
        pen.text(self.about, (left, box.centery + apart), 17, room=room)


class CharmList(Toggled):
    """Says what each charm does, and takes up one that is aimed."""

    key, width = CHARMS_KEY, 860

    def __init__(self, app: Shell, rules: CharmedRules, state: State, choose: Callable[[str], None]) -> None:
        super().__init__(app, tr("Charms"))
        self._rules, self._state, self._choose = rules, state, choose

    def build(self) -> list[Widget]:
        charms = sorted(self._rules.charms, key=lambda charm: charm not in SPELLS)
        step = 2 * self.pen.line_height(18) + 20
        height = step * min(_LIST_HEIGHT // step, len(charms)) + 8
        (last,) = self.rows(1, height)
        self.view = FRect(last.left - 8, last.top - height - 4, last.width + 16, height)
        self.content_bottom = self.view.top + step * len(charms) + 8
        rows: list[Widget] = []
        for index, charm in enumerate(charms):
            left = self._rules.uses_left(self._state, charm)
            rows.append(
                _CharmRow(
                    FRect(last.left, self.view.top + 6 + step * index, last.width, step - 6),
                    tr(CHARMS[charm].name),
                    self.closing(partial(self._choose, charm)),
                    "" if left is None else tr_count("{count} use left", "{count} uses left", left),
                    id=charm,
                    about=tr(CHARMS[charm].sentence),
                    scrolls=step * len(charms) > _LIST_HEIGHT,
                )
            )
        return [*rows, Button(last, tr("Back"), self.back, id="back")]


class Reckoning(Dialog):
    """Counts up what a cleared table pays. Nothing is settled until the player goes on."""

    width = 540

    def __init__(
        self, app: Shell, before: Run, after: Run, go_on: Callable[[], None], undo: Callable[[], None]
    ) -> None:
        tally = after.visits[-1].tally
        assert tally is not None
        self._tally, self._before, self._after, self._undo = tally, before, after, undo
        self._opened, self._shown_lines = app.time, 0
        lost = after.phase is Phase.LOST
        options = [Option(tr("Let the lamp go out") if lost else tr("Go on"), go_on, "go-on")]
        if tally.over_par > 0 or any(CHARMS[charm].bends_a_rule for charm in before.charms):
            options.append(Option(tr("Try for fewer builds"), undo, "again"))
        super().__init__(app, _verdict(tally.over_par), self._oil_words(), options[::-1] if lost else options)

    @property
    def animating(self) -> bool:
        return super().animating or self._shown_lines <= len(self._tally.lines)

    def back(self) -> None:
        self.closing(self._undo)()

    def handle(self, intent: Intent) -> None:
        """Presses that were meant for the table do not dismiss it."""
        pressed = isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        if self.app.time - self._opened > GRACE_SECONDS or not (pressed or isinstance(intent, Action)):
            super().handle(Action.CANCEL if intent is Action.UNDO else intent)

    def update(self, seconds: float, on_top: bool) -> None:
        most = len(self._tally.lines) + 1
        due = (
            most if self.app.settings.reduced_motion else int((self.app.time - self._opened) / _LINE_SECONDS)
        )
        if (due := min(most, due)) > self._shown_lines:
            self._shown_lines = due
            self.app.sound("star" if due == most else f"home-{min(due, 10)}")
            self.app.invalidate()

    def rows(self, count: int, extra: float = 0) -> list[FRect]:
        return super().rows(count, self._height)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        tally, left, right = self._tally, self.box.left + 44, self.box.right - 44
        y = self.widgets[0].rect.top - self._height + 10
        capacity, kept = self._before.capacity, min(self._before.oil, self._after.oil)
        for index in range(capacity):
            full, had = index < self._after.oil, index < self._before.oil
            colour = "accent" if index < kept else "good" if full else "bad" if had else "muted"
            draw_drop(pen, (self.box.centerx + (index - (capacity - 1) / 2) * 26, y), 30, colour, full)
        y += 42
        for index, line in enumerate(tally.lines[: self._shown_lines]):
            row = y + index * _LINE
            pen.text(tr(line.label), (left, row), 19, room=right - left - 170)
            pen.text(
                f"+{number(line.points)}" * bool(line.points), (right - 80, row), 19, "bold", align=RIGHT
            )
            pen.text(
                f"+{line.multiplier}×" * bool(line.multiplier), (right, row), 19, "bold", "accent", RIGHT
            )
        y += len(tally.lines) * _LINE
        pen.plate(FRect(left, y - 10, right - left, 1.5), "muted", alpha=120)
        if self._shown_lines > len(tally.lines):
            pen.text(f"{number(tally.points)} × {tally.multiplier}", (left, y + 18), 22, "bold")
            pen.text(number(tally.score), (right, y + 18), 32, "display", "accent", RIGHT)

    @property
    def _height(self) -> float:
        return 104 + len(self._tally.lines) * _LINE

    def _oil_words(self) -> str:
        before, after = self._before, self._after
        if after.phase is Phase.LOST:
            return tr("That burns the last of your oil, and would end the run.")
        if after.relit and not before.relit:
            return tr("The lamp goes out, and the Phoenix Feather lights it again.")
        if change := after.oil - before.oil:
            gained = tr_count("You gain {count} oil.", "You gain {count} oil.", change)
            return (
                gained if change > 0 else tr_count("It burns {count} oil.", "It burns {count} oil.", -change)
            )
        return tr("The lamp is full.") if self._tally.oil > 0 else tr("You lose no oil.")


def _verdict(over_par: int) -> str:
    if over_par > 0:
        return tr_count("{count} over par", "{count} over par", over_par)
    return tr_count("{count} under par!", "{count} under par!", -over_par) if over_par else tr("At par")
