"""Presses things at random, all over the game: python -m tests.monkey [INPUTS] [SEED]

It prints the scenes that it saw and the window's memory along the way. Any traceback is a fault.
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LABYRINTH_HOME=tempfile.mkdtemp())

import pygame

from game.content.languages import language_codes
from game.descent.actions import Clear
from game.ui import routes
from game.ui.desktop.memory import return_unused
from game.ui.input.intents import Action, Device, Interruption, Typed
from game.ui.routes import DESCENT
from game.ui.screens.appearance.importing import Importing
from game.ui.screens.common.dealing import Searching
from game.ui.screens.descent.maze import MazeScene
from game.ui.screens.descent.table import DescentTable
from game.ui.table.table import Table
from tests.benchmarks.executable import megabytes
from tests.cardsets import samples
from tests.support.driver import Mouse, Window

SIZES = ((640, 360), (960, 600), (540, 960), (1260, 540))
RARE = (Action.QUIT, Action.FULLSCREEN, Action.THEME, Action.CANCEL, Action.PAUSE)
ACTIONS = [action for action in Action if action not in RARE]


class Monkey:
    """Mostly aims at widgets and plays real moves, since blind presses seldom get far."""

    def __init__(self, window, seed):
        self.window, self.app, self.chance = window, window.app, Random(seed)
        self.mouse, self.seen = Mouse(window), Counter()
        self.deeds = {
            self.press: 300,
            self.aim: 420,
            self.click: 110,
            self.drag: 40,
            self.go_back: 90,
            self.type: 10,
            self.wait: 15,
            self.start_over: 6,
            self.disturb: 3,
            self.drop: 0.5,
            self.descend: 6,
            self.search: 1,
        }

    def act(self):
        (deed,) = self.chance.choices(list(self.deeds), self.deeds.values())
        deed()
        self.window.step(self.chance.choice((0.004, 0.016, 0.1, 0.25)))
        if not self.app.scenes:
            self.app.open(routes.TITLE)
        self.seen[type(self.app.scene).__name__] += 1

    def press(self):
        self.app.devices.current = self.chance.choice((Device.KEYBOARD, Device.PAD))
        self.app.handle(self.chance.choice(ACTIONS))

    def aim(self):
        scene = self.app.scene
        if isinstance(scene, DescentTable) and self.chance.random() < 0.1:
            self.descend()
        elif isinstance(scene, Table) and not scene.sitting.over:
            moves = scene.sitting.advisor.line() or scene.game.rules.legal_moves(scene.game.state)
            if moves:
                scene.pointing.hand.attempt(
                    moves[0] if self.chance.random() < 0.9 else self.chance.choice(moves), None
                )
        elif getattr(scene, "widgets", None):
            scene.focus = self.chance.randrange(len(scene.widgets))
            self.app.handle(Action.CONFIRM)

    def click(self):
        place, button = self.somewhere(), self.chance.choice((1, 1, 1, 2, 3))
        self.mouse.down(place, button)
        self.mouse.up(place, button)

    def drag(self):
        self.mouse.down(self.somewhere())
        self.mouse.up(self.somewhere())

    def go_back(self):
        self.app.handle(self.chance.choice((Action.CANCEL, Action.PAUSE)))

    def type(self):
        if self.app.scene.takes_text:
            self.app.handle(Typed(self.chance.choice(("7", "a", "\b", "ü", "{0}", "迷", " "))))

    def wait(self):
        self.window.wait(1)

    def start_over(self):
        self.app.back_to(routes.TITLE)

    def disturb(self):
        match self.chance.randrange(4):
            case 0:
                self.window.loop.display.window.size = self.chance.choice(SIZES)
            case 1:
                self.app.change("language", self.chance.choice(language_codes()))
            case _:
                self.app.handle(self.chance.choice((Action.THEME, *Interruption)))

    def drop(self):
        folder = self.app.profile.home / "dropped"
        files = self.chance.choice((samples.pysol(), {"photo.png": samples.png("teal")}))
        path = samples.write(folder / str(len(files)), files)
        self.window.post(pygame.DROPFILE, file=str(path if len(files) > 1 else path / "photo.png"))
        self.window.step()
        self.window.until(lambda: not isinstance(self.app.scene, Importing), frame=0)

    def descend(self):
        """Random play seldom clears a room, and so would never meet the stairs or a rush."""
        open_now = {type(scene): scene for scene in self.app.scenes}
        maze, table = open_now.get(MazeScene), open_now.get(DescentTable)
        if maze is None:
            self.app.back_to(routes.TITLE)
            self.app.open(DESCENT)
        elif table is self.app.scene and not table.sitting.over:
            maze._store.act(Clear(maze.run.room.table.moves))
            table.leave()

    def search(self):
        """The built-in games have their deals ready, so none of them opens this dialog."""
        self.app.back_to(routes.TITLE)
        level = self.app.catalog.level("labyrinth")
        self.app.push(Searching(self.app, self.app.dealer, lambda: None, lambda sitting: None, level))

    def somewhere(self):
        return tuple(self.chance.uniform(0, side) for side in self.app.size)


def main(inputs=50_000, seed=1):
    window = Window(SIZES[0], lessons=True)
    monkey, memory = Monkey(window, seed), []
    try:
        for count in range(1, inputs + 1):
            monkey.act()
            if count % (inputs // 10) == 0:
                window.app.back_to(routes.TITLE)
                return_unused()
                memory.append(f"{megabytes():.0f}")
    finally:
        print(f"{count} inputs. Megabytes: {' '.join(memory)}. Scenes: {dict(monkey.seen)}")
        window.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
