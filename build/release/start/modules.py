"""Imports the game's modules from a pack, which spares finding and opening a file for each."""

import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from build.release.start.pack import Pack


class PackImporter:
    """The pack's keys are the source files' paths, with forward slashes."""

    def __init__(self, pack: Pack, folder: str) -> None:
        self._pack, self._folder = pack, folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._pack
        key = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if key not in self._pack:
            return None
        origin = f"{self._folder}/{key}".replace("/", os.sep)
        spec = ModuleSpec(name, self, origin=origin, loader_state=key, is_package=is_package)  # type: ignore[arg-type]
        # The game finds its data beside `__file__`.
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(self._pack.code(module.__spec__.loader_state), vars(module))


def import_from(pack: Pack, folder: str) -> None:
    sys.meta_path.insert(0, PackImporter(pack, folder))
