"""Finishes the macOS app that PyInstaller has bundled."""

import subprocess
from pathlib import Path

from build.release.licences import write_licences

APP = "Labyrinth Solitaire.app"
IDENTIFIER = "games.labyrinth.Solitaire"


def info_plist(locale: Path) -> dict[str, object]:
    """What PyInstaller does not write itself. The system offers only the languages that an app lists."""
    return {
        "CFBundleLocalizations": ["en", *sorted(path.stem for path in locale.glob("*.mo"))],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "GCSupportsControllerUserInteraction": True,
    }


def finish_app(app: Path) -> None:
    """A file added after signing makes the system call the app damaged, so it is signed again, ad hoc."""
    write_licences(app, app / "Contents" / "Resources")
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", app], check=True)
    subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)
