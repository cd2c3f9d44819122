"""Finds out what a date's tasks are, and which have been begun."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

import pygame
from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr, tr_name
from game.content.puzzles.library import PuzzleShelf
from game.descent.seeds import seed_of
from game.descent.store import DescentStore
from game.engine.errors import UserError
from game.player.progress.daily_calendar import Mark, Task
from game.player.saves.slots import Saves
from game.player.supply import daily_schedule, puzzle_schedule
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, centre, for_window
from game.ui.draw.pen import Pen
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.common.maze_sprites import Sprites, sprites_of
from game.ui.screens.daily.task_card import TaskCard


class Tasks:
    """Makes their cards. One whose files are damaged is left bare, and says why when it is pressed."""

    def __init__(self, catalog: Catalog, shelf: PuzzleShelf, saves: Saves, descent: DescentStore) -> None:
        self._catalog, self._shelf, self._saves, self._descent = catalog, shelf, saves, descent
        self.thumbnails = Thumbnails()

    def card(self, box: FRect, task: Task, day: date, mark: Mark, play: Callable[[], object]) -> TaskCard:
        card = TaskCard(box, task.title, "", lambda *_: None, mark, False, play, id=task.value)
        with suppress(UserError):
            if task is Task.DESCENT:
                self._dress_descent(card, day)
            else:
                self._dress_table(card, day, task is Task.PUZZLE)
        return card

    def _dress_table(self, card: TaskCard, day: date, is_puzzle: bool) -> None:
        puzzle = self._shelf.get(puzzle_schedule.puzzle_of(day)) if is_puzzle else None
        level = self._catalog.level(puzzle.game if puzzle else daily_schedule.game_of(day))
        card.name, card.difficulty = tr_name(level.name), puzzle.difficulty if puzzle else 0
        card.picture = lambda _, size: self.thumbnails.picture(level, size)
        card.in_progress = any(
            save.daily == day and save.played and bool(save.setup) == is_puzzle
            for save in self._saves.summaries()
        )

    def _dress_descent(self, card: TaskCard, day: date) -> None:
        card.name, card.picture = tr("Three floors down"), _descent_picture
        self._descent.refresh()
        if run := self._descent.run:
            card.in_progress = not run.over and (run.seed, run.rung) == (seed_of(day), 0)


def _descent_picture(pen: Pen, size: Size) -> pygame.Surface:
    return _minotaur(sprites_of(pen.art.theme), size)


@kept_picture
def _minotaur(sprites: Sprites, size: Size) -> pygame.Surface:
    picture, tile = for_window(pygame.Surface(size)), size[1] // 3 + 1
    for row, name in enumerate(("wall-face", "floor-1", "floor-1")):
        picture.blits([(sprites.square(name, tile), (x, row * tile)) for x in range(0, size[0], tile)])
    centre(picture, sprites.square("minotaur", min(size)), size[0] / 2, size[1] / 2)
    return picture
