"""Draws SVG with resvg. It holds the interpreter while it works, so call it only in the worker."""

import re
from pathlib import Path

from game.cardsets.worker import Report
from game.content.files.errors import DataError
from game.content.language import tr
from game.content.paths import data_root

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

# These ship with the game, so text in a font that is missing is still written.
_SANS, _SERIF = "Atkinson Hyperlegible", "Roboto Slab"


def framed(markup: str, frame: Box, transform: str, size: tuple[int, int]) -> str:
    """A document of `size` pixels. Percentages in the markup are of its `frame`, which does not clip it."""
    place = 'x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}"'.format(*frame)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="{transform}"><svg {place} overflow="visible">{markup}</svg></g></svg>'
    )


def draw_svg(document: str, source: Path, report: Report | None = None) -> bytes:
    """As a PNG. The document must have come through `content.svg_reading`, so that it links to no file."""
    import resvg_py

    # Listing the fonts takes longer than drawing most cards.
    has_text = re.search(r"<text\b", document) is not None
    try:
        return resvg_py.svg_to_bytes(
            document,
            dpi=96,
            skip_system_fonts=not has_text,
            font_dirs=[str(data_root() / "sprites" / "fonts")] if has_text else None,
            font_family=_SANS,
            sans_serif_family=_SANS,
            serif_family=_SERIF,
        )
    except ValueError as error:
        raise DataError(source, "", tr("cannot be drawn ({cause})", cause=str(error)[:200])) from None
