"""Writes game/locale/labyrinth.pot, the template from which a translation starts.

Run `python -m build.text.extract_text` after changing any text that a player reads.
"""

import io
import os
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog as Messages
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from game.content.catalog import Catalog
from game.content.decks.deck import Deck, with_article
from game.content.files.reading import TOO_DEEP
from game.content.floors.library import BUILT_IN, floor_maps
from game.content.grammar import NO_RULES
from game.content.language import GRAMMAR
from game.content.languages import OWN_NAME
from game.content.levels.level import Level
from game.content.themes.library import Themes
from game.engine.flaws import Flaw
from game.engine.refusals import Reason

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "game" / "locale" / "labyrinth.pot"

# Babel's own header holds the date, which would change the file at every run.
_HEADER = r"""# Labyrinth Solitaire. Written by build/text/extract_text.py: do not edit.
msgid ""
msgstr ""
"Project-Id-Version: labyrinth-solitaire\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""
_NO_HOME = Path(os.devnull)
"""Keeps the player's own levels, decks and themes out."""
_OWN_SENSE = {
    "five-trumps": ("Earth", "an Earth"),
    "unsun": ("Sun", "a Sun", "Dragon", "a Dragon"),
    "uta": ("{suit} {rank}",),
}
"""A deck's words that another deck uses for something else, and that so need an entry of their own."""


def gather() -> Messages:
    messages = Messages()
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        _add_source(messages, path)
    messages.add("English", context=OWN_NAME, locations=[("game/content/languages.py", 0)])
    messages.add(NO_RULES, context=GRAMMAR, locations=[("game/content/grammar.py", 0)])
    catalog = Catalog(_NO_HOME)
    for text, where, note in _data(catalog):
        if text:
            messages.add(text, locations=[(where, 0)], auto_comments=[note])
    for deck in catalog.decks():
        for text, note in _deck_text(deck):
            context = deck.context if text in _OWN_SENSE.get(deck.id, ()) else None
            if text:
                where = f"decks/{deck.id}.toml"
                messages.add(text, locations=[(where, 0)], auto_comments=[note], context=context)
    return messages


def template(messages: Messages) -> str:
    body = io.BytesIO()
    write_po(body, messages, width=110, omit_header=True, include_lineno=False, sort_output=True)
    return _HEADER + body.getvalue().decode().rstrip() + "\n"


def _add_source(messages: Messages, path: Path) -> None:
    where = path.relative_to(ROOT).as_posix()
    found = extract_from_file(
        "python", path, {"tr": None, "msg": None, "tr_count": (1, 2), "tr_in": ((1, "c"), 2)}
    )
    for _, text, _, context in found:
        messages.add(text, locations=[(where, 0)], context=context)


def _data(catalog: Catalog) -> Iterator[tuple[str, str, str]]:
    """Text that is in no call: each message, where it is from, and a note for the translator."""
    for reason in Reason:
        yield reason.value, "game/engine/refusals.py", "Why a move is refused"
    for flaw in Flaw:
        yield flaw.value, "game/engine/flaws.py", "Why a position or its code is refused"
    yield TOO_DEEP, "game/content/files/reading.py", "Said of a file"
    yield Level.skill, "levels", "What a game asks of the player"
    for level in catalog.levels():
        yield level.name, "levels", "A game"
        yield level.skill, "levels", "What a game asks of the player"
    for floor in (floor for depth in BUILT_IN for floor in floor_maps(depth)):
        yield floor.name, "levels/descent", "A floor of the Descent"
    for theme in Themes(_NO_HOME).all():
        yield theme.name, f"sprites/{theme.id}/theme.toml", "A theme"
        yield theme.description, f"sprites/{theme.id}/theme.toml", "A theme's description"


def _deck_text(deck: Deck) -> Iterator[tuple[str, str]]:
    yield deck.name, "A deck"
    yield deck.history, "A deck's history"
    for suit in deck.suits:
        yield suit.name, "A suit"
        yield suit.meaning, "What a suit's emblem shows"
        yield suit.card_name, "A card's full name"
        for rank in suit.ranks:
            if not rank.name.isdigit():
                yield rank.name, "A rank"
                yield with_article(rank.name), "A rank, as {rank} in a sentence"


if __name__ == "__main__":
    TEMPLATE.write_bytes(template(gather()).encode())
