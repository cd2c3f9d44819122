"""Which C library a Linux build needs, going by the symbol versions that its programs ask for."""

import re
import subprocess
from pathlib import Path

_ELF = b"\x7fELF"


def needed_glibc(build: Path) -> str:
    files = (path for path in build.rglob("*") if path.is_file() and not path.is_symlink())
    programs = [path for path in files if _is_program(path)]
    headers = subprocess.run(["objdump", "-p", *programs], capture_output=True, text=True, check=True).stdout
    versions: list[str] = re.findall(r"\bGLIBC_([0-9.]+)", headers)
    return max(versions, key=as_numbers)


def as_numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _is_program(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_ELF)) == _ELF
