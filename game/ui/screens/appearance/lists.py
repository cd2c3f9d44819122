"""What Appearance offers for the back and the table: each value of the setting, and its name."""

from collections.abc import Sequence
from pathlib import Path

from game.cardsets.shelf import CardSet, Shelf
from game.content.files.fields import tidy
from game.content.language import msg, tr, tr_name
from game.content.themes.library import Themes
from game.content.themes.theme import MATCHING

_TABLE_COLOURS = {
    "#17583a": msg("Baize"),
    "#3d5223": msg("Moss"),
    "#12525a": msg("Teal"),
    "#1a3f74": msg("Royal blue"),
    "#161d38": msg("Midnight"),
    "#47265c": msg("Plum"),
    "#671a29": msg("Claret"),
    "#7a3a1e": msg("Terracotta"),
    "#45301f": msg("Walnut"),
    "#3b434c": msg("Slate"),
    "#141414": msg("Black"),
}


def back_choices(themes: Themes, shelf: Shelf, sets: Sequence[CardSet]) -> dict[str, str]:
    choices = {f"theme:{each.id}": tr_name(each.name) for each in themes.all()} | _pictures(shelf)
    for each in sets:
        for number, back in enumerate(each.backs(), 1):
            name = each.name if number == 1 else tr("{set}, back {number}", set=each.name, number=number)
            choices[f"set:{each.id}/{back}"] = name
    return choices


def table_choices(shelf: Shelf) -> dict[str, str]:
    colours = {colour: tr(name) for colour, name in _TABLE_COLOURS.items()}
    return {MATCHING: tr("The theme's own")} | colours | _pictures(shelf)


def _pictures(shelf: Shelf) -> dict[str, str]:
    return {f"picture:{name}": tidy(Path(name).stem) for name in shelf.pictures()}


def credit(cards: CardSet) -> str:
    fields = {"author": cards.author or tr("not named"), "licence": cards.licence or tr("not stated")}
    if cards.papers and not cards.licence:
        fields["licence"] = tr("see the set's own notes")
    return tr("Author: {author}. Licence: {licence}.", **fields)
