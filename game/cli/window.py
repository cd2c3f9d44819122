"""The commands that draw the game: the bare one, `play` and `screenshot`.

The table is imported only by those that need it, so that the title shows sooner.
"""

from argparse import Namespace

from game.content.catalog import Catalog
from game.engine.shuffle import parse_deal
from game.player.profile import Profile
from game.ui.app import App
from game.ui.loop import Loop
from game.ui.pen import DESIGN_SIZE
from game.ui.scenes.title import Title


def title(args: Namespace) -> None:
    loop = Loop(App(Profile(), Catalog()))
    loop.app.push(Title(loop.app))
    raise SystemExit(loop.run())


def play(args: Namespace) -> None:
    from game.ui.scenes.launch import open_table

    catalog = Catalog()
    level = catalog.level(args.game)
    deal = None if args.deal is None else parse_deal(args.deal)
    app = App(Profile(), catalog, args.theme)
    loop = Loop(app, args.size)
    app.push(Title(app))
    dealer = app.dealer
    open_table(
        app,
        level,
        lambda: dealer.numbered(level, deal) if deal else dealer.resume(level) or dealer.new(level),
    )
    raise SystemExit(loop.run())


def screenshot(args: Namespace) -> None:
    from game.cli.common import play_moves
    from game.ui.screenshot import save_screenshot

    catalog = Catalog()
    game = play_moves(catalog.level(args.game), parse_deal(args.deal), args.moves)
    save_screenshot(App(Profile(), catalog, args.theme), game, args.size or DESIGN_SIZE, args.output)
