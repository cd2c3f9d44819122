"""What can be chosen on the Journey: a puzzle's stop on the road, and a chapter's emblem."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import pygame
from pygame import FRect

from game.content.decks.deck import Deck
from game.player.supply.chapters import Chapter, Standing
from game.ui.art.cache import kept_picture
from game.ui.art.raster import for_window, rasterise
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import Pen
from game.ui.kit.widgets import Widget
from game.ui.screens.journey.panel import Account
from game.ui.screens.journey.scenery import emblem
from game.ui.units import Point

REACH = 1.25
"""A stop can be pressed this far beyond its stone."""
_MARKS_CARD_PIXELS = 64


@dataclass(eq=False)
class Stop(Widget):
    """Shows its medal once it is solved; until then a book, a suit's mark or, as the finale, the emblem."""

    account: Account
    chapter: Chapter
    deck: Deck
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return self.account.spoken

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        account, colours, size = self.account, pen.art.theme.colours, self.rect.width / REACH
        at, place = self.rect.center, self.chapter.puzzles.index(account.puzzle)
        if focused:
            pen.image(_halo(pen.px(size * 1.9), colours["focus"], colours["bar"]), at)
        pen.image(_stone(pen.px(size * 1.3), colours["panel"], colours["accent"], colours["bar"]), at)
        if account.medal:
            pen.image(medal_picture(account.medal, pen.px(size * 1.04)), at)
        elif account.puzzle is self.chapter.puzzles[-1]:
            pen.image(emblem(self.chapter.place, pen.px(size)), at)
        elif account.puzzle.teaching:
            pen.icon("rules", at, size * 0.52, "text")
        else:
            pen.image(_mark(pen, self.deck, place % len(self.deck.suits), pen.px(size * 0.54)), at)
        if account.in_progress:
            x, y = at[0] + size * 0.4, at[1] + size * 0.36
            pen.plate(FRect(x - 12, y - 12, 24, 24), "accent", 12)
            pen.icon("redeal", (x, y), 15, "on_accent")


@dataclass(eq=False)
class ChapterTab(Widget):
    """An emblem in the row of them, with a ring that fills as the chapter's puzzles are solved."""

    role: ClassVar[str] = "tab"

    chapter: Chapter
    standing: Standing
    selected: bool
    on_press: Callable[[], object]

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        at, colours = self.rect.center, pen.art.theme.colours
        size = min(self.rect.width, 52) * (0.86 if self.selected else 0.7)
        if focused:
            pen.image(_halo(pen.px(size * 2.1), colours["focus"], colours["bar"]), at)
        pen.image(emblem(self.chapter.place, pen.px(size)), at)
        if self.standing.solved:
            pen.image(_arc(pen.px(size * 1.5), self.standing.share, colours["good"]), at)
        elif not (self.selected or focused):
            pen.plate(FRect(at, (0, 0)).inflate(size + 1, size + 1), "bar", size / 2, 110)
        if self.selected:
            pen.plate(FRect(at[0] - 20, self.rect.bottom - 2, 40, 4), "accent", 2)


def draw_pin(pen: Pen, foot: Point) -> None:
    """It stands over the next step."""
    colours = pen.art.theme.colours
    pen.image(_pin(pen.px(46), colours["accent"], colours["on_accent"]), (foot[0], foot[1] - 20))


def _mark(pen: Pen, deck: Deck, suit: int, pixels: int) -> pygame.Surface:
    return pen.art.faces(deck, _MARKS_CARD_PIXELS).mark(suit, pixels, pen.art.theme.colours["text"])


@kept_picture
def _stone(pixels: int, face: str, rim: str, side: str) -> pygame.Surface:
    return _square(
        pixels,
        '<ellipse cy="16" rx="58" ry="48" fill="#000" opacity=".25"/>'
        f'<circle cy="9" r="49" fill="{side}"/><circle r="46" fill="{face}" stroke="{rim}" stroke-width="6"/>'
        f'<circle r="37" fill="none" stroke="{rim}" stroke-width="1.5" stroke-opacity=".4"/>',
    )


@kept_picture
def _halo(pixels: int, colour: str, edge: str) -> pygame.Surface:
    glow = "".join(f'<circle r="{radius}" fill="{colour}" opacity=".08"/>' for radius in range(46, 65, 3))
    ring = '<circle r="42" fill="none" stroke="{}" stroke-width="{}"/>'.format
    return _square(pixels, glow + ring(edge, 10) + ring(colour, 5))


@kept_picture
def _arc(pixels: int, share: float, colour: str) -> pygame.Surface:
    turn = math.tau * min(share, 0.9999)
    arc = f"M0-50A50 50 0 {int(share > 0.5)} 1 {50 * math.sin(turn):.3f} {-50 * math.cos(turn):.3f}"
    return _square(pixels, f'<path d="{arc}" fill="none" stroke="{colour}" stroke-width="8"/>')


@kept_picture
def _pin(pixels: int, colour: str, ink: str) -> pygame.Surface:
    shape = "M0 60C-14 36-38 14-38-20a38 38 0 0 1 76 0C38 14 14 36 0 60z"
    body = f'<path d="{shape}" fill="{colour}" stroke="{ink}" stroke-width="7"/>'
    return _square(pixels, f'{body}<path d="M-11-39v38l32-19z" fill="{ink}"/>')


def _square(pixels: int, body: str) -> pygame.Surface:
    """`body` is drawn about the origin, 130 across."""
    placed = f'<g transform="scale({pixels / 130}) translate(65 65)">{body}</g>'
    return for_window(rasterise((pixels, pixels), placed))
