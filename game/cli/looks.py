"""The commands `themes` and `sheet`."""

import json
from argparse import Namespace

from game.cli.cardsets import chosen_cards
from game.cli.output import complain
from game.content.catalog import Catalog
from game.content.themes.library import Themes
from game.content.themes.theme import Look


def themes(args: Namespace) -> None:
    shelf = Themes()
    found = shelf.all()
    if args.json:
        print(
            json.dumps(
                [{"id": each.id, "name": each.name, "description": each.description} for each in found]
            )
        )
    else:
        id_width, name_width = max(len(each.id) for each in found), max(len(each.name) for each in found)
        for each in found:
            print(f"{each.id:{id_width}}  {each.name:{name_width}}  {each.description}".rstrip())
    for problem in shelf.problems:
        complain(problem)


def sheet(args: Namespace) -> None:
    deck, shelf = Catalog().deck(args.deck), Themes()
    theme = shelf.theme(args.theme or shelf.ids()[0])
    from game.ui.art.picture_file import save_png
    from game.ui.art.sheet import draw_sheet
    from game.ui.art.theme_art import ThemeArt

    art = ThemeArt(theme, Look(cards=chosen_cards(args, deck)))
    save_png(draw_sheet(art, deck), args.output)
    for notice in art.take_notices():
        complain(notice)
