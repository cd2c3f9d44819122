"""The routes to the Descent. Its scenes are loaded when one of them is first opened."""

from functools import cache
from typing import TYPE_CHECKING

from game.ui.descent.routes import DESCENT, DESCENT_SEED
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.shell import Shell
from game.ui.wiring_daily import achievements_of

if TYPE_CHECKING:
    from game.ui.descent.launch import Launcher


def wire(shell: Shell, services: Services) -> None:
    @cache
    def launcher() -> "Launcher":
        from game.ui.descent.launch import Launcher

        return Launcher(shell, services.descent, services.catalog, unlocked=achievements_of(services).charms)

    def front_page() -> Scene:
        from game.ui.descent.front import FrontPage

        return FrontPage(shell, launcher())

    shell.provide(DESCENT, front_page)
    shell.provide(DESCENT_SEED, lambda seed, rung: launcher().open_seed(seed, rung))
