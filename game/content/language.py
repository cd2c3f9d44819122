"""The one door to the message catalogue: every sentence that a player reads passes through it.

A message is a whole sentence or label with named fields, so that a translator can reorder it. A field's
value is never read as a template. `build/text/extract_text.py` gathers the messages.
"""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from gettext import NullTranslations
from string import Formatter
from typing import Any

from game.content.grammar import NO_RULES, Grammar

GRAMMAR = "words that change before a field"
_CONTEXT_MARK = "\x04"
_catalogue = NullTranslations()
_grammar = Grammar(NO_RULES)
_number_sample: str | None = None


def use_catalogue(catalogue: NullTranslations, number_sample: str | None = None) -> None:
    """`number_sample` is the region's, and takes the place of the catalogue's own."""
    global _catalogue, _grammar, _number_sample
    _grammar = Grammar(catalogue.pgettext(GRAMMAR, NO_RULES))
    _catalogue, _number_sample = catalogue, number_sample


def number(value: float, decimals: int = 0) -> str:
    """Written as the sample is, which may group digits in twos, as Hindi does."""
    sample = _number_sample or tr_in("how this number is written", "1,234,567.8")
    found = re.fullmatch(r"[0-9]+(\D?)([0-9]+)\1[0-9]{3}(\D)[0-9]", sample)
    separator, group, point = (found[1], len(found[2]), found[3]) if found else (",", 3, ".")
    whole, _, fraction = f"{value:.{decimals}f}".partition(".")
    grouped = re.sub(rf"(?<=[0-9])(?=(?:[0-9]{{{group}}})*[0-9]{{3}}$)", separator, whole)
    return grouped + point + fraction if fraction else grouped


class _Filler(Formatter):
    """Writes a `{field:,}` as the language writes numbers."""

    def format_field(self, value: Any, format_spec: str) -> Any:
        return number(value, int(value != round(value))) if format_spec == "," else format(value, format_spec)


_FILLER = _Filler()


def filled(template: str, fields: Mapping[str, object]) -> str:
    """For a template that is already in the player's language."""
    template = _grammar.fitted(template, fields)
    return _FILLER.vformat(template, (), fields) if ":," in template else template.format_map(fields)


def tr(message: str, /, **fields: object) -> str:
    """The message in the player's language, with its `{fields}` filled in."""
    return filled(_catalogue.gettext(message), fields)


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For a short message that means different things in different places."""
    return filled(_catalogue.pgettext(context, message), fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which also fills `{count}`."""
    return filled(_catalogue.ngettext(singular, plural, count), {"count": number(count), **fields})


def tr_name(name: str, context: str = "") -> str:
    """A name or history from a data file. The catalogue has the built-in ones; the rest stay as typed.

    Its entry under `context` is preferred, if there is one.
    """
    # `pgettext` cannot tell a missing entry from one that reads the same as the English.
    if context and _CONTEXT_MARK not in (own := _catalogue.gettext(context + _CONTEXT_MARK + name)):
        return own
    return _catalogue.gettext(name) if name else name


def comma_list(items: Iterable[str]) -> str:
    return tr_in("between the items of a list", ", ").join(filter(None, items))


def running_text(sentences: Iterable[str]) -> str:
    """One after another, which in Japanese is with no space. Empty ones are left out."""

    def join(first: str, second: str) -> str:
        return tr_in("one sentence after another", "{first} {second}", first=first, second=second)

    return reduce(join, list(filter(None, sentences)) or [""])


def msg(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `tr` when it is shown, since the language can change."""
    return message
