"""What is marked on the cloth and never moves: a lane for each column, the foundations' tray and slots."""

import pygame

from game.content.files.box import Box
from game.ui.art.faces import Faces
from game.ui.draw import shapes
from game.ui.draw.pen import Markings, Pen
from game.ui.table.geometry import Geometry, overlap
from game.ui.table.spots import Zone
from game.ui.units import Point

LANE_SHADE, TRAY_SHADE = 34, 84


def cloth_markings(pen: Pen, geometry: Geometry, faces: Faces) -> Markings:
    markings: list[tuple[pygame.Surface, Point]] = []
    width = geometry.card[0]
    rim = max(1, round(width * 0.025))
    for room in geometry.rooms(Zone.COLUMN):
        size = (round(room.width) + 2 * rim, round(room.height) + 2 * rim)
        lane = shapes.plate(size, faces.corner + rim, (0, 0, 0, LANE_SHADE))
        markings.append((lane, (room.x - rim, room.y - rim)))
    for tray in _trays(geometry):
        size, radius = (round(tray.width), round(tray.height)), min(faces.corner + width * 0.06, width * 0.2)
        edge = shapes.rgba(pen.art.colour("accent"), 120)
        markings.append(
            (shapes.recess(size, radius, (0, 0, 0, TRAY_SHADE), edge, max(1.0, pen.scale * 1.2)), tray[:2])
        )
    return (*markings, *((faces.slot(), room[:2]) for room in geometry.piles.values()))


def progress_bar(geometry: Geometry, foundation: Box) -> Box:
    width = geometry.card[0]
    return Box(
        foundation.x + width * 0.1,
        foundation.y + foundation.height + width * 0.04,
        width * 0.8,
        max(3, width * 0.05),
    )


def _trays(geometry: Geometry) -> list[Box]:
    """One for all the foundations, unless a map has other piles among them."""
    foundations, pad = geometry.rooms(Zone.FOUNDATION), geometry.card[0] * 0.06

    def around(rooms: list[Box]) -> Box:
        left, top = min(each.x for each in rooms) - pad, min(each.y for each in rooms) - pad
        right = max(each.x + each.width for each in rooms) + pad
        bar = progress_bar(geometry, max(rooms, key=lambda each: each.y))
        return Box(left, top, right - left, bar.y + bar.height + pad * 0.8 - top)

    if not foundations:
        return []
    whole = around(foundations)
    others = [room for base, room in geometry.piles.items() if base.zone is not Zone.FOUNDATION]
    crowded = any(overlap(whole, room) > room.width * pad * 2 for room in others)
    return [around([each]) for each in foundations] if crowded else [whole]
