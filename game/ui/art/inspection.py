"""Finds a theme's faults the surest way: by drawing all that it has."""

from collections.abc import Iterator, Sequence

from game.content.deck import Deck
from game.content.errors import DataError, unknown
from game.content.theme import FONT_ROLES, PANELS, Theme
from game.content.theme_images import whole_faces
from game.ui.art.look import Look

_CARD_WIDTH = 48


def theme_problems(theme: Theme, decks: Sequence[Deck]) -> list[str]:
    look = Look(theme)
    for role in FONT_ROLES:
        look.font(role, 16)
    for kind in PANELS:
        look.panel((64, 48), kind, 1)
    look.logo(32)
    look.particle("accent", 8)
    for deck in (None, *decks):
        look.backdrop(deck, (160, 90))
    # One deck stands for all those that the theme only dresses.
    for deck in {*decks[:1], *(each for each in decks if (theme.folder / each.id).is_dir())}:
        faces = look.faces(deck, _CARD_WIDTH)
        faces.back()
        for card in deck.cards:
            faces.face(card)
    return sorted(look.take_notices()) + [str(error) for error in _unused(theme, decks)]


def _unused(theme: Theme, decks: Sequence[Deck]) -> Iterator[DataError]:
    """Names that nothing will ever ask for, which are most likely misspelt."""
    by_id, settings = {deck.id: deck for deck in decks}, theme.folder / "theme.toml"
    inherited = theme.base.palettes if theme.base else {}
    for section, names in (
        ("backdrops", theme.backdrops.keys() - {"menus"}),
        ("palettes", theme.palettes.keys() - inherited),
    ):
        for name in sorted(names - {"default", *by_id}):
            yield DataError(settings, section, unknown("deck", name, by_id))
    folders = sorted(each for each in theme.folder.iterdir() if each.is_dir() and each.name[0] not in "._")
    for folder in folders:
        faces = whole_faces(folder)
        if deck := by_id.get(folder.name):
            for name in sorted(faces.keys() - {"back", *map(str, deck.cards)}):
                yield DataError(faces[name], "", f"the {deck.name} deck has no card {name}")
        elif faces.keys() - {"back"} or (folder / "art.toml").exists():
            yield DataError(folder, "", unknown("deck", folder.name, by_id))
    sounds = [
        path.stem
        for each in theme.lineage()
        if each is not theme
        for path in each.folder.glob("sounds/*.wav")
    ]
    for path in sorted(theme.folder.glob("sounds/*.wav")):
        if path.stem not in sounds:
            yield DataError(path, "", unknown("sound", path.stem, sounds))
    if not settings.exists() and not any(each.name in ("sounds", *by_id) for each in folders):
        yield DataError(
            theme.folder, "", "is not a theme: it has no theme.toml and no folder named after a deck"
        )
