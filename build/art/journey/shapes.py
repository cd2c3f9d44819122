"""SVG elements, in the subset that pygame draws."""

from collections.abc import Iterable

from game.ui.art.tones import mix

Point = tuple[float, float]
LAMP = "#ffd680"


def shade(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#1a1030", share)


def tint(colour: str, share: float = 0.25) -> str:
    return mix(colour, "#fff2d0", share)


def _fill(colour: str, opacity: float) -> str:
    """What is see-through is light or shadow, and takes no outline from a theme."""
    return f'fill="{colour}"' + (f' opacity="{opacity:.2f}" stroke="none"' if opacity < 1 else "")


def path(outline: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" {_fill(colour, opacity)}/>'


def line(outline: str, colour: str, width: float = 2, opacity: float = 1) -> str:
    paint = f'stroke="{colour}" stroke-width="{width:g}" stroke-opacity="{opacity:g}"'
    return f'<path d="{outline}" fill="none" {paint} stroke-linecap="round"/>'


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def polygon(points: Iterable[Point], colour: str, opacity: float = 1) -> str:
    return path(through(points) + "z", colour, opacity)


def rect(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    return path(f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z", colour, opacity)


def oval(x: float, y: float, across: float, down: float, colour: str, opacity: float = 1) -> str:
    return f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{across:.1f}" ry="{down:.1f}" {_fill(colour, opacity)}/>'


def disc(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, colour, opacity)


def put(x: float, y: float, *parts: str, size: float = 1, turn: float = 0, flip: bool = False) -> str:
    scale = f" scale({-size if flip else size:.2f} {size:.2f})" if flip or size != 1 else ""
    rotate = f" rotate({turn:.0f})" if turn else ""
    return f'<g transform="translate({x:.0f} {y:.0f}){rotate}{scale}">{"".join(parts)}</g>'


def paired(x: float, y: float, *parts: str, size: float = 1) -> str:
    """The same thing at each side of the middle."""
    return put(-x, y, *parts, size=size) + put(x, y, *parts, size=size)


def halves(right: str, colour: str) -> str:
    """A symmetrical shape from its right half, lit from the left."""
    return put(0, 0, path(right, colour), flip=True) + path(right, shade(colour, 0.2))


def glow(x: float, y: float, radius: float) -> str:
    return put(x, y, '<circle r="100" fill="url(#glow)" stroke="none"/>', size=radius / 100)
