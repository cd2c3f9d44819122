"""Shared by the tests of themes and their art."""

from functools import cache

import pygame

from game.content.catalog import Catalog
from game.content.paths import data_root
from game.content.themes.library import Themes
from game.content.themes.theme import FONT_ROLES, PANELS
from game.ui.art.raster import as_png
from game.ui.art.theme_art import ThemeArt

DECK_IDS = sorted(path.stem for path in (data_root() / "decks").glob("*.toml"))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 14">{}</svg>'
GREEN_SVG = SVG.format('<rect width="10" height="14" fill="#00ff00"/>')
GREEN = (0, 255, 0, 255)


@cache
def deck_of(deck_id):
    return Catalog().deck(deck_id)


@cache
def built_in_art(theme_id):
    return ThemeArt(Themes().theme(theme_id))


def green_png(size=(10, 14)):
    surface = pygame.Surface(size)
    surface.fill(GREEN)
    return as_png(surface)


def write_theme(home, files, name="mine"):
    folder = home / "sprites" / name
    for relative, content in files.items():
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def own_art(home, files):
    write_theme(home, files)
    return ThemeArt(Themes(home).theme("mine"))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def colours_in(surface):
    """Every pixel's, as "#rrggbb"."""
    return [f"#{each}" for each in pygame.image.tobytes(surface, "RGB").hex(" ", 3).split()]


def middle(surface):
    return tuple(surface.get_at(surface.get_rect().center))


def draw_furniture(art):
    return [
        *(art.text("Labyrinth", role, 20, "accent") for role in FONT_ROLES),
        *(art.panel((60, 40), kind, 1) for kind in PANELS),
        art.logo(24),
        art.particle("good", 12),
        art.backdrop(None, (64, 36)),
    ]


def differing_pixels(one, other, by=48):
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (by, by, by, 255), other)
    return one.width * one.height - alike.count()


def grey_strip(faces, card):
    strip = pygame.Surface((faces.size[0], faces.strip), depth=32)
    strip.blit(faces.face(card))
    return pygame.transform.grayscale(strip)
