"""Connects each route to its scene, and gives the scene what it needs.

Only the title is imported before the first picture. The rest load when one of them is first opened.
"""

from game.ui import routes
from game.ui.scenes.title import Title
from game.ui.services import Services
from game.ui.shell import Shell


def wire(shell: Shell, services: Services) -> None:
    profile = services.profile
    shell.provide(routes.TITLE, lambda: Title(shell, services.catalog, profile.saves, profile.statistics))

    def wire_the_rest() -> None:
        from game.ui import (
            wiring_appearance,
            wiring_daily,
            wiring_descent,
            wiring_journey,
            wiring_menus,
            wiring_tables,
        )

        wiring_appearance.wire(shell, services)
        wiring_menus.wire(shell, services)
        wiring_tables.wire(shell, services)
        wiring_journey.wire(shell, services)
        wiring_descent.wire(shell, services)
        wiring_daily.wire(shell, services)

    shell.provide_later = wire_the_rest
