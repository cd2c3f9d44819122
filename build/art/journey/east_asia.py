"""The places in East Asia. Each has a landmark, whose door is at the origin, at most 255 high."""

from functools import partial

from build.art.journey import plants, props
from build.art.journey.land import LEFT, RIGHT, Picture, beside
from build.art.journey.props import GOLD, IRON
from build.art.journey.shapes import (
    glow,
    halves,
    line,
    oval,
    paired,
    path,
    polygon,
    put,
    rect,
    shade,
)


def _festival_gate() -> str:
    red, tiles = "#c8342c", "#1f6a60"
    side = props.wall(84, 16, red) + put(0, -16, props.eaves(112, 24, tiles))
    return (
        glow(0, -50, 150)
        + paired(124, 0, props.wall(13, 104, red))
        + paired(88, -96, side)
        + paired(48, 0, props.wall(16, 150, red))
        + put(
            0, -124, props.wall(120, 34, red), rect(-28, -27, 56, 20, GOLD), rect(-24, -24, 48, 14, "#243c78")
        )
        + put(0, -158, props.eaves(176, 28, tiles))
        + put(0, -186, props.wall(64, 18, red), put(0, -18, props.eaves(104, 24, tiles)))
        + paired(86, -96, props.lantern("#f04830"), size=1.5)
        + paired(22, -124, props.lantern("#f8a030"), size=1.1)
    )


def festivities() -> Picture:
    picture = Picture(3, "#0c0c34", "#342060", "#b84868")
    picture.stars(120)
    for x, y, radius, colour in (
        (-250, -205, 62, "#ffc850"),
        (215, -215, 54, "#ff6888"),
        (335, -150, 36, "#68e0d0"),
        (-380, -130, 30, "#ff6888"),
        (-120, -390, 70, "#68e0d0"),
        (-950, -220, 58, "#ffc850"),
    ):
        picture.add(put(x, y, props.firework(radius, colour)))
    picture.hills(-50, 70, "#30204c")
    picture.row(
        lambda: props.storeys(picture.random.choice((1, 1, 2)), 84, 40, "#682c3c", "#241c3c", 22),
        beside(84, 150),
        -44,
        0.65,
    )
    picture.water(-44, "#282058", -250)
    picture.add(put(-560, -20, props.boat("#201428")), put(-300, -24, props.boat("#201428"), size=0.8))
    picture.ground("#5c3c58", "#1c1430")
    for left, right in ((-1090, -790), (-790, -480), (-480, -170), (170, 440), (440, 690)):
        picture.add(props.garland(left, right, -92, "#f04830", "#f8a030"))
    picture.flowers("#f8a030", "#f05868")
    post = line("M0 0V-96h16", IRON, 3) + put(16, -96, props.lantern("#f04830"))
    drum = props.wall(34, 26, "#c8342c") + oval(0, -27, 18, 5, "#f0dcb0")
    return picture.finished("#b08878", _festival_gate(), post, drum)


def _fortress() -> str:
    stone = "#8c7468"
    rampart = halves("M0-84H112L128 0H0z", stone) + props.battlements(220, -84, stone)
    courses = line("".join(f"M-112 {y}H112" for y in range(-70, 0, 14)), shade(stone), 1, 0.5)
    return (
        put(0, -86, props.storeys(2, 150, 56, "#a83028", "#30303c", 44))
        + rampart
        + courses
        + props.door(48, 60, shade(stone, 0.4))
        + put(-104, -90, props.flag("#e03c30", 60))
        + put(104, -90, props.flag("#20202c", 60))
    )


def generals() -> Picture:
    picture = Picture(5, "#381830", "#b04038", "#f8b060")
    picture.sun(-270, -140, 56, "#ffd890")
    picture.clouds("#581c30")
    picture.mountains(150, "#84383c")
    crest = picture.hills(-14, 80, "#582c38", 110)
    rampart = [(x, crest(x)) for x in range(LEFT, RIGHT + 1, 15)]
    picture.add(
        polygon([*((x, y - 9) for x, y in rampart), *((x, y + 3) for x, y in reversed(rampart))], "#94645c")
    )
    tower = (
        props.wall(26, 26, "#a07468") + props.battlements(22, -26, "#a07468") + props.windows(1, 0, -8, 10)
    )
    picture.add(*(put(x, crest(x) + 2, tower) for x in beside(210)))
    picture.ground("#94683c", "#301c20")
    picture.row(partial(props.tent, "#c8382c"), (-740, -650, -555, -460, -370), 8, 0.9)
    picture.row(partial(props.tent, "#383444"), (205, 290, 480), 8, 0.9)
    picture.add(
        put(-290, 10, props.banner("#c8382c", GOLD), size=0.8),
        paired(150, 12, props.brazier(), size=0.8),
    )
    picture.grass("#c09858")
    return picture.finished("#c8a078", _fortress(), props.banner("#b82c28", GOLD), plants.rock("#785850"))


def _pagoda() -> str:
    return (
        put(0, -34, props.storeys(5, 108, 39, "#b83c2c", "#27504c", 15))
        + props.wall(150, 36, "#c8bca4")
        + props.door(26, 28, "#8c2c24")
        + props.steps(60, 3, "#c8bca4")
    )


