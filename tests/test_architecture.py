import ast
import re
import sys
from collections import defaultdict
from graphlib import TopologicalSorter
from itertools import takewhile
from operator import eq
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
ALLOWED = {
    "engine": set(),
    "solver": {"engine"},
    "content": {"engine", "pytmx", "platformdirs"},
    "composer": {"engine", "solver", "content"},
    "player": {"engine", "solver", "content", "composer"},
    "sprint": {"engine", "solver", "content", "composer", "player"},
    "descent": {"engine", "solver", "content", "composer", "player"},
    "daily": {"engine", "solver", "content", "composer", "player", "sprint", "descent"},
    "achievements": {"engine", "content", "composer", "player", "sprint", "descent", "daily"},
    "cardsets": {"engine", "content", "pygame", "resvg_py"},
}
ALLOWED["ui"] = {*ALLOWED, "pygame", "accesskit"}
ALLOWED["cli"] = set(ALLOWED)
PURE = ("spots", "choices", "geometry", "hand", "mouse", "cursor", "motion", "reflow", "coming", "marks")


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


MODULES = {
    ".".join(path.relative_to(GAME.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in GAME.rglob("*.py")
}


def test_the_parts_of_every_folder_import_one_way():
    """A part is a file or a folder. Imports inside functions, and those for type checking only, count too."""
    graph = defaultdict(set)
    for name, path in MODULES.items():
        for used in {each if each in MODULES else each.rpartition(".")[0] for each in imports(path)}:
            ours, theirs = name.split("."), used.split(".")
            shared = len(list(takewhile(bool, map(eq, ours, theirs))))
            if used in MODULES and ours != theirs:
                graph[".".join(ours[: shared + 1])].add(".".join(theirs[: shared + 1]))
    assert "game.ui.kit" in graph["game.ui.screens"]
    TopologicalSorter(graph).prepare()


def test_a_feature_imports_no_other_features_screens():
    for folder in (GAME / "ui" / "screens").glob("[a-z]*/"):
        used = {name for path in folder.rglob("*.py") for name in imports(path)}
        features = {name.split(".")[3] for name in used if name.startswith("game.ui.screens.")}
        assert features <= {folder.name, "common", "play"}, folder.name


def lines_matching(pattern, folder, but=()):
    return [
        f"{path.relative_to(GAME)}: {line.strip()}"
        for path in (GAME / folder).rglob("*.py")
        if not any(path.is_relative_to(GAME / each) for each in but)
        for line in path.read_text("utf-8").splitlines()
        if re.search(pattern, line)
    ]


def test_only_the_modes_ask_which_mode_is_played():
    asking = r"isinstance\([\w.]*mode\b|\bmode\.kind\b"
    assert lines_matching(asking, "", but=["player/modes"]) == []


def test_only_the_families_ask_which_family_is_played():
    asking = r"isinstance\(.*(Labyrinth|FortyThieves)Rules|\.family [!=]="
    assert lines_matching(asking, "", but=["content/families"]) == []


def test_scenes_are_not_given_the_whole_app():
    assert lines_matching(r"game\.ui\.(app|services)\b", "ui/screens") == []
    assert lines_matching(r"game\.ui\.(app|services)\b", "ui/table") == []
