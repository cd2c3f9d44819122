"""Presses things at random, all over the game: python -m tests.monkey [INPUTS] [SEED]

It prints the scenes that it saw and missed, and the window's memory along the way. Any traceback is a fault.
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LABYRINTH_HOME=tempfile.mkdtemp())

import pkgutil
from importlib import import_module
from pathlib import Path

import pygame

from game.content.languages import language_codes
from game.content.paths import data_root
from game.descent.room_rules import run_at
from game.descent.run import Phase
from game.engine.moves import DEAL
from game.solver.par import find_par
from game.ui import routes, screens
from game.ui.desktop.memory import return_unused
from game.ui.input.intents import Action, Device, Interruption, Typed
from game.ui.kit.scene import Scene
from game.ui.screens.appearance.importing import Importing
from game.ui.screens.descent.room.table import DescentTable
from game.ui.table.spots import landing, spot_of
from game.ui.table.table import Table
from tests.benchmarks.executable import megabytes
from tests.cardsets import samples
from tests.support.descent_runs import best_moves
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
            self.persevere: 2,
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
        if isinstance(scene, Table) and not scene.sitting.over:
            self.move(scene, well=self.chance.random() < 0.8)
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

    def move(self, table, well):
        """By dragging, as a player would."""
        game, boxes = table.game, table.view.table.boxes
        if not (moves := (well and self.good_line(table)[:1]) or game.rules.legal_moves(game.state)):
            return
        move = self.chance.choice(moves)
        if move == DEAL:
            self.app.handle(Action.DEAL)
        elif move in game.rules.legal_moves(game.state) and move.source.column < len(game.state.columns):
            ends = spot_of(game.state, move.source, move.size), landing(game.rules, game.state, move)
            if all(spot in boxes for spot in ends):
                start, end = ((box.x + box.width / 2, box.y + 4) for box in map(boxes.get, ends))
                self.mouse.drag(start, end)

    @staticmethod
    def good_line(table):
        game = table.game
        if isinstance(table, DescentTable):
            run = run_at(game.state)
            return game.rules.home_moves(game.state) or (best_moves(run) if run.phase is Phase.TABLE else [])
        if len(game.state.cards) <= 30:
            return find_par(game.rules, game.state, 0.2).moves
        return table.sitting.advisor.line() or []

    def persevere(self):
        """Random play seldom finishes anything, and so would never meet a result or a guardian."""
        for _ in range(self.chance.choice((20, 60, 400))):
            scene = self.app.scene
            if isinstance(scene, Table) and not scene.sitting.over:
                self.move(scene, well=True)
            elif ways := [each.id for each in getattr(scene, "widgets", ()) if each.id == "pass"]:
                scene.put_focus(ways[0])
                self.app.handle(Action.CONFIRM)
            else:
                self.app.handle(Action.CONFIRM)
            self.window.step(0.25)
            if not self.app.scenes:
                return
            self.seen[type(self.app.scene).__name__] += 1

    def somewhere(self):
        return tuple(self.chance.uniform(0, side) for side in self.app.size)


def every_scene(kind=Scene):
    """Those that nothing is derived from."""
    for each in kind.__subclasses__():
        yield from every_scene(each) if each.__subclasses__() else [each.__name__]


def add_a_game(home):
    """One with no deals ready, so that the search for one is met."""
    text = (data_root() / "levels" / "five-trumps.tmx").read_text("utf-8")
    changed = text.replace("<properties>", '<properties><property name="build_on" value="ends"/>', 1)
    samples.write(home / "levels", {"own.tmx": changed})


def main(inputs=50_000, seed=1):
    add_a_game(Path(os.environ["LABYRINTH_HOME"]))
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
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    print("Missed:", sorted(set(every_scene()) - set(monkey.seen)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
