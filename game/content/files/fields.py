"""Typed values from a table of fields, forgiving about spelling and strict about meaning."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from game.content.files.errors import DataError, quoted, unknown
from game.content.files.limits import MAX_NAME_LENGTH
from game.content.language import tr, tr_count

Choice = TypeVar("Choice", bound=str)

_FLAGS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
_APOSTROPHES_AND_ACCENTS = dict.fromkeys([*map(ord, "'’"), *range(0x300, 0x370)])


@lru_cache(maxsize=256)
def slug(text: str) -> str:
    """What is left of a name without case, accents or punctuation: "Napoleon's Forty" is napoleons-forty."""
    plain = unicodedata.normalize("NFKD", text.casefold()).translate(_APOSTROPHES_AND_ACCENTS)
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in plain).split()
    return unicodedata.normalize("NFC", "-".join(words))


def field_name(written: str) -> str:
    return slug(written).replace("-", "_")


def tidy(text: str) -> str:
    """On one line, with single spaces and no control characters."""
    line = " ".join(text.split())
    if line.isascii() and line.isprintable():
        return line
    visible = "".join(each for each in line if unicodedata.category(each) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", visible.replace("\u200b", "").replace("\ufeff", "").strip())


class Fields:
    """A reader without a default treats its field as required. `where` names a table inside the file."""

    def __init__(
        self, path: Path, values: Mapping[str, object] | Iterable[tuple[str, object]], where: str = ""
    ) -> None:
        self.path, self.where = path, where
        self._values: dict[str, object] = {}
        for written, value in values.items() if isinstance(values, Mapping) else values:
            key = field_name(written)
            if key in self._values:
                raise self.error(quoted(written), tr("is given twice"))
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        """An empty text counts as absent, since that is how a cleared property looks in an editor."""
        value = self._values.get(key, "")
        return not isinstance(value, str) or bool(value.strip())

    def error(self, key: str, cause: str) -> DataError:
        return DataError(self.path, ", ".join(part for part in (self.where, key) if part), cause)

    def allow(self, keys: Collection[str], kind: str = "field") -> None:
        """Refuse every other key, so that a misspelt one is not silently ignored."""
        for key in self._values:
            if key not in keys:
                raise self.error("", unknown(kind, key, keys))

    def value(self, key: str, default: object = None) -> object:
        if key in self:
            return self._values[key]
        if default is None:
            raise self.error(key, tr("is missing"))
        return default

    def text(self, key: str, default: str | None = None, longest: int = MAX_NAME_LENGTH) -> str:
        value = self.value(key, default)
        if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**20:
            value = str(value)
        if not isinstance(value, str):
            raise self.error(key, tr("should be text, not {value}", value=quoted(value)))
        if len(value.strip()) > longest:
            raise self.error(key, tr("is longer than the limit of {limit:,} characters", limit=longest))
        if not (text := tidy(value)) and default is None:
            raise self.error(key, tr("is missing"))
        return text

    def number(self, key: str, lowest: float, highest: float, default: float | None = None) -> float:
        number = _as_number(value := self.value(key, default))
        if number is None or not lowest <= number <= highest:
            raise self.error(
                key,
                tr(
                    "should be a number from {lowest:,} to {highest:,}, not {value}",
                    lowest=lowest,
                    highest=highest,
                    value=quoted(value),
                ),
            )
        return number

    def whole(self, key: str, lowest: int, highest: int, default: int | None = None) -> int:
        number = _as_number(value := self.value(key, default))
        if number is None or not number.is_integer() or not lowest <= number <= highest:
            cause = tr(
                "should be a whole number from {lowest:,} to {highest:,}, not {value}",
                lowest=lowest,
                highest=highest,
                value=quoted(value),
            )
            raise self.error(key, cause)
        return int(number)

    def flag(self, key: str, default: bool | None = None) -> bool:
        value = self.value(key, default)
        word = quoted(value).strip("' ").lower()
        if not isinstance(value, str | int) or word not in _FLAGS:
            raise self.error(key, tr("should be true or false, not {value}", value=quoted(value)))
        return _FLAGS[word]

    def choice(self, key: str, choices: Collection[Choice], default: Choice | None = None) -> Choice:
        word = self.text(key, default)
        for choice in choices:
            if slug(choice) == slug(word):
                return choice
        raise self.error(key, unknown("value", word, choices))

    def items(self, key: str, most: int) -> list[object]:
        value = self.value(key)
        if not isinstance(value, list) or not value:
            raise self.error(key, tr("should be a list in square brackets, not {value}", value=quoted(value)))
        if len(value) > most:
            raise self.error(
                key,
                tr_count(
                    "has {count} entry; the limit is {limit:,}",
                    "has {count} entries; the limit is {limit:,}",
                    len(value),
                    limit=most,
                ),
            )
        return value


def _as_number(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    try:
        return float(value)
    except (ValueError, OverflowError):
        return None
