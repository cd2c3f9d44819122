"""Fits a table to the window, and keeps its sprites following the position."""

import math
import time
from typing import NamedTuple

from pygame import FRect

from game.content.files.box import Box
from game.content.levels.level import Level
from game.engine.moves import Move
from game.engine.state import State
from game.ui.draw.canvas import Recording
from game.ui.draw.pen import CENTRE, Pen
from game.ui.table import family
from game.ui.table.bars import bottom_bar, top_bar
from game.ui.table.card_painter import CardPainter
from game.ui.table.cloth import cloth_markings
from game.ui.table.geometry import Arrangement, Geometry, card_width
from game.ui.table.marks import Marks
from game.ui.table.motion import Motion
from game.ui.table.piles import Piles
from game.ui.table.reflow import Needs, layout_for, mirrored
from game.ui.table.ribbon import Ribbon
from game.ui.table.small_layout import is_small, small_layout, unused_piles
from game.ui.table.spots import Spot, Zone, top_of
from game.ui.table.spotting import loose_cards, wanted_cards
from game.ui.table.talon_view import TalonView
from game.ui.units import Point

NOTE_SIZE, NOTE_WIDTH = 20, 1180
CROWD = 52
"""Among more cards than this, the eye needs help."""
TWO_PACK_STRIPS = 1.4
"""A buried card shows its index, and under it a narrow band in its suit's colour."""


class Display(NamedTuple):
    """What a table shows besides its piles. A change lays it out again."""

    face_up: bool = False
    waste: bool = False
    left_handed: bool = False
    note: str = ""
    footer: float = 0
    """Design units kept free below the cards. The next three are those above and beside them."""
    header: float = 0
    left: float = 0
    right: float = 0


