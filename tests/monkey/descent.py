"""Plays a Descent to win, since only a victory leads to its ending."""

from build.descent.shopper import Player
from game.descent.actions import Buy, Draw, Enter, Sell, Take
from game.descent.maze import Kind
from game.descent.run import Phase
from game.ui.input.intents import Action
from game.ui.screens.descent.market import Market
from game.ui.screens.descent.maze import MazeScene
from game.ui.screens.descent.room.table import DescentTable
from game.ui.screens.descent.tokens import HeldCharm
from game.ui.screens.descent.well import Well
from tests.monkey import cards

_PLAYER = Player(sight=None)
_ONWARD = ("sell", "go-on", "end", "resume", "back")
"""The answers to a run's dialogs, in order of preference."""


def in_a_run(app):
    return any(isinstance(scene, MazeScene) for scene in app.scenes)


def take_a_turn(hands, chance):
    scene = hands.app.scene
    if isinstance(scene, DescentTable):
        cards.play(hands, chance, well=True)
    elif isinstance(scene, MazeScene | Market | Well):
        maze = next(each for each in reversed(hands.app.scenes) if isinstance(each, MazeScene))
        run = getattr(scene, "run", maze.run)
        wanted = None if run.over or run.phase is Phase.TABLE else _PLAYER.between_tables(run)
        if run.phase is Phase.DOORS and Well not in hands.window.first_seen:
            wanted = next((Enter(door.id) for door in run.doors if door.kind is Kind.WELL), wanted)
        if widget := next((each for each in scene.widgets if _does(each, wanted)), None):
            hands.choose(widget)
        else:
            hands.do(Action.CONFIRM)
    elif answers := [each for name in _ONWARD for each in getattr(scene, "widgets", ()) if each.id == name]:
        hands.choose(answers[0])
    else:
        hands.do(Action.CANCEL)


def _does(widget, action):
    match action:
        case Enter(room):
            return widget.id == f"door-{room}"
        case Take(charm):
            return widget.id == f"take-{charm}"
        case Sell(charm):
            return isinstance(widget, HeldCharm) and widget.charm == charm
        case Buy(ware):
            return widget.id == f"buy-{ware.value}"
        case Draw():
            return widget.id == "draw"
    return widget.id in ("pass", "room")
