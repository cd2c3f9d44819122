"""The JSON of the player's files: each object has a format number and, where asked for, a checksum."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.content.errors import DataError, quoted
from game.content.fields import Fields
from game.content.reading import TOO_DEEP, check_nesting, decode_text

FORMAT = 1
Json = dict[str, Any]


class NewerFormatError(DataError):
    """Written by a later release, so not ours to judge or to change."""


def encode(fields: Mapping[str, object], sealed: bool) -> bytes:
    """A sealed object takes one line. Any other is laid out for people to edit."""
    whole = {"format": FORMAT, **fields}
    if not sealed:
        return json.dumps(whole, indent=2).encode() + b"\n"
    body = _compact(whole)
    return b'%s,"checksum":"%08x"}\n' % (body[:-1], zlib.crc32(body))


def decode(data: bytes, path: Path) -> Json:
    """The fields without the format and the checksum, both of which a file made by hand may leave out."""
    try:
        fields = json.loads(decode_text(data, path))
    except RecursionError:
        raise DataError(path, "", TOO_DEEP) from None
    except ValueError as error:
        raise DataError(path, "", f"is not valid JSON ({str(error)[:100]})") from None
    if not isinstance(fields, dict):
        raise DataError(path, "", "should hold one JSON object")
    version = Fields(path, {"format": fields.get("format", FORMAT)}).whole("format", 1, 10**9)
    if version > FORMAT:
        cause = f"{version} is from a newer release; this one reads format {FORMAT}"
        raise NewerFormatError(path, "format", cause)
    check_nesting(fields, path)
    if (checksum := fields.pop("checksum", None)) not in (None, f"{zlib.crc32(_compact(fields)):08x}"):
        raise DataError(path, "checksum", f"{quoted(checksum)} does not match the contents")
    fields.pop("format", None)
    return fields


def _compact(fields: Mapping[str, object]) -> bytes:
    return json.dumps(fields, separators=(",", ":"), sort_keys=True).encode()
