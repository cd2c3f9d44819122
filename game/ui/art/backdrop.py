"""Draws the background of a table or a menu: a colour, a tiled pattern, a light and a scene."""

from collections.abc import Callable, Mapping

import pygame

from game.content.theme import Backdrop, Picture
from game.ui.art.art_files import ArtFiles
from game.ui.art.raster import Size, natural_size, stretched

_LIGHT_SIZE = (160, 90)


def draw_backdrop(
    backdrop: Backdrop, colours: Mapping[str, str], files: ArtFiles, size: Size
) -> pygame.Surface:
    def drawn(picture: Picture, size_for: Callable[[float], tuple[float, float]]) -> pygame.Surface:
        """`size_for` is given the picture's height over its width."""
        image = files.image(picture.name, picture.origin)
        values = {**colours, "colour": backdrop.colour, **picture.values}
        across, down = natural_size(image, values)
        width, height = size_for(down / across)
        return stretched(image, values, (max(4, round(width)), max(4, round(height))))

    width, height = size
    surface = pygame.Surface(size, depth=32)
    surface.fill(backdrop.colour)
    if backdrop.tile:
        side = backdrop.tile_size * height / 720
        pattern = drawn(backdrop.tile, lambda shape: (side / max(1, shape), side * min(1, shape)))
        tile = pygame.Surface(pattern.size, depth=32)
        tile.fill(backdrop.colour)
        tile.blit(pattern)
        columns = range(width // 2 % tile.width - tile.width, width, tile.width)
        surface.fblits((tile, (x, y)) for x in columns for y in range(0, height, tile.height))
    if backdrop.light:
        surface.blit(pygame.transform.smoothscale(drawn(backdrop.light, lambda _: _LIGHT_SIZE), size))
    if backdrop.scene:
        scene = drawn(backdrop.scene, lambda shape: (width, height * min(1, shape * 16 / 9)))
        surface.blit(scene, (0, height - scene.height))
    return surface
