"""The routes to Appearance and to importing. Their scenes load on first use, since most runs need neither."""

from pathlib import Path

from game.content.deck import Deck
from game.content.language import tr
from game.ui import routes
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.shell import Shell
from game.ui.wiring_daily import achievements_of


def wire(shell: Shell, services: Services) -> None:
    catalog = services.catalog

    def last_played() -> Deck | None:
        game_id = next(filter(None, map(catalog.level_id, shell.settings.recent)), None)
        return catalog.level(game_id).deck if game_id else None

    def appearance(deck: Deck | None) -> Scene:
        from game.ui.scenes.appearance_page import AppearancePage

        return AppearancePage(shell, catalog, deck or last_played(), achievements_of(services).backs)

    def find_cards() -> Scene:
        from game.ui.scenes.find_cards import FindCards

        return FindCards(shell)

    def begin_import(paths: list[Path]) -> Scene | None:
        from game.ui.scenes.importing import Importing, is_importing

        if is_importing(shell):
            shell.toasts.say(tr("Finish this import first"))
            return None
        return Importing(shell, catalog, paths)

    shell.provide(routes.APPEARANCE, appearance)
    shell.provide(routes.FIND_CARDS, find_cards)
    shell.provide(routes.IMPORT, begin_import)
