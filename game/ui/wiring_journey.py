"""The routes to the Journey and to the history."""

from functools import partial

from game.ui import routes
from game.ui.journey_routes import GAME_PUZZLES
from game.ui.scenes.history import HistoryPage
from game.ui.scenes.journey import Journey
from game.ui.services import Services
from game.ui.shell import Shell


def wire(shell: Shell, services: Services) -> None:
    catalog, saves, statistics = services.catalog, services.profile.saves, services.profile.statistics

    def journey(game_id: str | None = None) -> Journey:
        return Journey(shell, catalog, services.dealer.chapters, saves, statistics, game_id)

    shell.provide(routes.JOURNEY, journey)
    shell.provide(GAME_PUZZLES, journey)
    shell.provide(routes.HISTORY, partial(HistoryPage, shell, statistics.history))
