"""A small plan of a floor, with the path so far drawn on it in thread."""

import pygame
from pygame import FRect

from game.content.floors.plan import Cell, FloorMap
from game.descent.maze import Kind
from game.ui.art.raster import Size, for_window, rasterise
from game.ui.draw.pen import CENTRE, Pen
from game.ui.screens.common.maze_sprites import Sprites, kept_from_sprites, sprites_of
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.words import picture_of

EMBLEM_CELLS = 4.6


def draw_chart(pen: Pen, box: FRect, survey: Survey) -> None:
    sprites, (across, down) = sprites_of(pen.art.theme), survey.map.size
    cell = min(box.width / across, box.height / down)
    plan = FRect(0, 0, cell * across, cell * down).move_to(center=box.center)
    pen.image(_plan(sprites, survey.map, tuple(survey.walked), pen.size(plan)), plan.center)

    def at(place: Cell) -> tuple[float, float]:
        return (plan.x + (place[0] + 0.5) * cell, plan.y + (place[1] + 0.5) * cell)

    run, side = survey.run, pen.px(min(cell * EMBLEM_CELLS, 40))
    for room in survey.rooms:
        centre = at(survey.area(room).middle)
        if room is run.room:
            pen.image(sprites.picture("bearer-side", (side * 5 // 4,) * 2, wearer=run.setup.bearer), centre)
        elif room.kind is Kind.GUARDIAN:
            # Some guardians are as dark as the plan.
            disc = side * 1.6 / pen.scale
            pen.plate(FRect(centre, (0, 0)).inflate(disc, disc), "muted", disc)
            pen.image(sprites.square(picture_of(room), side * 3 // 2), centre)
        elif room in survey.visited or (survey.in_sight(room) and not run.over):
            pen.image(sprites.square(picture_of(room), side), centre)
        elif not run.over and room.id in survey.ahead:
            pen.text("?", centre, 17, "bold", "text", CENTRE)


@kept_from_sprites
def _plan(sprites: Sprites, floor: FloorMap, walked: tuple[Cell, ...], size: Size) -> pygame.Surface:
    ways, thread = (sprites.colour(name, floor.depth).hex[:7] for name in ("rim", "thread"))
    cells = "".join(f"M{x} {y}h1v1h-1z" for x, y in floor.tiles if floor.is_open((x, y)))
    line = " ".join(f"{x + 0.5},{y + 0.5}" for x, y in walked)
    return for_window(
        rasterise(
            size,
            f'<g transform="scale({size[0] / floor.size[0]} {size[1] / floor.size[1]})">'
            f'<path d="{cells}" fill="{ways}" opacity="{0.34 if walked else 0.14}"/>'
            f'<polyline points="{line}" fill="none" stroke="{thread}" stroke-width="0.6" '
            'stroke-linejoin="round" stroke-linecap="round"/></g>',
        )
    )
