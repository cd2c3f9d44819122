"""Reads XML without expanding entities or opening any other file."""

from pathlib import Path
from typing import AnyStr
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.files.errors import DataError, quoted
from game.content.files.limits import MAX_FILE_BYTES, MAX_NESTING
from game.content.files.reading import (
    TOO_DEEP,
    decode_text,
    line_label,
    not_unicode,
    odd_character,
    read_bytes,
)
from game.content.language import tr


def read_xml(path: Path, limit: int = MAX_FILE_BYTES) -> Element:
    return xml_from_bytes(read_bytes(path, limit), path)


def xml_from_bytes(data: bytes, path: Path) -> Element:
    """Unicode is read as such whatever it declares: editors convert a file and leave its declaration."""
    try:
        text = decode_text(data, path)
    except DataError:
        return _parse(data, path)
    return parse_xml(text, path)


def parse_xml(text: str, path: Path) -> Element:
    """Names in a namespace come as ElementTree gives them: "{uri}name"."""
    return _parse(text, path)


def _parse(source: AnyStr, path: Path) -> Element:
    """The parser decodes bytes as their declaration says."""
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")
    depth = 0
    # XML allows nothing before its declaration, but editors leave blank lines there.
    body = source.lstrip()
    skipped = len(source.splitlines()) - len(body.splitlines())
    declared = ["utf-8"]

    def refuse(cause: str) -> DataError:
        return DataError(path, line_label(skipped + parser.CurrentLineNumber), cause)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_NESTING:
            raise refuse(tr(TOO_DEEP))
        builder.start(_qualified(tag), {_qualified(name): value for name, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_qualified(tag))

    def entity(name: str, *_: object) -> None:
        raise refuse(tr("XML entities such as {name} are not allowed", name=quoted(name)))

    def default_attribute(*_: object) -> None:
        raise refuse(tr("ATTLIST declarations are not allowed"))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.XmlDeclHandler = lambda _version, encoding, _standalone: declared.append(encoding or "utf-8")
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = entity
    parser.AttlistDeclHandler = default_attribute
    try:
        parser.Parse(body, True)
    except (LookupError, ValueError):  # The parser lacks the declared encoding.
        raise not_unicode(path, skipped + 1) from None
    except expat.ExpatError as error:
        if isinstance(body, bytes) and declared[-1].lower().startswith("utf"):
            raise not_unicode(path, skipped + error.lineno) from None
        odd = odd_character(body, error.lineno, error.offset + 1) if isinstance(body, str) else ""
        raise refuse(
            odd or tr("is not valid XML ({complaint})", complaint=expat.ErrorString(error.code))
        ) from None
    return builder.close()


def _qualified(name: str) -> str:
    return "{" + name if "}" in name else name
