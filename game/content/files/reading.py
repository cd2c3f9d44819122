"""Reads text and TOML as people really save them, within limits, and only from where they should be."""

import json
import re
import stat
import unicodedata
from pathlib import Path, PureWindowsPath
from typing import Any

from game.content.files.errors import DataError, cannot_read, quoted
from game.content.files.limits import MAX_FILE_BYTES, MAX_NESTING
from game.content.language import tr

_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_DOTTED_KEY = rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MAX_NESTING}}}"
TOO_DEEP = f"is nested more than {MAX_NESTING} levels deep"


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        # Opening a named pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise DataError(path, "", tr("is not a file"))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise DataError(path, "", tr("there is no such file")) from None
    except OSError as error:
        raise cannot_read(path, error) from None
    if len(data) > limit:
        raise DataError(path, "", tr("is larger than the limit of {limit:,} KB", limit=limit // 1024))
    return data


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32. Every line ending becomes a newline."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise not_unicode(path, error.object.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise not_unicode(path, text.count("\n", 0, text.index("\0")) + 1)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def not_unicode(path: Path, line: int) -> DataError:
    return DataError(path, line_label(line), tr("is not UTF-8 text; save the file as UTF-8"))


def line_label(line: int) -> str:
    return tr("line {number}", number=line)


def odd_character(text: str, line: int, column: int) -> str:
    """Names the character at which a parser stopped, if it is not ASCII. Both numbers count from 1.

    Word processors and web pages bring in spaces and quotes that look like plain ones.
    """
    character = "".join(text.split("\n")[line - 1 : line])[column - 1 : column]
    if character.isascii():
        return ""
    code, name = f"U+{ord(character):04X}", unicodedata.name(character, "?").lower()
    if character in "\u00a0\u2007\u202f":
        return tr(
            "has a non-breaking space ({code}) at column {column}; type a plain space",
            code=code,
            column=column,
        )
    return tr(
        "has a stray character at column {column}: {name} ({code})", column=column, name=name, code=code
    )


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode_text(read_bytes(path, limit), path)


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib

    text = read_text(path)
    # tomllib takes quadratic time and memory over a key such as a.a.a.a...
    if text.count(".") >= MAX_NESTING and re.search(_LONG_DOTTED_KEY, text, re.MULTILINE):
        raise DataError(path, "", tr(TOO_DEEP))
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise DataError(path, "", tr(TOO_DEEP)) from None
    except ValueError as error:
        raise _toml_error(str(error), text, path) from None
    check_nesting(table, path)
    return table


def _toml_error(complaint: str, text: str, path: Path) -> DataError:
    place = re.search(r"line (\d+), column (\d+)\)$", complaint)
    if place and (cause := odd_character(text, int(place[1]), int(place[2]))):
        return DataError(path, line_label(int(place[1])), cause)
    return DataError(path, "", tr("is not valid TOML: {complaint}", complaint=complaint[:200]))


def check_nesting(value: object, path: Path) -> None:
    layer = [value]
    for _ in range(MAX_NESTING):
        layer = [
            child
            for parent in layer
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if layer:
        raise DataError(path, "", tr(TOO_DEEP))


def contained(folder: Path, relative: str, source: Path, field: str) -> Path:
    """The path that `field` of the file `source` names, which must stay inside `folder`, links included."""
    # Read as a Windows path on every platform, so that either slash works and a drive is always refused.
    written = PureWindowsPath(relative.strip())
    if not written.anchor and ":" not in relative and relative.isprintable():
        try:
            path = folder.joinpath(*written.parts).resolve()
            if path.is_relative_to(folder.resolve()):
                return path
        except (OSError, RuntimeError):
            raise DataError(source, field, tr("{path} is not a usable path", path=quoted(relative))) from None
    raise DataError(
        source, field, tr("{path} is outside the folder {folder}", path=quoted(relative), folder=folder)
    )
