"""The commands that draw the game: the bare one, `play`, `puzzle`, `descent` and `screenshot`.

The table is imported only by those that need it, so that the title shows sooner.
"""

from argparse import Namespace
from collections.abc import Callable
from typing import NoReturn

from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.engine.shuffle import parse_deal
from game.player.profile import Profile
from game.ui import routes
from game.ui.app import App
from game.ui.art.fonts import can_show
from game.ui.loop import Loop
from game.ui.units import DESIGN_SIZE


def title(args: Namespace) -> None:
    _run(App(Profile(), Catalog(can_show=can_show)), None, lambda: None)


def play(args: Namespace) -> None:
    from game.player.sitting import Sitting
    from game.ui.screens.common.dealing import when_dealt

    catalog = Catalog(can_show=can_show)
    level = catalog.level(args.game)
    number = None if args.deal is None else parse_deal(args.deal)
    app = _dressed_app(args, catalog, level.deck)
    dealer = app.dealer

    def deal() -> Sitting | None:
        return dealer.numbered(level, number) if number else dealer.resume(level) or dealer.new(level)

    def seat(sitting: Sitting) -> None:
        if getattr(args, "face_up", False):
            sitting.turn_talon_up()
        app.open(routes.TABLE, sitting)

    _run(app, args.size, lambda: when_dealt(app, dealer, deal, seat, level))


def puzzle(args: Namespace) -> None:
    app = App(Profile(), Catalog(can_show=can_show), args.theme)
    sitting = app.dealer.puzzle(app.dealer.chapters.shelf.get(args.id))
    _run(app, args.size, lambda: app.open(routes.TABLE, sitting))


def descent(args: Namespace, seed_and_rung: tuple[int, int] | None) -> None:
    from game.ui.routes import DESCENT, DESCENT_SEED

    app = App(Profile(), Catalog(can_show=can_show), args.theme)
    _run(
        app, args.size, lambda: app.open(DESCENT_SEED, *seed_and_rung) if seed_and_rung else app.open(DESCENT)
    )


def screenshot(args: Namespace) -> None:
    from game.cli.common import play_moves
    from game.ui.screenshot import save_screenshot

    catalog = Catalog(can_show=can_show)
    game = play_moves(catalog.level(args.game), parse_deal(args.deal), args.moves)
    game.face_up = getattr(args, "face_up", False)
    app = _dressed_app(args, catalog, game.level.deck)
    save_screenshot(app, game, args.size or DESIGN_SIZE, args.output)


def _dressed_app(args: Namespace, catalog: Catalog, deck: Deck) -> App:
    if getattr(args, "cards", None) is None:
        return App(Profile(), catalog, args.theme)
    from game.cli.cardsets import chosen_cards

    cards = chosen_cards(args, deck)
    app = App(Profile(), catalog, args.theme)
    app.try_cards(cards)
    return app


def _run(app: App, size: tuple[int, int] | None, go_on: Callable[[], None]) -> NoReturn:
    loop = Loop(app, size)
    app.open(routes.TITLE)
    go_on()
    raise SystemExit(loop.run())
