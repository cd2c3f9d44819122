"""A guardian at its table: its painting, what it will do next, and its marks on the cards."""

import math
from itertools import pairwise

from pygame import FRect, Surface

from game.content.language import comma_list, tr
from game.descent.run import Run
from game.descent.table.guardians import Guardian, Signs
from game.engine.cards import Card
from game.engine.state import Stack
from game.ui.draw.boxes import cut
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import draw_bar
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent.pictures import draw_in_middle, draw_sprite, painting_box
from game.ui.table.spots import Spot, Zone
from game.ui.table.view import TableView

WIND_UP_SECONDS, ACT_SECONDS, FLINCH_SECONDS, FALL_SECONDS = 0.4, 1.0, 0.2, 1.3
LUNGE, LOCK, FIGURE = 46, 28, 44
CARD_MARGIN = 0.05
"""The share of a card's width, at either side, that has no index on it."""
_POSES = ("", "-act", "-fallen")


class GuardianView:
    def __init__(self, guardian: Guardian, cards: int) -> None:
        """`cards` is how many its table began with."""
        self._guardian, self._cards = guardian, cards
        self._acting = self._flinching = math.inf
        self._falling: float | None = None
        self._paintings: tuple[object, dict[str, Surface]] = (None, {})

    @property
    def moving(self) -> bool:
        falling = self._falling is not None and not self.has_fallen
        return self._acting < ACT_SECONDS or self._flinching < FLINCH_SECONDS or falling

    @property
    def winding_up(self) -> bool:
        return self._acting < WIND_UP_SECONDS

    @property
    def has_fallen(self) -> bool:
        return self._falling is not None and self._falling >= FALL_SECONDS

    def act(self) -> None:
        self._acting = 0

    def flinch(self) -> None:
        self._flinching = 0

    def fall(self) -> bool:
        """Returns whether it was still standing."""
        standing, self._falling = self._falling is None, self._falling or 0
        return standing

    def advance(self, seconds: float) -> None:
        self._acting, self._flinching = self._acting + seconds, self._flinching + seconds
        if self._falling is not None:
            self._falling += seconds

    def threat(self, run: Run) -> str:
        deck = run.catalog.level(run.room.game).deck
        return self._guardian.threat(run.pack, run.play.position, deck)

    def hold(self, run: Run) -> str:
        """In words, what the locks on the table show."""
        signs, deck = self._signs(run), run.catalog.level(run.room.game).deck
        if signs.closed:
            return tr("Closed columns: {columns}", columns=comma_list(str(each + 1) for each in signs.closed))
        cards = comma_list(map(deck.card_name, run.pack.stack(signs.held)))
        return cards and tr("Cannot be built with: {cards}", cards=cards)

    def threatened(self, run: Run) -> Stack:
        return run.pack.stack(self._signs(run).threatened)

    def tints(self, run: Run) -> dict[Card, str]:
        return dict.fromkeys(run.pack.stack(self._signs(run).held), "panel")

    def rings(self, view: TableView, run: Run) -> dict[Spot, tuple[str, int]]:
        """Round each unbroken run of the cards that it aims at."""
        rings: dict[Spot, tuple[str, int]] = {}
        for spot in sorted(view.table.seats[card].spot for card in self.threatened(run)):
            first = next(
                (at for at, (_, n) in rings.items() if spot == at._replace(depth=at.depth + n)), spot
            )
            rings[first] = ("hint", spot.depth - first.depth + 1)
        return rings

    def draw(self, pen: Pen, box: FRect, run: Run, cards_left: int, still: bool) -> None:
        pen.plate(box, "bar", alpha=190)
        inner, upright = box.inflate(-20, -20), box.width > box.height
        text, room = cut(inner, inner.height * 0.7, False, 16) if upright else cut(inner, 216, True, 6)[::-1]
        picture = painting_box(room)
        self._draw_painting(pen, picture, still)
        text.top = text.centery - 90 if upright else picture.bottom + 8
        draw_bar(pen, cards_left / self._cards, FRect(text.x + 10, text.y, text.width - 20, 9))
        if self._falling is not None:
            fallen = tr("{guardian} falls", guardian=tr(self._guardian.name))
            pen.text(fallen, (text.centerx, text.y + 50), 26, "display", "accent", CENTRE, text.width)
            return
        warning = FRect(text.x, text.y + 18, text.width, 104)
        pen.plate(warning, "hint", 8, 46)
        draw_in_middle(pen, self.threat(run), warning.inflate(-20, -8), 20)
        rule = FRect(text.x, warning.bottom + 6, text.width, 88)
        pen.paragraph(tr(self._guardian.sentence), rule, 17, "muted", CENTRE)

    def draw_signs(self, pen: Pen, view: TableView, run: Run) -> None:
        """The columns' numbers, a lock on all that it holds, and its own figure on what it aims at."""
        signs = self._signs(run)
        for index, lane in enumerate(view.geometry.rooms(Zone.COLUMN)):
            x, y = pen.units((lane.x + lane.width / 2, lane.y + lane.height))
            closed = index in signs.closed
            pen.plate(
                FRect(0, 0, 60 if closed else 30, 28).move_to(center=(x, y + 4)),
                "bad" if closed else "panel",
                14,
                255,
            )
            pen.text(
                str(index + 1),
                (x + 12 * closed, y + 4),
                18,
                "bold",
                "on_accent" if closed else "text",
                CENTRE,
            )
            if closed:
                pen.icon("lock", (x - 11, y + 3), 19, "on_accent")
        locked = [view.table.seats[card].spot for card in run.pack.stack(signs.held)] * (not signs.closed)
        for spot in locked:
            badge = _beside_index(pen, view, spot, LOCK)
            pen.plate(badge, "panel", badge.width, 255)
            pen.icon("lock", badge.center, badge.width * 0.7, "text")
        for spot, (_, count) in self.rings(view, run).items():
            last = spot._replace(depth=spot.depth + count - 1)
            badge = _under_index(pen, view, last, FIGURE) or _beside_index(pen, view, spot, FIGURE)
            pen.plate(badge, "hint", badge.width, 255)
            draw_sprite(pen, self._guardian.id, badge.center, badge.width * 0.9)

    def _signs(self, run: Run) -> Signs:
        signs = Signs() if run.play.position.cleared else self._guardian.signs(run.play.position)
        return Signs(signs.threatened) if run.perks.unbound else signs

    def _draw_painting(self, pen: Pen, box: FRect, still: bool) -> None:
        """The poses are drawn while nothing moves, and held, since one takes longer than a frame."""
        sprites, size = sprites_of(pen.art.theme), pen.size(box)
        if self._paintings[0] != (sprites, size):
            self._paintings = (sprites, size), {}
        pose, across, down = "", 0.0, 0.0
        if self._falling is not None:
            left = max(0, 1 - self._falling / FALL_SECONDS * 1.6)
            pose, down = "-fallen", 14 * left * math.sin(self._falling * 42)
        elif self._acting < ACT_SECONDS:
            share = self._acting / WIND_UP_SECONDS
            pose, across = "-act", 12 * share if share < 1 else -LUNGE * math.exp(-4 * (share - 1))
        elif self._flinching < FLINCH_SECONDS:
            across = 7 * math.sin(math.pi * self._flinching / FLINCH_SECONDS)
        held = self._paintings[1]
        for each in ({pose} if self.moving else set(_POSES)) - held.keys():
            held[each] = sprites.painting(self._guardian.id + each, size)
        pen.image(held[pose], box.center if still else (box.centerx + across, box.centery + down))


def _beside_index(pen: Pen, view: TableView, spot: Spot, largest: float) -> FRect:
    """A square in the gap to the right of a card, small enough to hide no index on either side."""
    box, lefts = view.table.boxes[spot], sorted({lane.x for lane in view.geometry.rooms(Zone.COLUMN)})
    gap = min((after - left - box.width for left, after in pairwise(lefts)), default=box.width)
    side = min(pen.px(largest), gap + 2 * CARD_MARGIN * box.width)
    corner = (box.x + box.width * (1 - CARD_MARGIN), box.y + (view.geometry.strip - side) / 2)
    return FRect(pen.units(corner), (side / pen.scale,) * 2)


def _under_index(pen: Pen, view: TableView, spot: Spot, largest: float) -> FRect | None:
    """A square on the card's picture, if enough of that shows."""
    box, cover = view.table.boxes[spot], view.table.boxes.get(spot._replace(depth=spot.depth + 1))
    top = box.y + view.geometry.strip
    side = min(pen.px(largest), (cover.y if cover else box.y + box.height) - top)
    if side < pen.px(LOCK):
        return None
    return FRect(pen.units((box.x + box.width - side, top)), (side / pen.scale,) * 2)
