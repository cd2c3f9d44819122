"""A window for tests to kill: it wins one small game again and again, by keyboard."""

import os

from game.player.storage import folder
from game.ui.screens.play.playing import Playing
from tests.support.driver import Keyboard, Window
from tests.support.sample_games import winning_line

GAME = "five-trumps"
DEAL, LINE = winning_line(GAME)


def play(home, report):
    """After each move it sends how many have been made in all."""
    os.environ["LABYRINTH_HOME"] = str(home)
    # A busy test machine must not be taken for a stalled disk, which the game would stop waiting for.
    folder.CATCH_UP_SECONDS = 60
    window = Window((640, 360))
    app, keyboard = window.app, Keyboard(window)
    while True:
        table = Playing(app, app.dealer, app.dealer.numbered(app.catalog.level(GAME), DEAL))
        table.sitting.drops = False
        table.sitting.advisor.close()
        app.push(table)
        # A kill between recording a win and deleting its save brings that game back, to count only once.
        before = sum(each.id != table.game.id for each in app.profile.statistics.recent(None, 10**6)) * len(
            LINE
        )
        while not table.sitting.over:
            keyboard.move(LINE[table.game.played])
            report.send(before + table.game.played)
        app.pop(len(app.scenes) - 1)
