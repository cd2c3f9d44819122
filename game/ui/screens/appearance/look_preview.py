"""A whole deck laid out, to show an imported set."""

import math

from pygame import FRect

from game.content.decks.deck import Deck
from game.engine.cards import Card
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.pen import Pen
from game.ui.screens.common.cloth import Cloth
from game.ui.table.card_painter import CardPainter


class LookPreview:
    """Draws as the table does, composing a few faces in each frame."""

    def __init__(self) -> None:
        self._painter: CardPainter | None = None
        self._cloth: dict[str, Cloth] = {}
        """Of the last deck shown."""

    @property
    def behind(self) -> bool:
        return self._painter is not None and self._painter.behind

    def draw_deck(self, pen: Pen, art: ThemeArt, deck: Deck, box: FRect) -> None:
        """Every face in order, and the back."""
        room, length = box.inflate(-20, -20), max(deck.suit_lengths)

        def places(across: int) -> dict[Card | None, tuple[int, int]]:
            """A suit that is folded still begins a row. The back ends the first row."""
            cells = length if across >= length else 2 * across
            found: dict[Card | None, tuple[int, int]] = {None: (0, across)}
            for card in deck.cards:
                found[card] = divmod(card.suit * cells + card.rank - 1, across)
            return found

        def rows_with(across: int) -> int:
            return max(places(across).values())[0] + 1

        def width_with(across: int) -> float:
            return min(room.width / (across + 1), room.height / rows_with(across) * deck.aspect)

        across = max((math.ceil(length / 2), length, 2 * length), key=width_with)
        painter = self._begin(pen, art, deck, box, width_with(across) - 4)
        step_x, step_y = (side / pen.scale + 4 for side in painter.faces.size)
        left = room.centerx - (across + 1) * step_x / 2 + 2
        top = room.centery - rows_with(across) * step_y / 2 + 2
        for order, (card, (row, column)) in enumerate(places(across).items()):
            painter.lying(card, pen.pixels((left + column * step_x, top + row * step_y)), order)

    def _begin(self, pen: Pen, art: ThemeArt, deck: Deck, box: FRect, width: float) -> CardPainter:
        if deck.id not in self._cloth:
            self._cloth = {deck.id: Cloth(deck)}
        self._cloth[deck.id].draw(pen, box)
        faces = art.faces(deck, pen.px(width))
        if self._painter is None or self._painter.faces is not faces:
            self._painter = CardPainter(pen.canvas, faces, self._painter)
        self._painter.begin_frame(hurried=True)
        return self._painter
