"""A small map and deck for tests to spoil, and the ways in which people save text."""

import codecs

from hypothesis import strategies as st

DECK = """\
name = "Jardín"
shape = "round"
show_numbers = false
suits = ["Rosés (rose)", { name = "月", ranks = ["1-3", "Full (F)"], card_name = "{suit} {rank}" }]
ranks = ["Seed (S)", "2-4", "Bloom"]
history = '''Two
lines.'''
"""


def pile(role, number, x, y, index=None):
    inner = f'<properties><property name="index" type="int" value="{index}"/></properties>' if index else ""
    return f'<object id="{number}" type="{role}" x="{x}" y="{y}" width="40" height="60">{inner}</object>\n'


MAP = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
<properties>
<property name="title" value="Château 迷路"/>
<property name="family" value="labyrinth"/>
<property name="deck" value="generals"/>
<property name="rows" type="int" value="6"/>
<property name="building" value="after-talon"/>
</properties>
<objectgroup id="1" name="Piles">
{pile("stock", 1, 0, 0)}{pile("foundation", 2, 50, 0, 1)}{pile("foundation", 3, 100, 0, 2)}\
{pile("column", 4, 0, 70, 1)}{pile("column", 5, 50, 70, 2)}{pile("column", 6, 100, 70, 3)}\
</objectgroup>
</map>
"""

SAVED_AS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32-le": lambda text: codecs.BOM_UTF32_LE + text.encode("utf-32-le"),
    "utf-32-be": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


@st.composite
def damaged(draw, data):
    """The bytes with up to three pieces cut out, repeated or replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        end = draw(st.sampled_from([start, start + 1, start + 12, len(data)]))
        data = data[:start] + draw(st.binary(max_size=4) | st.just(data[start:end] * 2)) + data[end:]
    return data


AWKWARD_TEXT = st.text(max_size=6) | st.sampled_from(
    [
        "",
        " ",
        "0",
        "-1",
        "1",
        "2",
        "2.5",
        "nan",
        "inf",
        "1e999",
        "9" * 5000,
        "²",
        "../x",
        "()",
        "{x}",
        "1-999",
        "waste",
    ]
)
AWKWARD_VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats() | AWKWARD_TEXT | st.just(10**400),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "ranks", "board", "id", "x"]), inner, max_size=3)
    ),
    max_leaves=5,
)
