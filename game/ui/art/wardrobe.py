"""Everything that a theme could draw one deck's cards from, best first."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content.deck import Deck
from game.content.deck_art import DeckArt, load_deck_art
from game.content.errors import DataError
from game.content.theme import Theme
from game.content.theme_images import whole_faces
from game.ui.art.finish import Finish
from game.ui.art.generic import generic_art
from game.ui.art.library import Library
from game.ui.art.poster import Poster
from game.ui.art.tubes import Tubes

_FINISHES = {"painted": Finish, "tubes": Tubes, "poster": Poster}


@dataclass(frozen=True, eq=False)
class Outfit:
    art: DeckArt
    finish: Finish


class Wardrobe:
    def __init__(self, deck: Deck, theme: Theme, library: Library) -> None:
        self.deck, self.theme, self.library = deck, theme, library
        self._made: list[Outfit] = []
        self._unmade = self._make_outfits()

    @cached_property
    def pictures(self) -> dict[str, Path]:
        """The theme's whole faces, by card ("a1") or "back". Beside a recipe, such files are its parts."""
        found = {} if self._has_recipe(self.theme) else whole_faces(self.theme.folder / self.deck.id)
        if not found:
            return found
        for name in sorted(found.keys() - {"back", *map(str, self.deck.cards)}):
            self.library.note(f"{found.pop(name)}: the {self.deck.name} deck has no card {name}")
        missing = [str(card) for card in self.deck.cards if str(card) not in found]
        if 0 < len(missing) < len(self.deck.cards):
            listed = ", ".join(missing[:4]) + (f" and {len(missing) - 4} more" if len(missing) > 4 else "")
            self.library.note(
                f"{self.theme.folder / self.deck.id}: no picture for {listed}; those stay as they were"
            )
        return found

    def outfits(self) -> Iterator[Outfit]:
        """A later one is read only when those before it have failed."""
        yield from self._made
        for outfit in self._unmade:
            self._made.append(outfit)
            yield outfit

    def _make_outfits(self) -> Iterator[Outfit]:
        lineage = list(self.theme.lineage())
        if self._has_recipe(self.theme) and (own := self._recipe(self.theme)):
            yield Outfit(own, Finish(self.theme))
        borrowed = self._recipe(lineage[-1]) if self._has_recipe(lineage[-1]) else None
        # Each theme down the line dresses the cards in turn, in case the one before has a broken picture.
        for theme in lineage:
            finish = _FINISHES[theme.cards.finish](theme)
            yield Outfit(finish.dress(self.deck, borrowed or generic_art(self.deck, Finish(theme))), finish)
        yield Outfit(generic_art(self.deck, Finish(lineage[-1])), Finish(lineage[-1]))

    def _has_recipe(self, theme: Theme) -> bool:
        return os.path.lexists(theme.folder / self.deck.id / "art.toml")

    def _recipe(self, theme: Theme) -> DeckArt | None:
        try:
            return load_deck_art(theme.folder, self.deck.id)
        except DataError as error:
            self.library.note(str(error))
            return None
