"""The built-in decks and levels, and the player's own beside them."""

from game.content.deck import Deck
from game.content.deck_file import load_deck
from game.content.errors import unknown
from game.content.fields import slug
from game.content.paths import data_root
from game.engine.errors import UserError


class Catalog:
    def decks(self) -> list[Deck]:
        return [load_deck(path) for path in sorted((data_root() / "decks").glob("*.toml"))]

    def deck(self, name: str) -> Deck:
        decks = self.decks()
        for deck in decks:
            if slug(name) in (deck.id, slug(deck.name)):
                return deck
        raise UserError(unknown("deck", name, [deck.id for deck in decks]))
