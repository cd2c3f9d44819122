# PyInstaller's recipe. Run it through package.py, which adds the licences and makes the archive.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from build.release import contents, icon, macos, project

analysis = Analysis(
    [str(Path(SPECPATH, "release", "launcher.py"))],
    pathex=[str(contents.ROOT)],
    datas=[(str(contents.ROOT / name), f"game/{name}") for name in contents.DATA_FOLDERS]
    + [(str(path), "game/locale") for path in (contents.ROOT / "game" / "locale").glob("*.mo")],
    # For what they import. Their own code goes in the pack.
    hiddenimports=contents.game_modules(),
    excludes=list(contents.UNUSED_MODULES),
    # Loose modules load sooner than compressed ones.
    noarchive=True,
    # Without docstrings, or the asserts that only tell the type checker something.
    optimize=2,
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
)
# The run-time hooks import much at every start, and the launcher does the one job that is needed.
scripts = [script for script in analysis.scripts if not script[0].startswith("pyi_rth_")]
modules = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(modules, scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    icon_file = Path(workpath, "labyrinth.ico")
    icon_file.write_bytes(icon.ico())
    executables = [
        executable("labyrinth", console=False, icon=str(icon_file)),
        executable("console", console=True, icon=str(icon_file)),
    ]
else:
    # On macOS, an app made from a console program can show no window. Its commands print all the same.
    executables = [executable("labyrinth", console=sys.platform != "darwin")]

folder = COLLECT(
    *executables,
    contents.needed(analysis.binaries),
    contents.needed(analysis.datas),
    contents.bytecode(analysis.datas, Path(workpath, "bytecode")),
    [contents.pack(Path(workpath))],
    name="labyrinth",
    upx=False,
)

if sys.platform == "darwin":
    icon_file = Path(workpath, "labyrinth.icns")
    icon_file.write_bytes(icon.icns())
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(icon_file),
        bundle_identifier=macos.IDENTIFIER,
        version=project.VERSION,
        info_plist=macos.info_plist(contents.ROOT / "game" / "locale"),
    )
