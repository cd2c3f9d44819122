"""An SVG reduced to a flat list of shapes, which a finish can then ink in its own way."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.content.files.errors import DataError
from game.content.language import tr
from game.content.themes.theme_images import GEOMETRY, SHAPES, Svg
from game.ui.art.geometry import first_number, measure, scale_of

_KEPT = ("fill-rule", "stroke-dasharray", "stroke-linecap")
_FAINT = 0.55
"""Paint fainter than this is shading, which no finish keeps."""


class Shape(NamedTuple):
    """One SVG element with its paint and rough size. Lengths are in the units of the view box."""

    opening: str
    """The element, without its paint or its closing bracket."""
    scale: float
    fill: str
    """A colour, a `var(--name)`, or empty."""
    stroke: str
    stroke_width: float
    length: float
    thickness: float

    def inked(self, fill: str = "none", stroke: str = "", width: float = 0) -> str:
        if not stroke:
            return f'{self.opening} fill="{fill}"/>'
        return f'{self.opening} fill="{fill}" stroke="{stroke}" stroke-width="{width / self.scale:.3f}"/>'


_traced: WeakKeyDictionary[Svg, list[Shape]] = WeakKeyDictionary()


def trace(svg: Svg) -> list[Shape]:
    if svg not in _traced:
        try:
            root = fromstring(f'<g xmlns:xlink="link">{svg.markup}</g>')
        except ParseError as error:
            raise DataError(svg.path, "", tr("cannot be restyled ({cause})", cause=error)) from None
        _traced[svg] = list(_shapes(root, {"fill": "#000"}, "", 1, _gradient_colours(root)))
    return _traced[svg]


def _gradient_colours(root: Element) -> dict[str, str]:
    """Each gradient stands for the colour of its middle stop; one that fades out is shading."""
    colours = {}
    for element in root.iter():
        if element.tag.endswith("Gradient") and len(element):
            solid = all(first_number(stop.get("stop-opacity", ""), 1) >= _FAINT for stop in element)
            colours[f"url(#{element.get('id')})"] = element[len(element) // 2].get("stop-color", "") * solid
    return colours


def _shapes(
    parent: Element, inherited: Mapping[str, str], transform: str, scale: float, gradients: dict[str, str]
) -> Iterator[Shape]:
    for element in parent:
        own = element.attrib
        if "detail" in own.get("class", "").split():
            continue
        style = {**inherited, **own}
        placed, scaled = transform, scale
        if "transform" in own:
            placed, scaled = f"{transform} {own['transform']}", scale * scale_of(own["transform"])
        if style.get("display") == "none":
            continue
        if element.tag == "g":
            yield from _shapes(element, style, placed, scaled, gradients)
        elif element.tag in SHAPES:
            fill, stroke = _paint(style, "fill", gradients), _paint(style, "stroke", gradients)
            if not (fill or stroke):
                continue
            attributes = [f'{key}="{own[key]}"' for key in GEOMETRY if key in own]
            attributes += [f'{key}="{style[key]}"' for key in _KEPT if key in style]
            opening = f"<{element.tag} {' '.join(attributes)}" + (f' transform="{placed}"' if placed else "")
            length, thickness = measure(element.tag, own)
            width = first_number(style.get("stroke-width", ""), 1) * scaled if stroke else 0
            yield Shape(
                opening,
                scaled,
                fill * (element.tag != "line"),
                stroke,
                width,
                length * scaled,
                thickness * scaled,
            )


def _paint(style: Mapping[str, str], kind: str, gradients: dict[str, str]) -> str:
    paint = style.get(kind, "none")
    if paint == "none":
        return ""
    opacity = first_number(style.get(f"{kind}-opacity", ""), 1) * first_number(style.get("opacity", ""), 1)
    return gradients.get(paint, paint) if opacity >= _FAINT else ""
