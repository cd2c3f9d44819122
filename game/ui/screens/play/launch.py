"""From a menu to a table, by way of whatever must be asked first."""

from collections.abc import Callable
from functools import partial

from game.content.catalog import Catalog
from game.content.levels.level import Level
from game.player.dealer import Dealer
from game.player.modes.arcade import Arcade
from game.player.modes.classic import Classic
from game.player.modes.mode import Mode
from game.player.records.history import PastGame
from game.player.records.statistics import Statistics
from game.player.saves.save_format import SaveSummary
from game.ui import routes
from game.ui.kit.shell import Shell
from game.ui.screens.common.dealing import Deal, confirm_giving_up, when_dealt


class Launcher:
    """One method for each route that starts or resumes a game."""

    def __init__(self, app: Shell, dealer: Dealer, catalog: Catalog, statistics: Statistics) -> None:
        self._app, self._dealer, self._catalog, self._statistics = app, dealer, catalog, statistics

    def play(self, level: Level) -> None:
        self.resume_or_start(Classic(), level)

    def arcade(self, level: Level) -> None:
        self.resume_or_start(Arcade(), level)

    def resume(self, save: SaveSummary) -> None:
        level = self._catalog.level(save.level)
        if sitting := self._dealer.resume(level, slot=save.slot):
            self._app.open(routes.TABLE, sitting)
        else:
            self.play(level)

    def new_deal(self, level: Level) -> None:
        self._replace(level, None, partial(self._dealer.new, level))

    def numbered_deal(self, level: Level, deal: int | str) -> None:
        self._replace(level, deal, partial(self._dealer.numbered, level, deal))

    def past_game(self, past: PastGame) -> None:
        app, dealer = self._app, self._dealer
        game = past.reopen(self._catalog.level(past.summary.level))
        self._statistics.note_review(game, past.result.puzzle)
        app.open(
            routes.REVIEW,
            game,
            lambda played: app.open(routes.TABLE, dealer.try_from(game, played)),
        )

    def _open_table(self, deal: Deal, any_deal_of: Level | None) -> None:
        when_dealt(
            self._app, self._dealer, deal, lambda sitting: self._app.open(routes.TABLE, sitting), any_deal_of
        )

    def resume_or_start(self, mode: Mode, level: Level) -> None:
        if sitting := self._dealer.resume(level, slot=mode.slot or ""):
            self._app.open(routes.TABLE, sitting)
        else:
            deal = partial(self._dealer.start, mode, level)
            self._after_lesson(level, partial(self._open_table, deal, level if mode.takes_any_deal else None))

    def _replace(self, level: Level, number: int | str | None, deal: Deal) -> None:
        go = partial(self._after_lesson, level, partial(self._open_table, deal, level))
        if self._dealer.at_stake(level, unless_deal=number):
            confirm_giving_up(self._app, level, go)
        else:
            go()

    def _after_lesson(self, level: Level, then: Callable[[], None]) -> None:
        self._app.open(routes.LEARN, level, then, True)
