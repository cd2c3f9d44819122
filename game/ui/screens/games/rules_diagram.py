"""A table in small, made of the deck's own cards, with its parts named."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.content.families import family_of
from game.content.language import tr, tr_in
from game.content.levels.level import Level
from game.engine.cards import Card
from game.ui.draw import shapes
from game.ui.draw.pen import CENTRE, Pen

LABEL, STEP = 34, 0.3
"""The room for a name, and how much of a covered card shows."""


class _Pile(NamedTuple):
    """None is a card that lies face down."""

    cards: tuple[Card | None, ...]
    above: str = ""
    below: str = ""
    in_play: tuple[int, ...] = ()
    joined: int = 0
    """How many of its last cards are bound together."""


@dataclass(frozen=True)
class Diagram:
    """The stock and foundations in a row, and under them three piles."""

    level: Level

    def draw(self, pen: Pen, box: FRect) -> None:
        deck = self.level.deck
        rows = (self._upper(), self._lower())
        tallest = max(len(pile.cards) for pile in rows[1])
        height = min((box.height - 3 * LABEL - 8) / (2 + STEP * (tallest - 1)), box.width / 3.7 / deck.aspect)
        top = box.centery - (3 * LABEL + 8 + height * (2 + STEP * (tallest - 1))) / 2 + LABEL
        for piles, y in zip(rows, (top, top + height + LABEL + 8), strict=True):
            for index, pile in enumerate(piles):
                place = FRect(0, y, height * deck.aspect, height)
                place.centerx = box.x + box.width * (index + 0.5) / len(piles)
                self._draw_pile(pen, pile, place, box.width / len(piles) - 6)

    def _draw_pile(self, pen: Pen, pile: _Pile, first: FRect, room: float) -> None:
        faces = pen.art.faces(self.level.deck, pen.px(first.width))
        places = [first.move(0, first.height * STEP * row) for row in range(len(pile.cards))]
        for row, (card, place) in enumerate(zip(pile.cards, places, strict=True)):
            pen.image(faces.face(card) if card else faces.back(), place.center)
            if row in pile.in_play:
                colour = shapes.rgba(pen.art.colour("playable"))
                pen.image(shapes.ring(faces.size, faces.corner, colour, pen.px(3)), place.center)
            elif pile.in_play and row < len(places) - pile.joined:
                pen.image(shapes.plate(faces.size, faces.corner, (0, 0, 0, 110)), place.center)
        if pile.joined:
            top = places[-pile.joined].top + 6
            pen.plate(FRect(first.right + 8, top, 6, places[-1].bottom - top - 6), "accent", 3)
        pen.text(pile.above, (first.centerx, first.top - LABEL / 2), 18, "bold", "accent", CENTRE, room)
        pen.text(
            pile.below, (first.centerx, places[-1].bottom + LABEL / 2), 18, "bold", "accent", CENTRE, room
        )

    def _card(self, suit: int, rank: int) -> Card:
        """The nearest that the deck has."""
        lengths = self.level.deck.suit_lengths
        return Card(suit % len(lengths), min(rank, lengths[suit % len(lengths)]))

    def _upper(self) -> list[_Pile]:
        card, foundation = self._card, tr("Home pile")
        if family_of(self.level.rules).has_waste:
            waste = _Pile((card(1, 9),), tr("Waste"), in_play=(0,))
            return [_Pile((None,), tr("Talon")), waste, _Pile((card(0, 1),), foundation)]
        return [_Pile((None,), tr("Talon")), *(_Pile((card(suit, 1),), foundation) for suit in (0, 1))]

    def _lower(self) -> list[_Pile]:
        card, rules = self._card, self.level.rules
        family, head, foot = family_of(rules), tr_in("of a column", "Head"), tr_in("of a column", "Foot")
        if family.has_waste:
            return [
                _Pile((card(2, 12), card(1, 4), card(3, 10), card(0, 2)), tr("Pile"), tr("In play"), (3,)),
                _Pile((card(0, 11), card(2, 8), card(2, 7)), "", tr("Built down"), (2,)),
                _Pile((card(1, 13), card(3, 5)), in_play=(1,)),
            ]
        piles = [
            _Pile((card(0, 2), card(2, 9), card(3, 4), card(1, 2)), head, foot, (0, 3)),
            _Pile((card(3, 12), card(1, 7), card(0, 10)), head, foot, (0, 2)),
        ]
        if family.never_builds(rules):
            return [*piles, _Pile((card(2, 13),), "", tr("Head and foot"), (0,))]
        top = card(2, 6)
        stack = (top, Card(top.suit, max(1, top.rank - 1)))
        return [*piles, _Pile((card(1, 5), *stack), head, tr("Joined stack"), (0, 2), 2)]
