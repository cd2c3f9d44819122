"""What the executable does before it imports the game. Each case changes its interpreter, so has its own."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pygame
import pytest

from build.release import contents
from build.release.contents import ROOT
from build.release.start.pack import Pack, packed


def run(script, *arguments):
    words = [sys.executable, "-c", dedent(script), *map(str, arguments)]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


@pytest.fixture(scope="module")
def game_pack(tmp_path_factory):
    return contents.pack(tmp_path_factory.mktemp("pack"))[1]


def test_a_pack_gives_back_each_entry_in_any_order(tmp_path):
    path = tmp_path / "pack"
    path.write_bytes(packed({text: compile(text, "", "eval") for text in ("6 * 7", "'é' * 2", "[]")}))
    pack = Pack(str(path))
    assert [eval(pack.code(key)) for key in ("[]", "6 * 7", "'é' * 2", "6 * 7")] == [[], 42, "éé", 42]
    assert "6 * 8" not in pack


def test_the_game_is_imported_from_the_pack_with_no_method_compiled(game_pack, tmp_path):
    script = """
        import sys, pygame
        from build.release.start.methods import take_methods_from
        from build.release.start.modules import import_from
        from build.release.start.pack import Pack
        pack, texts = Pack(sys.argv[1]), []
        import_from(pack, sys.argv[2])
        take_methods_from(pack)
        sys.addaudithook(lambda event, details: event == "compile" and texts.append(str(details[0])))
        from game.engine import labyrinth, moves
        print(moves.__file__, moves.parse_move("t3-t7x2"), labyrinth.LabyrinthRules.__hash__ is None, sep="|")
        print(sum("self" in text or "lambda" in text for text in texts if "import" not in text))
        from dataclasses import make_dataclass
        print(make_dataclass("New", ["never_packed"])(7))
    """
    assert run(script, game_pack, tmp_path)[-3:] == [
        f"{tmp_path / 'game' / 'engine' / 'moves.py'}|t3-t7x2|False",
        "0",
        "New(never_packed=7)",
    ]


def test_a_packed_pattern_matches_without_being_translated_and_a_new_one_is_translated(game_pack):
    script = """
        import re, sys
        from build.release.start.pack import Pack
        from build.release.start.patterns import take_patterns_from
        from game.player.supply.proved import _ENTRY as usual
        translate, translated = re._compiler.compile, []
        re._compiler.compile = lambda text, flags: translated.append(text) or translate(text, flags)
        take_patterns_from(Pack(sys.argv[1]))
        re.purge()
        packed = re.compile(usual.pattern)
        print(packed is not usual, packed == usual, packed.fullmatch("7 hard par=3 d")["par"])
        print(re.findall("(?i)new+", "NEWW"), translated)
    """
    assert run(script, game_pack)[-2:] == ["True True 3", "['NEWW'] ['(?i)new+']"]


def test_postponed_modules_wait_until_they_are_used_and_then_work():
    script = """
        import sys
        from build.release.start.postponed import postpone_imports
        postpone_imports(sys.argv[1])
        import platformdirs, pygame
        from pygame._sdl2 import controller
        from xml.etree import ElementTree
        pygame.display.init(), pygame.Window(), controller.init(), platformdirs.user_data_path("any")
        late = ("difflib", "platform", "tempfile", "xml.etree.ElementPath")
        print([name for name in late if hasattr(sys.modules[name], "__file__")])
        import difflib, inspect, tempfile, urllib.parse
        from tempfile import gettempdir
        print(difflib.get_close_matches("frensh", ["french"]), gettempdir() == tempfile.tempdir)
        print(inspect.signature(lambda card: 0), urllib.parse.unquote("a%20b"))
        print(ElementTree.fromstring("<a><b><c/></b></a>").find("b/c").tag)
    """
    assert run(script, Path(pygame.__file__).parents[1])[-4:] == ["[]", "['french'] True", "(card) a b", "c"]
