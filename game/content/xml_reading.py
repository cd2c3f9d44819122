"""Reads XML without expanding entities or opening any other file."""

from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.errors import DataError, quoted
from game.content.limits import MAX_FILE_BYTES, MAX_NESTING
from game.content.reading import TOO_DEEP, read_text


def read_xml(path: Path, limit: int = MAX_FILE_BYTES) -> Element:
    return parse_xml(read_text(path, limit), path)


def parse_xml(text: str, path: Path) -> Element:
    """Names in a namespace come as ElementTree gives them: "{uri}name"."""
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator="}")
    depth = 0
    # XML allows nothing before its declaration, but editors leave blank lines there.
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))

    def refuse(cause: str) -> DataError:
        return DataError(path, f"line {skipped + parser.CurrentLineNumber}", cause)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_NESTING:
            raise refuse(TOO_DEEP)
        builder.start(_qualified(tag), {_qualified(name): value for name, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_qualified(tag))

    def entity(name: str, *_: object) -> None:
        raise refuse(f"XML entities such as {quoted(name)} are not allowed")

    def default_attribute(*_: object) -> None:
        raise refuse("ATTLIST declarations are not allowed")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = entity
    parser.AttlistDeclHandler = default_attribute
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        raise refuse(f"is not valid XML ({expat.ErrorString(error.code)})") from None
    return builder.close()


def _qualified(name: str) -> str:
    return "{" + name if "}" in name else name