class TableView:
    """Everything between the two bars: the cloth, the piles, a face-up talon and a note."""

    def __init__(self, level: Level, start: State, state: State, pen: Pen, display: Display) -> None:
        """The table is sized for the game that begins at `start`."""
        self.level, self._start, self.display = level, start, display
        self.motion = Motion()
        self.whole_talon = False
        self.preview: Move | None = None
        """A move whose effect on the talon is shown."""
        self.talon: TalonView | None = None
        self.ribbon: Ribbon | None = None
        homes = [
            pile[-1:] for index, pile in enumerate(state.foundations) if level.rules.wanted_by(state, index)
        ]
        laid = [card for pile in (*sum(state.columns, ()), *homes, state.waste) for card in pile]
        self._cards_by_need = [*laid, *state.stock][::-1]
        self._marked_cloth = False
        self._rehearsed: Recording | None = None
        self.crowded = len(loose_cards(start)) > CROWD
        self._unseen = 0 if display.face_up else len(state.stock)
        self._fit(pen, state, None)
        self._arrange(state, None, 0)
        self.refresh(pen, state, None)
        self.motion.settle()

    @property
    def moving(self) -> bool:
        return self.motion.moving or bool(self.talon and self.talon.motion.moving)

    def refresh(self, pen: Pen, state: State, spread: int | None) -> None:
        """Follows any change of window, theme, display or position."""
        resized = pen.screen != self._fitted[0]
        if len(state.columns) != len(self._start.columns):
            self._start = state
            self._fit(pen, state, self.painter)
        elif (pen.screen, pen.art, pen.text_scale, self.display) != self._fitted:
            self._fit(pen, state, self.painter)
        table, reserve = self.table, 0.0
        if talon := self.talon:
            if table.state is not state:
                self.preview = None
                for card in talon.motion.sprites.keys() - set(state.stock):
                    self.motion.lay(card, (talon.motion.sprites[card].x, talon.motion.sprites[card].y))
            talon.refresh(self.geometry, state, self.preview, self.whole_talon)
            reserve = talon.wells.reserve
        if (
            table.geometry is not self.geometry
            or table.state is not state
            or (table.spread, table.reserve) != (spread, reserve)
        ):
            self._arrange(state, spread, reserve)
        if resized:
            self.motion.settle()

    def advance(self, seconds: float, at_once: bool) -> None:
        for motion in [self.motion, self.talon.motion] if self.talon else [self.motion]:
            motion.settle() if at_once else motion.advance(seconds)

    def middle(self, spot: Spot) -> Point:
        return self.painter.middle(self.table.boxes[spot][:2])

    def pan(self, spot: Spot) -> float:
        """Where a sound from there comes from."""
        return (self.middle(spot)[0] / self._fitted[0][0] * 2 - 1) * 0.7

    def deal_out(self, quickly: bool = False) -> None:
        """The cards fly in from the talon or, where there is none, from above the window."""
        area, (width, height) = self.geometry.area, self.geometry.card
        above = Box(area.x + (area.width - width) / 2, -height, width, height)
        if quickly:
            self.motion.drop_in(area.y + area.height)
        else:
            self.motion.deal_from(self.table.boxes.get(Spot(Zone.STOCK), above)[:2])

    def begin_frame(self, hurried: bool = False) -> None:
        self.painter.begin_frame(hurried or any(sprite.flying for sprite in self.motion.sprites.values()))

    def draw_cloth(self, pen: Pen, bare: bool = False) -> None:
        """A whole deal's lanes and slots are painted into the cloth. Small tables share a plain one."""
        self._marked_cloth = not (bare or self.small)
        pen.backdrop(self.level.deck, self._markings if self._marked_cloth else ())

    def draw_markings(self, pen: Pen) -> None:
        if not self._marked_cloth:
            for image, corner in self._markings:
                pen.canvas.blit(image, corner)

    def draw(self, pen: Pen, marks: Marks) -> None:
        def draw_talon() -> None:
            if self.talon:
                self.talon.draw(pen, self.painter, marks)

        if self.ribbon:
            self.ribbon.draw(pen, self.painter, self.table.state, marks)
        if self.display.note:
            pen.panel(self._note, "tip")
            pen.paragraph(self.display.note, self._note.inflate(-40, -16), NOTE_SIZE, align=CENTRE)
        self.piles.draw(pen, marks, draw_talon)

    def prepare_seen_faces(self, seconds: float) -> None:
        """So that the opening deal seldom has to compose them."""
        deadline = time.perf_counter() + seconds * (not self.painter.canvas.skips_detail)
        while len(self._unprepared) > self._unseen and time.perf_counter() < deadline:
            self.painter.prepare(self._unprepared.pop(), may_be_covered=False)

    def release(self) -> None:
        self.painter.release()
        self.piles.forget()
        self._rehearsed = None

    def prepare_face(self) -> bool:
        """Composes the one that will be needed soonest. False if none is left."""
        if not self._unprepared:
            return False
        self.painter.prepare(self._unprepared.pop(), self.crowded)
        return True

    def prepare_marks(self, pen: Pen) -> bool:
        """Draws the table unseen, once, which makes its shadows and rings. False if that has been done."""
        if self._rehearsed is not None:
            return False
        marks = Marks(playable=True, rings={top_of(self.table.state, Spot(Zone.COLUMN)): ("cursor", 1)})
        self._rehearsed = pen.canvas.record(lambda: self.draw(pen, marks))
        return True

    def _fit(self, pen: Pen, state: State, before: CardPainter | None) -> None:
        display, deck, rules = self.display, self.level.deck, self.level.rules
        self._fitted = (pen.screen, pen.art, pen.text_scale, display)
        window, top = pen.window, top_bar(pen).bottom + display.header
        width = window.width - display.left - display.right
        self.room = FRect(window.left + display.left, top, width, self._fit_footer(pen) - top)
        """What the cards may use, in design units."""
        x, y = pen.pixels(self.room.topleft)
        area = Box(round(x), round(y), *pen.size(self.room))
        start, self.small = self._start, is_small(self.level, self._start)
        rows = _rows_needed(start, family.deals_rows(rules))
        needs = Needs(deck.aspect, pen.art.faces(deck, 100).strip / 100, rows)
        unused = unused_piles(self.level, start) if self.small else frozenset()
        if self.small:
            rows = (
                max(sum(map(len, column)) for column in start.columns)
                + 1
                + len(start.stock) // len(start.columns)
            )
            layout = small_layout(start, unused, area, needs.aspect, needs.strip)
        else:
            layout = layout_for(
                self.level.layout, area, needs, _rows_needed(rules.start(1), family.deals_rows(rules))
            )
        layout = mirrored(layout) if display.left_handed else layout
        faces = pen.art.faces(deck, card_width(layout, deck.aspect, area))
        self.painter = CardPainter(pen.canvas, faces, before)
        most_strips = TWO_PACK_STRIPS if self.crowded and not family.deals_rows(rules) else math.inf
        self.geometry = Geometry(layout, area, faces.size, faces.strip, rows, unused, most_strips)
        self._markings = cloth_markings(pen, self.geometry, faces)
        self._unprepared = list(self._cards_by_need)
        self._rehearsed = None
        shows_rows = display.face_up and bool(start.stock) and family.deals_rows(rules)
        self.talon = TalonView(rules, self.geometry, state) if shows_rows else None
        self.piles: Piles = Piles(self.level, self.painter, self.motion, self.crowded)

    def _fit_footer(self, pen: Pen) -> float:
        """Places the note and the ribbon. Returns where the table must end."""
        display, start = self.display, self._start
        bottom, self.ribbon = bottom_bar(pen).top - display.footer, None
        if display.note:
            width = min(NOTE_WIDTH, pen.window.width - 24)
            height = len(pen.wrap(display.note, width - 40, NOTE_SIZE)) * pen.line_height(NOTE_SIZE) + 17
            self._note = FRect(640 - width / 2, bottom - height - 6, width, height)
            bottom = self._note.top
        most = len(start.stock) + len(start.waste)
        if most and not family.deals_rows(self.level.rules) and (display.face_up or display.waste):
            self.ribbon = Ribbon(pen, most, bottom, display.face_up)
            bottom = self.ribbon.box.top
        return bottom

    def _arrange(self, state: State, spread: int | None, reserve: float) -> None:
        self.table = Arrangement(self.geometry, state, spread, reserve)
        self.motion.seat(self.table.seats)
        self.piles.follow(self.table)
        self.wanted = wanted_cards(self.level.rules, state)


def _rows_needed(state: State, deals_rows: bool) -> int:
    """How long a column is likely to grow."""
    longest = max(sum(map(len, column)) for column in state.columns)
    if deals_rows:
        return max(4, longest + math.ceil(len(state.stock) / len(state.columns)))
    return max(longest + 2, 7 if state.stock else 5)
