"""Draws the card backs that achievements unlock, into sprites/backs.

Each is 100 wide, with a pattern that runs out to the tallest card's edge, a frame that follows the card's
own shape, and a device small enough for the widest card.
"""

import math
from collections.abc import Iterator

from game.content.paths import data_root

REACH = 92
"""From the middle to beyond the end of the tallest card."""


def paint(fill: str = "none", stroke: str = "", width: float = 0.5) -> str:
    line = f' stroke="{stroke}" stroke-width="{width}" stroke-linejoin="round"' if stroke else ""
    return f'fill="{fill}"{line}'


def path(outline: str, fill: str = "none", stroke: str = "", width: float = 0.5) -> str:
    return f'<path d="{outline}" {paint(fill, stroke, width)}/>'


def ring(radius: float, x: float = 0, y: float = 0) -> str:
    """A circle's outline, so that many can share a path."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.5g} {y:.5g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def disc(radius: float, fill: str, stroke: str = "", width: float = 0.5, y: float = 0) -> str:
    return path(ring(radius, 0, y), fill, stroke, width)


def around(count: int, part: str, start: float = 0) -> str:
    return "".join(f'<g transform="rotate({start + 360 * i / count:g})">{part}</g>\n' for i in range(count))


def lattice(across: float, down: float) -> Iterator[list[tuple[float, float]]]:
    """Rows of points from top to bottom, each set off by half a step from the one before."""
    rows, columns = math.ceil(REACH / down) + 1, math.ceil(50 / across)
    for row in range(-rows, rows + 1):
        yield [((i + row % 2 / 2) * across, row * down) for i in range(-columns, columns + 1 - row % 2)]


def sparkle(x: float, y: float, size: float) -> str:
    return f"M{x:.4g} {y - size:.4g}" + "".join(
        f"q{a * size:g} {b * size:g} {c * size:g} {d * size:g}"
        for a, b, c, d in ((0, 1, 1, 1), (-1, 0, -1, 1), (0, -1, -1, -1), (1, 0, 1, -1))
    )


def card(light: str, dark: str, border: str, line: str, design: str) -> str:
    def frame(inset: float, colour: str, width: float) -> str:
        box = f'x="{inset}" y="{inset}" width="{100 - 2 * inset}" height="calc(var(--height) - {2 * inset})"'
        return f'<rect {box} rx="calc(var(--corner) * {1 - inset / 50:g})" {paint("none", colour, width)}/>\n'

    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 var(--height)">\n'
        '<radialGradient id="ground" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="85">'
        f'<stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>\n'
        '<g transform="translate(50 calc(var(--height) * 0.5))">\n'
        f'<rect x="-50" y="-{REACH}" width="100" height="{2 * REACH}" fill="url(#ground)"/>\n{design}</g>\n'
        f"{frame(2, border, 8)}{frame(6, line, 1.1)}{frame(3.6, line, 0.4)}</svg>\n"
    )


def compass() -> str:
    gold, cream, navy = "#d9b25f", "#f8efd2", "#10264a"

    def point(length: float, half: float, light: str, dark: str) -> str:
        sides = ((-half, light), (half, dark))
        return "".join(path(f"M0 0L{x} {-half}L0 {-length}z", fill, gold, 0.35) for x, fill in sides)

    chart = around(16, path("M0 -110V110", stroke="#4f74a8", width=0.3), 5.625)
    chart += path("".join(map(ring, (42, 56, 70, 84))), stroke="#4f74a8", width=0.3)
    chart += around(2, path(sparkle(0, -56, 6) + sparkle(-28, -48.5, 3) + sparkle(28, -48.5, 3), gold))
    dial = disc(30, navy, gold, 1) + disc(25.5, "none", gold) + disc(15, "#1d4076", gold, 0.4)
    dial += around(32, path("M0 -30v4.5", stroke=gold, width=0.7))
    rose = around(8, point(20, 2.2, gold, navy), 22.5) + around(4, point(25, 3.8, cream, "#b5402f"), 45)
    rose += around(4, point(33, 5.2, cream, "#c39336")) + disc(3, navy, cream, 0.7) + disc(1.1, gold)
    return card("#24508f", "#0b1a36", navy, gold, chart + dial + rose)


def peacock() -> str:
    gold = "#e3bd5b"

    def feather(reach: float, size: float, green: str) -> str:
        eye = (
            path("M0 -13C9 -7 10 4 0 16C-10 4 -9 -7 0 -13z", green, gold)
            + path("M0 -9C6 -5 6 4 0 5.5C-6 4 -6 -5 0 -9z", "#c98f35")
            + disc(3.5, "#2cc6c0", y=-0.4)
            + disc(2.1, "#14216b")
        )
        return f'<g transform="translate(0 {-reach}) scale({size})">{eye}</g>'

    rings = ((88, 1.7, "#073f3c"), (69, 1.5, "#0a5248"), (52, 1.25, "#0d6654"), (37, 1, "#117c60"))
    tail = "".join(
        around(12, feather(*each), 15 * (index % 2))
        for index, each in enumerate((*rings, (24, 0.72, "#1a9670")))
    )
    heart = around(12, path("M0 -18Q5 -11 0 -4Q-5 -11 0 -18z", "#1f45b0", gold, 0.45), 15)
    return card(
        "#0b4f55", "#04222b", "#06292f", gold, tail + heart + disc(6, "#14216b", gold, 0.9) + disc(2.4, gold)
    )


def waves() -> str:
    foam, indigo = "#f4eedd", "#173a70"
    sea = "".join(
        path("".join(ring(radius, x, y + 7) for x, y in row), fill, foam, 0.6) + "\n"
        for row in lattice(28, 7.5)
        for radius, fill in ((14, indigo), (10.5, "#23558f"), (7, "#3b7bb3"), (3.5, "#8fbfdc"))
    )
    petal = path("M0 -2C-12 -9 -9 -18 -3 -20.5L0 -17.5L3 -20.5C9 -18 12 -9 0 -2z", foam, "#b8342a", 0.6)
    stamen = path("M0 -3v-7", stroke="#b8342a") + disc(1.1, "#b8342a", y=-10.5)
    crest = (
        disc(25, foam)
        + disc(23.2, "#b8342a")
        + around(5, petal + stamen)
        + disc(3.4, "#e2b04e", "#b8342a", 0.8)
    )
    return card(indigo, indigo, foam, indigo, sea + crest)


def moons() -> str:
    silver, night = "#e8e6fa", "#191240"
    points = [point for row in lattice(17, 11) for point in row]
    sky = path("".join(sparkle(x, y, 2.3 if y % 2 else 1.3) for x, y in points), "#9c90d8")
    sky += path("".join(ring(0.4, x + 8.5, y) for x, y in points), "#dcc68c")
    orbit = disc(32, night, "#dcc68c", 0.7) + disc(18.5, "#2b2168", "#dcc68c", 0.5)
    for step in range(12):
        turn, size = math.tau * step / 12, 4.4
        x, y, bulge = 25.3 * math.sin(turn), -25.3 * math.cos(turn), math.cos(turn)
        waning = step > 6
        lit = f"M{x:.2f} {y - size:.2f}a{size} {size} 0 0 {waning:d} 0 {2 * size}"
        lit += f"a{max(0.01, abs(bulge) * size):.2f} {size} 0 0 {(bulge > 0) == waning:d} 0 {-2 * size}z"
        orbit += path(ring(size, x, y), "#382d7c") + path(lit, silver) + "\n"
    crescent = path("M4 -13.4A14 14 0 1 0 12.6 6.1A11 11 0 0 1 4 -13.4z", silver)
    pendant = path("M0 -32v-12", stroke="#dcc68c") + path(sparkle(0, -52, 8), "#dcc68c")
    device = crescent + path(sparkle(7.5, -3.5, 4.6), "#dcc68c") + around(2, pendant)
    return card("#443391", "#120c30", night, "#dcc68c", sky + orbit + device)


def knossos() -> str:
    black, clay = "#1d1310", "#e9a860"
    key = "h12.5m-2 0v-9h-8.5v6h5.5v-3h-2.5"
    frieze = "".join(
        path("".join(f"M{x * 12.5} {y * 13.5 + 4.5}{key}" for x in range(-4, 4)), stroke="#6d2413", width=1.2)
        + "\n"
        for y in range(-7, 8)
    )
    walls = disc(32, black) + disc(30.4, "none", clay, 0.6)
    for radius, doors, start in ((27, 3, 0), (23, 4, 45), (19, 2, 0)):
        passage = path(f"M0 {-radius - 1}v2", stroke=black, width=3.2)
        barrier = path(f"M0 {-radius}v4", stroke=clay, width=1.3)
        walls += (
            disc(radius, "none", clay, 1.3)
            + around(doors, passage, start)
            + around(doors, barrier, start + 24)
        )
    half = path("M0 -4H4Q9 -4.5 8.6 -11Q13 -3 5.6 -.6Q9 -.6 10 1.4Q7 3 4.8 1.8L3 8Q4.4 11.6 0 11.6z", black)
    half += path("M1.6 2.6L3.6 1.2 3 3z" + ring(0.6, 1.4, 9), clay)
    bull = disc(15.4, clay) + half + f'<g transform="translate(.1 0) scale(-1 1)">{half}</g>'
    return card("#d9702f", "#a5401b", black, clay, frieze + walls + bull)


def window() -> str:
    lead, stone = "#16111c", "#cdb98e"
    glass = ("#27408f", "#5a2a86", "#1f5fa6", "#33307e", "#7c2260")
    panes = "".join(
        path(
            f"M{x:g} {y - 10}l7 10-7 10-7-10z", glass[round(abs(x) / 7 + abs(y) / 5) % len(glass)], lead, 0.9
        )
        + "\n"
        for row in lattice(14, 10)
        for x, y in row
    )
    lancet = path("M0 -8L-5 -20Q-5.4 -26 0 -29Q5.4 -26 5 -20z", "#d22f45", stone, 0.9)
    lancet += path("M0 -9L-2.6 -17 0 -20 2.6 -17z", "#f79a3c", lead) + disc(2.2, "#ffe184", lead, y=-23.2)
    rose = (
        disc(32, lead, stone, 1.2)
        + around(12, disc(2.5, "#35c2b4", stone, 0.7, -27.6), 15)
        + around(12, lancet)
    )
    rose += (
        disc(10, "#1f5fd0", stone, 0.9)
        + around(6, disc(3.2, "#8fd8f5", lead, y=-5.6))
        + disc(3.2, "#ffe184", lead)
    )
    light = around(4, disc(3.6, "#d22f45", stone, 0.7, -4)) + disc(2.4, "#ffe184", lead)
    return card(
        lead, lead, lead, stone, panes + rose + around(2, f'<g transform="translate(0 -50)">{light}</g>')
    )


if __name__ == "__main__":
    folder = data_root() / "sprites" / "backs"
    folder.mkdir(exist_ok=True)
    for draw in (compass, peacock, waves, moons, knossos, window):
        (folder / f"{draw.__name__}.svg").write_text(draw(), encoding="utf-8", newline="\n")
