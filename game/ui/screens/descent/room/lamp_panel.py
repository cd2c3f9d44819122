"""The panel beside a room's cards: the lamp, points times multiplier, coins, rewinds and the charms."""

import math

from pygame import FRect, Vector2

from game.content.language import number, tr
from game.descent.charms.catalogue import CHARMS
from game.descent.run import LOW_OIL, Phase, Run
from game.ui.draw.boxes import split
from game.ui.draw.easing import ease_in_out
from game.ui.draw.pen import CENTRE, Pen
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent import tokens, words
from game.ui.screens.descent.pictures import draw_charm, draw_sprite
from game.ui.screens.descent.room.layout import RoomLayout
from game.ui.screens.descent.room.staging import FLIGHT_SECONDS, JUMP_SECONDS, Staging
from game.ui.units import Point

DROPS_A_ROW, DROP = 8, 24
JUMP_HEIGHT = 20


class LampPanel:
    """One frame of it."""

    def __init__(self, layout: RoomLayout, staging: Staging, still: bool) -> None:
        self._layout, self._staging, self._still, self._run = layout, staging, still, staging.run
        self._slots = layout.slots(max(self._run.perks.slots, len(self._run.charms)))
        self.charms = dict(zip(self._run.charms, self._slots, strict=False))
        sums = layout.sums
        self._purse, self._rewinds = split(FRect(sums.x, sums.centery + 38, sums.width, 44), 2)

    def charm_at(self, point: Point) -> str | None:
        return next((charm for charm, box in self.charms.items() if box.collidepoint(point)), None)

    def source_of(self, charm: str) -> Point:
        return self.charms.get(charm, self._layout.cards).center

    def draw(self, pen: Pen, ahead: Run | None, lit: set[str]) -> None:
        """`ahead` is the run after the move that is being aimed, and `lit` the charms to ring."""
        panel, run = self._layout.panel, self._run
        pen.plate(panel, "bar", alpha=190)
        edge = FRect(panel.right - 2, panel.y, 2, panel.height)
        pen.plate(edge if panel.height > panel.width else FRect(panel.topleft, (panel.width, 2)), "line")
        self._draw_lamp(pen, ahead.oil if ahead and ahead.phase is Phase.TABLE else self._staging.oil)
        self._draw_sums(pen)
        tokens.draw_empty_slots(pen, self._slots, run)
        for charm, box in self.charms.items():
            centre = (box.centerx, box.centery - JUMP_HEIGHT * self._swell(charm))
            side = box.width * (0.88 + 0.06 * round(3 * self._swell(charm)))
            draw_charm(pen, run, charm, centre, side)
            if charm in lit:
                tokens.draw_ring(pen, centre, side + 2, "good")

    def draw_flights(self, pen: Pen) -> None:
        ends = {
            "drop": Vector2(self._layout.lamp.center),
            "coin": Vector2(self._purse.x + 22, self._purse.centery),
        }
        for flight in () if self._still else self._staging.flights:
            if flight.age >= 0:
                share = ease_in_out(flight.age / FLIGHT_SECONDS)
                place = Vector2(self.source_of(flight.charm)).lerp(ends[flight.picture], share)
                draw_sprite(pen, flight.picture, (place.x, place.y - 90 * math.sin(math.pi * share)), 40)

    def draw_tip(self, pen: Pen, charm: str) -> None:
        title, state = tokens.charm_title(charm), words.charm_state(self._run, charm)
        tokens.draw_tip(pen, self.charms[charm], title, CHARMS[charm].sentence, state)

    def _swell(self, name: str) -> float:
        age = self._staging.jumps.get(name, JUMP_SECONDS)
        return 0 if self._still else math.sin(math.pi * min(1, age / JUMP_SECONDS))

    def _draw_lamp(self, pen: Pen, coming: int) -> None:
        """The drops that the aimed move would burn are marked."""
        box, run, oil = self._layout.lamp, self._run, self._staging.oil
        capacity, sprites = run.perks.capacity, sprites_of(pen.art.theme)
        rows = math.ceil(capacity / DROPS_A_ROW)
        height = min(170, box.height - rows * DROP - 34)
        top = box.centery - (height + rows * DROP + 34) / 2
        side, middle = min(height, 130), (box.centerx - 34, top + height * 0.55)
        if oil:
            glow = side * (0.9 + 0.1 * round(8 * oil / capacity))
            draw_sprite(pen, "halo", (middle[0] + side * 0.2, middle[1] - side * 0.1), glow)
        draw_sprite(pen, "lamp-body", middle, side)
        if oil:
            flame = side * (0.3 + 0.45 * oil / capacity + 0.05 * round(3 * self._swell("oil")))
            picture = sprites.picture("flame", (pen.px(flame * 0.7), pen.px(flame)))
            pen.image(picture, (middle[0] + side * 0.36, middle[1] - flame * 0.42))
        size, colour = 56 + 4 * round(3 * self._swell("oil")), "bad" if oil <= LOW_OIL else "text"
        pen.text(str(oil), (box.centerx + 72, middle[1] + side * 0.14), size, "bold", colour, CENTRE, 74)
        for index in range(capacity):
            row, column = divmod(index, DROPS_A_ROW)
            across = min(DROPS_A_ROW, capacity - row * DROPS_A_ROW)
            at = (box.centerx + (column - (across - 1) / 2) * DROP, top + height + DROP * (row + 0.5))
            draw_sprite(pen, "drop" if index < oil else "drop-empty", at, DROP)
            if coming <= index < oil:
                pen.icon("cross", (at[0], at[1] + 2), 18, "panel")
        pay = words.pay_words(run)
        pen.text(pay, (box.centerx, top + height + rows * DROP + 20), 18, "bold", "good", CENTRE, box.width)

    def _draw_sums(self, pen: Pen) -> None:
        box, staging, run = self._layout.sums, self._staging, self._run
        row = FRect(box.x, box.centery - 48, box.width, 64)
        left, right = FRect(row.topleft, (row.width * 0.54, 64)), FRect(0, row.y, row.width * 0.34, 64)
        right.right = row.right
        pen.text(tr("Points × multiplier"), (row.centerx, row.y - 16), 17, "body", "muted", CENTRE, row.width)
        figures = (
            (left, "points", staging.points, "target"),
            (right, "multiplier", staging.multiplier, "hint"),
        )
        for cell, name, value, colour in figures:
            pen.plate(cell, colour, 9, 255)
            size = 32 + 3 * round(3 * self._swell(name))
            pen.text(number(value), cell.center, size, "bold", "on_accent", CENTRE, cell.width - 8)
        pen.icon("cross", ((left.right + right.left) / 2, row.centery), 20, "text")
        rewinds = tr("Free") if run.setup.relaxed else str(run.rewinds)
        for cell, picture, figure in (
            (self._purse, "coin", number(staging.coins)),
            (self._rewinds, "rewind", rewinds),
        ):
            swell = self._swell("coins") * (picture == "coin")
            draw_sprite(pen, picture, (cell.x + 22, cell.centery - 6 * swell), 36)
            pen.text(figure, (cell.x + 46, cell.centery), 26, "bold", room=cell.width - 46)
