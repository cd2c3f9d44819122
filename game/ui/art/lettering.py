"""Text for card faces, cropped to its ink so that it can be placed exactly."""

from functools import lru_cache

import pygame

from game.content.paths import data_root


@lru_cache(maxsize=96)
def load_font(name: str, pixels: int, script: str = "") -> pygame.Font:
    font = pygame.Font(next((data_root() / "sprites" / "fonts").glob(f"{name}.?tf")), max(1, pixels))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if script == "Arab" else pygame.DIRECTION_LTR)
    return font


def inked(text: str, font: pygame.Font, colour: str) -> pygame.Surface:
    surface = font.render(text, True, colour)
    return surface.subsurface(surface.get_bounding_rect())


def vertical(text: str, font: pygame.Font, colour: str) -> pygame.Surface:
    step = font.point_size
    column = pygame.Surface((step, round(step * 1.04 * len(text))), pygame.SRCALPHA)
    for row, character in enumerate(text):
        glyph = inked(character, font, colour)
        column.blit(glyph, glyph.get_rect(center=(step // 2, round(step * 1.04 * (row + 0.5)))))
    return column


def shrunk_to(surface: pygame.Surface, width: float, height: float) -> pygame.Surface:
    scale = min(width / max(1, surface.width), height / max(1, surface.height))
    return pygame.transform.smoothscale_by(surface, scale) if scale < 1 else surface
