"""Connects each route to its scene, and gives the scene what it needs.

Only the title is imported before the first picture. The rest load in groups, until a wanted route is found.
"""

from collections.abc import Iterator
from importlib import import_module

from game.ui import routes
from game.ui.scenes.title import Title
from game.ui.services import Services
from game.ui.shell import Shell


def wire(shell: Shell, services: Services) -> None:
    profile = services.profile
    shell.provide(routes.TITLE, lambda: Title(shell, services.catalog, profile.saves, profile.statistics))
    shell.later_routes = _the_rest(shell, services)


def _the_rest(shell: Shell, services: Services) -> Iterator[None]:
    from game.ui import wiring_tables

    wiring_tables.wire(shell, services)
    yield
    from game.ui import wiring_appearance, wiring_daily, wiring_descent, wiring_journey, wiring_menus

    for group in (wiring_appearance, wiring_daily, wiring_descent, wiring_journey, wiring_menus):
        group.wire(shell, services)
    wiring_tables.wire_round_them(shell, services)
    yield
    # A win's panel looks for new achievements, and loading these then would jolt its fireworks.
    for name in ("game.descent.store", "game.ui.daily.herald"):
        import_module(name)
