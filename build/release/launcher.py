"""The executable's entry point: the game, or one of the helper processes that it starts."""

import sys

from build.release.start.modules import import_from
from build.release.start.pack import PACK_NAME, Pack
from build.release.start.patterns import take_patterns_from
from build.release.start.postponed import postpone_imports

_TRACKER_COMMAND = "from multiprocessing.resource_tracker import main;main("
_PARENT_PROCESS = -1


def _attach_console() -> None:
    """Windows gives a windowed program no streams, even when a console started it."""
    if sys.platform == "win32" and len(sys.argv) > 1 and not (sys.stdout and sys.stderr):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            console = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: SIM115, PTH123
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def _shorten_imports() -> None:
    folder = vars(sys)["_MEIPASS"]
    pack = Pack(f"{folder}/{PACK_NAME}")
    import_from(pack, folder)
    take_patterns_from(pack)
    postpone_imports(folder)
    # Only now, since `postpone_imports` must be the first to import `dataclasses`.
    from build.release.start.methods import take_methods_from

    take_methods_from(pack)


def launch() -> int:
    _shorten_imports()
    # PyInstaller's own hook for these helpers would import multiprocessing on every start.
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    elif sys.argv[-1].startswith(_TRACKER_COMMAND):
        from multiprocessing import resource_tracker

        pipe = int(sys.argv[-1].removeprefix(_TRACKER_COMMAND).rstrip(")"))
        resource_tracker.main(pipe)
    else:
        from game.cli.main import main

        _attach_console()
        return main()
    return 0


if __name__ == "__main__":
    sys.exit(launch())
