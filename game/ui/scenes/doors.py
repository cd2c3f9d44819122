"""Where the title's buttons lead."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from game.engine.errors import UserError
from game.player.codes import decode
from game.player.journey import daily_game
from game.ui.app import App
from game.ui.scenes import launch
from game.ui.scenes.entry import LETTERS, Entry
from game.ui.scenes.gallery import Gallery
from game.ui.scenes.picker import Picker
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.statistics import StatisticsPage
from game.ui.scenes.tutorial import offer_lessons


def resume(app: App, name: str | Path, arcade: bool) -> None:
    try:
        level = app.catalog.level(name)
    except UserError as error:
        app.toasts.notify(str(error))
    else:
        launch.resume(app, level, arcade)


def _play_daily(app: App) -> None:
    today = date.today()
    try:
        level = app.catalog.level(daily_game(today))
        deal = app.dealer.book.daily(level, today).deal
    except UserError as error:
        app.toasts.notify(str(error))
    else:
        launch.start_numbered(app, level, deal, today)


def _ask_code(app: App) -> None:
    def accept(code: str) -> Callable[[], None]:
        game_id, deal = decode(code, app.catalog.level_ids())
        return partial(launch.start_numbered, app, app.catalog.level(game_id), deal)

    text = "A deal's code is in its pause menu. It gives everyone the same cards."
    app.push(Entry(app, "Enter a code", text, LETTERS, accept))


DOORS: dict[str, Callable[[App], None]] = {
    "Choose a game": lambda app: app.push(Picker(app)),
    "Daily deal": _play_daily,
    "Decks and themes": lambda app: app.push(Gallery(app)),
    "Statistics": lambda app: app.push(StatisticsPage(app)),
    "Enter a code": _ask_code,
    "Learn to play": offer_lessons,
    "Settings": lambda app: app.push(SettingsPage(app)),
    "Quit": App.quit,
}
