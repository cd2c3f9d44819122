"""The cloth, or whatever else a theme lays behind cards and menus."""

from collections.abc import Mapping

import pygame

from game.content.theme import Backdrop
from game.ui.art.library import Library
from game.ui.art.raster import Size, natural_size, stretched

_LIGHT_SIZE = (160, 90)


def draw_backdrop(
    backdrop: Backdrop, colours: Mapping[str, str], library: Library, size: Size
) -> pygame.Surface:
    surface = pygame.Surface(size, depth=32)
    surface.fill(backdrop.colour)
    colours = {**colours, "colour": backdrop.colour}
    if backdrop.tile:
        image, values = (
            library.image(backdrop.tile.name, backdrop.tile.origin),
            colours | dict(backdrop.tile.values),
        )
        across, down = natural_size(image, values)
        scale = backdrop.tile_size * size[1] / 720 / max(across, down)
        pattern = stretched(image, values, (max(8, round(across * scale)), max(8, round(down * scale))))
        tile = pygame.Surface(pattern.size, depth=32)
        tile.fill(backdrop.colour)
        tile.blit(pattern)
        left = size[0] // 2 % tile.width - tile.width
        surface.fblits(
            (tile, (x, y)) for x in range(left, size[0], tile.width) for y in range(0, size[1], tile.height)
        )
    if backdrop.light:
        image = library.image(backdrop.light.name, backdrop.light.origin)
        small = stretched(image, colours | dict(backdrop.light.values), _LIGHT_SIZE)
        surface.blit(pygame.transform.smoothscale(small, size))
    if backdrop.scene:
        image, values = (
            library.image(backdrop.scene.name, backdrop.scene.origin),
            colours | dict(backdrop.scene.values),
        )
        across, down = natural_size(image, values)
        height = max(1, min(round(size[0] * down / across), 2 * size[1]))
        surface.blit(stretched(image, values, (size[0], height)), (0, size[1] - height))
    return surface
