"""A charm's picture, in a round setting whose colour tells what sort of charm it is."""

import pygame

from game.descent.charms import CHARMS
from game.ui.art.theme_art import ThemeArt
from game.ui.screens.common.maze_sprites import sprites_of


def charm_picture(art: ThemeArt, charm_id: str, pixels: int) -> pygame.Surface:
    """A square. It is shared: copy it before changing it."""
    setting = f"setting-{CHARMS[charm_id].use.name.lower()}"
    return sprites_of(art.theme).laid_over(f"charm-{charm_id}", setting, pixels)
