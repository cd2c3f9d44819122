"""What release 1.0 offered keeps working, and what it stored opens whole.

Release 1.0 itself made the data that these tests read, so that data is never made again.
"""

import ast
import json
import re
import shutil
from dataclasses import asdict
from datetime import date
from pathlib import Path

import griffe
import pytest

from game.cli.main import main
from game.content.catalog import Catalog
from game.content.fingerprint import fingerprint
from game.engine.position import describe
from game.player.dealer import Dealer
from game.player.profile import Profile
from tests.conformance import DATA
from tests.content.samples import edited, write

ROOT = Path(__file__).parent.parent
INTERFACE = (DATA / "interface-1.0.txt").read_text("utf-8")
FOLDER = DATA / "folder-1.0" / "home"
AS_READ = json.loads((DATA / "folder-1.0" / "as-read-by-1.0.json").read_bytes())


# The stubs have no imports, by which griffe would tell one base class from another.
COMPARED_HERE = (griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE, griffe.BreakageKind.CLASS_REMOVED_BASE)


class TupleAssignments(griffe.Extension):
    """Griffe alone misses the names in `self.a, self.b = a, b`."""

    def on_attribute_node(self, *, node, agent, **_):
        targets = [each for target in getattr(node, "targets", ()) for each in getattr(target, "elts", ())]
        in_init = agent.current.is_function and agent.current.name == "__init__"
        owner = agent.current.parent if in_init else agent.current
        for target in targets:
            if isinstance(target, ast.Attribute if in_init else ast.Name):
                name = target.attr if in_init else target.id
                owner.set_member(name, griffe.Attribute(name))


def load(root):
    extensions = griffe.load_extensions(TupleAssignments)
    return griffe.load(
        "game", search_paths=[root], extensions=extensions, try_relative_path=False, allow_inspection=False
    )


def from_stubs(text, root):
    _, *parts = re.split(r"^## (.+)\n", text, flags=re.MULTILINE)
    for name, source in zip(parts[::2], parts[1::2], strict=True):
        write(root / name, source)
    for folder in root.glob("game/**"):
        (folder / "__init__.py").touch()
    return load(root)


def fields(named_tuple):
    return [
        each for each in named_tuple.attributes.values() if each.annotation and "property" not in each.labels
    ]


def breakages(old, new):
    found = [
        f"{each.obj.path}: {each.kind.value}"
        for each in griffe.find_breaking_changes(old, new)
        if each.kind not in COMPARED_HERE
    ]
    return found + list(changed_data(old, new))


def changed_data(old, new):
    """The value of a constant, the names of a class's bases, and the order of a named tuple's fields."""
    if old.is_attribute and new.is_attribute and old.value is not None and str(old.value) != str(new.value):
        yield f"{old.path}: Value was changed"
    if old.is_class and not set(map(str, old.bases)) <= set(map(str, new.bases)):
        yield f"{old.path}: Base class was removed"
    if old.is_class and "NamedTuple" in map(str, old.bases):
        names, now = [each.name for each in fields(old)], fields(new)
        kept, added = now[: len(names)], now[len(names) :]
        if [each.name for each in kept] != names or any(each.value is None for each in added):
            yield f"{old.path}: Fields were changed"
    for name, member in old.members.items():
        if not member.is_alias and name[0] != "_" and name in new.members:
            yield from changed_data(member, new[name])


def test_every_public_name_and_argument_is_kept(tmp_path):
    assert breakages(from_stubs(INTERFACE, tmp_path), load(ROOT)) == []


def test_the_comparison_notices_each_kind_of_change(tmp_path):
    changed = INTERFACE
    for old, new in [
        ("def parse_deal(text)", "def read_deal(text)"),
        ("def parse_move(text)", "def parse_move(notation)"),
        ("class Page(Menu):", "class Page:"),
        ("MAX_RANKS = 99", "MAX_RANKS = 98"),
        ("class Card(NamedTuple):\n", "class Card(NamedTuple):\n    deck: ...\n"),
    ]:
        changed = edited(changed, old, new)
    found = breakages(from_stubs(INTERFACE, tmp_path / "old"), from_stubs(changed, tmp_path / "new"))
    assert {each.split(":")[0].split(".")[-1] for each in found} == {
        "parse_deal",
        "parse_move",
        "Page",
        "MAX_RANKS",
        "Card",
    }


@pytest.fixture
def profile(home):
    shutil.copytree(FOLDER, home)
    profile = Profile()
    yield profile
    profile.close()
    assert profile.take_notices() == [] and not (home / "set-aside").exists()


@pytest.fixture
def dealer(profile):
    dealer = Dealer(profile)
    yield dealer
    dealer.close()


@pytest.mark.parametrize("expected", AS_READ["saves"], ids=lambda save: save["game"])
def test_every_save_resumes_where_it_was(profile, expected):
    saved = profile.saves.load(Catalog().level(expected["game"]), arcade=bool(expected["arcade"]))
    game, run = saved.game, saved.arcade
    assert expected == {
        "game": game.level.id,
        "deal": game.deal,
        "played": game.played,
        "steps": len(game.steps),
        "seconds": game.seconds,
        "helped": game.helped,
        "daily": saved.daily and str(saved.daily),
        "arcade": run and [run.board, run.banked, run.elapsed],
        "position": describe(game.rules, game.state),
    }


def test_the_commands_find_every_save_and_no_fault(profile, home, capsys):
    assert main(["saves", "--json"]) == 0
    listed = [
        (each["game"], each["deal"], len(each["moves"])) for each in json.loads(capsys.readouterr().out)
    ]
    assert sorted(listed) == sorted((each["game"], each["deal"], each["played"]) for each in AS_READ["saves"])
    for pattern in ("settings.json", "saves/*.json", "levels/*", "decks/*"):
        assert {main(["check", str(path)]) for path in home.glob(pattern)} == {0}
    assert capsys.readouterr().err == ""


def test_every_setting_is_kept(profile):
    assert json.loads(json.dumps(asdict(profile.settings))).items() >= AS_READ["settings"].items()


def test_every_result_is_kept(profile):
    record = profile.statistics
    for game_id, figures in AS_READ["summaries"].items():
        assert {name: getattr(record.summary(game_id), name) for name in figures} == figures
    assert [[run.score, run.board] for run in record.high_scores("festivities")] == AS_READ["high_scores"]
    assert record.daily_won(date(2026, 12, 24)) and not record.daily_won(date(2026, 12, 25))


def test_the_players_own_game_keeps_its_deck_and_the_deals_found_for_it(dealer):
    catalog = Catalog()
    level = catalog.level("Walled Garden")
    assert (level.id, level.deck.name, catalog.problems) == ("my-garden", "Garden", [])
    stored = json.loads((FOLDER / "deals" / f"{fingerprint(level.rules)}.json").read_bytes())
    found = {int(deal): grade for deal, grade, *_ in map(str.split, stored["found"])}
    assert found and {deal: dealer.book.lookup(level, deal).difficulty for deal in found} == found
    assert dealer.book.offer(level).deal in found.keys() - stored["offered"]
