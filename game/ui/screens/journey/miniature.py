"""A puzzle's table in miniature: enough to see its size and shape, and too small to solve."""

import pygame

from game.content.levels.level import Level
from game.content.puzzles.library import position
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.errors import UserError
from game.ui.art.raster import blank, centre, rounded
from game.ui.art.tones import as_text
from game.ui.draw.pen import Pen

_WIDEST_CARD, _CARD_SHAPE, _STRIP = 40, 1.3, 0.42


def draw_miniature(pen: Pen, level: Level, puzzle: Puzzle, size: tuple[int, int]) -> pygame.Surface:
    """Blank for a damaged puzzle, which says what is wrong when it is chosen."""
    picture = blank(size)
    try:
        columns = [
            [card for stack in each for card in stack] for each in position(puzzle, level.rules).columns
        ]
    except UserError:
        return picture
    rows = max(1, *map(len, columns))
    pitch = min(size[0] / len(columns), pen.px(_WIDEST_CARD), size[1] / 2)
    card = (max(3, round(pitch * 0.86)), max(3, round(pitch * 0.86 * _CARD_SHAPE)))
    step = min(card[1] * _STRIP, (size[1] - card[1]) / max(1, rows - 1))
    left, top = (size[0] - pitch * len(columns)) / 2, (size[1] - card[1] - step * (rows - 1)) / 2
    faces, edge = pen.art.faces(level.deck, card[0]), as_text(pen.art.colour("bar"))
    suits = {each.suit for column in columns for each in column}
    plates = {
        suit: rounded(card, card[0] / 7, f'fill="{as_text(faces.hue(suit))}" stroke="{edge}"', 0.5)
        for suit in suits
    }
    slot = rounded(card, card[0] / 7, f'fill="none" stroke="{as_text(pen.art.colour("line"))}"', 0.5)
    for index, column in enumerate(columns):
        x = left + pitch * (index + 0.5)
        for row, plate in enumerate([plates[each.suit] for each in column] or [slot]):
            centre(picture, plate, x, top + step * row + card[1] / 2)
        if column:
            ink = "#14100c" if faces.hue(column[-1].suit).grayscale().r > 140 else "#ffffff"
            mark = faces.mark(column[-1].suit, round(card[0] * 0.66), ink)
            centre(picture, mark, x, top + step * (len(column) - 1) + card[1] / 2)
    return picture
