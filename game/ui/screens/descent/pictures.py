"""Drawing that the Descent's screens share: sprites, a held charm, a guardian's painting, and the stone."""

import pygame
from pygame import FRect

from game.descent.run import Run
from game.ui.art.backdrop import PaintRows, spread_over
from game.ui.art.raster import Size, rasterise
from game.ui.draw.pen import CENTRE, Pen
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.common.descent_poster import PAINTING_SHAPE
from game.ui.screens.common.maze_ground import FLOOR_KINDS
from game.ui.screens.common.maze_sprites import Sprites, sprites_of
from game.ui.screens.descent.words import charm_count
from game.ui.units import Point

STONES_ACROSS = 11
_LIGHT_SIZE = (96, 60)


def draw_sprite(pen: Pen, name: str, centre: Point, size: float) -> None:
    pen.image(sprites_of(pen.art.theme).square(name, pen.px(size)), centre)


def draw_charm(pen: Pen, run: Run, charm: str, centre: Point, side: float) -> None:
    """With its uses left, or a pip for each signal that it counts."""
    (x, y), in_use = centre, charm in run.charms and not run.over
    left = run.uses_left(charm) if in_use else None
    pen.image(charm_picture(pen.art, charm, pen.px(side), faded=left == 0), centre)
    if left is not None:
        badge = FRect(0, 0, 23, 23).move_to(center=(x + side * 0.36, y + side * 0.36))
        pen.plate(badge, "accent" if left else "muted", 12, 255)
        pen.text(str(left), badge.center, 15, "bold", "on_accent", CENTRE, badge.width)
    elif in_use and (count := charm_count(run, charm)):
        for index in range(count[1]):
            at = (x + (index - (count[1] - 1) / 2) * 11, y + side / 2 - 2)
            pen.icon("pip", at, 17, "panel")
            pen.icon("pip" if index < count[0] else "hollow", at, 12, "accent")


def draw_in_middle(
    pen: Pen, words: str, box: FRect, size: float, colour: str = "text", align: float = CENTRE
) -> None:
    """A paragraph, half way down its box."""
    height = min(box.height, pen.paragraph_height(words, box.width, size))
    pen.paragraph(words, box.inflate(0, height - box.height), size, colour, align)


def painting_box(room: FRect) -> FRect:
    """The largest of a painting's shape, at the top of the room and in its middle."""
    height = min(room.height, room.width / PAINTING_SHAPE)
    return FRect(0, 0, height * PAINTING_SHAPE, height).move_to(midtop=room.midtop)


def draw_painting(pen: Pen, name: str, box: FRect) -> None:
    pen.image(sprites_of(pen.art.theme).painting(name, pen.size(box)), box.center)


def draw_stone(pen: Pen, depth: int, bright: bool = True) -> None:
    """Fills the window with a floor's flagstones and wall, in lamplight."""
    sprites, size = sprites_of(pen.art.theme), pen.screen
    pen.canvas.fill((sprites, depth, bright), size, lambda: _stone(sprites, depth, bright, size))


def _stone(sprites: Sprites, depth: int, bright: bool, size: Size) -> PaintRows:
    tile = max(size) // STONES_ACROSS + 1
    wall = tile * 5 // 8
    light = _light(sprites.colour("light", depth), sprites.colour("dark", depth), bright)
    light = pygame.transform.smoothscale(light, (light.width, size[1]))

    def paint(top: int, bottom: int) -> pygame.Surface:
        band = pygame.Surface((size[0], bottom - top), depth=32)
        for column, x in enumerate(range(0, size[0], tile)):
            for row, y in enumerate(range(2 * wall, bottom, tile)):
                kind = (column * column * 7 + row * row * 3 + column * row) % 11 % FLOOR_KINDS + 1
                if y + tile > top:
                    band.blit(sprites.square(f"floor-{kind}", tile, depth), (x, y - top))
            for y in (0, wall):
                band.blit(sprites.picture("wall-face", (tile, wall), depth), (x, y - top))
            band.blit(sprites.square("shadow", tile, depth), (x, 2 * wall - top))
        spread_over(band, light.subsurface(0, top, light.width, band.height), pygame.BLEND_RGB_MULT)
        return band

    return paint


def _light(light: pygame.Color, dark: pygame.Color, bright: bool) -> pygame.Surface:
    """Small, to be stretched over the window. It stays dim enough for cards and words to stand out."""
    black, (width, height) = pygame.Color("black"), _LIGHT_SIZE
    glow, dusk = (0.95, 0.75) if bright else (0.62, 0.4)
    stops = (
        (0, black.lerp(light, glow)),
        (0.45, dark.lerp(light, 0.45).lerp(black, 1 - glow)),
        (1, black.lerp(dark, dusk)),
    )
    marks = "".join(f'<stop offset="{at}" stop-color="{colour.hex[:7]}"/>' for at, colour in stops)
    circle = f'gradientUnits="userSpaceOnUse" cx="{width * 0.54}" cy="{height * 0.5}" r="{width * 0.56}"'
    return rasterise(
        _LIGHT_SIZE,
        f'<defs><radialGradient id="l" {circle}>{marks}</radialGradient></defs>'
        f'<rect width="{width}" height="{height}" fill="url(#l)"/>',
    )
