"""The JSON of the player's files: each object has a format number and, where asked for, a checksum."""

import json
import re
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.content.files.errors import DataError, quoted
from game.content.files.fields import Fields
from game.content.files.reading import TOO_DEEP, check_nesting, decode_text, line_label, odd_character
from game.content.language import tr

FORMAT = 1
Json = dict[str, Any]


class NewerFormatError(DataError):
    """Written by a later release, so not ours to judge or to change."""


class MistypedError(DataError):
    """Text with a slip in its JSON, which a person can mend."""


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
        raise DataError(path, "", tr(TOO_DEEP)) from None
    except DataError as error:
        # An object that an editor saved in an old code page.
        raise (MistypedError(path, error.field, error.cause) if data.startswith(b"{") else error) from None
    except json.JSONDecodeError as error:
        raise _syntax_error(error, path) from None
    except ValueError as error:
        raise DataError(path, "", tr("is not valid JSON ({complaint})", complaint=str(error)[:100])) from None
    if not isinstance(fields, dict):
        raise DataError(path, "", tr("should hold one JSON object"))
    version = Fields(path, {"format": fields.get("format", FORMAT)}).whole("format", 1, 10**9)
    if version > FORMAT:
        cause = tr(
            "{version} is from a newer release; this one reads format {ours}", version=version, ours=FORMAT
        )
        raise NewerFormatError(path, "format", cause)
    check_nesting(fields, path)
    if (checksum := fields.pop("checksum", None)) not in (None, f"{zlib.crc32(_compact(fields)):08x}"):
        raise DataError(path, "checksum", tr("{value} does not match the contents", value=quoted(checksum)))
    fields.pop("format", None)
    return fields


def _syntax_error(error: json.JSONDecodeError, path: Path) -> DataError:
    text, line = error.doc, error.lineno
    # Before Python 3.13 the parser blames the bracket after a trailing comma, which is often a line later.
    comma = len(text[: error.pos + 1].removesuffix("}").removesuffix("]").rstrip()) - 1
    if re.match(r",\s*[}\]]", text[comma:]):
        line, cause = text.count("\n", 0, comma) + 1, tr("has a comma after the last entry; remove it")
    else:
        cause = odd_character(text, line, error.colno) or tr(
            "is not valid JSON ({complaint})",
            complaint=error.msg.removesuffix(" at").removesuffix(" starting"),
        )
    return (MistypedError if "{" in text else DataError)(path, line_label(line), cause)


def _compact(fields: Mapping[str, object]) -> bytes:
    return json.dumps(fields, separators=(",", ":"), sort_keys=True).encode()
