"""The dialogs over a room's table: its charms, and the count of what it has paid."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.content.language import comma_list, number, tr, tr_count
from game.descent.charms.catalogue import CHARMS
from game.descent.charms.effects import Gain
from game.descent.run import Payout, Run
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Dialog
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.descent import words
from game.ui.screens.descent.market import SECOND_CLICK_SECONDS, is_press
from game.ui.screens.descent.menu import Toggled
from game.ui.screens.descent.room.controls import CHARMS_KEY
from game.ui.screens.descent.room.staging import Staging

LIST_HEIGHT, LINES_HEIGHT, LINE = 490, 300, 32


@dataclass(eq=False)
class _CharmRow(Button):
    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        if CHARMS[self.id].spell or focused:
            draw_plate(pen, box, "button", focused)
        pen.image(charm_picture(pen.art, self.id, pen.px(52)), (box.left + 36, box.centery))
        left, room = box.left + 72, box.width - 86
        spare = box.height - pen.line_height(19) - pen.paragraph_height(self.about, room, 17)
        first = box.top + max(4, spare / 2) + pen.line_height(19) / 2
        used = pen.text(self.detail, (box.right - 14, first), 17, colour="accent", align=RIGHT)
        pen.text(self.label, (left, first), 19, "bold", room=room - used)
        top = first + pen.line_height(19) / 2
        pen.paragraph(self.about, FRect(left, top, room, box.bottom - top), 17)


class CharmList(Toggled):
    """Says what each charm does, and takes up one that is aimed."""

    key, width = CHARMS_KEY, 820

    def __init__(self, app: Shell, run: Run, choose: Callable[[str], None]) -> None:
        super().__init__(app, tr("Charms"))
        self._run, self._choose = run, choose

    def build(self) -> list[Widget]:
        charms = sorted(self._run.charms, key=lambda charm: not CHARMS[charm].spell)
        step = self.pen.line_height(19) + 62
        height = step * min(LIST_HEIGHT // step, len(charms)) + 8
        (last,) = self.rows(1, height)
        self.view = FRect(last.left - 8, last.top - height - 4, last.width + 16, height)
        self.content_bottom = self.view.top + step * len(charms) + 8
        rows = [
            _CharmRow(
                FRect(last.left, self.view.top + 6 + step * index, last.width, step - 6),
                tr(CHARMS[charm].name),
                self.closing(partial(self._choose, charm)),
                words.charm_state(self._run, charm),
                id=charm,
                about=CHARMS[charm].sentence,
                scrolls=step * len(charms) > LIST_HEIGHT,
            )
            for index, charm in enumerate(charms)
        ]
        return [*rows, Button(last, tr("Back"), self.back, id="back")]


class Tally(Dialog):
    """Lies where the cards were, beside the lamp and the charms. A press hurries it, and the next goes on."""

    width, dims = 520, False

    def __init__(
        self, app: Shell, staging: Staging, room: Callable[[], FRect], go_on: Callable[[], None]
    ) -> None:
        """`room` gives the place of the cards, in pixels."""
        run = staging.run
        super().__init__(app, _verdict(run.play.burnt - run.room.par))
        self._staging, self._room, self._go_on, self._opened = staging, room, go_on, app.time
        self._height = min(LINES_HEIGHT, LINE * len(_summed(run.play.payouts)))

    @property
    def animating(self) -> bool:
        return super().animating or self._staging.moving

    def back(self) -> None:
        self.widgets[0].activate()

    def handle(self, intent: Intent) -> None:
        if not (is_press(intent) or intent is Action.CANCEL):
            super().handle(intent)
        elif not self._staging.done:
            self._staging.catch_up(self._staging.run)
        elif self.app.time - self._opened > SECOND_CLICK_SECONDS:
            super().handle(intent)

    def reader_lines(self, painted: list[str]) -> list[str]:
        """All at once, without the wait."""
        play = self._staging.run.play
        lines = (
            tr("{name}: {value}", name=_name(each), value=words.gain_words(each.gain))
            for each in _summed(play.payouts)
        )
        total = tr("{points} points", points=number(play.points * play.multiplier))
        return [self.title, *lines, total]

    def build(self) -> list[Widget]:
        (row,) = self.rows(1, self._height + 76)
        shift = FRect(self.box).move_to(center=self.pen.units(self._room().center)).clamp(self.window)
        row.move_ip(shift.x - self.box.x, shift.y - self.box.y)
        self.box, run = shift, self._staging.run
        about = comma_list([words.oil_words(run), words.coins(run.coins)])
        return [Button(row, tr("Go on"), self._go_on, primary=True, id="go-on", about=about)]

    def draw_behind(self, pen: Pen) -> None:
        box, staging = self.box, self._staging
        left, right = box.left + 34, box.right - 34
        pen.panel(box, "dialog")
        pen.text(self.title, (box.centerx, box.top + 46), 32, "display", "accent", CENTRE, box.width - 64)
        step = self._height / len(_summed(staging.run.play.payouts))
        for index, line in enumerate(_summed(staging.lines)):
            y, gain = box.top + 80 + step * (index + 0.5), line.gain
            colour = "target" if gain.points else "hint" if gain.multiplier else "good"
            used = pen.text(words.gain_words(gain), (right, y), 20, "bold", colour, RIGHT, 250)
            if line.charm:
                pen.image(charm_picture(pen.art, line.charm, pen.px(step - 4)), (left + step / 2 - 2, y))
            indent = (step + 4) * bool(line.charm)
            pen.text(_name(line), (left + indent, y), 20, room=right - left - used - indent - 10)
        y = box.top + 92 + self._height
        pen.plate(FRect(left, y - 4, right - left, 1.5), "muted", alpha=120)
        pen.text(f"{number(staging.points)} × {staging.multiplier}", (left, y + 30), 26, "bold")
        pen.text(
            number(staging.points * staging.multiplier), (right, y + 30), 44, "bold", "accent", RIGHT, 240
        )


def _summed(payouts: tuple[Payout, ...]) -> list[Payout]:
    """One line for each charm, however often it has paid."""
    lines: dict[tuple[str, str], Gain] = {}
    for gain, charm, label in payouts:
        lines[charm, label] = Gain(*map(sum, zip(lines.get((charm, label), Gain()), gain, strict=True)))
    return [Payout(gain, *source) for source, gain in lines.items()]


def _name(payout: Payout) -> str:
    return tr(CHARMS[payout.charm].name if payout.charm else payout.label)


def _verdict(over_par: int) -> str:
    if over_par > 0:
        return tr_count("{count} over par", "{count} over par", over_par)
    return tr_count("{count} under par!", "{count} under par!", -over_par) if over_par else tr("At par")
