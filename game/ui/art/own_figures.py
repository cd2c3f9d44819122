"""Figures and backs that a theme has drawn for itself, in place of those that its finish would trace."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.content.decks.deck import Deck
from game.content.themes.deck_art import DeckArt, Layer, load_deck_art
from game.content.themes.theme import Origin, Theme

FOLDER = "_figures"


@dataclass(frozen=True)
class OwnLayer(Layer):
    """A layer that was drawn for its finish, and so is not traced."""


def with_own_figures(deck: Deck, dressed: DeckArt, theme: Theme) -> DeckArt:
    """A rank that the theme has drawn keeps only its ground and its index from the finished recipe."""
    *changes, owner = _up_to_built_in(theme)
    folder = owner.folder / FOLDER / deck.id
    if owner.cards.finish != theme.cards.finish or not folder.is_dir():
        return dressed
    if (folder / "art.toml").is_file():
        own = load_deck_art(owner.folder, f"{FOLDER}/{deck.id}")
    else:
        only_back = Layer(Origin(owner.folder, folder / "back.svg", ""), "art", "back.svg")
        own = replace(dressed, face=(), back=(only_back,))
    redrawn = {rank for layer in own.face for rank in layer.ranks}
    every_rank = frozenset(range(1, max(deck.suit_lengths) + 1))
    ground, *rest = dressed.face
    face = [ground, *_marked(own.face, theme)]
    for layer in rest:
        if layer.kind == "index":
            face.append(layer)
        elif ranks := (layer.ranks or every_rank) - redrawn:
            face.append(replace(layer, ranks=ranks))
    has_other_back = any(each.pictures.keys() & {"card-back", "card-emblem"} for each in changes)
    back = dressed.back if has_other_back else _marked(own.back, theme)
    return replace(dressed, face=tuple(face), back=back, layouts=dressed.layouts | own.layouts)


def _up_to_built_in(theme: Theme) -> list[Theme]:
    """A player's theme and then its base, or a built-in theme alone."""
    lineage = list(theme.lineage())
    return lineage[: 1 + [each.folder.parent for each in lineage].index(lineage[-1].folder.parent)]


def _marked(layers: Iterable[Layer], theme: Theme) -> tuple[Layer, ...]:
    values = {"stock": theme.cards.stock, "accent": theme.colours["accent"][:7]}
    return tuple(OwnLayer(**vars(replace(layer, values=values | layer.values))) for layer in layers)
