"""The scenes that a player should be able to reach, found from the code."""

import inspect
import pkgutil
from importlib import import_module

import game.ui
from game.ui.kit.scene import Scene
from game.ui.screens.common.table_dialog import TableDialog
from game.ui.screens.descent.room.scenery import RoomScenery
from game.ui.table.table import Table

_ONLY_BASES = (Table, TableDialog, RoomScenery)
"""They lack no method, but a window shows only what is derived from them."""


def every_scene():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    return {
        kind
        for kind in _derived_from(Scene)
        if kind.__module__.startswith("game.") and not inspect.isabstract(kind) and kind not in _ONLY_BASES
    }


def name_of(kind):
    """Two features may each have a scene of one name."""
    return f"{kind.__module__.split('.')[-2]}.{kind.__name__}"


def _derived_from(kind):
    for each in kind.__subclasses__():
        yield each
        yield from _derived_from(each)
