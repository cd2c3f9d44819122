"""The bar above a Sprint's table: tables cleared, the clock, the combo and its way to the next bonus."""

import math
from dataclasses import replace

import pygame
from pygame import FRect

from game.content.language import number, tr, tr_count
from game.content.wording import clock
from game.player.sitting import Sitting
from game.sprint.run import Sprint, stretch_of
from game.sprint.story import CLEARED, MISSED, SKIPPED
from game.ui.draw import shapes
from game.ui.draw.boxes import split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.screens.common.badges import draw_flame
from game.ui.screens.sprint.flights import seconds_text
from game.ui.screens.sprint.heat import COLOURS, MISS_COLOUR
from game.ui.screens.sprint.signs import draw_par
from game.ui.table.scoreboard import HURRY_SECONDS, Scoreboard
from game.ui.units import Point

HEIGHT, WIDTH, METER_WIDTH = 112, 800, 310
FIRST_ROW, SECOND_ROW = 40, 90
SWELL_SECONDS, SWELL_STEPS = 0.3, 4
FALL_SECONDS = 0.55


class Dashboard(Scoreboard):
    """One serves a whole Sprint. A figure swells when it changes, and a broken combo falls off its meter."""

    def __init__(self, app: Shell, sitting: Sitting, sprint: Sprint, best: int) -> None:
        """`best` is the score to beat; 0 for none."""
        super().__init__(app, sitting)
        self._sprint, self._best = sprint, best
        self._swells: dict[str, float] = {}
        self._second, self._clock_colour, self._broken = self._shown_seconds, "text", 0

    @property
    def animating(self) -> bool:
        return bool(self._swells)

    @property
    def hurried(self) -> bool:
        return self._sprint.timed and not self._sprint.over and self._sprint.left <= HURRY_SECONDS

    @property
    def urgency(self) -> float:
        return self._swells.get("second", 0) / SWELL_SECONDS

    def swell(self, name: str, seconds: float = SWELL_SECONDS) -> None:
        if not self._app.settings.reduced_motion:
            self._swells[name] = seconds

    def time_arrives(self, seconds: int) -> None:
        self._clock_colour = "good" if seconds > 0 else "bad"
        self.swell("clock")

    def combo_breaks(self, combo: int) -> None:
        self._broken = combo
        self.swell("broken", FALL_SECONDS)

    def update(self, seconds: float) -> None:
        self._swells = {name: left - seconds for name, left in self._swells.items() if left > seconds}
        if self._second != self._shown_seconds:
            self._second = self._shown_seconds
            self._app.invalidate()
            if self.hurried:
                self._app.sound("tick")
                self._app.rumble(0.25, 50)
                self.swell("second")

    def clock_centre(self, pen: Pen) -> Point:
        return pen.window.centerx, pen.window.top + FIRST_ROW

    def combo_centre(self, pen: Pen) -> Point:
        return self._box(pen).right - 24, pen.window.top + FIRST_ROW

    def reader_lines(self, painted: list[str]) -> list[str]:
        sprint = self._sprint
        last = {CLEARED: tr("Cleared"), MISSED: tr("Missed"), SKIPPED: tr("Skipped")}.get(
            sprint.story[-1:], ""
        )
        lines = [
            "" if sprint.judge.builds else last,
            tr("Table {number}, par {par}", number=len(sprint.story) + 1, par=sprint.judge.table.par),
            tr("Combo {combo}", combo=sprint.combo) if sprint.combo else "",
            tr_count("{count} second left", "{count} seconds left", self._shown_seconds) * sprint.timed,
        ]
        return [line for line in lines if line]

    def draw(self, pen: Pen) -> None:
        pen, sprint = replace(pen, text_scale=1), self._sprint
        box, window = self._box(pen), pen.window
        pen.panel(FRect(window.topleft, (window.width, HEIGHT)), "bar")
        if sprint.heat:
            edge = shapes.plate(
                (pen.screen[0], pen.px(3)), 0, shapes.rgba(pygame.Color(COLOURS[sprint.heat]))
            )
            pen.canvas.blit(edge, pen.pixels((window.left, box.bottom - 3)))
        self._draw_tables(pen, box)
        self._draw_clock_face(pen)
        self._draw_combo(pen, box)
        draw_par(pen, sprint.judge, (box.left, box.top + SECOND_ROW))
        self._draw_meter(pen, box)

    @property
    def _shown_seconds(self) -> int:
        return math.ceil(self._sprint.left)

    @staticmethod
    def _box(pen: Pen) -> FRect:
        width = min(WIDTH, pen.window.width - 40)
        return FRect(pen.window.centerx - width / 2, pen.window.top, width, HEIGHT)

    def _size(self, name: str, size: float, growth: float = 0.4) -> float:
        """In a few steps, since each size is another font."""
        share = math.ceil(self._swells.get(name, 0) / SWELL_SECONDS * SWELL_STEPS) / SWELL_STEPS
        return round(size * (1 + growth * share**2))

    def _draw_tables(self, pen: Pen, box: FRect) -> None:
        cleared, y = self._sprint.cleared, box.top + FIRST_ROW
        ahead, width = 0 < self._best < cleared, pen.width("0" * len(str(cleared)), 52, "bold")
        size, x = self._size("tables", 52), box.left + width + 14
        pen.text(str(cleared), (box.left + width / 2, y), size, "bold", "good" if ahead else "text", CENTRE)
        best = tr("New best!") if ahead else tr("Best: {score}", score=number(self._best)) * bool(self._best)
        pen.text(tr("Tables"), (x, y - 11 * bool(best)), 20, "bold", "muted", room=190)
        pen.text(best, (x, y + 13), 18, "body", "good" if ahead else "muted", room=190)

    def _draw_clock_face(self, pen: Pen) -> None:
        sprint, (x, y) = self._sprint, self.clock_centre(pen)
        if not sprint.timed:
            pen.text(tr("Untimed"), (x, y), 32, "display", "accent", CENTRE, 250)
            return
        swelling = "clock" in self._swells
        colour = self._clock_colour if swelling else "bad" if sprint.left <= HURRY_SECONDS else "accent"
        size, text = self._size("clock" if swelling else "second", 60, 0.25), clock(self._shown_seconds)
        # Each digit has a cell of its own, so that the clock does not jiggle as it counts.
        cells = [size * (0.56 if each.isdigit() else 0.28) for each in text]
        x -= sum(cells) / 2
        for character, cell in zip(text, cells, strict=True):
            pen.text(character, (x + cell / 2, y), size, "bold", colour, CENTRE)
            x += cell

    def _draw_combo(self, pen: Pen, box: FRect) -> None:
        sprint, (x, y) = self._sprint, self.combo_centre(pen)
        draw_flame(pen, (x, y), self._size("combo", 34 + 6 * sprint.heat, 0.3), lit=bool(sprint.combo))
        colour = "bad" if "broken" in self._swells else "text" if sprint.combo else "muted"
        width = pen.width("0" * len(str(sprint.combo)), 52, "bold")
        pen.text(str(sprint.combo), (x - 34 - width / 2, y), self._size("combo", 52), "bold", colour, CENTRE)
        pen.text(tr("Combo"), (x - 48 - width, y), 20, "bold", "muted", RIGHT, 150)

    def _draw_meter(self, pen: Pen, box: FRect) -> None:
        sprint, y = self._sprint, box.top + SECOND_ROW
        stretch, meter = stretch_of(sprint.combo), FRect(0, 0, METER_WIDTH, 14)
        meter.center = (box.centerx, y)
        for index, cell in enumerate(split(meter, stretch.goal - stretch.start, 4), stretch.start + 1):
            if index <= sprint.combo:
                growth = self._size("combo", 10, 1) - 10 if index == sprint.combo else 0
                _draw_cell(pen, cell.inflate(0, growth), COLOURS[sprint.heat])
            elif "bonus" in self._swells:
                _draw_cell(pen, cell, COLOURS[sprint.heat])
            else:
                pen.socket(cell, 4)
        if fallen := FALL_SECONDS - self._swells.get("broken", FALL_SECONDS):
            broken = stretch_of(self._broken - 1)
            cells = split(meter, broken.goal - broken.start, 4)[: self._broken - broken.start]
            for index, cell in enumerate(cells):
                across, speed = (cell.centerx - meter.centerx) * 1.2, 900 + 500 * (index * 7 % 5) / 4
                _draw_cell(pen, cell.move(across * fallen, fallen * (speed * fallen - 110)), MISS_COLOUR)
        goal = tr("{bonus} at {combo}", bonus=seconds_text(stretch.seconds), combo=stretch.goal)
        room = box.right - meter.right - 14
        pen.text(goal if sprint.timed else "", (box.right, y), 20, "bold", "good", RIGHT, room)


def _draw_cell(pen: Pen, cell: FRect, colour: str) -> None:
    pen.image(shapes.plate(pen.size(cell), pen.px(4), shapes.rgba(pygame.Color(colour))), cell.center)
