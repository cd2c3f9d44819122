"""The manual's examples, followed to the letter."""

import json
import re
from dataclasses import fields
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.cli.main import main
from game.content.catalog import Catalog
from game.content.level_file import PROPERTIES
from game.engine.moves import parse_move
from game.engine.position import describe
from game.player.play.game import Game
from game.player.settings import Settings
from tests.content.samples import edited, write
from tests.support.conformance import DATA
from tests.support.sample_games import BUILT_IN, traces

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "making-your-own.md").read_text("utf-8")
GAME = "aisleriot-labyrinth"


@pytest.fixture
def own_map(home, monkeypatch):
    """The player's folder after the page's steps, made the current one."""
    root = ElementTree.parse(BUILT_IN.level("labyrinth").path).getroot()
    properties = root.find("properties")
    for name, value in re.findall(r"\| `(\w+)` \| `(.+)` \|", PAGE):
        for old in properties.findall(f"property[@name='{name}']"):
            properties.remove(old)
        ElementTree.SubElement(properties, "property", name=name, value=value)
    write(home / "decks" / "garden.toml", re.search(r"```toml\n(.*?)```", PAGE, re.S)[1])
    monkeypatch.chdir(home)
    return write(home / "levels" / f"{GAME}.tmx", ElementTree.tostring(root))


def test_the_commands_print_what_the_page_shows(own_map, capsys):
    examples = re.findall(r"\$ labyrinth (.+)\n *(.+\n)", PAGE)
    assert len(examples) == 2
    for command, output in examples:
        assert main(command.split()) == 0
        assert capsys.readouterr().out.replace("\\", "/") == output


def test_the_example_plays_as_the_reference_traces_do(own_map):
    cases = [trace for trace in traces() if trace["changed"] == {"refill": "opening"}]
    assert cases
    for trace in cases:
        game = Game(Catalog().level("AisleRiot's Labyrinth"), trace["deal"])
        for move in trace["moves"].split():
            game.play(parse_move(move))
        assert describe(game.rules, game.state).items() >= trace["end"].items()


def test_the_solver_wins_the_example_with_the_pages_deck(own_map, capsys):
    write(own_map, edited(own_map.read_text("utf-8"), '"french"', '"garden"'))
    assert main(["solve", GAME, "1-40", "--json"]) == 0
    verdicts = map(json.loads, capsys.readouterr().out.splitlines())
    found = next(each for each in verdicts if each["verdict"] == "winnable")
    assert main(["replay", GAME, str(found["deal"]), *found["moves"], "--json"]) == 0
    end = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (end["status"], end["home"]) == ("won", 40)


def test_the_mistake_shown_is_the_message_given(own_map):
    write(own_map, edited(own_map.read_text("utf-8"), '"refill"', '"refil"'))
    (problem,) = Catalog().problems
    assert problem.endswith(re.search(r"```text\n(.*)", PAGE)[1])


def test_every_property_setting_and_key_of_a_save_is_documented():
    page = "".join((DOCS / name).read_text("utf-8") for name in ("formats.md", "saves.md"))
    save = json.loads((DATA / "format-1" / "saves" / "five-trumps-i.arcade.json").read_bytes())
    names = [*PROPERTIES, *(each.name for each in fields(Settings)), *save, *save["arcade"]]
    assert [name for name in names if f"`{name}`" not in page] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_reaches_every_page():
    readme, reached = DOCS.parent / "README.md", set()
    for page in (readme, *DOCS.glob("*.md")):
        for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.is_file() and (not anchor or anchor in anchors(target)), (page.name, name, anchor)
            reached |= {target} if page == readme else set()
    assert reached >= set(DOCS.glob("*.md"))
