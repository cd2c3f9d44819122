"""The one door to the message catalogue: every sentence that a player reads passes through it.

A message is a whole sentence or label with named fields, so that a translator can reorder it. A field's
value is never read as a template. `build/extract_text.py` gathers the messages.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **fields: object) -> str:
    """The message in the player's language, with its `{fields}` filled in."""
    return _catalogue.gettext(message).format_map(fields)


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For a short message that means different things in different places."""
    return _catalogue.pgettext(context, message).format_map(fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which also fills `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=f"{count:,}", **fields)


def tr_name(name: str) -> str:
    """A name or history from a data file. The catalogue has the built-in ones; the rest stay as typed."""
    return _catalogue.gettext(name) if name else name


def msg(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `tr` when it is shown, since the language can change."""
    return message
