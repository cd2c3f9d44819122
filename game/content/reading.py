"""Reads text and TOML as people really save them, within limits, and only from where they should be."""

import codecs
import re
import stat
from pathlib import Path, PureWindowsPath
from typing import Any

from game.content.errors import DataError, quoted
from game.content.limits import MAX_FILE_BYTES, MAX_NESTING

# UTF-32's marks come first because one of them begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_DOTTED_KEY = rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MAX_NESTING}}}"
TOO_DEEP = f"is nested more than {MAX_NESTING} levels deep"


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        # Opening a named pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise DataError(path, "", "is not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise DataError(path, "", "there is no such file") from None
    except OSError as error:
        raise DataError(path, "", f"cannot be read ({error.strerror})") from None
    if len(data) > limit:
        raise DataError(path, "", f"is larger than the limit of {limit // 1024:,} KB")
    return data


def decode_text(data: bytes, path: Path) -> str:
    """UTF-8, or any Unicode encoding that has a byte order mark. Every line ending becomes a newline."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DataError(path, f"line {line}", "is not UTF-8 text; save the file as UTF-8") from None
    if "\0" in text:
        raise DataError(path, "", "is not UTF-8 text; save the file as UTF-8")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode_text(read_bytes(path, limit), path)


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib

    text = read_text(path)
    # tomllib takes quadratic time and memory over a key such as a.a.a.a...
    if text.count(".") >= MAX_NESTING and re.search(_LONG_DOTTED_KEY, text, re.MULTILINE):
        raise DataError(path, "", TOO_DEEP)
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise DataError(path, "", TOO_DEEP) from None
    except ValueError as error:
        raise DataError(path, "", f"is not valid TOML: {str(error)[:200]}") from None
    check_nesting(table, path)
    return table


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
        raise DataError(path, "", TOO_DEEP)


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
            raise DataError(source, field, f"{quoted(relative)} is not a usable path") from None
    raise DataError(source, field, f"{quoted(relative)} is outside the folder {folder}")
