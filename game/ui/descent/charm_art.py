"""A charm's picture, in a round setting whose colour tells what sort of charm it is."""

from functools import lru_cache

import pygame

from game.descent.charms import CHARMS
from game.ui.art.theme_art import ThemeArt
from game.ui.descent.sprites import Sprites, sprites_of


def charm_picture(art: ThemeArt, charm_id: str, pixels: int) -> pygame.Surface:
    """A square. It is shared: copy it before changing it."""
    return _in_setting(sprites_of(art.theme), charm_id, pixels)


@lru_cache(maxsize=48)
def _in_setting(sprites: Sprites, charm_id: str, pixels: int) -> pygame.Surface:
    picture = sprites.square(f"setting-{CHARMS[charm_id].use.name.lower()}", pixels).copy()
    picture.blit(sprites.square(f"charm-{charm_id}", pixels))
    return picture
