"""Trees and bushes. Each stands on the origin, and a tree is about 100 high."""

from build.art.journey.shapes import disc, glow, halves, line, oval, path, put, shade, tint

BARK = "#3a2420"


def _shadow(width: float) -> str:
    return oval(width * 0.25, 0, width, width * 0.16, "#100818", 0.25)


def cypress(colour: str) -> str:
    return _shadow(16) + halves("M0-110C7-90 15-52 13-24Q11-4 0 0z", colour)


def fir(colour: str) -> str:
    return _shadow(26) + halves("M0-110L14-80 8-81 22-52 13-54 30-24 19-27 36-6 3-9V0H0z", colour)


def _crown(colour: str, blobs: tuple[tuple[int, int, int], ...]) -> str:
    layers = ((shade(colour, 0.3), 0, 1.0), (colour, 3, 0.84), (tint(colour, 0.18), 8, 0.42))
    return "".join(
        disc(x - lift * 0.8, y - lift, radius * share, tone, 1 if share == 1 else 0.99)
        for tone, lift, share in layers
        for x, y, radius in blobs
    )


def oak(colour: str) -> str:
    trunk = path("M-9 0Q-3-18-6-36L-22-54-17-57 0-43 14-60 19-56 6-36Q4-16 11 0z", BARK)
    blobs = ((-32, -56, 17), (32, -58, 18), (-20, -78, 21), (18, -82, 22), (-2, -94, 18), (2, -64, 18))
    return _shadow(38) + trunk + _crown(colour, blobs)


def bush(colour: str, bloom: str = "") -> str:
    spots = ((-18, -12), (-6, -22), (5, -12), (12, -22), (21, -9), (-8, -7))
    flowers = "".join(disc(x, y, 2.8, bloom) for x, y in spots if bloom)
    return _shadow(28) + _crown(colour, ((-16, -9, 11), (16, -9, 12), (0, -15, 15))) + flowers


def topiary(colour: str) -> str:
    pot = halves("M0-14H10L7 0H0z", "#d8c8a8")
    return _shadow(14) + line("M0-14V-60", BARK, 3) + pot + _crown(colour, ((0, -32, 15), (0, -58, 10)))


def pine(colour: str) -> str:
    """Bent by the wind, with flat pads of needles."""
    pad = path("M-30 0q2-11 16-11q8-10 22-5q18-1 22 16z", colour) + oval(0, 0, 30, 3, shade(colour, 0.35))
    trunk = line("M0 0C8-26-16-40-6-62S10-80 6-92", BARK, 7) + line("M-6-44L-34-56M-4-66L28-68", BARK, 3.5)
    return (
        _shadow(30) + trunk + put(-36, -56, pad, size=0.85) + put(30, -67, pad, size=0.9) + put(4, -92, pad)
    )


def palm(colour: str) -> str:
    frond = "M0 0Q22-20 48 2Q38-3 36 2Q30-6 25 0Q18-7 14-1z"
    fronds = (
        put(8, -100, path(frond, shade(colour, 0.25 * side)), turn=turn * (1 if side else -1), flip=not side)
        for side in (0, 1)
        for turn in (-52, -18, 14, 46)
    )
    return _shadow(18) + path("M-4 0Q-2-60 6-100H10Q3-56 4 0z", "#54382a") + "".join(fronds)


def bamboo(colour: str) -> str:
    leaf = path("M0 0Q12-6 26 2Q12 4 0 0z", colour)
    canes = []
    for x, height, lean in ((-12, 120, -6), (0, 150, 1), (11, 105, 8)):
        joints = "".join(f"M-2 {-y}h4" for y in range(18, height, 20))
        leaves = (
            put(0, -y, leaf, turn=turn, flip=y % 34 < 17)
            for y in range(height, 55, -17)
            for turn in (-28, 20)
        )
        stem = line(f"M0 0V{-height}", shade(colour, 0.2), 3.6) + line(joints, tint(colour, 0.4), 1.2)
        canes.append(put(x, 0, stem, *leaves, turn=lean))
    return _shadow(20) + "".join(canes)


def toadstool(colour: str) -> str:
    spots = disc(-7, -25, 2.4, "#fff6dc") + disc(5, -29, 2, "#fff6dc") + disc(11, -22, 1.6, "#fff6dc")
    return (
        glow(0, -20, 40)
        + halves("M0-20H3L5 0H0z", "#e8e0d0")
        + path("M-19-18a19 17 0 0 1 38 0z", colour)
        + spots
    )


def lotus() -> str:
    petals = (
        put(0, -2, path("M0 0Q-7-9 0-18Q7-9 0 0z", colour), turn=turn)
        for turn, colour in (
            (-62, "#e0709a"),
            (62, "#e0709a"),
            (-30, "#f098b8"),
            (30, "#f098b8"),
            (0, "#ffd0e0"),
        )
    )
    return oval(4, 0, 18, 4, "#2f7048") + "".join(petals)


def rock(colour: str) -> str:
    body = path("M-26 0L-20-16-6-25 12-21 26 0z", colour)
    return _shadow(26) + body + path("M-6-25L12-21 26 0H4L6-13z", shade(colour))
