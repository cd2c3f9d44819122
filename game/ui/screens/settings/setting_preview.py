"""What the settings do, shown as they are changed."""

import math

from pygame import FRect, Vector2

from game.content.decks.deck import Deck
from game.content.language import tr
from game.content.wording import clock
from game.engine.cards import Card
from game.player.settings import Settings
from game.ui.draw import shapes
from game.ui.draw.easing import ease_out
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.screens.common.cloth import Cloth
from game.ui.units import Point

FLIGHT_SECONDS, WAIT_SECONDS = 0.45, 0.2
BAR, LEVEL_BARS = 34, 20
_TALON, _FOUNDATION, _FLYER = Card(1, 9), Card(2, 1), Card(2, 2)
_COLUMNS = ((Card(3, 13), Card(0, 5), Card(1, 12)), (Card(0, 8), Card(3, 11)), (Card(1, 4), Card(3, 7)))
_SHOWN_BY_A_MOVE = ("animation_speed", "reduced_motion", "autodrop", "one_click")


class TablePreview:
    """A little table that obeys the settings. A card flies once when one that concerns moves is chosen."""

    def __init__(self, app: Shell, deck: Deck) -> None:
        self._app, self._deck, self._cloth = app, deck, Cloth(deck)
        self._showing: object = None
        self._since = -math.inf

    @property
    def moving(self) -> bool:
        return not self._app.settings.reduced_motion and self._flown < 1

    def draw(self, pen: Pen, box: FRect, setting: str) -> None:
        settings = self._app.settings
        showing = (setting, getattr(settings, setting, None))
        flies = setting in _SHOWN_BY_A_MOVE and (setting == "reduced_motion" or bool(showing[1]))
        if showing != self._showing:
            self._showing, self._since = showing, self._app.time if flies else -math.inf
        self._cloth.draw(pen, box)
        self._draw_bar(pen, FRect(box.topleft, (box.width, BAR)))
        width = min(box.width / 5.2, (box.height - BAR - 36) / 2 * self._deck.aspect)
        faces, height = pen.art.faces(self._deck, pen.px(width)), width / self._deck.aspect

        def place(across: float, down: float) -> Point:
            x = (across - 1.65) * width * 1.16 * (-1 if settings.left_handed else 1)
            return (box.centerx + x, box.centery + BAR / 2 + (down - 0.5) * (height + 10))

        pen.image(faces.face(_TALON) if settings.face_up else faces.back(), place(0, 0))
        pen.image(faces.face(_FOUNDATION), place(0, 1))
        for column, cards in enumerate(_COLUMNS):
            for row, card in enumerate(cards):
                pen.image(faces.face(card), place(1.3 + column, row * 0.32))
        flown = (1 if settings.reduced_motion else self._flown) if flies else 0
        at = Vector2(place(3.3, 0.64)).lerp(place(0, 1), ease_out(flown))
        pen.image(faces.face(_FLYER), (at.x, at.y))
        if settings.mark_playable and not flown:
            colour = shapes.rgba(pen.art.colour("playable"))
            pen.image(shapes.ring(faces.size, faces.corner, colour, pen.px(3), pen.px(5)), (at.x, at.y))

    @property
    def _flown(self) -> float:
        seconds = (self._app.time - self._since - WAIT_SECONDS) * self._app.settings.animation_speed
        return max(0, min(1, seconds / FLIGHT_SECONDS))

    def _draw_bar(self, pen: Pen, bar: FRect) -> None:
        settings, room = self._app.settings, bar.width / 3 - 16
        pen.plate(bar, "bar")
        if settings.show_score:
            pen.text(tr("Score {points}", points=350), (bar.x + 12, bar.centery), 17, "bold", room=room)
        if settings.thread:
            pen.text(tr("Can be won"), bar.center, 17, "bold", "good", CENTRE, room)
        if settings.show_clock:
            pen.text(clock(84), (bar.right - 12, bar.centery), 17, "bold", align=RIGHT, room=room)


def draw_levels(pen: Pen, box: FRect, settings: Settings) -> None:
    """A rising row of bars for each volume."""
    levels = ((tr("Music"), settings.music_volume), (tr("Effects"), settings.volume))
    pitch, height = box.width / LEVEL_BARS, box.height / len(levels)
    for row, (name, level) in enumerate(levels):
        floor = box.top + height * (row + 1) - 16
        pen.text(name, (box.x, floor - height + 34), 19, "bold", "muted", room=box.width / 2)
        for bar in range(LEVEL_BARS):
            tall = 8 + (height - 40) * (bar / (LEVEL_BARS - 1)) ** 1.5
            lit = not settings.muted and bar < round(level * LEVEL_BARS)
            shape = FRect(box.x + bar * pitch, floor - tall, pitch - 6, tall)
            pen.plate(shape, "accent" if lit else "muted", 3, 255 if lit else 50)
