"""From a menu to a table, by way of whatever must be asked first."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.content.lessons import LESSONS
from game.content.level import Level
from game.player.sitting import Sitting
from game.ui.app import App
from game.ui.menu import Dialog, Option
from game.ui.scenes.dealing import confirm_giving_up, when_dealt
from game.ui.scenes.playing import Playing
from game.ui.scenes.tutorial import teach


def open_table(
    app: App, level: Level, deal: Callable[[], Sitting | None], may_be_unproved: bool = True
) -> None:
    when_dealt(app, level if may_be_unproved else None, deal, lambda sitting: app.push(Playing(app, sitting)))


def resume(app: App, level: Level, arcade: bool = False) -> None:
    """The saved game, or else a new one."""
    if sitting := app.dealer.resume(level, arcade):
        app.push(Playing(app, sitting))
    else:
        _after_lesson(
            app, level, partial(open_table, app, level, partial(app.dealer.new, level, arcade), not arcade)
        )


def start_new(app: App, level: Level) -> None:
    _start(app, level, None, partial(app.dealer.new, level))


def start_numbered(app: App, level: Level, deal: int, daily: date | None = None) -> None:
    _start(app, level, deal, partial(app.dealer.numbered, level, deal, daily))


def _start(app: App, level: Level, number: int | None, deal: Callable[[], Sitting | None]) -> None:
    go = partial(_after_lesson, app, level, partial(open_table, app, level, deal))
    if app.dealer.at_stake(level, unless_deal=number):
        confirm_giving_up(app, level, go)
    else:
        go()


def _after_lesson(app: App, level: Level, then: Callable[[], None]) -> None:
    family = level.rules.family
    if f"tutorial-{family}" in app.settings.seen:
        then()
        return

    def decline() -> None:
        app.first_time(f"tutorial-{family}")
        then()

    options: list[Option] = [("Teach me", partial(teach, app, family, then)), ("Just deal", decline)]
    app.push(
        Dialog(app, f"New to {LESSONS[family].title}?", "Learn it by playing, in about a minute.", options)
    )
