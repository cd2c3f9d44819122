"""One card, large, with its full name."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from game.content.decks.deck import Deck
from game.content.files.box import Box
from game.content.language import tr_name
from game.engine.cards import Card
from game.ui.draw.pen import CENTRE, Pen
from game.ui.table.geometry import overlap

CARD_ROOMS = ((300, 380, False), (230, 270, False), (210, 215, True), (170, 190, False))
"""Across and down, and whether the name stands beside the card, as it must in a low space."""
NAME_WIDTH = 230
STEPS = 12


class Zoom:
    """Finds the place where the large card hides least, and keeps it until the position changes."""

    def __init__(
        self, pen: Pen, deck: Deck, area: Box, in_play: Iterable[Box], others: Iterable[Box]
    ) -> None:
        self._deck = deck
        weighted = [*((box, 40) for box in in_play), *((box, 1) for box in others)]

        def cost(choice: tuple[float, FRect]) -> float:
            box = Box(*pen.pixels(choice[1].topleft), *pen.size(choice[1]))
            hidden = sum(overlap(box, each) * weight for each, weight in weighted)
            return hidden / pen.scale**2 - choice[0] * 300

        self._width, self.box = min(self._choices(pen, area), key=cost)

    def draw(self, pen: Pen, card: Card) -> None:
        box, deck = self.box, self._deck
        faces = pen.art.faces(deck, pen.px(self._width))
        height, meaning = faces.size[1] / pen.scale, tr_name(deck.suits[card.suit].meaning)
        pen.panel(box, "dialog")
        if box.height < height + 60:
            pen.image(faces.face(card), (box.left + 20 + self._width / 2, box.centery))
            x, y, room = box.right - 12 - NAME_WIDTH / 2, box.centery - 12 * bool(meaning), NAME_WIDTH - 12.0
        else:
            pen.image(faces.face(card), (box.centerx, box.top + 20 + height / 2))
            x, y, room = box.centerx, box.top + height + (42 if meaning else 52), box.width - 28
        pen.text(deck.card_name(card), (x, y), 21, "bold", align=CENTRE, room=room)
        pen.text(meaning, (x, y + 25), 17, "body", "muted", CENTRE, room)

    def _choices(self, pen: Pen, area: Box) -> Iterator[tuple[float, FRect]]:
        room = FRect(pen.units(area[:2]), (area.width / pen.scale, area.height / pen.scale)).inflate(-8, -8)
        for across, down, beside in CARD_ROOMS:
            width = min(across, down * self._deck.aspect)
            height = width / self._deck.aspect
            size = (width + 32 + NAME_WIDTH, height + 28) if beside else (max(250, width + 44), height + 92)
            for x in range(STEPS + 1):
                for y in (1, 0.5, 0):
                    corner = (
                        room.x + (room.width - size[0]) * x / STEPS,
                        room.y + (room.height - size[1]) * y,
                    )
                    yield width, FRect(corner, size)
