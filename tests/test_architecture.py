import ast
import sys
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
ALLOWED = {
    "engine": set(),
    "solver": {"engine"},
    "content": {"engine", "pytmx", "platformdirs"},
    "player": {"engine", "solver", "content"},
    "ui": {"engine", "solver", "content", "player", "pygame"},
    "cli": {"engine", "solver", "content", "player", "ui"},
}
PURE = ("spots", "choices", "geometry", "hand", "mouse", "cursor", "motion")


def imports(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    members = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return plain | {f"{node.module}.{alias.name}" for node in members for alias in node.names}


def packages_used(paths):
    names = {name.removeprefix("game.").partition(".")[0] for path in paths for name in imports(path)}
    return names - {"__version__"}


@pytest.mark.parametrize("package", ALLOWED)
def test_imports_run_one_way(package):
    used = packages_used((GAME / package).rglob("*.py"))
    assert used - sys.stdlib_module_names <= ALLOWED[package] | {package}


def test_the_engine_has_no_files_clock_or_chance():
    used = packages_used((GAME / "engine").glob("*.py"))
    assert not used & {"os", "io", "pathlib", "time", "datetime", "random", "sys"}


def test_the_tables_controller_is_free_of_pygame():
    assert "pygame" not in packages_used(GAME / "ui" / "table" / f"{name}.py" for name in PURE)
