"""Composes a floor's tiles into pictures: walls with faces and rims, paving, shadows, doors and props."""

from collections.abc import Collection

import pygame

from game.content.floors.plan import WALLS, Area, Cell, FloorMap
from game.ui.art.raster import for_window
from game.ui.screens.common.maze_sprites import Sprites

FACE = 30 / 48
"""The share of a wall's tile that its face takes, where the ground in front of it is open."""
FLOOR_KINDS = 4


class Ground:
    """One floor at one size of tile, fully lit."""

    def __init__(self, floor: FloorMap, sprites: Sprites, tile: int, open_doors: Collection[Cell]) -> None:
        self.floor, self.sprites, self.tile, self._open_doors = floor, sprites, tile, open_doors
        self._paved = {cell for room in floor.rooms.values() for cell in room.area.cells()}
        self._face = round(tile * FACE)
        rim = self._part("wall-edge", max(2, round(tile / 8)))
        self._rims = [pygame.transform.rotate(rim, 90 * turn) for turn in range(4)]
        self._side_shadow = pygame.transform.rotate(self._part("shadow", tile), 90)

    def draw(self, area: Area) -> pygame.Surface:
        tile = self.tile
        surface = for_window(pygame.Surface((area.width * tile, area.height * tile)))
        # A prop is taller than its tile, so those of the row beneath reach in.
        cells = area._replace(height=area.height + 1).cells()
        places = [(cell, ((cell[0] - area.x) * tile, (cell[1] - area.y) * tile)) for cell in cells]
        for cell, corner in places:
            (self._wall if self._is_wall(cell) else self._floor)(surface, cell, corner)
        for cell, (x, y) in places:
            for name in self._props(cell):
                prop = self._part(name, tile * 4 // 3)
                surface.blit(prop, (x, y + tile - prop.height))
        return surface

    def _part(self, name: str, height: int) -> pygame.Surface:
        return self.sprites.picture(name, (self.tile, height), self.floor.depth)

    def _is_wall(self, cell: Cell) -> bool:
        return not WALLS.isdisjoint(self.floor.tiles.get(cell, WALLS))

    def _shows_face(self, cell: Cell) -> bool:
        return self._is_wall(cell) and not self._is_wall((cell[0], cell[1] + 1))

    def _props(self, cell: Cell) -> list[str]:
        names = [name for name in self.floor.tiles.get(cell, ()) if name not in ("floor", "wall", "water")]
        if "door" not in names:
            return names
        way = "-side" if self._is_wall((cell[0], cell[1] + 1)) else ""
        return [f"door{way}"] if cell in self._open_doors else [f"gate{way}", f"door{way}"]

    def _floor(self, surface: pygame.Surface, cell: Cell, corner: Cell) -> None:
        x, y = cell
        name = (
            "paving"
            if cell in self._paved
            else f"floor-{(x * x * 7 + y * y * 3 + x * y) % 11 % FLOOR_KINDS + 1}"
        )
        surface.blit(self._part("water" if "water" in self.floor.tiles[cell] else name, self.tile), corner)
        if self._is_wall((x, y - 1)):
            surface.blit(self._part("shadow", self.tile), corner)
        if self._is_wall((x - 1, y)):
            surface.blit(self._side_shadow, corner)

    def _wall(self, surface: pygame.Surface, cell: Cell, corner: Cell) -> None:
        (x, y), (left, top), tile = cell, corner, self.tile
        north, west, south, east = self._rims
        brink = tile - self._face
        surface.blit(self._part("wall-top", tile), corner)
        bottom = brink if self._shows_face(cell) else tile
        if self._shows_face(cell):
            surface.blit(self._part("wall-face", self._face), (left, top + brink))
            surface.blit(south, (left, top + brink - south.height))
        if not self._is_wall((x, y - 1)):
            surface.blit(north, corner)
        for side, rim, at in ((-1, west, left), (1, east, left + tile - east.width)):
            if not self._is_wall((x + side, y)):
                surface.blit(rim, (at, top), (0, 0, rim.width, bottom))
            elif self._shows_face((x + side, y)) and bottom == tile:
                start = brink - south.height
                surface.blit(rim, (at, top + start), (0, 0, rim.width, tile - start))
            elif self._is_wall((x, y - 1)) and not self._is_wall((x + side, y - 1)):
                surface.blit(rim, (at, top), (0, 0, rim.width, north.height))
