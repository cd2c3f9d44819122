"""Messages about bad data: the file, the field, the cause and the nearest valid choice."""

import re
from collections.abc import Iterable
from pathlib import Path

from game.content.language import comma_list, msg, tr
from game.engine.errors import UserError
from game.engine.shuffle import MAX_DEAL

_SHOWN_CHARACTERS = 60
_LISTED_CHOICES = 8
# Control characters, line breaks, overrides of the writing direction and halves of surrogate pairs.
_UNSAFE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_UNKNOWN = {
    "card set": msg("unknown card set {word}"),
    "deck": msg("unknown deck {word}"),
    "field": msg("unknown field {word}"),
    "font": msg("unknown font {word}"),
    "game": msg("unknown game {word}"),
    "kind": msg("unknown kind {word}"),
    "layout": msg("unknown layout {word}"),
    "picture": msg("unknown picture {word}"),
    "property": msg("unknown property {word}"),
    "puzzle": msg("unknown puzzle {word}"),
    "setting": msg("unknown setting {word}"),
    "sound": msg("unknown sound {word}"),
    "theme": msg("unknown theme {word}"),
    "value": msg("unknown value {word}"),
}


class DataError(UserError):
    """A file that cannot be used. `field` is empty when the whole file is at fault."""

    def __init__(self, path: Path, field: str, cause: str) -> None:
        self.path, self.field, self.cause = path, printable(field), printable(cause)
        super().__init__(": ".join(part for part in (printable(path), self.field, self.cause) if part))


def printable(value: object) -> str:
    """One line of text, with an escape for each character that a terminal would obey or a font refuse."""
    return re.sub(_UNSAFE, lambda found: _escaped(found[0]), str(value))


def _escaped(character: str) -> str:
    # Python holds each byte of a file's name that is not text as one of these surrogates.
    if "\udc80" <= character <= "\udcff":
        return f"\\x{ord(character) & 0xFF:x}"
    return ascii(character)[1:-1]


def cannot_read(path: Path, error: OSError) -> DataError:
    return DataError(path, "", tr("cannot be read ({cause})", cause=error.strerror or error))


def not_a_deal_number(text: str) -> UserError:
    cause = tr(
        "{text} is not a deal number: use a whole number from 1 to {limit}", text=quoted(text), limit=MAX_DEAL
    )
    return UserError(cause)


def quoted(value: object) -> str:
    """A value from a file, made short and safe to print."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        text = tr("a huge number")
    shown = "".join(each if each.isprintable() else _escaped(each) for each in text[:_SHOWN_CHARACTERS])
    return f"'{shown}...'" if len(text) > _SHOWN_CHARACTERS else f"'{shown}'"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """Of choices that differ only in letter case, the first is given."""
    import difflib

    by_lower = {choice.lower(): choice for choice in reversed(list(choices))}
    wanted = word.strip().lower()[:_SHOWN_CHARACTERS]
    close = difflib.get_close_matches(wanted, by_lower, n=1, cutoff=0.6)
    close = close or sorted((each for each in by_lower if len(wanted) > 2 and wanted in each), key=len)
    return by_lower[close[0]] if close else None


def unknown(kind: str, word: str, choices: Iterable[str]) -> str:
    """As in: unknown deck 'frensh'; did you mean 'french'?"""
    options = list(choices)
    # The other kinds come only from the commands, which are in English.
    problem = tr(_UNKNOWN[kind], word=quoted(word)) if kind in _UNKNOWN else f"unknown {kind} {quoted(word)}"
    if (guess := nearest(word, options)) is not None:
        return tr("{problem}; did you mean '{guess}'?", problem=problem, guess=guess)
    if not options:
        return problem
    listed = [*options[:_LISTED_CHOICES], "..."] if len(options) > 2 * _LISTED_CHOICES else options
    return tr("{problem}; choose from {choices}", problem=problem, choices=comma_list(listed))
