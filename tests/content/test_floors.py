"""The Descent's floor maps: the built-in ones, and those that a player draws."""

from itertools import pairwise

import pytest

from game.cli.main import main
from game.content.files.errors import DataError
from game.content.floors.floor_file import load_floor
from game.content.floors.library import floor_maps, own_floor_files
from tests.support.floor_samples import FORK, floor_text


def loaded(tmp_path, text):
    path = tmp_path / "My Crypt.tmx"
    path.write_text(text, "utf-8")
    return load_floor(path)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_built_in_floor_forks_and_has_five_rooms_on_every_way(depth):
    assert len(floor_maps(depth)) >= 3
    for floor in floor_maps(depth):
        ways = [[floor.entrance.id]]
        for _ in range(5):
            ways = [[*way, door] for way in ways for door in floor.rooms[way[-1]].doors]
        assert floor.depth == depth
        assert len(ways) >= 4
        assert {way[-1] for way in ways} == {floor.guardian.id}
        assert {room for way in ways for room in way} == set(floor.rooms)


def test_every_door_has_a_walk_over_open_tiles():
    for floor in (each for depth in (1, 2, 3) for each in floor_maps(depth)):
        for room in floor.rooms.values():
            ways = floor.ways_from(room.id)
            for way in (ways[door] for door in room.doors):
                assert all(map(floor.is_open, way))
                assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(way))


def test_doors_follow_the_corridors_that_are_drawn(tmp_path):
    floor = loaded(tmp_path, floor_text())
    assert (floor.id, floor.name, floor.depth) == ("my-crypt", "Crypt", 2)
    assert {room.id: room.doors for room in floor.rooms.values()} == {1: (2, 3), 2: (4,), 3: (4,), 4: ()}
    assert [room.kind for room in floor.rooms.values()] == [None, "well", "rush", None]


def test_a_map_reads_alike_however_tiled_or_its_author_spells_it(tmp_path):
    text = floor_text().replace('type="room"', 'class=" Room"').replace('"well"', '"Well "')
    text = text.replace(",1,", f",{0x80000001},", 1).replace("\n", "\r\n")
    text = text.replace("</objectgroup>", '<object id="9" x="1" y="1"><point/></object></objectgroup>')
    assert loaded(tmp_path, text).rooms == loaded(tmp_path, floor_text()).rooms


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('name="depth" value="2"', 'name="depth" value="4"', "depth: should be a whole number from 1 to 3"),
        ('name="name"', 'name="nme"', "did you mean 'name'"),
        ('type="guardian"', 'type="guardain"', "object 4, class: unknown value 'guardain'; did you mean"),
        ('type="guardian"', 'type="room"', "needs one rectangle of the class 'guardian', and has 0"),
        ('"well"', '"shrin"', "object 2, kind: unknown value 'shrin'; did you mean 'shrine'"),
        ('id="3"', 'id="2"', "object 2, id: is given twice"),
        ('id="4"', 'id="4" rotation="45"', "must be a rectangle, not rotated"),
        ('id="4"', 'id="4" template="a.tx"', "choose Detach"),
        ('x="130" y="30" width="30"', 'x="130" y="30" width="20"', "object 4: is too small"),
        ('x="130" y="30"', 'x="900" y="30"', "object 4: lies outside the map"),
        ('x="130" y="30"', 'x="130" y="0"', "object 4: needs open floor in its middle, at 14, 1"),
        ('x="130" y="30"', 'x="70" y="10"', "object 4: overlaps object 2"),
        ('encoding="csv"', 'encoding="base64"', "layer 'Ground': is not stored as CSV"),
        ('csv">2,', 'csv">', "should hold 153 tiles, not 152"),
        ('csv">2,', 'csv">77,', "the tile '77' at 0, 0 is not in the tileset"),
        ("<map ", '<map infinite="1" ', "untick Infinite"),
        ('<map width="17"', '<map width="5000"', "from 1 to 96"),
        ('<tileset firstgid="1" source="maze.tsx"/>', "", "must use one tileset"),
        ("<objectgroup", '<objectgroup offsetx="8"', "has an offset"),
        ("</map>", "", "is not valid XML"),
    ],
)
def test_a_broken_map_names_its_fault(tmp_path, old, new, message):
    assert old in floor_text()
    with pytest.raises(DataError, match=message):
        loaded(tmp_path, floor_text().replace(old, new))


@pytest.mark.parametrize(
    ("walled", "message"), [("ab", "object 2: cannot be reached"), ("b", "object 2: leads nowhere")]
)
def test_a_room_must_lie_on_a_way_through(tmp_path, walled, message):
    plan = FORK.translate(dict.fromkeys(map(ord, walled), "#"))
    with pytest.raises(DataError, match=message):
        loaded(tmp_path, floor_text(plan))


def test_own_floors_are_listed_apart_from_the_built_in_ones(home):
    assert own_floor_files(home) == {}
    (folder := home / "levels" / "descent").mkdir(parents=True)
    for name in ("Cloister.TMX", "maze.tsx", ".hidden.tmx"):
        (folder / name).write_text(floor_text())
    assert own_floor_files(home) == {"cloister": folder / "Cloister.TMX"}
    assert floor_maps(1)[1].name == "The Cloister"


def test_check_tells_a_floor_from_a_level(tmp_path, capsys):
    path = tmp_path / "crypt.tmx"
    path.write_text(floor_text())
    assert main(["check", str(path)]) == 0
    assert "the Descent floor Crypt (crypt): depth 2, 4 rooms" in capsys.readouterr().out
    path.write_text(floor_text().replace("depth", "dept"))
    assert main(["check", str(path)]) == 2
    assert "did you mean 'depth'" in capsys.readouterr().err


def test_check_tries_a_themes_maze(tmp_path, capsys):
    (folder := tmp_path / "moss" / "maze").mkdir(parents=True)
    (folder / "colours.toml").write_text('[all]\ncloak = "#0a0"')
    assert main(["check", str(folder.parent)]) == 0
    (folder / "colours.toml").write_text('[all]\ncloak = "green"')
    assert main(["check", str(folder.parent)]) == 2
    assert "all, cloak: should be a colour" in capsys.readouterr().err
