"""The maze as it is seen: the lit floor, whatever stands on it, and the lamp-bearer."""

import math

import pygame
from pygame import Rect, Vector2

from game.content.floors.plan import Area, Cell
from game.descent.maze import Kind, Room
from game.descent.run import Phase
from game.ui.draw import shapes
from game.ui.draw.pen import CENTRE, Pen
from game.ui.screens.common.lamplight import Lighting
from game.ui.screens.common.maze_ground import Ground
from game.ui.screens.common.maze_sprites import Sprites
from game.ui.screens.descent.bearer import Bearer
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.words import picture_of

LEAST_TILES = (18, 15.8)
"""Across and down, which is enough for a room and those behind its doors."""
LAMP_TILES = (2.4, 7.2)
"""The light's radius, from an empty lamp to a full one."""
BEARER_TILES, FEATURE_TILES, GUARDIAN_TILES = 1.55, 1.9, 3.7
CAMERA_RATE = 7.0
FLICKER = ((0, 1), (7, 0.9), (-2, 1.08), (-8, 0.94))
"""How a flame leans and rises, in turn."""
_FLAME_HEIGHTS = {"torch": 0.17, "brazier": 0.24}


class Stage:
    """Shows one survey in a box of the window. `camera` is the place, in tiles, at the box's middle."""

    def __init__(
        self, survey: Survey, bearer: Bearer, sprites: Sprites, box: Rect, camera: Vector2 | None
    ) -> None:
        self.survey, self._bearer, self._sprites, self._box = survey, bearer, sprites, box
        self._tile = max(8, int(min(side / tiles for side, tiles in zip(box.size, LEAST_TILES, strict=True))))
        self._depth, run = survey.map.depth, survey.run
        self._lighting = Lighting(Ground(survey.map, sprites, self._tile, survey.open_doors), box.size)
        self._ahead = [room for room in survey.rooms if room.id in run.room.doors]
        self._ways = {door.id: survey.way_to(door) for door in survey.choices}
        self._lamp = round(self._tile * pygame.math.lerp(*LAMP_TILES, min(1, run.oil / run.perks.capacity)))
        self._flames = [
            (cell, _FLAME_HEIGHTS[names[-1]])
            for cell, names in survey.map.tiles.items()
            if names[-1] in _FLAME_HEIGHTS
        ]
        self.aim: Room | None = None
        """The door whose way is marked."""
        self.camera = Vector2(camera or self._wanted())

    @property
    def panning(self) -> bool:
        return self.camera != self._wanted()

    def advance(self, seconds: float, still: bool) -> None:
        wanted = self._wanted()
        self.camera = self.camera.lerp(wanted, 1 - math.exp(-CAMERA_RATE * seconds))
        if still or self.camera.distance_to(wanted) * self._tile < 1:
            self.camera = wanted

    def door_at(self, position: tuple[float, float]) -> Room | None:
        x, y = (Vector2(position) - self._origin) / self._tile
        doors = self.survey.choices if self._box.collidepoint(position) else []
        return next(
            (door for door in doors if Rect(self._area_of(door)).inflate(2, 2).collidepoint(x, y)), None
        )

    def draw(self, pen: Pen, beat: int) -> None:
        """`beat` counts the flickers of the flames."""
        canvas, origin = pen.canvas, self._origin
        with canvas.clipped(self._box):
            for block, corner in self._lighting.dark(self._box.move(-origin)):
                canvas.blit(block, (origin.x + corner[0], origin.y + corner[1]))
            for room in (*self.survey.visited[-2:-1], *self._ahead):
                area = self.survey.area(room)
                radius = round(self._tile * (max(area.width, area.height) / 2 + 1.3))
                centre = self._pixels(area.middle)
                canvas.centre(self._lighting.pool(centre, radius, 0.8), self._seen(area.middle))
            centre = self._pixels(self._bearer.place)
            canvas.centre(self._lighting.lamp(centre, self._lamp), self._seen(self._bearer.place))
            self._draw_flames(pen, beat)
            self._draw_way(pen)
            self._draw_figures(pen)
            self._draw_numbers(pen)

    @property
    def _origin(self) -> Vector2:
        """Where the floor's corner is in the window."""
        return Vector2(self._box.center) - self._pixels(self.camera)

    def _pixels(self, place: Vector2 | tuple[float, float]) -> Cell:
        return (round((place[0] + 0.5) * self._tile), round((place[1] + 0.5) * self._tile))

    def _seen(self, place: Vector2 | tuple[float, float]) -> tuple[float, float]:
        """Where a place is in the window."""
        x, y = self._origin + self._pixels(place)
        return (x, y)

    def _area_of(self, door: Room) -> Area:
        """The stairs stand for the floor below."""
        return self.survey.area(door) if door in self._ahead else Area(*self._ways[door.id][-1], 1, 1)

    def _wanted(self) -> Vector2:
        """Frames the room and those ahead. Where they do not fit, it follows the walk or the marked door."""
        here, *ahead = (Rect(self.survey.area(room)) for room in (self.survey.run.room, *self._ahead))
        whole, half = here.unionall(ahead), Vector2(self._box.size) / self._tile / 2
        wanted = Vector2(whole.x + whole.width / 2 - 0.5, whole.y + whole.height / 2 - 0.5)
        wanted.x += max(0, half.x - whole.width / 2 - 2.5)
        marked = (
            self._area_of(self.aim).middle if self.aim and not self._bearer.walking else self._bearer.place
        )
        for axis, side in enumerate(self.survey.map.size):
            reach, edge = half[axis] - 2.4, min(half[axis], side / 2) - 0.5
            near = pygame.math.clamp(wanted[axis], marked[axis] - reach, marked[axis] + reach)
            wanted[axis] = pygame.math.clamp(near, edge, side - 1 - edge)
        return wanted

    def _is_lit(self, cell: Cell) -> bool:
        near = self._bearer.place.distance_to(cell) * self._tile < self._lamp * 0.8
        return near or any(
            Rect(self.survey.area(room)).inflate(2, 2).collidepoint(cell) for room in self._ahead
        )

    def _draw_flames(self, pen: Pen, beat: int) -> None:
        size = (self._tile // 2, self._tile * 2 // 3)
        for (x, y), height in self._flames:
            if self._is_lit((x, y)):
                lean, rise = FLICKER[(beat + x + y) % len(FLICKER)]
                flame = self._sprites.picture("flame", size, self._depth, lean=lean, rise=rise)
                pen.canvas.centre(flame, self._seen((x, y - height - 0.08)))

    def _draw_way(self, pen: Pen) -> None:
        if self.aim:
            way = self._ways[self.aim.id]
            step = self._sprites.square("step", self._tile // 2, self._depth)
            passed = int(self._bearer.progress * (len(way) - 1)) if self._bearer.walking else 0
            for cell in way[passed + 1 :]:
                pen.canvas.centre(step, self._seen(cell))

    def _draw_figures(self, pen: Pen) -> None:
        survey, run = self.survey, self.survey.run
        bearer = self._bearer.picture(self._sprites, round(self._tile * BEARER_TILES))
        figures = [(self._bearer.place + Vector2(0, 0.42), bearer)]
        for room in survey.rooms:
            place = Vector2(survey.area(room).middle)
            waiting = room is run.room and run.phase is not Phase.DOORS
            if room.kind is Kind.ENTRANCE:
                continue
            if room in self._ahead or (waiting and (run.phase is Phase.TABLE or not room.game)):
                tiles = GUARDIAN_TILES if room.kind is Kind.GUARDIAN else FEATURE_TILES
                figure = self._sprites.square(picture_of(room), round(self._tile * tiles))
                figures.append((place + Vector2(0, 0.2 + tiles / 6), figure))
            elif room in survey.visited and room.game:
                figures.append(
                    (place + Vector2(0.7, 0.4), self._sprites.square("room-done", self._tile * 3 // 2))
                )
            elif room.kind is Kind.GUARDIAN:
                figures.append(
                    (place, self._sprites.picture("eyes", (self._tile, self._tile // 3), self._depth))
                )
        for row, (feet, figure) in enumerate(sorted(figures, key=lambda each: each[0].y)):
            x, y = self._seen(feet)
            pen.canvas.blit(figure, (x - figure.width // 2, y - figure.height), row)

    def _draw_numbers(self, pen: Pen) -> None:
        """They match those on the doors' signs."""
        for number, door in enumerate(self.survey.choices if len(self.survey.choices) > 1 else (), 1):
            x, y = self._area_of(door).middle
            draw_number(
                pen,
                number,
                pen.units(self._seen((x + 1.3, y - 0.7))),
                door is self.aim,
            )


def draw_number(pen: Pen, number: int, centre: tuple[float, float], focused: bool) -> None:
    for side, colour in ((32, "accent"), (28, "accent" if focused else "panel")):
        pen.image(
            shapes.plate((pen.px(side),) * 2, side * pen.scale, shapes.rgba(pen.art.colour(colour))), centre
        )
    pen.text(str(number), centre, 18, "bold", "on_accent" if focused else "text", CENTRE)
