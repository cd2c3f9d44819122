"""Makes a card, or a table, of a picture that was drawn for somewhere else."""

from functools import lru_cache

import pygame

from game.cardsets.bitmaps import is_solid
from game.ui.art import tones
from game.ui.art.raster import Size, blank, centre, rasterise, resized, rounded

STOCK = "#ffffff"
_MOST_STRETCH = 1.12
_SHARPEN_FROM = 1.25
_TABLE_LIGHT = (178, 178, 178)
"""A photograph is dimmed, so that cards and marks stand out on it."""


def on_stock(picture: pygame.Surface, stock: pygame.Color | str) -> pygame.Surface:
    card = blank(picture.size)
    card.fill(stock)
    card.blit(picture)
    return card


def as_card(picture: pygame.Surface, size: Size, corner: int, is_back: bool) -> pygame.Surface:
    """Opaque, with smooth corners. A back of another shape is cut to fit, but a face loses nothing."""
    rim = picture.get_at((picture.width // 2, 0))
    # Or the colour of see-through pixels would bleed into the ink as it is scaled.
    picture = picture.premul_alpha()
    if not 1 / _MOST_STRETCH <= _stretch(picture, size) <= _MOST_STRETCH:
        picture = _cropped(picture, size) if is_back else _padded(picture, size)
    picture, card = _scaled(picture, size), blank(size)
    # Behind a solid card goes the colour of its rim, so that its corners get no pale fringe.
    share = rim.a / 255 if is_solid(picture, is_round=2 * corner >= size[0] - 1) else 0
    card.fill(tones.mix(STOCK, tones.as_text(rim), share))
    card.blit(picture, special_flags=pygame.BLEND_PREMULTIPLIED)
    outline, shape = _edges(size, corner)
    card.blit(outline)
    card.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    return card


@lru_cache(maxsize=2)
def _edges(size: Size, corner: int) -> tuple[pygame.Surface, pygame.Surface]:
    """Many sets have no outline, and a column of white cards would run together."""
    outline = rounded(size, corner, 'fill="none" stroke="#000" stroke-opacity=".4"', 0.5)
    return outline, rounded(size, corner, 'fill="#fff"')


def as_table(picture: pygame.Surface, size: Size) -> pygame.Surface:
    table = pygame.Surface(size, depth=32)
    table.blit(pygame.transform.smoothscale(_cropped(picture, size), size))
    table.fill(_TABLE_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    return table


def plain_table(colour: str, size: Size) -> pygame.Surface:
    """Cloth of one colour under a lamp."""
    lamp = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="32" cy="26" r="50">'
        f'<stop offset="0" stop-color="{tones.mix(colour, "#ffffff", 0.07)}"/>'
        f'<stop offset=".5" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{tones.mix(colour, "#000000", 0.4)}"/>'
        '</radialGradient><rect x="-1" y="-1" width="66" height="66" fill="url(#g)"/>'
    )
    table = pygame.Surface(size, depth=32)
    table.blit(pygame.transform.smoothscale(rasterise((64, 64), lamp), size))
    return table


def _stretch(picture: pygame.Surface, size: Size) -> float:
    """Over 1 if the picture is the wider shape."""
    return picture.width * size[1] / (picture.height * size[0])


def _padded(picture: pygame.Surface, size: Size) -> pygame.Surface:
    ratio = _stretch(picture, size)
    card = blank((round(picture.width / min(1, ratio)), round(picture.height * max(1, ratio))))
    centre(card, picture, card.width / 2, card.height / 2)
    return card


def _cropped(picture: pygame.Surface, size: Size) -> pygame.Surface:
    ratio = _stretch(picture, size)
    kept = pygame.Rect(0, 0, max(1, picture.width / max(1, ratio)), max(1, picture.height * min(1, ratio)))
    kept.center = picture.get_rect().center
    return picture.subsurface(kept.clamp(picture.get_rect()))


def _scaled(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """A small picture is doubled along its edges first, since smoothing alone would blur it."""
    while picture.width * _SHARPEN_FROM < size[0]:
        picture = pygame.transform.scale2x(picture)
    return resized(picture, size)
