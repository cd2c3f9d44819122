"""A picture of the Descent for its front page and its door: the lamp-bearer before the Minotaur."""

import pygame

from game.content.floors.library import floor_maps
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, for_window
from game.ui.screens.common.lamplight import Lighting
from game.ui.screens.common.maze_ground import Ground
from game.ui.screens.common.maze_sprites import Sprites

TILES_HIGH = 7.4


@kept_picture
def poster(sprites: Sprites, size: Size) -> pygame.Surface:
    floor, tile = floor_maps(1)[0], max(8, int(size[1] / TILES_HIGH))
    lighting = Lighting(Ground(floor, sprites, tile, ()), size)
    x, y = (round((place + 0.5) * tile) for place in floor.guardian.area.middle)
    view = pygame.Rect((x - max(size[0] * 0.56, size[0] - 5.5 * tile), y - size[1] * 0.56), size)
    picture = for_window(pygame.Surface(size))
    for block, (left, top) in lighting.dark(view):
        picture.blit(block, (left - view.x, top - view.y))
    light = lighting.lamp((x - tile, y), 6 * tile)
    picture.blit(light, light.get_rect(center=(x - tile - view.x, y - view.y)))
    for column, row in floor.guardian.area._replace(y=floor.guardian.area.y - 1).cells():
        if floor.tiles[column, row][-1] == "torch":
            flame = sprites.picture("flame", (tile // 2, tile * 2 // 3))
            picture.blit(flame, ((column + 0.25) * tile - view.x, (row - 0.08) * tile - view.y))
    for name, tiles, offset in (("minotaur", 4.2, 1.0), ("bearer-side", 2.1, -2.0)):
        figure = sprites.square(name, round(tile * tiles))
        picture.blit(figure, figure.get_rect(midbottom=(x + offset * tile - view.x, y + 1.7 * tile - view.y)))
    return picture
