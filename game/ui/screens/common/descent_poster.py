"""A picture of the Descent for its front page and its doors: the guardians, the Minotaur in the middle."""

import math

import pygame

from game.ui.art.raster import Size, for_window
from game.ui.screens.common.maze_sprites import Sprites, kept_from_sprites

PAINTING_SHAPE = 2 / 3
_BESIDE = ("gorgon", "hydra", "sphinx", "cerberus", "harpy", "cyclops")
_DIMMING = 0.62


@kept_from_sprites
def poster(sprites: Sprites, size: Size) -> pygame.Surface:
    """A narrow one has the Minotaur alone. The others stand further and further into the dark."""
    width = math.ceil(size[1] * PAINTING_SHAPE)
    width = max(width, size[0]) if size[0] < 1.5 * width else width
    panel = (width, round(width / PAINTING_SHAPE))
    picture = for_window(pygame.Surface(size))
    picture.fill(sprites.colour("ink", 1))
    for index, name in enumerate(("minotaur", *_BESIDE)):
        steps = (index + 1) // 2
        box = pygame.Rect(
            (size[0] - width) // 2 + width * steps * (-1) ** index, (size[1] - panel[1]) // 4, *panel
        )
        if box.colliderect(picture.get_rect()):
            picture.blit(sprites.painting(name, panel), box)
            picture.fill(
                [round(255 * _DIMMING**steps)] * 3, box.clip(picture.get_rect()), pygame.BLEND_RGB_MULT
            )
    return picture
