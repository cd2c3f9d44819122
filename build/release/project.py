"""What the project says of itself."""

import runpy
import tomllib

from build.release.contents import ROOT

NAME = "labyrinth-solitaire"
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]


def requirements() -> list[str]:
    """The packages that a Python needs in order to run `package.py`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pyinstaller = next(each for each in project["optional-dependencies"]["dev"] if "pyinstaller" in each)
    return [*project["dependencies"], pyinstaller]
