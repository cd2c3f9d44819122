"""Draws the background of a table or a menu: a colour, a tiled pattern, a light and a scene."""

import math
from collections.abc import Callable, Mapping

import pygame

from game.content.themes.theme import Backdrop, Picture
from game.content.themes.theme_images import Image, Svg
from game.ui.art.art_files import ArtFiles
from game.ui.art.raster import Size, natural_size, rows_of, stretched

_LIGHT_SIZE = (160, 90)
_LIGHT_ROWS_A_BAND = 5
_WIDTH_A_ROW = 900

PaintRows = Callable[[int, int], pygame.Surface]
"""Gives a new opaque picture of a backdrop's rows, from a top to a bottom that `band_edges` names."""


def band_edges(height: int) -> list[int]:
    """Where a backdrop can be cut without a seam: on the rows of its light."""
    last = _LIGHT_SIZE[1] - 1
    return sorted({height, *(round(row * height / last) for row in range(0, last, _LIGHT_ROWS_A_BAND))})


def spread_over(band: pygame.Surface, light: pygame.Surface, blend: int = 0) -> None:
    """Enlarging is slow, and a light changes so gently that a few rows can be alike."""
    count = math.ceil(band.height / max(1, band.width // _WIDTH_A_ROW))
    rows = pygame.transform.smoothscale(light, (band.width, count))
    band.blits(
        [(rows, (0, y), (0, y * count // band.height, band.width, 1), blend) for y in range(band.height)],
        False,
    )


class BackdropPainter:
    """Paints a backdrop of one size, whole or a band at a time."""

    def __init__(self, backdrop: Backdrop, colours: Mapping[str, str], files: ArtFiles, size: Size) -> None:
        self._backdrop, self._colours, self._files, self._size = backdrop, colours, files, size
        self._tile = backdrop.tile and self._opaque_tile(backdrop.tile)
        self._light = backdrop.light and stretched(*self._source(backdrop.light), _LIGHT_SIZE)
        self._whole_scene: pygame.Surface | None = None

    def paint(self, top: int, bottom: int) -> pygame.Surface:
        width, height = self._size
        band = pygame.Surface((width, bottom - top), depth=32)
        if tile := self._tile:
            columns = range(width // 2 % tile.width - tile.width, width, tile.width)
            rows = range(-(top % tile.height), band.height, tile.height)
            band.fblits((tile, (x, y)) for x in columns for y in rows)
        else:
            band.fill(self._backdrop.colour)
        if light := self._light:
            first, last = (round(y * (light.height - 1) / height) for y in (top, bottom))
            lit = light.subsurface(0, first, light.width, last - first + 1)
            spread_over(band, lit)
        if self._backdrop.scene:
            self._paint_scene(band, top, *self._source(self._backdrop.scene))
        return band

    def _paint_scene(self, band: pygame.Surface, top: int, image: Image, values: dict[str, str]) -> None:
        across, down = natural_size(image, values)
        size = (max(4, band.width), max(4, round(self._size[1] * min(1, down / across * 16 / 9))))
        above = self._size[1] - size[1] - top
        if above >= band.height:
            return
        if isinstance(image, Svg) and image.is_plain:
            band.blit(rows_of(image, values, size, -above, band.height))
        else:
            self._whole_scene = self._whole_scene or stretched(image, values, size)
            band.blit(self._whole_scene, (0, above))

    def _opaque_tile(self, picture: Picture) -> pygame.Surface:
        image, values = self._source(picture)
        across, down = natural_size(image, values)
        side, shape = self._backdrop.tile_size * self._size[1] / 720, down / across
        size = (max(4, round(side / max(1, shape))), max(4, round(side * min(1, shape))))
        tile = pygame.Surface(size, depth=32)
        tile.fill(self._backdrop.colour)
        tile.blit(stretched(image, values, size))
        return tile

    def _source(self, picture: Picture) -> tuple[Image, dict[str, str]]:
        image = self._files.image(picture.name, picture.origin)
        return image, {**self._colours, "colour": self._backdrop.colour, **picture.values}
