"""The executable's entry point: the game, or one of the helper processes that it starts."""

import sys
from types import ModuleType

_TRACKER_COMMAND = "from multiprocessing.resource_tracker import main;main("
_PARENT_PROCESS = -1


def _attach_console() -> None:
    """Windows gives a windowed program no streams, even when a console started it."""
    if sys.platform == "win32" and len(sys.argv) > 1 and not (sys.stdout and sys.stderr):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
            console = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: SIM115, PTH123
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def _find_pygames_files_directly() -> None:
    """pygame's own finder imports the modules for zip, lzma and temporary files, only to open its icon."""
    finder = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
    folder = vars(sys)["_MEIPASS"]
    vars(finder)["getResource"] = lambda name: open(f"{folder}/pygame/{name}", "rb")  # noqa: SIM115, PTH123


def launch() -> int:
    _find_pygames_files_directly()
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
