"""The places from myth and fable. Each has a landmark, whose door is at the origin, at most 255 high."""

from functools import partial

from build.art.journey import plants, props
from build.art.journey.land import LEFT, RIGHT, Picture, beside
from build.art.journey.props import GOLD, IRON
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


def _labyrinth_gate() -> str:
    stone, red = "#e6cfa0", "#b8402e"
    pillar = halves("M0-92H11L7 0H0z", red) + oval(0, -95, 15, 6, IRON) + rect(-16, -104, 32, 6, stone)
    horns = path("M-16 0V-24Q-10-9 0-9T16-24V0z", tint(stone))
    key = "".join(f"M{x} -112v-16h17v11h-9v-5M{x} -112h23" for x in range(-114, 100, 23))
    return (
        props.wall(230, 104, "#7a3028")
        + props.door(52, 84, stone)
        + paired(52, 0, pillar)
        + paired(98, 0, pillar)
        + put(0, -104, props.wall(250, 32, stone))
        + line(key, "#2a5878", 2.6)
        + put(0, -137, props.wall(130, 44, stone), props.windows(4, 28, -8, 24, red))
        + paired(102, -137, horns)
        + put(0, -182, horns, size=1.9)
        + props.steps(200, 3, stone)
    )


def first_steps() -> Picture:
    picture = Picture(1, "#28407c", "#c87c90", "#ffd8a0")
    picture.clouds("#ffd8c0")
    picture.sun(-260, -150, 34)
    picture.mountains(190, "#8870a0")
    picture.hills(-44, 40, "#587878")
    for y, colour, gap in ((-40, "#4a7860", 70), (-24, "#38704c", 100), (-4, "#286040", 150)):
        for x in range(LEFT + gap // 3, RIGHT, gap):
            picture.add(
                put(
                    x,
                    y,
                    props.wall(gap * 0.82, gap * 0.2, colour),
                    rect(-gap / 2, -6, gap, 36, shade(colour)),
                )
            )
    picture.ground("#78a050", "#1c4434")
    picture.row(partial(plants.cypress, "#245840"), (-690, -655, -430, -190, -160, 165, 200), 2, 1.05)
    picture.grass("#a8c870")
    picture.flowers("#e84838", "#fff0d0")
    return picture.finished("#e0c898", _labyrinth_gate(), plants.cypress("#1c4c38"), plants.bush("#3c7848"))


def _castle() -> str:
    stone, roof, red = "#cdbfae", "#34508c", "#c83a3a"
    shield = path("M-11-24H11V-10Q10 0 0 5Q-10 0-11-10z", roof) + line("M-7-8L0-16 7-8", "#ffffff", 3)
    return (
        put(-14, 0, props.turret(50, 168, shade(stone, 0.12), roof, red))
        + put(48, 0, props.turret(34, 150, shade(stone, 0.2), roof))
        + props.wall(300, 66, shade(stone, 0.1))
        + props.battlements(300, -66, shade(stone, 0.1))
        + paired(150, 2, props.turret(44, 104, stone, roof, red))
        + paired(96, 0, props.windows(2, 22, -30))
        + props.wall(108, 108, stone)
        + props.battlements(108, -108, stone)
        + props.door(44, 62, shade(stone, 0.3), True)
        + paired(34, -72, shield, size=0.9)
    )


def five_trumps() -> Picture:
    picture = Picture(2, "#204888", "#68a0c8", "#e8ecd0")
    picture.clouds("#ffffff", 12)
    picture.birds(-330, -200, "#203050")
    picture.hills(-50, 90, "#6890a8", 190)
    crest = picture.hills(-14, 70, "#508868")
    picture.add(
        *(
            put(x, crest(x) + 4, props.turret(22, 50, "#b8b8b0", "#486098"), size=0.6)
            for x in (-640, -410, 330)
        )
    )
    picture.ground("#80b058", "#1e4c30")
    picture.row(partial(plants.oak, "#448048"), (-760, -700, -540, -480, -270, 260), 0, 0.75)
    picture.row(partial(plants.bush, "#306840", "#f05868"), beside(95), 12, 0.8)
    picture.grass("#b0d878")
    picture.flowers("#f05868", "#fff0d0")
    return picture.finished("#d8c8a0", _castle(), plants.oak("#2c6840"), plants.bush("#306840", "#f05868"))


def _belfry() -> str:
    timber, roof = "#d8b888", "#6a3428"
    bell = halves("M0-30Q10-30 11-14Q12-7 17-4H0z", GOLD) + disc(0, -2, 3, GOLD)
    wing = props.wall(84, 50, timber) + path("M-50-48L-36-84H36L50-48z", roof) + props.windows(3, 22, -14, 20)
    return (
        paired(70, 0, wing)
        + props.wall(72, 112, timber)
        + line("M-36-110L36-70M36-110L-36-70M-36-70H36", roof, 3)
        + put(
            0, -112, props.wall(62, 58, timber), put(0, -6, props.arch(42, 46, "#382030"), put(0, -4, bell))
        )
        + put(0, -168, props.cone(94, 76, roof))
        + disc(0, -246, 5, GOLD)
        + props.door(34, 54, roof)
    )


def three_trumps() -> Picture:
    picture = Picture(4, "#242c60", "#a86870", "#ffc070")
    picture.stars(40)
    picture.moon(230, -205, 24)
    picture.add(put(-190, -225, glow(0, 0, 34), path("M0-14L3-3 14 0 3 3 0 14-3 3-14 0-3-3z", "#fff6dc")))
    picture.sun(-400, -78, 38)
    picture.hills(-30, 70, "#885868")
    picture.row(partial(plants.fir, "#684858"), beside(38, 0), -8, 0.6)
    picture.ground("#a88840", "#3c2820")
    autumn = ("#c86828", "#d89830", "#a84428")
    picture.row(
        lambda: plants.oak(picture.random.choice(autumn)),
        [x for x in beside(88, 150) if abs(x + 400) > 70],
        2,
        0.95,
    )
    picture.grass("#d8b058")
    picture.flowers(*autumn)
    return picture.finished("#dcbc88", _belfry(), plants.oak("#b85424"), plants.toadstool("#c83828"))


def _wizards_tower() -> str:
    stone, roof = "#7c78a8", "#502c8c"
    shaft = halves("M0-160H26Q26-60 46 0H0z", stone) + line(
        "M-34-40Q0-50 30-76M-27-100Q0-108 26-130", "#48b890", 4
    )
    hat = path("M-48 0Q-14-20-6-52Q2-76 26-70Q10-62 14-44Q20-16 48 0z", roof) + disc(28, -68, 4, LAMP)
    menhir = halves("M0-66L10-62 14 0H0z", "#8890b0")
    henge = paired(18, 0, menhir) + path("M-34-62L-32-77 33-79 35-63z", "#98a0c0")
    return (
        put(44, -84, path("M-20 0H14L-14 30z", shade(stone)), props.turret(26, 36, stone, roof))
        + shaft
        + put(0, -150, props.wall(68, 32, stone), props.windows(3, 20, -7, 17), glow(0, -16, 60))
        + put(0, -180, hat)
        + props.door(30, 50, shade(stone, 0.4), True)
        + paired(130, 0, henge)
        + paired(204, 4, menhir, size=0.8)
    )


def hex_wood() -> Picture:
    picture = Picture(9, "#100c30", "#28306c", "#48a0a0")
    picture.stars(170)
    picture.sun(-170, -170, 52, "#e8f0e0")
    picture.add(disc(-186, -182, 10, "#90a0b0", 0.3), disc(-152, -152, 14, "#90a0b0", 0.25))
    picture.hills(-40, 70, "#283c68")
    picture.row(partial(plants.oak, "#243c60"), beside(80, 250), -6, 0.95)
    picture.ground("#307070", "#141838")
    picture.row(
        lambda: plants.toadstool(picture.random.choice(("#d85898", "#58b8e0"))),
        (-700, -660, -520, -390, -355, -270, 270),
        12,
        0.9,
    )
    picture.grass("#58b098")
    picture.strew(lambda: glow(0, -20, 11) + disc(0, -20, 1.6, "#f0ffb0", 0.95), 70)
    return picture.finished("#8890b8", _wizards_tower(), plants.oak("#283060"), plants.toadstool("#d85898"))


def _cave() -> str:
    rock = "#a8603c"
    cliff = path(
        "M-290 4L-240-70-196-84-170-160-110-176-84-232 30-244 70-204 150-196 190-120 260-96 330 4z", rock
    )
    faces = path("M30-244L70-204 150-196 190-120 260-96 330 4H130L112-110 60-150z", shade(rock)) + path(
        "M-170-160L-110-176-128-90-180 4H-230L-196-84z", tint(rock, 0.14)
    )
    strata = line(
        "M-160-140l70-8M-70-200l90-6M90-160l70 10M-220-50l70-6M160-70l90 10", shade(rock, 0.4), 2, 0.6
    )
    front = (
        paired(52, 0, props.wall(13, 104, tint(rock, 0.35)))
        + put(0, -104, props.wall(130, 14, tint(rock, 0.35)))
        + halves("M0-152L70-119H0z", tint(rock, 0.3))
    )
    jar = halves("M0-34H7L5-29Q20-20 8 0H0z", "#d89858")
    jars = "".join(
        put(x, 4, jar, size=size) for x, size in ((-96, 1.1), (-122, 0.85), (92, 1.0), (118, 1.2), (144, 0.8))
    )
    return (
        cliff
        + faces
        + strata
        + front
        + props.door(52, 84, shade(rock, 0.5), True)
        + path("M-26 0Q-8-26 8-14Q18-18 26 0z", GOLD)
        + jars
    )


def two_packs() -> Picture:
    picture = Picture(17, "#141040", "#583878", "#f09868")
    picture.stars(150)
    picture.moon(280, -210, 26)
    picture.row(
        lambda: props.wall(40, 50, "#784868") + put(0, -50, props.onion(36, "#885878")),
        (-560, -530, -495, -465),
        -20,
        0.95,
    )
    picture.hills(-24, 44, "#a86060", 170)
    picture.hills(-4, 34, "#b87050", 130)
    picture.ground("#c88850", "#402030")
    picture.pond(-620, 14, 80, "#5888b0")
    picture.row(partial(plants.palm, "#305048"), (-720, -690, -530), 10, 1)
    picture.add(put(-400, 12, props.tent("#984060")), put(-335, 16, props.brazier(), size=0.7))
    picture.strew(lambda: line("M-24 0q12-5 24 0t24 0", tint("#c88850"), 1.2, 0.4), 90)
    return picture.finished("#ecc898", _cave(), plants.palm("#24403c"), plants.rock("#985838"))


PLACES = {
    "first-steps": first_steps,
    "five-trumps": five_trumps,
    "three-trumps": three_trumps,
    "hex": hex_wood,
    "two-packs": two_packs,
}
