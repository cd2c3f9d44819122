"""Parts of buildings, and things that stand by the road. Each stands on the origin."""

import math

from build.art.journey.shapes import (
    LAMP,
    disc,
    glow,
    halves,
    line,
    oval,
    paired,
    path,
    put,
    rect,
    shade,
    tint,
)

GOLD, IRON = "#e8b848", "#2a2030"


def wall(width: float, height: float, colour: str) -> str:
    """With a cornice, and its right side in shadow."""
    left = -width / 2
    return (
        rect(left, -height, width, height, colour)
        + rect(width * 0.26, -height, width * 0.24, height, "#1a1030", 0.18)
        + rect(left, 3 - height, width, 4, "#1a1030", 0.2)
        + rect(left - 2, -height - 1, width + 4, 4, tint(colour, 0.3))
    )


def arch(width: float, height: float, colour: str = LAMP, pointed: bool = False) -> str:
    half = width / 2
    top = f"q0{-half * 0.7:.1f} {half} {-half * 1.2:.1f}q{half} {half / 2} {half} {half * 1.2:.1f}"
    curve = top if pointed else f"a{half} {half} 0 0 1 {width} 0"
    return path(f"M{-half} 0V{half - height}{curve}V0z", colour)


def door(width: float, height: float, frame: str, pointed: bool = False) -> str:
    """Open, with light beyond it."""
    return (
        arch(width + 12, height + 7, frame, pointed)
        + arch(width, height, LAMP, pointed)
        + glow(0, -height / 3, width * 1.7)
    )


def windows(count: int, gap: float, y: float, height: float = 16, colour: str = LAMP) -> str:
    return "".join(
        put((index - (count - 1) / 2) * gap, y, arch(height / 2, height, colour)) for index in range(count)
    )


def battlements(width: float, y: float, colour: str) -> str:
    count = max(2, round(width / 16))
    step = (width + 6) / (count - 0.4)
    return "".join(
        rect(-width / 2 - 3 + index * step, y - 9, step * 0.6, 10, colour) for index in range(count)
    )


def cone(width: float, height: float, colour: str) -> str:
    return halves(f"M0 {-height}Q{width * 0.14:.0f} {-height * 0.4:.0f} {width / 2} 0H0z", colour)


def onion(width: float, colour: str) -> str:
    bulb = halves("M0-112C6-92 58-84 56-40Q55-14 40 0H0z", colour)
    return put(0, 0, line("M0-108V-140", GOLD, 4), disc(0, -124, 6, GOLD), bulb, size=width / 100)


def eaves(width: float, height: float, colour: str) -> str:
    """A tiled roof that turns up at its corners."""
    half = width / 2
    outline = f"M0 {-height}H{half * 0.5:.0f}Q{half * 0.66:.0f} -6 {half + 6} -11"
    outline += f"Q{half - 2} 3 {half * 0.7:.0f} 3H0z"
    tiles = "".join(f"M{x * half * 0.12:.0f} {2 - height}L{x * half * 0.18:.0f} 1" for x in range(-4, 5))
    return (
        halves(outline, colour)
        + line(tiles, tint(colour, 0.3), 1, 0.5)
        + line(f"M{-half / 2} {-height}h{half}", GOLD, 2)
    )


