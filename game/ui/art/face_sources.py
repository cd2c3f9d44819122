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
from game.ui.art.art_files import ArtFiles
from game.ui.art.finish import Finish
from game.ui.art.generic import generic_art
from game.ui.art.poster import Poster
from game.ui.art.tubes import Tubes

_FINISHES = {"painted": Finish, "tubes": Tubes, "poster": Poster}


@dataclass(frozen=True, eq=False)
class FinishedRecipe:
    art: DeckArt
    finish: Finish


class FaceSources:
    def __init__(self, deck: Deck, theme: Theme, files: ArtFiles) -> None:
        self.deck, self.theme, self.files = deck, theme, files
        self._made: list[FinishedRecipe] = []
        self._unmade = self._make_recipes()

    @cached_property
    def pictures(self) -> dict[str, Path]:
        """The theme's whole faces, by card ("a1") or "back". Beside a recipe, such files are its parts."""
        found = {} if self._has_recipe(self.theme) else whole_faces(self.theme.folder / self.deck.id)
        if not found:
            return found
        for name in sorted(found.keys() - {"back", *map(str, self.deck.cards)}):
            self.files.note(f"{found.pop(name)}: the {self.deck.name} deck has no card {name}")
        missing = [str(card) for card in self.deck.cards if str(card) not in found]
        if 0 < len(missing) < len(self.deck.cards):
            listed = ", ".join(missing[:4]) + (f" and {len(missing) - 4} more" if len(missing) > 4 else "")
            self.files.note(
                f"{self.theme.folder / self.deck.id}: no picture for {listed}; those stay as they were"
            )
        return found

    def recipes(self) -> Iterator[FinishedRecipe]:
        """A later one is read only when those before it have failed."""
        yield from self._made
        for recipe in self._unmade:
            self._made.append(recipe)
            yield recipe

    def _make_recipes(self) -> Iterator[FinishedRecipe]:
        lineage = list(self.theme.lineage())
        if self._has_recipe(self.theme) and (own := self._recipe(self.theme)):
            yield FinishedRecipe(own, Finish(self.theme))
        borrowed = self._recipe(lineage[-1]) if self._has_recipe(lineage[-1]) else None
        # Each theme down the line dresses the cards in turn, in case the one before has a broken picture.
        for theme in lineage:
            finish = _FINISHES[theme.cards.finish](theme)
            yield FinishedRecipe(
                finish.dress(self.deck, borrowed or generic_art(self.deck, Finish(theme))), finish
            )
        yield FinishedRecipe(generic_art(self.deck, Finish(lineage[-1])), Finish(lineage[-1]))

    def _has_recipe(self, theme: Theme) -> bool:
        return os.path.lexists(theme.folder / self.deck.id / "art.toml")

    def _recipe(self, theme: Theme) -> DeckArt | None:
        try:
            return load_deck_art(theme.folder, self.deck.id)
        except DataError as error:
            self.files.note(str(error))
            return None
