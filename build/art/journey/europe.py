"""The places in Europe. Each has a landmark, whose door is at the origin, at most 255 high."""

from functools import partial

from build.art.journey import plants, props
from build.art.journey.land import LEFT, RIGHT, Picture, beside
from build.art.journey.props import GOLD, IRON
from build.art.journey.shapes import (
    LAMP,
    disc,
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


def _chateau() -> str:
    stone, slate = "#f0e2c4", "#48587c"

    def block(width: int, height: int, roof: int) -> str:
        mansard = halves(f"M0 {-height - roof}H{width / 2 - 14}L{width / 2 + 3} {-height}H0z", slate)
        rows = "".join(props.windows(width // 24, 22, y, 20) for y in range(-12, 24 - height, -34))
        return (
            mansard
            + props.wall(width, height, stone)
            + rows
            + props.windows(width // 44, 40, -height - 6, 14, stone)
        )

    return (
        block(380, 76, 30)
        + paired(168, 2, block(76, 88, 46))
        + paired(218, 2, props.turret(26, 92, stone, slate))
        + put(0, -160, props.turret(20, 22, stone, slate, "#f8f8ff"))
        + block(108, 112, 52)
        + props.door(34, 44, shade(stone))
        + props.steps(70, 3, stone)
    )


def french() -> Picture:
    picture = Picture(6, "#2c4c90", "#90a8d0", "#ffe4c8")
    picture.clouds("#fff0e8", 12)
    balloon = (
        oval(0, 0, 24, 27, "#3858a8") + oval(0, 0, 11, 27, GOLD) + line("M-14 21L-5 42M14 21L5 42", IRON, 1)
    )
    picture.add(put(300, -205, balloon, rect(-6, 41, 12, 8, "#784828")))
    picture.hills(-24, 50, "#7898a0", 220)
    picture.row(partial(plants.cypress, "#588068"), beside(34), -8, 0.75)
    picture.ground("#70a858", "#1c4830")
    picture.add(*(put(x, 4, props.wall(100, 14, "#2c6440")) for x in beside(130, 290)))
    picture.row(partial(plants.topiary, "#347448"), [x + 65 for x in beside(130, 320)], 10, 0.8)
    picture.add(put(-450, 24, props.fountain(), size=1.2))
    picture.flowers("#f8f8ff", "#8898f0", "#f8d868")
    return picture.finished(
        "#e8dcb8", _chateau(), plants.topiary("#2c6840"), plants.bush("#306840", "#f8f8ff")
    )


def _alpine_church() -> str:
    plaster, roof = "#f4e8d0", "#a04030"
    nave = (
        props.wall(150, 70, plaster) + path("M-80-68L-70-116H58L82-68z", roof) + props.windows(4, 30, -20, 32)
    )
    clock = disc(0, -110, 13, GOLD) + disc(0, -110, 10.5, "#28304c") + line("M0-117v7l5 3", GOLD, 1.6)
    return (
        put(92, 0, nave)
        + props.wall(60, 136, plaster)
        + clock
        + put(0, -136, props.wall(48, 34, plaster), props.windows(2, 18, -6, 20, IRON))
        + put(0, -170, props.onion(56, "#3c8874"))
        + props.door(30, 52, "#d8a860")
    )


def tarock() -> Picture:
    picture = Picture(7, "#182858", "#6870a8", "#f8c0b0")
    picture.stars(60)
    picture.mountains(250, "#7878b0", "#ffe4dc")
    picture.hills(-10, 60, "#405080")
    picture.row(partial(plants.fir, "#304468"), beside(30, 0), -8, 0.5)
    picture.ground("#d0d4ec", "#48548c")
    picture.row(
        lambda: props.house(picture.random.choice(("#f0d8a8", "#e8b8a0", "#f4e8d0")), "#f8f8ff"),
        (-700, -620, -470, -395, -320, -170, -95, 240),
        4,
        1.05,
    )
    picture.row(partial(plants.fir, "#204850"), (-770, -545, -245, 305), 6, 0.95)
    picture.strew(lambda: oval(0, 0, 22, 2.5, "#ffffff", 0.3), 80)
    return picture.finished("#94849c", _alpine_church(), plants.fir("#183c48"), plants.rock("#b8c0e0"))


def _mint() -> str:
    stone, copper = "#e4dac4", "#4c9c88"
    columns = "".join(paired(x, 0, props.wall(12, 88, tint(stone))) for x in (32, 62, 92))
    dome = halves("M0-58Q50-54 52 0H0z", copper) + line(
        "M0-58Q-26-44-26 0M0-58Q26-44 26 0", tint(copper), 1.4
    )
    return (
        put(0, -120, props.wall(108, 48, stone), props.windows(5, 19, -22, 17))
        + put(0, -168, dome, put(0, -56, props.kiosk(stone, GOLD), size=0.5))
        + props.wall(360, 84, shade(stone, 0.1))
        + paired(142, 0, props.windows(3, 22, -12, 24), props.windows(3, 22, -50, 18))
        + rect(-100, -90, 200, 90, shade(stone, 0.5))
        + props.door(30, 60, GOLD)
        + columns
        + put(0, -88, props.wall(212, 14, stone))
        + halves("M0-142L112-102H0z", stone)
        + disc(0, -118, 11, GOLD)
        + disc(0, -118, 7, shade(GOLD))
        + props.steps(216, 4, stone)
    )


def fiduciaries() -> Picture:
    picture = Picture(10, "#143840", "#508878", "#f0dc98")
    picture.add(
        put(
            -270,
            -130,
            *(
                put(0, 0, line("M-130 0a130 44 0 1 0 260 0a130 44 0 1 0-260 0", LAMP, 1, 0.3), turn=turn)
                for turn in range(0, 180, 10)
            ),
        )
    )
    picture.sun(-270, -130, 40, "#f8d878")

    def warehouse() -> str:
        height, colour = (
            picture.random.choice((60, 76, 92)),
            picture.random.choice(("#8c5c48", "#607870", "#a08058")),
        )
        rows = "".join(props.windows(3, 13, y, 11) for y in range(-10, 14 - height, -20))
        return (
            props.wall(48, height, colour)
            + put(0, -height, props.wall(30, 11, colour), put(0, -11, props.wall(14, 10, colour)))
            + rows
        )

    picture.hills(-50, 30, "#588078")
    picture.water(-56, "#2c6868", -270)
    picture.add(
        put(-450, -26, props.ship("#382820", "#f0e4c0"), size=0.8),
        put(-650, -40, props.ship("#48443c", "#d8d8b8"), size=0.5),
    )
    picture.row(warehouse, [*range(LEFT, -760, 50), *range(200, RIGHT, 50)], -6, 1)
    picture.ground("#8c8c70", "#243434")
    picture.row(props.street_lamp, (-720, -560, -340, -215, 215), 10, 0.8)
    picture.strew(lambda: line("M-14 0h12M2 0h12M-6 5h12", "#182828", 3, 0.2), 170)
    coins = "".join(
        oval(x, -4 * level, 10, 3.5, GOLD if level % 2 else shade(GOLD))
        for x, count in ((-10, 6), (10, 4))
        for level in range(count)
    )
    return picture.finished("#d0c098", _mint(), props.street_lamp(), coins)


PLACES = {"french": french, "tarock": tarock, "fiduciaries": fiduciaries}