def storeys(count: int, width: float, height: float, walls: str, roofs: str, narrowing: float) -> str:
    """A pagoda or a keep."""
    floors = []
    for level in range(count):
        wide, y = width - level * narrowing, -level * height
        lights = windows(max(1, int(wide // 26)), 20, -5, 14)
        floors.append(
            put(0, y, wall(wide, height, walls), lights, put(0, 14 - height, eaves(wide + 40, 17, roofs)))
        )
    return "".join(floors) + line(f"M0 {-count * height - 3}v-22", GOLD, 3)


def flag(colour: str, height: float = 34) -> str:
    return line(f"M0 0V{-height}", IRON, 1.8) + path(f"M1 {-height}q9-4 15 1t15 2q-8 8-16 5t-14 4z", colour)


def banner(colour: str, device: str) -> str:
    cloth = path("M2-104H28V-44L15-52 2-44z", colour) + disc(15, -84, 7, device) + disc(15, -84, 3.5, colour)
    return cloth + line("M0 0V-110M0-104H29", IRON, 2.6) + disc(0, -112, 3, GOLD)


def turret(width: float, height: float, stone: str, roof: str, pennant: str = "") -> str:
    top = put(
        0,
        -height,
        put(0, -width * 1.2, flag(pennant, 26)) if pennant else "",
        cone(width + 14, width * 1.3, roof),
    )
    return wall(width, height, stone) + windows(1, 0, 34 - height) + top


def house(walls: str, roof: str) -> str:
    gable = path("M-26 0V-30L0-54 26-30V0z", walls) + line(
        "M-26-28H26M-13-28V0M13-28V0M0-52V-28", shade(roof, 0.4), 1.6
    )
    return gable + path("M-33-27L0-60 33-27 28-24 0-51-28-24z", roof) + windows(3, 19, -9, 13)


def tent(colour: str) -> str:
    body = halves("M0-56Q12-38 34-30L38 0H0z", colour) + line("M-34-30Q0-24 34-30", GOLD, 2)
    return (
        oval(8, 0, 44, 6, "#100818", 0.25)
        + put(0, -54, flag(colour, 18))
        + body
        + path("M-9 0L0-25 9 0z", LAMP)
    )


def lantern(colour: str) -> str:
    """Hangs from the origin."""
    body = oval(0, 12, 9, 10, colour) + oval(0, 12, 4.5, 9, tint(colour, 0.5), 0.9)
    return glow(0, 12, 28) + body + line("M-4 2h8M-4 22h8M0 22v7", GOLD, 2)


def garland(left: float, right: float, y: float, *colours: str) -> str:
    """Lanterns on a cord between two poles."""
    count, span = int((right - left) // 44), right - left
    hung = (
        put(
            left + span * share,
            y + 120 * share * (1 - share),
            lantern(colours[index % len(colours)]),
            size=0.85,
        )
        for index in range(count)
        for share in [(index + 0.5) / count]
    )
    return line(f"M{left} 4V{y}q{span / 2} 60 {span} 0V4", IRON, 2.4) + "".join(hung)


def firework(radius: float, colour: str) -> str:
    turns = [
        (math.cos(step * math.tau / 22), math.sin(step * math.tau / 22), 1 - step % 2 * 0.28)
        for step in range(22)
    ]
    rays = "".join(
        f"M{x * radius * 0.3:.0f} {y * radius * 0.3:.0f}"
        f"L{x * radius * far * 0.85:.0f} {y * radius * far * 0.85 + 3:.0f}"
        for x, y, far in turns
    )
    sparks = "".join(
        disc(x * radius * far, y * radius * far + 5, 2, tint(colour, 0.6), 0.95) for x, y, far in turns
    )
    return glow(0, 0, radius) + line(rays, colour, 1.8, 0.9) + sparks


def street_lamp() -> str:
    return (
        glow(0, -78, 46)
        + line("M0 0V-70M-6 0H6", IRON, 3.5)
        + path("M-5-70L-8-86H8L5-70z", LAMP)
        + path("M-10-86L0-95 10-86z", IRON)
    )


def stone_lantern(stone: str) -> str:
    post = halves("M0-30H11V-26H4V-4H10V0H0z", stone)
    return glow(0, -37, 36) + post + rect(-7, -43, 14, 13, LAMP) + halves("M0-56Q6-46 18-43H0z", stone)


def brazier() -> str:
    flame = path("M-8-36Q-12-48-2-60Q-1-50 4-54Q13-44 8-36z", "#ff9838") + path(
        "M-4-36Q-5-44 0-49Q6-42 4-36z", LAMP
    )
    return (
        glow(0, -44, 50)
        + flame
        + line("M-9 0L4-30M9 0L-4-30", IRON, 2.5)
        + path("M-13-37H13Q10-26 0-26T-13-37z", IRON)
    )


def ship(hull: str, sail: str) -> str:
    masts = (
        put(
            x,
            -14,
            flag("#c83a32", 104),
            path("M-22-20Q-13-40-19-58H19Q27-40 22-20Q0-27-22-20z", sail),
            path("M-15-63Q-9-76-12-88H12Q18-76 15-63Q0-68-15-63z", tint(sail)),
            size=size,
        )
        for x, size in ((-38, 0.72), (38, 0.8), (0, 1))
    )
    body = path("M-66-32H-42V-20H40L46-28H68L88-38 66-18Q60 0 46 0H-50Q-62-8-66-32z", hull)
    return "".join(masts) + body + line("M-54-13H56", GOLD, 1.5) + oval(0, 3, 64, 3, "#100818", 0.3)


def boat(hull: str) -> str:
    return (
        path("M-40-12Q0-2 40-14Q28 2 0 2T-40-12z", hull)
        + path("M-16-6a15 14 0 0 1 30 0z", "#b08850")
        + put(30, -36, lantern("#f08838"), size=0.6)
    )


def steps(width: float, count: int, colour: str) -> str:
    """They go down from the origin."""
    return "".join(
        rect(
            -width / 2 - 7 * step,
            4 * step,
            width + 14 * step,
            4,
            tint(colour, 0.2) if step % 2 else shade(colour, 0.15),
        )
        for step in range(count)
    )


def kiosk(stone: str, dome: str) -> str:
    """A small dome on pillars."""
    return (
        paired(10, 0, rect(-2, -22, 4, 22, stone))
        + rect(-17, -25, 34, 4, stone)
        + put(0, -25, onion(24, dome))
    )


def fountain() -> str:
    jets = line("M0-30V-62M0-52q-14-16-26 36M0-52q14-16 26 36", "#d8f0ff", 2, 0.8)
    basin = oval(0, -4, 48, 10, "#d8c8a8") + oval(0, -6, 42, 7, "#6aa8c8")
    return basin + halves("M0-34H17Q12-25 3-24L6-6H0z", "#e8dcc0") + jets


def peacock() -> str:
    feather = (
        path("M0 0Q-11-34 0-56Q11-34 0 0z", "#1f8868")
        + disc(0, -43, 4.4, GOLD)
        + disc(0, -43, 2.4, "#1c3c9c")
    )
    fan = "".join(put(0, -12, feather, turn=turn) for turn in range(-90, 91, 15))
    body = (
        oval(0, -14, 8, 12, "#2050c0")
        + line("M0-20Q-3-32 1-38", "#2860d8", 5)
        + line("M3-38l5 2M-3-3V4M3-3V4", GOLD, 1.5)
    )
    return fan + body


def heron() -> str:
    body = path("M-16-26Q-4-42 10-34Q8-22-16-26z", "#f8f4e8") + line("M8-34Q16-42 10-50T14-58", "#f8f4e8", 3)
    return line("M0-26V0M3-26L8-14 1-12", IRON, 1.2) + body + line("M15-58l9 2", "#d84838", 1.8)
