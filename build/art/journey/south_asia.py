"""The places in South Asia. Each has a landmark, whose door is at the origin, at most 255 high."""

from functools import partial

from build.art.journey import plants, props
from build.art.journey.land import Picture, beside
from build.art.journey.props import GOLD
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


def _palace() -> str:
    marble, sandstone = "#f8ecdc", "#b85840"
    balconies = "".join(rect(-11, y, 22, 4, shade(marble)) for y in (-52, -100, -146))
    minaret = (
        halves("M0-146H6L9 0H0z", marble) + balconies + put(0, -146, props.kiosk(marble, marble), size=0.7)
    )
    niches = "".join(
        put(x, y, props.arch(20, 32, shade(marble, 0.4), True)) for x in (-16, 16) for y in (-8, -50)
    )
    return (
        put(0, -112, props.wall(76, 20, marble), put(0, -20, props.onion(88, marble)))
        + paired(76, -96, props.kiosk(marble, marble), size=1.2)
        + props.wall(230, 96, marble)
        + paired(78, 0, niches)
        + props.wall(84, 118, tint(marble))
        + props.arch(62, 96, shade(marble, 0.4), True)
        + props.door(30, 52, marble, True)
        + paired(176, 0, minaret)
        + props.steps(390, 3, sandstone)
    )


def mughal() -> Picture:
    picture = Picture(12, "#302868", "#b86890", "#ffc898")
    picture.stars(50)
    picture.moon(-270, -205, 22)
    picture.clouds("#ffc0b0", 6)
    picture.hills(-30, 40, "#986080")
    for x in beside(150):
        arcade = props.wall(150, 40, "#b05844") + props.windows(5, 28, -10, 22, "#6c3038")
        picture.add(put(x, 0, arcade, put(75, -40, props.kiosk("#c86850", "#f8ecdc"))))
    picture.ground("#609058", "#183838")
    picture.row(partial(plants.cypress, "#205040"), beside(100, 230), 10, 0.75)
    picture.add(put(-450, 26, props.fountain()))
    picture.flowers("#f8a030", "#f06888")
    return picture.finished(
        "#e0a888", _palace(), plants.cypress("#1c483c"), plants.bush("#286048", "#f8a030")
    )


def _observatory() -> str:
    stone, marble = "#c8704c", "#f8e8d0"
    dial = path("M-190-130A190 150 0 0 0 190-130V0H-190z", shade(stone, 0.2)) + line(
        "M-190-130A190 122 0 0 0 190-130", marble, 6
    )
    bowl = path("M-190-130A190 122 0 0 0 190-130V0H-190z", stone) + paired(
        158, 0, props.windows(2, 26, -8, 34)
    )
    stair = line("".join(f"M-8 {y}h16" for y in range(-76, -196, -7)), marble, 1.6)
    return (
        dial
        + bowl
        + halves("M0-200H18L58 0H0z", tint(stone, 0.12))
        + stair
        + line("M-18-200L-58 0M18-200L58 0", marble, 3)
        + put(0, -200, props.kiosk(marble, marble), size=0.95)
        + props.door(34, 54, marble, True)
    )


def navagraha() -> Picture:
    picture = Picture(14, "#080c2c", "#1c2860", "#7c5888")
    picture.stars(260)
    picture.add(
        *(
            line(f"M{-wide} 0a{wide} {high} 0 0 1 {2 * wide} 0", LAMP, 1, 0.3)
            for wide, high in ((300, 190), (400, 245), (520, 300))
        )
    )
    for x, y, radius, colour in (
        (-282, -66, 20, "#ffb838"),
        (-205, -139, 9, "#e85840"),
        (190, -147, 8, "#68d098"),
        (-290, -169, 14, "#f0d070"),
        (255, -189, 10, "#f8f0f0"),
        (355, -113, 12, "#6888e0"),
        (-470, -128, 7, "#a890c0"),
    ):
        picture.add(glow(x, y, radius * 3), disc(x, y, radius, colour))
    picture.add(glow(-130, -232, 44), disc(-130, -232, 15, LAMP), disc(-128, -233, 14, "#101030"))
    picture.moon(125, -236, 16)
    picture.hills(-14, 50, "#483868", 200)
    picture.ground("#886068", "#201834")
    dial = (
        path("M-40 0L30-62V0z", "#b86848")
        + line("M-40 0L30-62", "#f8e8d0", 3)
        + put(12, 0, props.arch(14, 26))
    )
    picture.row(lambda: dial, (-680, -520, -380, 270), 6, 0.9)
    picture.strew(lambda: line("M-24 0q12-5 24 0t24 0", "#c09890", 1.2, 0.3), 90)
    return picture.finished("#c8a090", _observatory(), plants.palm("#204050"), props.brazier())


