"""What Tiled can save that is no level, or no part of one."""

import pytest

from game.content.catalog import Catalog
from game.content.files.errors import DataError
from tests.content.samples import MAP, edited, write

BUILDING = '<property name="building" value="after-talon"/>'
INDEX = '<property name="index" type="int" value="3"/>'
COMPOUNDS = [
    'type="list"><item type="string" value="never"/></property>',
    'type="list"/>',
    'type="class" propertytype="Rule"><properties><property name="a" value="1"/></properties></property>',
    'type="class" propertytype="Rule"/>',
]


@pytest.fixture
def load(tmp_path):
    return lambda content: Catalog().level(write(tmp_path / "map.tmx", content))


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric"])
@pytest.mark.parametrize(
    "inside",
    [
        "",
        '<layer id="1"><data encoding="csv">0</data></layer>',
        '<properties><property name="music" value="cave.ogg"/></properties>',
        '<objectgroup><object id="1" type="door"/><object id="2" type="column"/></objectgroup>',
    ],
)
def test_another_games_map_is_called_that(load, orientation, inside):
    sizes = 'width="9" height="9" tilewidth="8" tileheight="8"'
    with pytest.raises(DataError, match="is a Tiled map, but not a solitaire level"):
        load(f'<map orientation="{orientation}" {sizes}>{inside}</map>')


def test_a_level_that_only_lacks_its_family_is_told_so(load):
    with pytest.raises(DataError, match="family: is missing"):
        load(edited(MAP, '<property name="family" value="labyrinth"/>', ""))


@pytest.mark.parametrize("compound", COMPOUNDS)
@pytest.mark.parametrize(("old", "name"), [(BUILDING, "building"), (INDEX, "index")])
def test_a_list_or_class_is_refused_where_a_value_is_read(load, old, name, compound):
    with pytest.raises(DataError, match=f"{name}: is a list or a class"):
        load(edited(MAP, old, f'<property name="{name}" {compound}'))


def test_a_decoration_may_be_any_shape_with_any_property(load):
    note = f'<object id="9"><capsule/><properties><property name="tags" {COMPOUNDS[0]}</properties></object>'
    assert load(edited(MAP, "</objectgroup>", f"{note}</objectgroup>")) == load(MAP)


@pytest.mark.parametrize("shape", ["capsule", "ellipse", "point", "polygon", "a-later-shape"])
def test_a_pile_is_a_rectangle(load, shape):
    with pytest.raises(DataError, match="must be a rectangle"):
        load(edited(MAP, f"{INDEX}</properties>", f"{INDEX}</properties><{shape}/>"))


def test_a_map_in_latin_1(load):
    text = edited(edited(MAP, "UTF-8", "ISO-8859-1"), " 迷路", "")
    assert load(text.encode("latin-1")).name == "Château"
