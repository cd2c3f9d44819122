import doctest
import re
import subprocess
import sys
from pathlib import Path

from game import library

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "library.md"


def test_the_pages_examples_print_what_it_shows(home):
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed and not home.exists()


def test_every_name_is_declared_and_on_the_page():
    assert sorted(library.__all__) == [name for name in dir(library) if name[0] != "_"]
    assert set(library.__all__) <= set(re.findall(r"\w+", PAGE.read_text("utf-8")))


def test_the_package_imports_nothing_and_the_library_no_window():
    script = (
        "import sys, game; print([name for name in sys.modules if name.startswith('game.')]);"
        "import game.library; print({'game.ui', 'pygame'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["[]", "set()"]
