"""Loads a deck from its TOML file."""

import re
from pathlib import Path

from game.content.decks.deck import ASPECTS, Deck, Rank, Suit
from game.content.files.errors import quoted
from game.content.files.fields import Fields, slug
from game.content.files.limits import MAX_PROSE_LENGTH, MAX_RANKS, MAX_SUITS
from game.content.files.reading import read_toml
from game.content.language import msg, tr

MAX_LABEL_LENGTH = 8


def load_deck(path: Path) -> Deck:
    fields = Fields(path, read_toml(path))
    fields.allow(("name", "shape", "suits", "ranks", "card_name", "show_numbers", "history"))
    suits = tuple(_suit(fields, entry, n) for n, entry in enumerate(fields.items("suits", MAX_SUITS), 1))
    _refuse_repeats(fields, "suits", [suit.name for suit in suits])
    return Deck(
        id=slug(path.stem),
        name=fields.text("name", path.stem) or msg("Untitled"),
        shape=fields.choice("shape", ASPECTS, "poker"),
        suits=suits,
        history=fields.text("history", "", MAX_PROSE_LENGTH),
        show_numbers=fields.flag("show_numbers", True),
    )


def _suit(deck: Fields, entry: object, number: int) -> Suit:
    """A suit is "Name", "Name (meaning)" or a table, which may also override the deck's ranks."""
    own = Fields(
        deck.path, entry if isinstance(entry, dict) else {"name": entry}, tr("suit {number}", number=number)
    )
    own.allow(("name", "meaning", "ranks", "card_name"))
    name, meaning = _split_brackets(own.text("name"))
    return Suit(
        name=name,
        ranks=_ranks(own if "ranks" in own else deck),
        meaning=own.text("meaning", meaning),
        card_name=_card_name(own if "card_name" in own else deck),
    )


def _ranks(fields: Fields) -> tuple[Rank, ...]:
    """A rank is "Name (label)", a "Name" labelled by its number, or a run of numbers such as "2-10"."""
    ranks: list[Rank] = []
    for entry in fields.items("ranks", MAX_RANKS):
        text = Fields(fields.path, {"ranks": entry}, fields.where).text("ranks")
        number = len(ranks) + 1
        if run := re.fullmatch(r"([0-9]+)(?: ?[-–—] ?([0-9]+))?", text):
            first, last = int(run[1]), int(run[2] or run[1])
            if first != number or last < first:
                raise fields.error(
                    "ranks",
                    tr(
                        "{value} is out of order: rank {number} comes next", value=quoted(text), number=number
                    ),
                )
            ranks += [Rank(str(each), str(each)) for each in range(first, min(last, MAX_RANKS + 1) + 1)]
        else:
            name, label = _split_brackets(text)
            if len(label) > MAX_LABEL_LENGTH:
                raise fields.error(
                    "ranks",
                    tr(
                        "the label {label} is over {limit} letters",
                        label=quoted(label),
                        limit=MAX_LABEL_LENGTH,
                    ),
                )
            ranks.append(Rank(name, label or str(number)))
        if len(ranks) > MAX_RANKS:
            raise fields.error("ranks", tr("a suit may have at most {limit} ranks", limit=MAX_RANKS))
    if len(ranks) < 2:
        raise fields.error("ranks", tr("a suit needs at least 2 ranks"))
    _refuse_repeats(fields, "ranks", [rank.label for rank in ranks])
    return tuple(ranks)


def _card_name(fields: Fields) -> str:
    pattern = fields.text("card_name", "{rank} of {suit}")
    pattern = re.sub(r"\{ ?(rank|suit) ?\}", lambda found: f"{{{found[1].lower()}}}", pattern, flags=re.I)
    if "{rank}" not in pattern or re.search("[{}]", re.sub(r"\{(rank|suit)\}", "", pattern)):
        raise fields.error(
            "card_name", tr("{pattern} must hold {{rank}}, and may hold {{suit}}", pattern=quoted(pattern))
        )
    return pattern


def _split_brackets(text: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.+?) ?\(([^()]*)\)", text)
    return (found[1], found[2].strip()) if found else (text, "")


def _refuse_repeats(fields: Fields, key: str, names: list[str]) -> None:
    for index, name in enumerate(names):
        if name in names[:index]:
            raise fields.error(
                key, tr("{name} appears twice, so its cards could not be told apart", name=quoted(name))
            )
