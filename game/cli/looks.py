"""The commands `themes` and `sheet`."""

import json
from argparse import Namespace

from game.cli.common import warn
from game.content.catalog import Catalog
from game.content.themes import Themes
from game.engine.errors import UserError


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
        warn(problem)


def sheet(args: Namespace) -> None:
    deck, shelf = Catalog().deck(args.deck), Themes()
    theme = shelf.theme(args.theme or shelf.ids()[0])
    from game.ui.art.raster import as_png
    from game.ui.art.sheet import draw_sheet
    from game.ui.art.theme_art import ThemeArt

    art = ThemeArt(theme)
    picture = as_png(draw_sheet(art, deck))
    try:
        args.output.write_bytes(picture)
    except OSError as error:
        raise UserError(f"{args.output}: cannot be written ({error.strerror})") from None
    for notice in art.take_notices():
        warn(notice)
