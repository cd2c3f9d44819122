"""What the title's doors say and show."""

from datetime import date

from pygame import FRect

from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.language import number, tr, tr_count, tr_name
from game.engine.cards import Card
from game.engine.errors import UserError
from game.player.records.statistics import Statistics
from game.player.supply.daily_schedule import game_of
from game.ui.draw.pen import Pen
from game.ui.screens.title.doorway import Doorway

# The deck whose cloth is behind a door, and its left, right and middle cards.
_FANS = {
    "journey": ("mughal", (("uta", Card(1, 13)), ("unsun", Card(0, 15)), ("tarock", Card(2, 12)))),
    "classic": ("french", (("french", Card(0, 11)), ("french", Card(3, 13)), ("french", Card(2, 12)))),
    "arcade": (
        "dashavatara",
        (("festivities", Card(0, 9)), ("festivities", Card(1, 8)), ("five-trumps", Card(3, 3))),
    ),
}


class Dressing:
    """Keeps each door's picture until the window, the theme or the day changes."""

    def __init__(self, catalog: Catalog, statistics: Statistics) -> None:
        self._catalog, self._statistics = catalog, statistics
        self._doorways: dict[str, tuple[object, Doorway]] = {}

    def words(self, door: str, today: date) -> tuple[str, str]:
        """What entering the door does, and a line of news."""
        statistics = self._statistics
        if door == "journey":
            if statistics.last_solved():
                return tr("Carry on"), tr("Puzzles, deck by deck")
            return tr("Start here"), tr("Learn by solving puzzles")
        if door == "classic":
            games = len(self._catalog.level_ids())
            return tr("Choose a game"), tr_count("{count} game, untimed", "{count} games, untimed", games)
        if door == "arcade":
            best = statistics.high_scores(None, 1)
            news = tr("Best run: {score}", score=number(best[0].score)) if best else tr("Board after board")
            return tr("Beat the clock"), news
        return self._daily(today)[0], self._daily_news(today)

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

    def _fan(self, door: str, today: date) -> tuple[Deck, list[tuple[Deck, Card]]]:
        if door in _FANS:
            cloth, cards = _FANS[door]
            return self._catalog.deck(cloth), [(self._catalog.deck(deck), card) for deck, card in cards]
        deck = self._daily(today)[1]
        suits = [(today.day + place) % len(deck.suits) for place in range(3)]
        return deck, [(deck, Card(suit, deck.suit_lengths[suit])) for suit in suits]

    def _daily(self, today: date) -> tuple[str, Deck]:
        try:
            level = self._catalog.level(game_of(today))
        except UserError:
            # Opening the door will say what is wrong with the game's file.
            return tr("Daily deal"), self._catalog.deck("french")
        return tr_name(level.name), level.deck

    def _daily_news(self, today: date) -> str:
        streak = self._statistics.daily_streak(today)
        if self._statistics.daily_won(today):
            return tr_count("Won today · {count} day", "Won today · {count} days", streak)
        if streak:
            return tr_count("Streak: {count} day", "Streak: {count} days", streak)
        return tr("Deal, puzzle and Descent")
