"""What a run holds, as widgets that explain themselves: oil, coins, rewinds and charms."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.language import number, tr
from game.descent.charms.catalogue import CHARMS, FAMILY_OF
from game.descent.run import LOW_OIL, Run
from game.ui.draw import shapes
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Widget
from game.ui.screens.descent.pictures import draw_charm, draw_sprite
from game.ui.screens.descent.words import charm_state, coins, oil_words, rewind_words
from game.ui.units import Point

TIP_WIDTH = 380
HOLDINGS_WIDTH = 340


def draw_tip(pen: Pen, beside: FRect, title: str, words: str, state: str = "") -> None:
    """Below the thing that it explains, or above it where there is no room."""
    box = FRect(0, 0, TIP_WIDTH, 56 + pen.paragraph_height(words, TIP_WIDTH - 32, 19) + 26 * bool(state))
    box.midtop = (beside.centerx, beside.bottom + 12)
    if box.bottom > pen.window.bottom - 50:
        box.bottom = beside.top - 12
    box.clamp_ip(pen.window.inflate(-16, -16))
    pen.panel(box, "tip")
    pen.text(title, (box.x + 16, box.y + 25), 21, "display", "accent", room=box.width - 32)
    pen.paragraph(words, FRect(box.x + 16, box.y + 44, box.width - 32, 0), 19)
    pen.text(state, (box.x + 16, box.bottom - 24), 17, "bold", "good", room=box.width - 32)


def draw_ring(pen: Pen, centre: Point, side: float, colour: str = "focus") -> None:
    pixels = pen.px(side)
    pen.image(
        shapes.ring((pixels, pixels), pixels / 2, shapes.rgba(pen.art.colour(colour)), pen.px(2)), centre
    )


def charm_title(charm: str) -> str:
    return tr("{charm} · {family}", charm=tr(CHARMS[charm].name), family=tr(FAMILY_OF[charm].value))


@dataclass(eq=False)
class Token(Widget):
    """Something that the run holds."""

    tips: bool = field(default=True, kw_only=True)
    """Whether it explains itself when it has the focus. If not, its page does."""


@dataclass(eq=False)
class Holding(Token):
    """A picture and a figure."""

    role: ClassVar[str] = "text"
    sound: ClassVar[str] = "focus"

    picture: str
    figure: str
    colour: str = "text"

    def activate(self) -> None:
        """It is only to be read."""

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_sprite(pen, self.picture, (box.x + 20, box.centery), 46 if self.picture == "lamp" else 36)
        pen.text(self.figure, (box.x + 47, box.centery), 26, "bold", self.colour, room=box.width - 47)
        if focused:
            draw_ring(pen, (box.x + 20, box.centery), 46)
        if focused and self.tips:
            draw_tip(pen, box, self.label, self.about)


def holdings(left: Point, run: Run) -> list[Token]:
    """`HOLDINGS_WIDTH` wide."""
    x, y = left[0], left[1] - 24
    oil, colour = f"{run.oil}/{run.perks.capacity}", "bad" if run.oil <= LOW_OIL else "text"
    rewinds = tr("Free") if run.setup.relaxed else str(run.rewinds)
    about_oil = tr("Each build burns 1 oil. The run ends when the lamp goes out.")
    about_coins = tr("Tables pay coins, and a high score pays more. Shops take them.")
    about_rewinds = tr("A rewind takes back one move. They are renewed on each floor.")
    return [
        Holding(FRect(x, y, 130, 48), oil_words(run), "lamp", oil, colour, id="oil", about=about_oil),
        Holding(
            FRect(x + 136, y, 94, 48),
            coins(run.coins),
            "coin",
            number(run.coins),
            id="coins",
            about=about_coins,
        ),
        Holding(
            FRect(x + 234, y, 106, 48),
            rewind_words(run),
            "rewind",
            rewinds,
            id="rewinds",
            about=about_rewinds,
        ),
    ]


@dataclass(eq=False)
class HeldCharm(Token):
    """One of the run's charms. In a shop, pressing it sells it."""

    run: Run
    charm: str
    on_press: Callable[[], object] | None = None
    offer: str = ""

    @property
    def value(self) -> str:
        return self.offer or charm_state(self.run, self.charm)

    def activate(self) -> None:
        if self.on_press:
            self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        side = self.rect.width * (1 if focused else 0.9)
        draw_charm(pen, self.run, self.charm, self.rect.center, side)
        if focused:
            draw_ring(pen, self.rect.center, side)
        if focused and self.tips:
            draw_tip(pen, self.rect, charm_title(self.charm), self.about, self.value)


def slots(row: FRect, run: Run) -> list[FRect]:
    """A square for each charm that the run has room for, or holds."""
    count = max(run.perks.slots, len(run.charms))
    side = min(row.height, row.width / count)
    return [FRect(row.x + index * side, row.centery - side / 2, side, side) for index in range(count)]


def draw_empty_slots(pen: Pen, boxes: list[FRect], run: Run) -> None:
    for box in boxes[len(run.charms) :]:
        pen.socket(box.scale_by(0.84), box.width / 2)


def held_charms(
    row: FRect,
    run: Run,
    sell: Callable[[str], object] | None = None,
    offer: Callable[[str], str] | None = None,
) -> list[Token]:
    return [
        HeldCharm(
            box,
            tr(CHARMS[charm].name),
            run,
            charm,
            sell and partial(sell, charm),
            offer(charm) if offer else "",
            id=f"charm-{charm}",
            about=CHARMS[charm].sentence,
        )
        for box, charm in zip(slots(row, run), run.charms, strict=False)
    ]