def menagerie() -> Picture:
    picture = Picture(8, "#205058", "#78b0a0", "#f4f0c8")
    picture.sun(-190, -205, 34, "#f87858")
    picture.pinnacles(230, "#70a098", 13)
    picture.clouds("#ffffff")
    picture.pinnacles(150, "#387068", 12)
    picture.birds(170, -225, "#ffffff")
    picture.water(-34, "#68a8a0", 230)
    picture.add(put(-480, -16, props.boat("#382820")))
    picture.ground("#88b060", "#184038")
    picture.row(partial(plants.bamboo, "#488848"), (-740, -690, -190, -140, 150, 200), 4, 0.75)
    picture.add(put(-350, 10, props.heron()), put(-305, 14, props.heron(), size=0.85, flip=True))
    picture.grass("#b8d880")
    return picture.finished("#d8d0a8", _pagoda(), plants.bamboo("#2c7040"), plants.rock("#788880"))


def _keep() -> str:
    base = halves("M0-56H86Q92-22 116 0H0z", "#7c8088")
    joints = line(
        "".join(f"M{-90 + y // 2} {y - 50}H{90 - y // 2}" for y in range(4, 50, 11)), "#505460", 1.2, 0.7
    )
    gable = path("M-26 0Q-8-8 0-24Q8-8 26 0z", "#f4f0e4") + line("M-30 1Q-8-8 0-26Q8-8 30 1", "#34445c", 4)
    return (
        put(0, -56, props.storeys(4, 156, 43, "#f4f0e4", "#34445c", 32))
        + paired(40, -86, gable)
        + put(0, -130, gable)
        + base
        + joints
        + props.door(34, 40, "#3c2c28")
    )


def unsun() -> Picture:
    picture = Picture(11, "#1c3060", "#c88870", "#f8d890")
    picture.sun(-300, -108, 44, "#e84830")
    picture.clouds("#f8d070", 12)
    picture.hills(-62, 44, "#687090", 90)
    picture.water(-72, "#285888", -300)
    picture.add(put(-470, -30, props.ship("#201820", "#f8f0d8"), size=0.95))
    wave = path("M-30 6Q-10 2-2-14Q8-24 18-14Q8-16 8-6Q12 4 30 6z", "#3870a8") + line(
        "M-8-5Q2-26 18-14", "#ffffff", 2.4
    )
    picture.row(lambda: wave, beside(56, 150), -14, 0.9)
    picture.ground("#b0a068", "#283830")
    picture.row(partial(plants.pine, "#28583c"), (-720, -190, 190), 6, 1)
    picture.grass("#688048")
    return picture.finished("#e4d4a8", _keep(), plants.pine("#204c38"), plants.rock("#687078"))


def _shrine() -> str:
    red = "#e04828"
    hall = (
        props.wall(150, 52, "#e8d8b8")
        + props.windows(5, 26, -8, 26)
        + put(0, -50, props.eaves(210, 46, "#4c3c3c"))
    )
    lintel = path("M-104-168Q0-150 104-168L98-152Q0-140-98-152z", red) + line(
        "M-106-170Q0-152 106-170", IRON, 7
    )
    return (
        put(0, -8, hall, size=0.8)
        + glow(0, -30, 90)
        + paired(62, 0, halves("M0-150H6L9 0H0z", red), rect(-10, -16, 20, 18, IRON))
        + rect(-86, -124, 172, 11, red)
        + lintel
        + rect(-10, -148, 20, 27, IRON)
        + rect(-6, -144, 12, 19, GOLD)
    )


def uta() -> Picture:
    picture = Picture(13, "#303c80", "#a890c0", "#ffdcd0")
    picture.sun(250, -190, 32, "#fff8e8")
    slopes = path("M-330 0Q-110-70-34-200H34Q110-70 330 0z", "#6868a8") + path(
        "M10-200H34Q110-70 330 0H90Q30-90 10-200z", "#202050", 0.18
    )
    snow = path(
        "M-78-138Q-52-168-34-200H34Q52-168 78-138L48-152 38-128 16-152 0-124-18-152-40-130-48-154z", "#fff4f4"
    )
    picture.add(put(-255, 0, slopes, snow))
    picture.add(
        *(
            line(f"M{x} {y}h{wide}", "#ffe8d8", 13, 0.5)
            for x, y, wide in ((-560, -86, 230), (-480, -70, 240), (-170, -110, 130), (150, -140, 220))
        )
    )
    picture.hills(-8, 44, "#587880")
    picture.ground("#88a870", "#24403c")
    picture.row(partial(plants.oak, "#f0a8c0"), (-760, -670, -580, -170, 175, 265), 4, 0.95)
    picture.add(paired(112, 14, props.stone_lantern("#a8a8a8")), put(-420, 12, props.heron(), size=0.8))
    picture.grass("#b0c888")
    picture.flowers("#ffc8d8", "#fff0f4")
    return picture.finished("#dcd0b8", _shrine(), plants.oak("#e890b0"), props.stone_lantern("#989ca0"))


PLACES = {
    "festivities": festivities,
    "generals": generals,
    "menagerie": menagerie,
    "unsun": unsun,
    "uta": uta,
}
