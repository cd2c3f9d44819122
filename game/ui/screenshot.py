"""A table as the window would draw it, with no window."""

from pathlib import Path

import pygame

from game.player.play.game import Game, ParTarget
from game.solver.par import find_par
from game.ui.app import App
from game.ui.art.picture_file import save_png
from game.ui.table.table import Table

PAR_SECONDS = 0.5


def save_screenshot(app: App, game: Game, size: tuple[int, int], path: Path) -> None:
    save_png(draw_screenshot(app, game, size), path)


def draw_screenshot(app: App, game: Game, size: tuple[int, int]) -> pygame.Surface:
    pygame.font.init()
    app.size = size
    sitting = app.dealer.practice(game)
    if (origin := game.par_counts_from) is not None:
        found = find_par(game.rules, game.state_after(origin), PAR_SECONDS)
        game.par_target = ParTarget(found.builds, found.proved, origin)
    table = Table(app, sitting)
    table.view.painter.patient = True
    table.view.advance(0, at_once=True)
    app.push(table)
    picture = pygame.Surface(size)
    app.draw(picture)
    return picture
