"""What the title's doors show."""

from datetime import date

from pygame import FRect

from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.engine.cards import Card
from game.engine.errors import UserError
from game.player.supply.daily_schedule import game_of
from game.ui.draw.pen import Pen
from game.ui.screens.common.descent_poster import poster
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.title.doorway import Doorway, View

# The deck whose cloth is behind a door, and its left, right and middle cards.
_FANS = {
    "journey": ("mughal", (("uta", Card(1, 13)), ("unsun", Card(0, 15)), ("tarock", Card(2, 12)))),
    "classic": ("french", (("french", Card(0, 11)), ("french", Card(3, 13)), ("french", Card(2, 12)))),
    "sprint": (
        "dashavatara",
        (("festivities", Card(0, 9)), ("festivities", Card(1, 8)), ("five-trumps", Card(3, 3))),
    ),
}
_GLINT, _GLINT_SECONDS, _STEPS_BETWEEN_GLINTS = (16, 32, 44, 30, 14), 0.09, 40


class Dressing:
    """Keeps each door's picture until the window, the theme or the day changes."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._doorways: dict[str, tuple[object, Doorway]] = {}

    def twinkle(self, now: float) -> bool:
        """Each arch in turn catches the light, in so few frames that it costs nothing. True if one is due."""
        turn, step = divmod(int(now / _GLINT_SECONDS), _STEPS_BETWEEN_GLINTS)
        changed = False
        for place, (_, doorway) in enumerate(self._doorways.values()):
            glint = _GLINT[step] if step < len(_GLINT) and place == turn % len(self._doorways) else 0
            changed |= glint != doorway.glint
            doorway.glint = glint
        return changed

    def doorway(self, door: str, today: date, pen: Pen, opening: FRect) -> Doorway:
        key = (pen.art.theme.id, pen.size(opening), today if door == "daily" else None)
        if door not in self._doorways or self._doorways[door][0] != key:
            self._doorways[door] = (key, Doorway(*self._fan(door, today), pen.size(opening)))
        return self._doorways[door][1]

    def make_a_picture(self, pen: Pen) -> bool:
        """One a frame, and each door in turn. Returns whether one was still to be made."""
        waiting = [doorway for _, doorway in self._doorways.values() if not doorway.complete]
        if waiting:
            min(waiting, key=lambda doorway: doorway.made).make_next(pen.art.theme)
        return bool(waiting)

    def _fan(self, door: str, today: date) -> tuple[View, list[tuple[Deck, Card]]]:
        if door == "descent":
            return lambda art, size: poster(sprites_of(art.theme), size), []
        if door in _FANS:
            deck = self._catalog.deck(_FANS[door][0])
            cards = [(self._catalog.deck(each), card) for each, card in _FANS[door][1]]
        else:
            deck = self._deck_of(today)
            suits = [(today.day + place) % len(deck.suits) for place in range(3)]
            cards = [(deck, Card(suit, deck.suit_lengths[suit])) for suit in suits]
        return lambda art, size: art.backdrop(deck, size), cards

    def _deck_of(self, today: date) -> Deck:
        try:
            return self._catalog.level(game_of(today)).deck
        except UserError:
            # Opening the door will say what is wrong with the game's file.
            return self._catalog.deck("french")
