"""Messages about bad data: the file, the field, the cause and the nearest valid choice."""

from collections.abc import Iterable
from pathlib import Path

from game.engine.errors import UserError

_SHOWN_CHARACTERS = 60
_LISTED_CHOICES = 8


class DataError(UserError):
    """A file that cannot be used. `field` is empty when the whole file is at fault."""

    def __init__(self, path: Path, field: str, cause: str) -> None:
        super().__init__(": ".join(part for part in (str(path), field, cause) if part))
        self.path, self.field, self.cause = path, field, cause


def quoted(value: object) -> str:
    """A value from a file, made short and safe to print."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        text = "a huge number"
    shown = "".join(each if each.isprintable() else "?" for each in text[:_SHOWN_CHARACTERS])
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
    message = f"unknown {kind} {quoted(word)}"
    if (guess := nearest(word, options)) is not None:
        return f"{message}; did you mean '{guess}'?"
    if not options:
        return message
    more = ", ..." if len(options) > 2 * _LISTED_CHOICES else ""
    return f"{message}; choose from {', '.join(options[:_LISTED_CHOICES] if more else options)}{more}"
