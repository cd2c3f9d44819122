"""The routes that lead to menus."""

from functools import partial

from game.content.level import Level
from game.ui import routes
from game.ui.scenes.arcade_hub import ArcadeHub
from game.ui.scenes.controls import ControlsPage
from game.ui.scenes.entry import code_entry
from game.ui.scenes.gallery import Gallery
from game.ui.scenes.game_menu import GameMenu
from game.ui.scenes.pause import Pause
from game.ui.scenes.picker import Picker
from game.ui.scenes.rules import RulesPage
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.statistics import StatisticsPage
from game.ui.services import Services
from game.ui.shell import Shell


def wire(shell: Shell, services: Services) -> None:
    catalog, saves, statistics = services.catalog, services.profile.saves, services.profile.statistics

    def game_menu(level: Level) -> GameMenu:
        return GameMenu(shell, saves, bool(services.dealer.chapters.shelf.of_game(level.id)), level)

    picker = partial(Picker, shell, catalog, saves, statistics)
    shell.provide(routes.PICKER, partial(picker, routes.GAME_MENU))
    shell.provide(routes.ARCADE_PICKER, partial(picker, routes.ARCADE))
    shell.provide(routes.ARCADE_HUB, partial(ArcadeHub, shell, catalog, saves, statistics))
    shell.provide(routes.GAME_MENU, game_menu)
    shell.provide(routes.RULES, partial(RulesPage, shell))
    shell.provide(routes.GALLERY, partial(Gallery, shell, catalog))
    shell.provide(routes.STATISTICS, partial(StatisticsPage, shell, catalog, statistics))
    shell.provide(routes.SETTINGS, partial(SettingsPage, shell, catalog))
    shell.provide(routes.CONTROLS, partial(ControlsPage, shell))
    shell.provide(routes.ENTER_CODE, partial(code_entry, shell, catalog))
    shell.provide(routes.PAUSE, partial(Pause, shell))
