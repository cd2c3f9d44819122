"""Each chapter's emblem: a gilt figure on an enamel disc, 100 across."""

from build.art.journey.shapes import disc, line, oval, path, put, rect, shade, tint

GILT = "#f8dc90"


def _gilt(outline: str) -> str:
    return path(outline, GILT)


def _wire(outline: str, width: float = 5) -> str:
    return line(outline, GILT, width)


def _round(count: int, *parts: str) -> str:
    return "".join(put(0, 0, *parts, turn=step * 360 / count) for step in range(count))


def _both(right: str) -> str:
    return right + put(0, 0, right, flip=True)


_RING = "M-{0} 0a{0} {0} 0 1 0 {1} 0a{0} {0} 0 1 0-{1} 0".format
_EMBLEMS = {
    "first-steps": ("#a03828", _wire("M-24 26V-24H24V24H-11V-11H11V11H1V1", 5.5)),
    "five-trumps": (
        "#2c4c98",
        _gilt("M-24 26V-24H-14V-15H-5V-24H5V-15H14V-24H24V26H8V10a8 8 0 0 0-16 0V26z"),
    ),
    "festivities": (
        "#b82830",
        oval(0, -3, 24, 19, GILT)
        + line("M-7-19q-11 16 0 32M7-19q11 16 0 32", "#b82830", 2.5)
        + _wire("M-9-25H9M-9 19H9M0 19V32M0-25V-32", 4),
    ),
    "three-trumps": (
        "#985420",
        _both(_gilt("M0-27Q16-26 17-4Q18 10 27 16V19H0z")) + disc(0, 25, 6, GILT) + disc(0, -28, 4, GILT),
    ),
    "generals": ("#482830", _both(_wire("M-20 28L14-26", 4) + _gilt("M14-26L34-14 22-9 26 3 4-10z"))),
    "french": (
        "#284080",
        _both(_gilt("M0-32Q14-14 3 6Q12-16 25-9Q33 0 22 10Q22-2 8 8H14V14H5Q9 22 15 22Q6 27 3 20L0 31z")),
    ),
    "tarock": ("#504890", _gilt("M-32 20L-8-24 5-1 13-12 32 20z") + line("M-17-5l5 5 5-6 6 6", "#504890", 3)),
    "menagerie": (
        "#206858",
        _both(_gilt("M0-32Q5-20 16-19L7-14V-10Q13-4 23-5L11 2V7Q18 13 30 11L15 18V28H0z")),
    ),
    "hex": (
        "#482880",
        _wire("M0-29L25-14V14L0 29-25 14V-14z", 4) + _gilt("M0-18L4-4 18 0 4 4 0 18-4 4-18 0-4-4z"),
    ),
    "fiduciaries": (
        "#1c5850",
        _wire("M0-28V25M-13 25H13M-22-18H22", 4)
        + _both(_wire("M11 5L21-18 31 5", 2) + _gilt("M10 5a11 9 0 0 0 22 0z")),
    ),
    "unsun": (
        "#983028",
        _round(3, put(0, -13, disc(0, 0, 10.5, GILT), _gilt("M-9-6Q2-20 18-10Q28-2 28 12Q22-4 6-4z"))),
    ),
    "mughal": ("#883860", _both(_gilt("M0-33Q3-24 14-18Q28-8 18 8H24V27H7V18Q7 12 0 9z"))),
    "uta": ("#b05078", _round(5, _gilt("M0-5Q-17-18-5-31L0-25 5-31Q17-18 0-5z")) + disc(0, 0, 3, GILT)),
    "navagraha": (
        "#182460",
        disc(0, 0, 12, GILT) + _wire(_RING(25, 50), 1.5) + _round(8, disc(0, -25, 5, GILT)),
    ),
    "dashavatara": (
        "#b05820",
        _gilt("M-31 0Q-10-26 16-4L30-16Q25 0 30 16L16 4Q-10 26-31 0zM-8-13L4-24 6-10zM-6 13L4 22 5 10z")
        + disc(-19, -2, 2.8, "#b05820"),
    ),
    "dashavatara-12": (
        "#146070",
        _gilt("M0-33Q34-4 2 20V33H-2V20Q-34-4 0-33z")
        + oval(0, -3, 10, 12, "#146070")
        + oval(0, 0, 5, 6, GILT),
    ),
    "two-packs": (
        "#703820",
        _both(
            put(
                0,
                0,
                put(0, -19, _wire(_RING(8, 16), 4.5)),
                rect(-2.2, -11, 4.4, 42, GILT),
                _wire("M2 27h8M2 19h6", 4),
                turn=38,
            )
        ),
    ),
}


def emblem(place: str) -> str:
    enamel, figure = _EMBLEMS[place]
    ground = disc(0, 0, 50, shade(GILT, 0.45)) + disc(0, 0, 48, GILT) + disc(0, 0, 44, enamel)
    gloss = path("M-44 0A44 44 0 0 1 31-31Q-10-20-44 0z", tint(enamel, 0.6), 0.2)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{ground}{gloss}{figure}</svg>\n'
    )
