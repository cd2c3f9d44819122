import re
from dataclasses import replace
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.files import limits
from game.content.files.box import Box
from game.content.files.errors import DataError
from game.content.level_file import load_level
from tests.content.samples import AWKWARD_TEXT, MAP, SAVED_AS, damaged, edited, pile, write
from tests.support.sample_games import BUILT_IN

END = "</objectgroup>"
ROWS = '<property name="rows" type="int" value="6"/>'
STOCK = pile("stock", 1, 0, 0)
TWO_PACKS = BUILT_IN.level("quadrangle").path.read_text("utf-8")


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("maps") / "Château.tmx"
    return lambda content: load_level(write(path, content), BUILT_IN.deck)


def test_the_map_is_the_source_of_rules_and_layout(load):
    level = load(MAP)
    assert (level.id, level.name, level.deck.id) == ("chateau", "Château 迷路", "generals")
    assert (level.rules.columns, level.rules.rows, level.rules.empty_rank) == (3, 6, None)
    assert (level.layout.width, level.layout.columns[1]) == (320, Box(50, 70, 40, 60))
    wider = load(edited(MAP, END, pile("column", 7, 150, 70, 4) + END))
    assert len(wider.rules.start(1).columns) == 4


@pytest.mark.parametrize("way", SAVED_AS)
def test_every_encoding_loads_the_same(load, way):
    assert load(SAVED_AS[way](MAP)) == load(MAP)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('type="column"', 'class="column"'),
        ('type="column"', 'type="" class=" Column "'),
        ("after-talon", " After Talon "),
        ("after-talon", "AFTER_TALON"),
        ('value="generals"', 'value="Generals "'),
        (ROWS, '<property name="Rows " value=" 6 "/>'),
        (ROWS, '<property name="rows" type="float" value="6.0"/>'),
        (ROWS, '<property name="rows">6\n</property>'),
        (ROWS, ROWS + '<property name="empty_rank" type="int" value="0"/><property name="refill" value=""/>'),
        (ROWS, ROWS + '<property name="Empty rank" value="any"/>'),
        ('value="labyrinth"', 'type="string" propertytype="Family" value="labyrinth"'),
        ('type="int" value="3"', 'value="9"'),
        ("Château", "Cha\u0302teau"),
        ("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map class="Table" '),
        (END, '<object id="9" name="A note" x="1" y="1"><text>Hello</text></object>' + END),
        (END, END + '<tileset firstgid="1" source="../../missing.tsx"/><layer><data encoding="?"/></layer>'),
        (END, END + '<imagelayer><image source="/missing.png"/></imagelayer>'),
    ],
)
def test_other_spellings_and_decorations_load_the_same(load, old, new):
    assert load(edited(MAP, old, new)) == load(MAP)


def test_offsets_of_layers_and_groups_add_up(load):
    text = edited(
        MAP, '<objectgroup id="1"', '<group offsetx="10.5"><group offsety="3"><objectgroup offsetx="2"'
    )
    layout = load(edited(text, END, END + "</group></group>")).layout
    assert layout.columns == tuple(box._replace(x=box.x + 12.5, y=73) for box in load(MAP).layout.columns)


def test_a_pile_past_the_edge_makes_the_table_larger(load):
    layout = load(edited(MAP, STOCK, pile("stock", 1, -30, 400))).layout
    assert (layout.width, layout.height, layout.stock.x, layout.columns[0].x) == (350, 460, 0, 30)


def test_columns_are_ordered_by_index_not_by_place(load):
    text = edited(MAP, pile("column", 4, 0, 70, 1), pile("column", 4, 0, 70, 7))
    assert [box.x for box in load(text).layout.columns] == [50, 100, 0]


def test_a_template_beside_the_map_is_used(load):
    clean = load(MAP)
    write(
        clean.path.with_name("stock.tx"),
        '<template><object class="stock" width="40" height="60"/></template>',
    )
    assert load(edited(MAP, STOCK, '<object id="1" template="stock.tx" x="0" y="0"/>')) == clean


