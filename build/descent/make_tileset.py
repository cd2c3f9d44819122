"""Writes the tileset that Tiled shows for the Descent's floors, from the Heritage theme's own pictures."""

import pygame

from game.content.floors.library import FOLDER
from game.content.floors.plan import TILES, WALLS
from game.content.paths import data_root
from game.content.themes.library import Themes
from game.ui.art.raster import blank
from game.ui.screens.common.maze_ground import FACE
from game.ui.screens.common.maze_sprites import Sprites

TILE, COLUMNS = 48, 8
SIZE = (COLUMNS * TILE, len(TILES) // COLUMNS * TILE)


def draw(sprites: Sprites, name: str, tile: pygame.Surface) -> None:
    if name in WALLS:
        face = round(TILE * FACE)
        tile.blit(sprites.square("wall-top", TILE))
        tile.blit(sprites.picture("wall-face", (TILE, face)), (0, TILE - face))
    if name in ("floor", "water"):
        tile.blit(sprites.square("floor-1" if name == "floor" else name, TILE))
    elif name in WALLS - {"wall"} or name == "stairs":
        tile.blit(sprites.picture(name, (TILE, TILE * 4 // 3)), (0, -TILE // 3))
    elif name != "wall":
        for part in ("gate", name) if name == "door" else (name,):
            tile.blit(sprites.picture(part, (TILE * 3 // 4, TILE)), (TILE // 8, 0))
    if name == "torch":
        tile.blit(sprites.picture("flame", (18, 24)), (15, 2))


def main() -> None:
    folder, sprites, sheet = data_root() / FOLDER, Sprites(Themes().theme("heritage")), blank(SIZE)
    for index, name in enumerate(TILES):
        draw(sprites, name, sheet.subsurface(index % COLUMNS * TILE, index // COLUMNS * TILE, TILE, TILE))
    pygame.image.save(sheet, folder / "maze.png")
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="Maze" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{len(TILES)}" columns="{COLUMNS}">',
        f' <image source="maze.png" width="{SIZE[0]}" height="{SIZE[1]}"/>',
        *(f' <tile id="{index}" type="{name}"/>' for index, name in enumerate(TILES)),
        "</tileset>\n",
    ]
    (folder / "maze.tsx").write_text("\n".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
