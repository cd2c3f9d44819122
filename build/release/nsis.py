"""Makes the Windows installer of a Windows build. NSIS runs on Linux too."""

import subprocess
import tempfile
from pathlib import Path, PureWindowsPath

from build.release import icon
from build.release.archive import unpacked_size
from build.release.project import NAME
from build.release.tools import require

SCRIPT = Path(__file__).parent / "windows" / "installer.nsi"


def write_installer(build: Path, version: str) -> Path:
    require("makensis")
    installer = build.with_name(f"{NAME}-{version}-windows-x86_64-setup.exe")
    with tempfile.TemporaryDirectory() as scratch:
        icon_file, removals_file = Path(scratch, "labyrinth.ico"), Path(scratch, "removals.nsh")
        icon_file.write_bytes(icon.ico())
        removals_file.write_text("\n".join(removals(build)), encoding="utf-8-sig")
        # Each path is given whole, since NSIS splits one only at its own system's separator.
        values = {
            "VERSION": version,
            "BUILD": build / "*",
            "KILOBYTES": unpacked_size(build) // 1024,
            "ICON": icon_file,
            "REMOVALS": removals_file,
            "OUTPUT": installer,
        }
        definitions = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run(["makensis", "-V2", "-WX", *definitions, SCRIPT], check=True)
    return installer


def removals(build: Path) -> list[str]:
    """The uninstaller's commands, each folder after its contents. `RMDir` leaves one that is not empty."""
    commands = []
    for path in sorted(build.rglob("*"), reverse=True):
        place = str(PureWindowsPath(path.relative_to(build))).replace("$", "$$")
        commands.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{place}"')
    return commands
