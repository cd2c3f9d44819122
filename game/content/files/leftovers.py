"""Files that are named after the process that made them, so that those of a killed one can be told."""

import os
import re
import sys
import threading
from contextlib import suppress
from pathlib import Path

IMPORTING = ".importing-"
"""Begins the name of an import's scratch folder."""
_SYNCHRONIZE, _WAIT_TIMEOUT = 0x100000, 0x102


def left_behind(folder: Path, prefix: str) -> list[Path]:
    """Those whose name is the prefix and then anything but the id of a process that is running."""
    try:
        paths = [path for path in folder.iterdir() if path.name.startswith(prefix)]
    except OSError:
        return []
    owners = (re.match(r"[0-9]{1,9}(?![^-])", path.name.removeprefix(prefix)) for path in paths)
    return [
        path for path, owner in zip(paths, owners, strict=True) if not (owner and _is_running(int(owner[0])))
    ]


def sweep_imports(home: Path) -> None:
    """Starts to remove the folders of imports that were killed. The program does not end until it has."""

    def remove(folders: list[Path]) -> None:
        import shutil

        for folder in folders:
            shutil.rmtree(folder, ignore_errors=True)

    if abandoned := left_behind(home, IMPORTING):
        threading.Thread(target=remove, args=(abandoned,), name="import-sweeper", daemon=False).start()


def _is_running(process: int) -> bool:
    if sys.platform == "win32":
        # There, signal 0 is Ctrl+C.
        import _winapi

        with suppress(OSError):
            handle = _winapi.OpenProcess(_SYNCHRONIZE, False, process)
            try:
                return _winapi.WaitForSingleObject(handle, 0) == _WAIT_TIMEOUT
            finally:
                _winapi.CloseHandle(handle)
    else:
        with suppress(OSError):
            os.kill(process, 0)
            return True
    return False
