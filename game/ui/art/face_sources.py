"""Everything that a theme could draw one deck's cards from, best first."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.decks.deck import Deck
from game.content.files.errors import DataError
from game.content.language import comma_list, tr, tr_count, tr_name
from game.content.themes.deck_art import DeckArt, load_deck_art
from game.content.themes.theme import Theme
from game.content.themes.theme_images import whole_faces
from game.ui.art.art_files import ArtFiles
from game.ui.art.finish import Finish
from game.ui.art.generic import generic_art
from game.ui.art.own_figures import with_own_figures
from game.ui.art.poster import Poster
from game.ui.art.tubes import Tubes

if TYPE_CHECKING:
    from game.ui.art.outfit import Outfit

_FINISHES = {"painted": Finish, "tubes": Tubes, "poster": Poster}
_LISTED_CARDS = 4


@dataclass(frozen=True, eq=False)
class FinishedRecipe:
    """A recipe, and the finish that draws its layers."""

    art: DeckArt
    finish: Finish


class FaceSources:
    """Finds a deck's whole pictures and recipes in a theme, with fallbacks for those that are broken."""

    def __init__(
        self, deck: Deck, theme: Theme, files: ArtFiles, outfit: "Outfit | None" = None, index: str = "never"
    ) -> None:
        """The outfit comes before anything of the theme's. `index` is as in `Look`."""
        self.deck, self.theme, self.files, self.outfit, self.index = deck, theme, files, outfit, index
        self._made: list[FinishedRecipe] = []
        self._unmade = self._make_recipes()

    @cached_property
    def pictures(self) -> dict[str, Path]:
        """The theme's whole faces, by card ("a1") or "back". Beside a recipe, such files are its parts."""
        found = {} if self._has_recipe(self.theme) else whole_faces(self.theme.folder / self.deck.id)
        if not found:
            return found
        for name in sorted(found.keys() - {"back", *map(str, self.deck.cards)}):
            cause = tr("the {deck} deck has no card {card}", deck=tr_name(self.deck.name), card=name)
            self.files.note(str(DataError(found.pop(name), "", cause)))
        missing = [str(card) for card in self.deck.cards if str(card) not in found]
        if 0 < len(missing) < len(self.deck.cards):
            self.files.note(str(DataError(self.theme.folder / self.deck.id, "", _without_pictures(missing))))
        return found

    def recipes(self) -> Iterator[FinishedRecipe]:
        """Best first. Each is loaded only when the caller asks for it."""
        yield from self._made
        for recipe in self._unmade:
            self._made.append(recipe)
            yield recipe

    def _make_recipes(self) -> Iterator[FinishedRecipe]:
        lineage = list(self.theme.lineage())
        if self._has_recipe(self.theme) and (own := self._recipe(self.theme)):
            yield FinishedRecipe(own, Finish(self.theme))
        borrowed = self._recipe(lineage[-1]) if self._has_recipe(lineage[-1]) else None
        # If one of a theme's pictures is broken, its base's finish is tried next.
        for theme in lineage:
            finish = _FINISHES[theme.cards.finish](theme)
            art = finish.dress(self.deck, borrowed or generic_art(self.deck, Finish(theme)))
            yield FinishedRecipe(self._with_own_figures(art, theme) if borrowed else art, finish)
        yield FinishedRecipe(generic_art(self.deck, Finish(lineage[-1])), Finish(lineage[-1]))

    def _with_own_figures(self, art: DeckArt, theme: Theme) -> DeckArt:
        try:
            return with_own_figures(self.deck, art, theme)
        except DataError as error:
            self.files.note(str(error))
            return art

    def _has_recipe(self, theme: Theme) -> bool:
        return os.path.lexists(theme.folder / self.deck.id / "art.toml")

    def _recipe(self, theme: Theme) -> DeckArt | None:
        try:
            return load_deck_art(theme.folder, self.deck.id)
        except DataError as error:
            self.files.note(str(error))
            return None


def _without_pictures(cards: list[str]) -> str:
    listed, more = comma_list(cards[:_LISTED_CARDS]), len(cards) - _LISTED_CARDS
    if more <= 0:
        return tr("no picture for {cards}; those stay as they were", cards=listed)
    return tr_count(
        "no picture for {cards} and {count} more; those stay as they were",
        "no picture for {cards} and {count} more; those stay as they were",
        more,
        cards=listed,
    )
