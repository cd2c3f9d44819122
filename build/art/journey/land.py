"""A picture's sky and ground. The origin is the door that the road leads to."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from build.art.journey.shapes import (
    LAMP,
    disc,
    glow,
    line,
    oval,
    path,
    polygon,
    put,
    rect,
    shade,
    through,
    tint,
)
from game.ui.art.tones import mix
from game.ui.screens.journey.scenery import WORLD

LEFT, TOP, RIGHT, BOTTOM = (round(edge) for edge in (WORLD.left, WORLD.top, WORLD.right, WORLD.bottom))
HORIZON = -12
_IN_PLACE = 'gradientUnits="userSpaceOnUse"'


def beside(step: int, clear: int = 210) -> list[float]:
    """Places along the horizon that leave the landmark clear."""
    return [x for x in range(LEFT, RIGHT, step) if abs(x) > clear]


class Picture:
    """Is drawn from the back to the front. The same seed gives the same hills."""

    def __init__(self, seed: int, zenith: str, middle: str, horizon: str) -> None:
        self.random, self.haze = Random(seed), horizon
        self._gradients: dict[str, str] = {}
        self._parts = [
            rect(LEFT, TOP, RIGHT - LEFT, 20 - TOP, self._fade(-340, -40, zenith, middle, horizon))
        ]

    def add(self, *parts: str) -> None:
        self._parts += parts

    def svg(self) -> str:
        stops = "".join(
            f'<stop offset="{at}" stop-color="{LAMP}" stop-opacity="{opacity}"/>'
            for at, opacity in ((0, 0.7), (0.35, 0.26), (0.7, 0.06), (1, 0))
        )
        gradients = "".join(
            f'<linearGradient id="{name}" {_IN_PLACE} {body}</linearGradient>'
            for body, name in self._gradients.items()
        )
        gradients += f'<radialGradient id="glow" {_IN_PLACE} cx="0" cy="0" r="100">{stops}</radialGradient>'
        box = f"{LEFT} {TOP} {RIGHT - LEFT} {BOTTOM - TOP}"
        parts = "\n".join(self._parts)
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">'
        return f"{opening}\n<defs>{gradients}</defs>\n{parts}\n</svg>\n"

    def sun(self, x: float, y: float, radius: float, colour: str = "#fff0c0") -> None:
        self.add(glow(x, y, radius * 4.5), disc(x, y, radius, colour))

    def moon(self, x: float, y: float, radius: float) -> None:
        crescent = path("M4-10A10 10 0 1 0 9 5 8.4 8.4 0 0 1 4-10z", "#fff6dc")
        self.add(glow(x, y, radius * 2.6), put(x, y, crescent, size=radius / 10))

    def stars(self, count: int) -> None:
        pick = self.random.uniform
        self.add(
            *(
                disc(pick(LEFT, RIGHT), pick(TOP, -130), pick(0.7, 1.9), "#fff6dc", pick(0.4, 0.95))
                for _ in range(count)
            )
        )

    def clouds(self, colour: str, count: int = 9) -> None:
        pick = self.random.uniform
        outline = "M-110 0q8-13 34-11q8-20 38-15q20-20 48-2q30-6 40 14q40-2 60 14z"
        for index in range(count):
            x = LEFT + (index + pick(0.1, 0.9)) * (RIGHT - LEFT) / count
            cloud = path(outline, colour, pick(0.25, 0.5)) + oval(30, 7, 120, 2.5, colour, 0.25)
            self.add(
                put(x, pick(-420, -300) if index % 3 == 0 else pick(-260, -130), cloud, size=pick(0.6, 1.3))
            )

    def birds(self, x: float, y: float, colour: str) -> None:
        pick, bird = self.random.uniform, line("M-9-3q6-3 9 3q3-6 9-3", colour, 1.8)
        self.add(*(put(x + 24 * step, y + pick(-22, 22), bird, size=pick(0.7, 1.2)) for step in range(5)))

    def hills(self, base: float, height: float, colour: str, wave: float = 150) -> Callable[[float], float]:
        """Rolling, and hazy at the foot. Returns the height of their crest at any place."""
        phases = [self.random.uniform(0, math.tau) for _ in range(2)]

        def crest(x: float) -> float:
            swell = 0.5 + 0.32 * math.sin(x / wave + phases[0]) + 0.18 * math.sin(x * 2.3 / wave + phases[1])
            return base - height * swell

        points = [(x, crest(x)) for x in range(LEFT, RIGHT + 1, 15)]
        self.add(polygon([*points, (RIGHT, 20), (LEFT, 20)], self._hazy(base - height, colour)))
        return crest

    def mountains(self, height: float, colour: str, snow: str = "") -> None:
        pick = self.random.uniform
        places = list(range(LEFT, RIGHT + 100, 170))
        self.random.shuffle(places)
        for x in places:
            tall = height * pick(0.55, 1)
            ridge = [(0, -100), (9, -82), (3, -70), (20, -48), (12, -30), (34, 10)]
            left = [(-135, 10), (-78, -38), (-60, -44), (-30, -76), (-20, -79)]
            right = [(128, 10), (70, -42), (52, -50), (26, -78)]
            parts = [
                polygon([*left, (0, -100), *reversed(right)], self._hazy(-100, colour)),
                polygon([*ridge, *right], shade(colour, 0.7), 0.22),
            ]
            if snow:
                cap = [
                    (-38, -67),
                    *left[3:],
                    (0, -100),
                    (26, -78),
                    (38, -65),
                    (20, -70),
                    (12, -58),
                    (-2, -72),
                ]
                parts.insert(1, polygon([*cap, (-16, -60), (-22, -71)], snow))
            self.add(put(x + pick(-50, 50), 0, *parts, size=tall / 100))

    def pinnacles(self, height: float, colour: str, count: int) -> None:
        pick, fill = self.random.uniform, self._hazy(-100, colour, 0.85)
        outline = "M-44 8C-30-20-30-52-22-66C-20-96-6-104 4-99C18-98 18-74 22-60C34-56 32-24 48 8z"
        crag = path(outline, fill) + path(
            "M4-99C18-98 18-74 22-60C34-56 32-24 48 8H14C20-30 2-50 4-99z", "#102030", 0.12
        )
        for index in range(count):
            x = LEFT + (index + pick(0, 1)) * (RIGHT - LEFT) / count
            self.add(put(x, 0, crag, size=height * pick(0.5, 1) / 100, flip=index % 3 == 0))

    def water(self, top: float, colour: str, gleam: float) -> None:
        """From `top` down to the shore, with light on it below `gleam`."""
        pick = self.random.uniform
        self.add(
            rect(LEFT, top, RIGHT - LEFT, 30 - top, self._fade(top, 10, mix(colour, self.haze, 0.5), colour))
        )
        ripples = (f"M{pick(LEFT, RIGHT):.0f} {pick(top + 4, 0):.0f}h{pick(14, 60):.0f}" for _ in range(70))
        shine = (f"M{gleam - pick(8, 46):.0f} {y}h{pick(30, 70):.0f}" for y in range(round(top) + 4, 0, 6))
        self.add(line("".join(ripples), tint(colour, 0.5), 1.2, 0.4), line("".join(shine), LAMP, 2, 0.7))

    def ground(self, far: str, near: str) -> None:
        """Fields that darken towards the viewer."""
        tops = (HORIZON, 46, 122, 215, 340, 520, 740, BOTTOM)
        for index, (top, bottom) in enumerate(pairwise(tops)):
            phase, swell = self.random.uniform(0, math.tau), 4 + 5 * index
            edge = [
                (x, top + swell * math.sin(x / (130 + 25 * index) + phase))
                for x in range(LEFT, RIGHT + 1, 30)
            ]
            colour = mix(far, near, min(1, index / 4.5))
            fill = self._fade(top - swell, bottom + swell, tint(colour, 0.07), shade(colour, 0.1))
            self.add(polygon([*edge, (RIGHT, bottom + 45), (LEFT, bottom + 45)], fill))

    def row(self, draw: Callable[[], str], places: Sequence[float], y: float, size: float) -> None:
        pick = self.random.uniform
        self.add(*(put(x + pick(-9, 9), y + pick(-3, 3), draw(), size=size * pick(0.8, 1.2)) for x in places))

    def strew(self, draw: Callable[[], str], count: int) -> None:
        """Small things on the ground, larger as they come near."""
        pick = self.random.uniform
        for y in sorted(8 + (BOTTOM - 8) * pick(0, 1) ** 2.2 for _ in range(count)):
            self.add(put(pick(LEFT, RIGHT), y, draw(), size=min(1.7, 0.5 + y / 260)))

    def grass(self, colour: str) -> None:
        self.strew(lambda: line("M-2 0q-1-6-6-9M0 0q0-8 1-13M3 0q2-6 6-8", colour, 1.5, 0.7), 120)

    def flowers(self, *colours: str) -> None:
        spots = ((0, 0), (8, -3), (-6, -4), (15, 2))
        self.strew(lambda: "".join(oval(*at, 2.4, 1.8, self.random.choice(colours), 0.9) for at in spots), 60)

    def pond(self, x: float, y: float, width: float, colour: str) -> None:
        ripples = (
            through([(x - width * 0.5, y - 2), (x - width * 0.1, y - 2)])
            + f"M{x:.0f} {y + 5:.0f}h{width * 0.4:.0f}"
        )
        self.add(
            oval(x, y + 1, width + 5, width * 0.16 + 3, shade(colour, 0.55)),
            oval(x, y, width, width * 0.16, colour),
            line(ripples, tint(colour, 0.6), 1.5, 0.7),
        )

    def finished(self, road: str, landmark: str, tall: str, low: str) -> "Picture":
        """The game lays the road in its group, and copies the group's two lines along the wayside."""
        self.add(f'<g id="road" fill="{road}">', low, put(0, 0, tall, size=0.55), "</g>")
        self.add(oval(20, 6, 210, 12, "#100818", 0.2), landmark)
        near = ((-1010, 150, 1.9), (560, 110, 1.7), (385, 70, 1.35), (-850, 120, 1.75), (430, 270, 2.2))
        self.add(*(put(x, y, tall, size=size) for x, y, size in near))
        self.add(put(-940, 300, low, size=2), put(600, 300, low, size=2))
        return self

    def _hazy(self, top: float, colour: str, haze: float = 0.45) -> str:
        return self._fade(top, 0, colour, mix(colour, self.haze, haze))

    def _fade(self, top: float, bottom: float, *colours: str) -> str:
        stops = "".join(
            f'<stop offset="{index / (len(colours) - 1):g}" stop-color="{colour}"/>'
            for index, colour in enumerate(colours)
        )
        body = f'x1="0" x2="0" y1="{top:.0f}" y2="{bottom:.0f}">{stops}'
        return f"url(#{self._gradients.setdefault(body, f'g{len(self._gradients)}')})"
