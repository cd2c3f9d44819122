"""The commands that draw the game: the bare one, `play`, `puzzle` and `screenshot`.

The window's modules are imported inside `_open`, so that a library which fails to load is reported too.
"""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from game.content.language import tr
from game.content.paths import player_home
from game.engine.errors import UserError
from game.player.crash import StartMark
from game.ui.desktop.failure import report, show_message

if TYPE_CHECKING:
    from argparse import Namespace

    from game.content.catalog import Catalog
    from game.content.decks.deck import Deck
    from game.ui.app import App
    from game.ui.kit.navigation import Route

Prepared = tuple["App", Callable[[], object]]
"""An app, and what takes it on from the title."""


def title() -> None:
    _open(None, lambda catalog: (_app(None, catalog), lambda: None))


def open_route(args: Namespace, route: Route[...], *arguments: Any) -> NoReturn:
    """Opens the window on a route, with the title beneath it."""

    def prepare(catalog: Catalog) -> Prepared:
        app = _app(args, catalog)
        return app, lambda: app.open(route, *arguments)

    _open(args, prepare)


def play(args: Namespace) -> None:
    def prepare(catalog: Catalog) -> Prepared:
        from game.cli.common import read_deal
        from game.player.sitting import Sitting
        from game.ui import routes
        from game.ui.screens.common.dealing import when_dealt

        level = catalog.level(args.game)
        number = None if args.deal is None else read_deal(level, args.deal)
        app = _app(args, catalog, level.deck)
        dealer = app.dealer

        def deal() -> Sitting | None:
            return dealer.numbered(level, number) if number else dealer.resume(level) or dealer.new(level)

        def seat(sitting: Sitting) -> None:
            if args.face_up:
                sitting.turn_talon_up()
            app.open(routes.TABLE, sitting)

        return app, lambda: when_dealt(app, dealer, deal, seat, level)

    _open(args, prepare)


def puzzle(args: Namespace) -> None:
    def prepare(catalog: Catalog) -> Prepared:
        from game.ui import routes

        app = _app(args, catalog)
        sitting = app.dealer.puzzle(app.dealer.chapters.shelf.get(args.id))
        return app, lambda: app.open(routes.TABLE, sitting)

    _open(args, prepare)


def screenshot(args: Namespace) -> None:
    from game.cli.common import play_moves, read_deal
    from game.ui.screenshot import save_screenshot
    from game.ui.units import DESIGN_SIZE

    catalog = _catalog()
    level = catalog.level(args.game)
    game = play_moves(level, read_deal(level, args.deal), args.moves)
    game.face_up = args.face_up
    save_screenshot(_app(args, catalog, level.deck), game, args.size or DESIGN_SIZE, args.output)


def _catalog() -> Catalog:
    from game.content.catalog import Catalog
    from game.ui.art.fonts import can_show

    return Catalog(can_show=can_show)


def _app(args: Namespace | None, catalog: Catalog, deck: Deck | None = None) -> App:
    from game.player.profile import Profile
    from game.ui.app import App

    cards = None
    if args and deck and args.cards is not None:
        from game.cli.cardsets import chosen_cards

        cards = chosen_cards(args, deck)
    app = App(Profile(), catalog, getattr(args, "theme", None))
    if cards:
        app.try_cards(cards)
    return app


def _open(args: Namespace | None, prepare: Callable[[Catalog], Prepared]) -> NoReturn:
    """Whatever fails before the first picture leaves a log and a message, and a mark for the next start."""
    home = player_home()
    mark = StartMark(home)
    try:
        # Starting makes much that lives for ever, and nothing to collect.
        gc.disable()
        from game.ui import routes
        from game.ui.loop import Loop

        app, go_on = prepare(_catalog())
        loop = Loop(app, getattr(args, "size", None), mark.earlier_log)
        app.open(routes.TITLE)
        go_on()
        loop.step(0)
    except (UserError, KeyboardInterrupt) as error:
        if sys.stderr is None:
            show_message(str(error))
        raise
    except BaseException as error:  # A panic in a Rust library is no Exception.
        mark.leave(error)
        report(error, home, tr("The game could not open. Try again: it will start in a plain window."))
        raise SystemExit(1) from error
    finally:
        gc.enable()
        mark.remove()
    raise SystemExit(loop.run())
