"""The floor in the dark, and pools of light on it. Places and lengths are in the floor's own pixels."""

from collections.abc import Iterator

import pygame

from game.content.floors.plan import Area, Cell
from game.ui.art.cache import SurfaceCache, kept_picture
from game.ui.art.raster import for_window, rasterise
from game.ui.screens.common.maze_ground import Ground

BLOCK = 4
"""The floor is composed and kept in squares of this many tiles a side."""
_FALLOFF = ((0, 1), (0.35, 0.97), (0.55, 0.75), (0.75, 0.36), (0.9, 0.1), (1, 0))
_WINDOWS_KEPT = 4


class Lighting:
    """A pool is the lit floor, cut out with a soft edge, to be laid over the dark one."""

    def __init__(self, ground: Ground, screen: tuple[int, int]) -> None:
        self.ground, self._side = ground, BLOCK * ground.tile
        self._kept = SurfaceCache(_WINDOWS_KEPT * 4 * screen[0] * screen[1])
        self._dark, self._light = (
            ground.sprites.colour(name, ground.floor.depth) for name in ("dark", "light")
        )
        self._lamp: tuple[tuple[Cell, int], pygame.Surface] | None = None

    def dark(self, view: pygame.Rect) -> Iterator[tuple[pygame.Surface, Cell]]:
        for corner in self._corners(view):
            yield self._dark_block(corner), corner

    def pool(self, centre: Cell, radius: int, strength: float) -> pygame.Surface:
        """A light that stays where it is."""
        return self._kept.get((centre, radius, strength), lambda: self._cut(centre, radius, strength))

    def lamp(self, centre: Cell, radius: int) -> pygame.Surface:
        """The light that moves. Only its last picture is kept."""
        if self._lamp is None or self._lamp[0] != (centre, radius):
            self._lamp = (centre, radius), self._cut(centre, radius, 1)
        return self._lamp[1]

    def _corners(self, view: pygame.Rect) -> list[Cell]:
        side = self._side
        rows = range(view.top // side * side, view.bottom, side)
        return [(x, y) for y in rows for x in range(view.left // side * side, view.right, side)]

    def _lit_block(self, corner: Cell) -> pygame.Surface:
        area = Area(corner[0] // self.ground.tile, corner[1] // self.ground.tile, BLOCK, BLOCK)
        return self._kept.get(("lit", corner), lambda: self.ground.draw(area))

    def _dark_block(self, corner: Cell) -> pygame.Surface:
        def darken() -> pygame.Surface:
            block = self._lit_block(corner).copy()
            block.fill(self._dark)
            block.blit(self._lit_block(corner), special_flags=pygame.BLEND_RGB_MULT)
            return block

        return self._kept.get(("dark", corner), darken)

    def _cut(self, centre: Cell, radius: int, strength: float) -> pygame.Surface:
        pool = _beam(radius, self._light.hex[:7], strength).copy()
        box = pool.get_rect(center=centre)
        for x, y in self._corners(box):
            pool.blit(self._lit_block((x, y)), (x - box.x, y - box.y), special_flags=pygame.BLEND_RGB_MULT)
        return pool


@kept_picture
def _beam(radius: int, colour: str, strength: float) -> pygame.Surface:
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{share * strength}"/>'
        for at, share in _FALLOFF
    )
    circle = f'gradientUnits="userSpaceOnUse" cx="{radius}" cy="{radius}" r="{radius}"'
    beam = rasterise(
        (2 * radius, 2 * radius),
        f'<defs><radialGradient id="b" {circle}>{stops}</radialGradient></defs>'
        f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="url(#b)"/>',
    )
    return for_window(beam)