def test_a_map_without_a_title_takes_its_file_name(load):
    assert load(edited(MAP, "Château 迷路", "")) == replace(load(MAP), name="Château")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"building"', '"biulding"', "unknown property 'biulding'; did you mean 'building'?"),
        ('"title"', '"name"', "unknown property 'name'"),
        ("after-talon", "alwys", "building: unknown value 'alwys'; did you mean 'always'?"),
        ("generals", "genrals", "deck: unknown deck 'genrals'; did you mean 'generals'?"),
        ("generals", "../decks/uta.toml", "deck: unknown deck"),
        ("generals", "french", "foundation objects: the map has 2, and 4 are needed"),
        (ROWS, "", "rows: is missing"),
        (ROWS, ROWS * 2, "'rows': is given twice"),
        ('value="6"', 'value="six"', "rows: should be a whole number from 1 to 99, not 'six'"),
        (
            ROWS,
            ROWS + '<property name="empty_rank" value="17"/>',
            "empty_rank: should be a whole number from 0 to 16",
        ),
        (ROWS, ROWS + '<property name="packs" value="2"/>', "packs: belongs to the forty-thieves family"),
        (STOCK, "", "stock objects: the map has 0"),
        (STOCK, STOCK + pile("waste", 9, 200, 0), "waste objects: the map has 1, and this family needs 0"),
        ('type="stock"', 'type="stok"', "object 1, type: unknown value 'stok'; did you mean 'stock'?"),
        ('id="4" type="column"', 'id="4"', "object 4, type: is missing"),
        ('x="100"', 'x="nan"', "object 3, x: should be a number"),
        ('x="100"', 'x="100" rotation="45"', "object 3: a foundation must be a rectangle"),
        (END, pile("column", 7, 150, 70) + END, "object 7, index: is missing"),
        (END, pile("column", 7, 150, 70, 3) + END, "already column 3; if this is a copy, set its index to 4"),
        (END, pile("column", 7, 100, 70, 4) + END, "object 7: lies exactly on object 6"),
        (
            STOCK,
            '<object id="1" template="gone.tx"/>',
            "object 1, template: 'gone.tx': there is no such file",
        ),
        (STOCK, '<object id="1" template="../stock.tx"/>', "'../stock.tx' is outside the folder"),
        ('"orthogonal"', '"isometric"', "map, orientation: unknown value"),
        ("</map>", "", "is not valid XML"),
        (MAP, "<html/>", "is not a Tiled map"),
        ('width="20"', 'width="99999"', "larger than the limit"),
        (END, "<object/>" * limits.MAX_OBJECTS + END, "more than the limit of 1,000 objects"),
        (
            END,
            "".join(pile("column", n, n, 9, n) for n in range(9, 71)) + END,
            "the map has 65, and from 1 to 64",
        ),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named_with_its_file_and_field(load, old, new, message):
    with pytest.raises(DataError, match=f"Château.tmx: .*{re.escape(message)}"):
        load(edited(MAP, old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"depth" type="int" value="3"',
            '"depth" value="9"',
            "depth: 12 columns of 9 need more than the 103 cards",
        ),
        ('"french"', '"five-trumps"', "deck: this family needs suits of one length"),
        ('type="waste"', 'type=""', "waste objects: the map has 0"),
    ],
)
def test_mistakes_in_the_two_pack_family(load, old, new, message):
    with pytest.raises(DataError, match=message):
        load(edited(TWO_PACKS, old, new))


def test_too_many_cards_are_refused(load):
    text = edited(TWO_PACKS, '"packs" type="int" value="2"', '"packs" value="8"')
    with pytest.raises(DataError, match="makes 1,152 cards; the limit is 1,000"):
        load(edited(text, '"french"', '"dashavatara-12"'))


@st.composite
def with_an_awkward_value(draw, text):
    spot = draw(st.sampled_from(list(re.finditer('="([^"]*)"', text))))
    value = escape(draw(AWKWARD_TEXT), {'"': "&quot;"})
    return text[: spot.start(1)] + value + text[spot.end(1) :]


@settings(max_examples=400)
@given(content=damaged(MAP.encode()) | with_an_awkward_value(MAP) | with_an_awkward_value(TWO_PACKS))
def test_a_damaged_map_gives_a_playable_level_or_a_clear_error(load, content):
    try:
        rules = load(content).rules
    except DataError as error:
        assert "Château.tmx: " in str(error) and str(error).isprintable() and len(error.cause) < 500
    else:
        state = rules.start(1)
        for move in rules.legal_moves(state):
            rules.apply(state, move)
        assert state.home + len(state.stock) + sum(map(len, state.columns)) == rules.card_count
