"""Finds out what a date's tasks are, how long and hard, and which have been begun."""

import math
from collections.abc import Callable
from contextlib import suppress
from datetime import date

import pygame
from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr, tr_name
from game.content.levels.level import Level
from game.daily.tasks import Mark, Task
from game.descent.store import DescentStore
from game.engine.errors import UserError
from game.player.dealer import Dealer
from game.player.modes.daily import DailyPuzzle
from game.player.profile import Profile
from game.player.supply import daily_schedule, puzzle_schedule
from game.sprint.run import SECONDS
from game.sprint.store import SprintStore
from game.ui.art.raster import Size
from game.ui.art.theme_art import ThemeArt
from game.ui.draw import icons, shapes
from game.ui.screens.common.descent_poster import poster
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.daily.task_card import TaskCard

# The lengths are estimates from the size of each task.
SECONDS_A_PUZZLE_BUILD, SECONDS_A_PUZZLE_MOVE, SECONDS_A_DEAL_MOVE = 20, 1, 4
DESCENT_MINUTES = 25
SPRINT_DIFFICULTY, DESCENT_DIFFICULTY = 2, 4
DEAL_DIFFICULTIES = {"easy": 1, "medium": 3, "hard": 5}


class Tasks:
    """Makes their cards. One whose files are damaged is left bare, and says why when it is pressed."""

    def __init__(self, catalog: Catalog, dealer: Dealer, profile: Profile) -> None:
        self._catalog, self._dealer, self._profile = catalog, dealer, profile
        self._sprints = SprintStore(profile, catalog.level)
        self._descent = DescentStore(profile, catalog, daily=True)
        self.thumbnails = Thumbnails()

    def refresh(self) -> None:
        self._sprints.refresh()
        self._descent.refresh()
        self._saves = [save for save in self._profile.saves.summaries() if save.daily and save.played]

    def card(self, box: FRect, task: Task, day: date, mark: Mark, play: Callable[[], object]) -> TaskCard:
        card = TaskCard(box, task.title, mark, play, id=task.value)
        ways = (self._fill_puzzle, self._fill_sprint, self._fill_deal, self._fill_descent)
        with suppress(UserError):
            dict(zip(Task, ways, strict=True))[task](card, day)
        return card

    def _fill_puzzle(self, card: TaskCard, day: date) -> None:
        puzzle = puzzle_schedule.find(puzzle_schedule.puzzle_of(day), self._dealer.chapters.shelf)
        self._fill_table(card, day, self._catalog.level(puzzle.game), is_puzzle=True)
        seconds = puzzle.par * SECONDS_A_PUZZLE_BUILD + len(puzzle.moves) * SECONDS_A_PUZZLE_MOVE
        card.difficulty, card.minutes = puzzle.difficulty, math.ceil(seconds / 60)

    def _fill_deal(self, card: TaskCard, day: date) -> None:
        level = self._catalog.level(daily_schedule.game_of(day))
        self._fill_table(card, day, level, is_puzzle=False)
        proved = self._dealer.book.daily(level, day)
        card.difficulty = DEAL_DIFFICULTIES[proved.difficulty]
        card.minutes = math.ceil(len(proved.moves) * SECONDS_A_DEAL_MOVE / 60)

    def _fill_table(self, card: TaskCard, day: date, level: Level, is_puzzle: bool) -> None:
        card.name, card.picture = tr_name(level.name), lambda _, size: self.thumbnails.picture(level, size)
        card.in_progress = any(
            save.daily == day and save.slot.startswith(DailyPuzzle.kind) == is_puzzle for save in self._saves
        )

    def _fill_sprint(self, card: TaskCard, day: date) -> None:
        card.name, card.difficulty, card.minutes = tr("Table after table"), SPRINT_DIFFICULTY, SECONDS // 60
        card.picture = lambda _, size: self.thumbnails.drawn("sprint", size, _stopwatch)
        card.in_progress = self._sprints.waiting(day) is not None

    def _fill_descent(self, card: TaskCard, day: date) -> None:
        card.name, card.difficulty, card.minutes = (
            tr("Three floors down"),
            DESCENT_DIFFICULTY,
            DESCENT_MINUTES,
        )
        card.picture = lambda _, size: self.thumbnails.drawn("descent", size, _minotaur)
        run = self._descent.run
        card.in_progress = run is not None and not run.over and self._descent.day == day


def _minotaur(art: ThemeArt, size: Size) -> pygame.Surface:
    return poster(sprites_of(art.theme), size)


def _stopwatch(art: ThemeArt, size: Size) -> pygame.Surface:
    picture, side = art.backdrop(None, size).copy(), round(min(size) * 0.78)
    watch = icons.icon("clock", side, shapes.rgba(art.colour("accent")))
    picture.blit(watch, watch.get_rect(center=(size[0] * 0.58, size[1] * 0.48)))
    for row, length in enumerate((0.2, 0.15, 0.2)):
        line = shapes.plate(
            (round(size[0] * length), side // 16), side / 32, shapes.rgba(art.colour("text"), 170)
        )
        picture.blit(line, (size[0] * 0.07, size[1] * (0.38 + 0.15 * row)))
    return picture
