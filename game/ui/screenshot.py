"""A table as the window would draw it, with no window."""

from pathlib import Path

import pygame

from game.player.game import Game
from game.ui.app import App
from game.ui.picture_file import save_png
from game.ui.table.table import Table


def save_screenshot(app: App, game: Game, size: tuple[int, int], path: Path) -> None:
    pygame.font.init()
    app.size = size
    table = Table(app, app.dealer.practice(game))
    table.view.painter.patient = True
    table.view.motion.settle()
    app.push(table)
    picture = pygame.Surface(size)
    app.draw(picture)
    save_png(picture, path)
