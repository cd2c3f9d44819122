"""A charm's picture, in a setting whose shape and colour tell its family."""

import pygame

from game.descent.charms.catalogue import FAMILY_OF
from game.descent.charms.effects import Family
from game.ui.art.theme_art import ThemeArt
from game.ui.screens.common.maze_sprites import sprites_of

_SETTINGS = {
    Family.CASCADES: "bend",
    Family.JOINS: "spell",
    Family.SPACES: "spaces",
    Family.HEADS: "score",
    Family.SUITS: "suits",
    Family.OIL: "oil",
    Family.MONEY: "money",
}
"""Players' themes have files by these names."""
FADED = 140


def charm_picture(art: ThemeArt, charm_id: str, pixels: int, faded: bool = False) -> pygame.Surface:
    """A square. It is shared: copy it before changing it."""
    setting = f"setting-{_SETTINGS[FAMILY_OF[charm_id]]}"
    return sprites_of(art.theme).laid_over(f"charm-{charm_id}", setting, pixels, FADED if faded else 255)
