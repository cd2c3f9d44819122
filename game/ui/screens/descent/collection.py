"""Every charm by family, with those that have been carried, and those that have won."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.content.language import tr
from game.descent.charms.catalogue import CHARMS, FAMILIES
from game.descent.records import DescentTotals
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.descent import tokens, words

DETAIL_WIDTH, DETAIL_HEIGHT, NAME_WIDTH = 310, 420, 160


@dataclass(eq=False)
class Collected(Widget):
    role: ClassVar[str] = "text"
    sound: ClassVar[str] = "focus"

    locked: bool
    carried: bool
    won: bool

    @property
    def value(self) -> str:
        if self.locked:
            return tr("An achievement opens it")
        if self.won:
            return tr("You have won with it")
        return tr("You have finished a run with it") if self.carried else tr("Not yet collected")

    def activate(self) -> None:
        """It is only to be read."""

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect.scale_by(0.9)
        faded = not (self.carried or focused)
        pen.image(charm_picture(pen.art, self.id, pen.px(box.width), faded), box.center)
        if self.locked or self.won:
            badge = FRect(0, 0, 24, 24).move_to(bottomright=self.rect.bottomright)
            pen.plate(badge, "panel", 12, 255)
            pen.icon("lock" if self.locked else "star", badge.center, 17, "text" if self.locked else "accent")
        if focused:
            tokens.draw_ring(pen, box.center, box.width)


class CharmsPage(Page):
    def __init__(self, app: Shell, totals: DescentTotals, pool: Collection[str]) -> None:
        """`pool` holds the charms that runs can offer."""
        super().__init__(app)
        self._totals, self._pool, self._charm = totals, pool, next(iter(CHARMS))
        self.title = tr(
            "Charms: {number} of {total}", number=len(totals.charms & CHARMS.keys()), total=len(CHARMS)
        )
        self._rows: list[FRect] = []
        self._detail = self._foot = FRect()

    def build(self) -> list[Widget]:
        body, self._foot = cut(self.body, 30, True, 4)
        main, self._detail = cut(body, DETAIL_HEIGHT if self.upright else DETAIL_WIDTH, self.upright)
        self._rows, widgets = grid(main, 1, len(FAMILIES), 6), []
        side = min(self._rows[0].height - 4, (main.width - NAME_WIDTH - 8) / max(map(len, FAMILIES.values())))
        for row, charms in zip(self._rows, FAMILIES.values(), strict=True):
            for index, charm in enumerate(charms):
                box = FRect(row.x + NAME_WIDTH + index * side, row.centery - side / 2, side, side)
                states = (
                    charm.id not in self._pool,
                    charm.id in self._totals.charms,
                    charm.id in self._totals.winning_charms,
                )
                widgets.append(
                    Collected(box, tokens.charm_title(charm.id), *states, id=charm.id, about=charm.sentence)
                )
        return [*widgets, self.back_button()]

    def reader_lines(self, painted: list[str]) -> list[str]:
        return [self.title, words.set_words()]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        for row, family in zip(self._rows, FAMILIES, strict=True):
            pen.panel(row, "tile")
            pen.text(tr(family.value), (row.x + 14, row.centery), 20, "bold", "accent", room=NAME_WIDTH - 18)
        pen.text(words.set_words(), self._foot.center, 19, align=CENTRE, room=self._foot.width)
        self._charm = self.focused.id if self.focused.id in CHARMS else self._charm
        charm, box = CHARMS[self._charm], self._detail.inflate(-36, -36)
        pen.panel(self._detail, "tile")
        pen.image(charm_picture(pen.art, charm.id, pen.px(150)), (box.centerx, box.y + 80))
        pen.text(tr(charm.name), (box.centerx, box.y + 184), 24, "display", "accent", CENTRE, box.width)
        pen.text(words.coins(charm.price), (box.centerx, box.y + 214), 19, "bold", "muted", CENTRE, box.width)
        bottom = pen.paragraph(
            charm.sentence, FRect(box.x, box.y + 236, box.width, box.height - 300), 21, align=CENTRE
        )
        state = next(each.value for each in self.widgets if each.id == charm.id)
        colour = "good" if charm.id in self._totals.charms else "muted"
        pen.paragraph(state, FRect(box.x, bottom + 12, box.width, 52), 18, colour, CENTRE)
