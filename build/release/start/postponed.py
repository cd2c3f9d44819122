"""Keeps the executable's libraries from importing, at every start, modules that they seldom use."""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

EMPTIED = (
    *("pygame.pixelcopy", "pygame.pkgdata", "pygame.sprite"),
    *("pygame._sdl2.audio", "pygame._sdl2.sdl2", "pygame._sdl2.video"),
)
"""The game does without these, but pygame complains if they are missing."""


class StandIn(ModuleType):
    """Imports the real module when it is first used."""

    def __init__(self, name: str, *functions: str) -> None:
        """`functions` can be imported from it without that."""
        super().__init__(name)
        vars(self).update({function: self._forwarding(function) for function in functions})

    def __getattr__(self, name: str) -> Any:
        # Python itself looks for such as `__path__`.
        if name.startswith("__"):
            raise AttributeError(name)
        self.withdraw()
        return getattr(import_module(self.__name__), name)

    def install(self) -> None:
        sys.modules.setdefault(self.__name__, self)

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            sys.modules.pop(self.__name__, None)

    def _forwarding(self, function: str) -> Callable[..., Any]:
        return lambda *arguments, **options: self.__getattr__(function)(*arguments, **options)


def postpone_imports(folder: str) -> None:
    """`folder` holds pygame."""
    # For pygame, platformdirs and ElementTree.
    for name in ("difflib", "platform", "xml.etree.ElementPath"):
        StandIn(name).install()
    StandIn("tempfile", "TemporaryFile", "gettempdir").install()

    _import_beside("pathlib", StandIn("urllib.parse", "quote_from_bytes"))
    inspect = StandIn("inspect")
    # A dataclass asks for its signature only to make up a docstring, and the executable has none.
    vars(inspect)["signature"] = lambda _: ""
    _import_beside("dataclasses", inspect)

    sys.modules.update({name: ModuleType(name) for name in EMPTIED})
    # pygame's own finder imports the modules for zip, lzma and temporary files, only to open its icon.
    finder = vars(sys.modules["pygame.pkgdata"])
    finder["getResource"] = lambda name: open(f"{folder}/pygame/{name}", "rb")  # noqa: SIM115, PTH123


def _import_beside(name: str, stand_in: StandIn) -> None:
    """Only this module gets the stand-in."""
    stand_in.install()
    import_module(name)
    stand_in.withdraw()