def _river_temple() -> str:
    stone = "#dc9c60"
    ribs = line(
        "".join(
            f"M{-wide} {y}H{wide}" for y, wide in ((-20, 42), (-42, 40), (-64, 36), (-86, 30), (-106, 22))
        ),
        shade(stone, 0.4),
        1.6,
    )
    spire = (
        halves("M0-126H14Q44-84 44 0H0z", stone)
        + ribs
        + path("M-5-126H5Q14-70 14 0H-14Q-14-70-5-126z", tint(stone))
        + oval(0, -130, 20, 6, tint(stone))
        + put(0, -135, props.onion(11, GOLD))
    )
    return (
        paired(104, -44, spire, size=0.55)
        + paired(56, -56, spire, size=0.8)
        + put(0, -66, put(16, -128, props.flag("#f87820", 46)), spire, size=1.05)
        + props.wall(270, 46, stone)
        + paired(88, 0, props.windows(3, 26, -8, 26))
        + props.wall(96, 70, tint(stone, 0.15))
        + props.door(36, 52, "#a03c28", True)
        + props.steps(280, 4, stone)
    )


def dashavatara() -> Picture:
    picture = Picture(15, "#583060", "#e08050", "#ffe098")
    picture.sun(-330, -104, 42)
    picture.clouds("#ffd098")
    picture.birds(170, -210, "#583040")
    picture.hills(-62, 26, "#b07868")
    picture.row(partial(plants.palm, "#886058"), [x for x in beside(70) if abs(x + 330) > 70], -62, 0.42)
    picture.water(-64, "#488898", -330)
    picture.add(
        put(-520, -30, props.boat("#40241c"), size=1.2), put(-235, -40, props.boat("#40241c"), size=0.7)
    )
    picture.row(plants.lotus, (-730, -690, -620, -420, -380, 215, 260), -19, 0.8)
    picture.ground("#a0a050", "#28402c")
    picture.row(partial(plants.palm, "#306840"), (-770, -185, 180, 300), 6, 1.15)
    picture.grass("#c8c870")
    picture.flowers("#f89828", "#ffd848")
    return picture.finished(
        "#e4bc88",
        _river_temple(),
        plants.palm("#245838"),
        plants.bush("#38703c", "#f89828"),
    )


def _gate_tower() -> str:
    colours = ("#e8a058", "#d86860", "#58a8a0", "#e8c060", "#c87898", "#68a0c8")
    tiers = (
        put(
            0,
            -66 - 25 * level,
            props.wall(168 - 20 * level, 25, colour),
            props.windows(9 - level, 17, -4, 14, shade(colour, 0.45)),
            props.windows(1, 0, -3, 18),
        )
        for level, colour in enumerate(colours)
    )
    crest = path("M-40 0Q-44-22-30-22H30Q44-22 40 0z", "#d86860") + "".join(
        put(x, -22, props.cone(8, 14, GOLD)) for x in range(-28, 29, 14)
    )
    stripes = "".join(rect(x, -38, 11, 38, "#b84838") for x in range(-226, 226, 22))
    return (
        props.wall(470, 42, "#f0e0c8")
        + stripes
        + "".join(tiers)
        + put(0, -216, crest)
        + props.wall(186, 66, "#b8a080")
        + paired(62, 0, props.windows(2, 24, -14, 34, "#786048"))
        + props.door(38, 54, "#786048")
    )


def dashavatara_12() -> Picture:
    picture = Picture(16, "#182c48", "#487888", "#d8e8c0")
    for index, colour in enumerate(("#f06858", "#f8c858", "#68d088", "#6898e8")):
        radius = 300 - 9 * index
        picture.add(line(f"M{-130 - radius} 30a{radius} {radius} 0 0 1 {2 * radius} 0", colour, 9, 0.3))
    picture.clouds("#b8d0d8", 14)
    picture.hills(-50, 110, "#487880", 120)
    picture.hills(-10, 70, "#306858", 100)
    picture.row(partial(plants.palm, "#285c48"), beside(62, 130), -6, 0.85)
    picture.ground("#60a850", "#123c30")
    picture.pond(-600, 14, 90, "#68b0b0")
    picture.row(plants.lotus, (-650, -600, -555), 15, 0.8)
    picture.add(put(-370, 14, props.peacock(), size=1.1))
    picture.grass("#98d070")
    picture.flowers("#fff0d0", "#f06888")
    return picture.finished(
        "#cc8860", _gate_tower(), plants.palm("#185038"), plants.bush("#287044", "#f06888")
    )


PLACES = {
    "mughal": mughal,
    "navagraha": navagraha,
    "dashavatara": dashavatara,
    "dashavatara-12": dashavatara_12,
}
