"""The routes that lead to a table, and those of the scenes round one."""

from functools import partial

from game.ui import routes
from game.ui.scenes.launch import Launcher
from game.ui.scenes.playing import Playing
from game.ui.services import Services
from game.ui.shell import Shell


def wire(shell: Shell, services: Services) -> None:
    dealer = services.dealer
    launcher = Launcher(shell, dealer, services.catalog, services.profile.statistics)
    shell.provide(routes.PLAY, launcher.play)
    shell.provide(routes.RESUME, launcher.resume)
    shell.provide(routes.NEW_DEAL, launcher.new_deal)
    shell.provide(routes.NUMBERED_DEAL, launcher.numbered_deal)
    shell.provide(routes.ARCADE, launcher.arcade)
    shell.provide(routes.PUZZLE, launcher.puzzle)
    shell.provide(routes.TABLE, partial(Playing, shell, dealer))
    shell.provide(routes.PAST_GAME, launcher.past_game)


def wire_round_them(shell: Shell, services: Services) -> None:
    """A table can open without these."""
    from game.ui.scenes.dead_end import DeadEnd
    from game.ui.scenes.result import ResultPanel
    from game.ui.scenes.review import ReviewScene
    from game.ui.scenes.tutorial import Tutorial, lesson_menu

    dealer = services.dealer
    shell.provide(routes.LESSONS, partial(lesson_menu, shell))
    shell.provide(routes.LESSON, partial(Tutorial, shell, dealer))
    shell.provide(routes.REVIEW, partial(ReviewScene, shell, dealer.solver))
    shell.provide(routes.RESULT, partial(ResultPanel, shell))
    shell.provide(routes.DEAD_END, partial(DeadEnd, shell))
