"""The Journey's two panels: the chapter's heading, and the account of one puzzle."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.content.language import number, tr
from game.content.puzzles.puzzle_file import DIFFICULTIES, Puzzle
from game.content.puzzles.teaching import LESSONS
from game.player.records.results import Medal
from game.player.supply.chapters import Chapter, Standing
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import Pen
from game.ui.screens.journey import words
from game.ui.screens.journey.scenery import emblem
from game.ui.units import Point

_LARGEST_TEXT = 1.2
"""The panels leave room for the scenery, so their text grows no further."""


class Account(NamedTuple):
    """A puzzle, and how the player has fared at it."""

    puzzle: Puzzle
    title: str
    medal: Medal
    fewest_builds: int | None
    in_progress: bool

    @property
    def has_par(self) -> bool:
        """Whether par has been taught by the time that it is reached."""
        return self.puzzle.id not in LESSONS or LESSONS[self.puzzle.id].shows_par

    @property
    def spoken(self) -> str:
        if not self.has_par:
            return words.status(self.medal, self.in_progress)
        return words.spoken_facts(self.puzzle, self.medal, self.in_progress, self.fewest_builds)


def draw_heading(pen: Pen, chapter: Chapter, standing: Standing, box: FRect) -> None:
    pen = replace(pen, text_scale=min(pen.text_scale, _LARGEST_TEXT))
    pen.plate(box, "bar", 14, 205)
    pen.image(emblem(chapter.place, pen.px(80)), (box.left + 54, box.centery))
    left, room = box.left + 108, box.width - 122
    pen.text(chapter.name, (left, box.top + 25), 26, "display", "accent", room=room)
    pen.text(chapter.subtitle, (left, box.top + 56), 19, room=room)
    y, right = box.top + 85, box.right - 8
    for medal in reversed(MEDAL_NAMES if standing.solved else {}):
        right -= 58
        pen.image(medal_picture(medal, pen.px(26)), (right + 13, y))
        pen.text(number(standing.medals[medal]), (right + 30, y), 18, room=28)
    pen.text(words.solved_words(standing), (left, y), 18, colour="muted", room=right - left - 8)


def draw_account(pen: Pen, account: Account, box: FRect) -> None:
    pen = replace(pen, text_scale=min(pen.text_scale, _LARGEST_TEXT))
    pen.text(account.title, (box.left, box.top + 18), 24, "display", "accent", room=box.width)
    x, y = box.left, box.top + 54
    if account.has_par:
        x += pen.text(tr("Par {par}", par=account.puzzle.par), (x, y), 19, "bold") + 22
        x += pen.text(tr("Difficulty"), (x, y), 18, colour="muted") + 8
        x += draw_difficulty(pen, account.puzzle, (x, y)) + 22
    if account.medal:
        pen.image(medal_picture(account.medal, pen.px(28)), (x + 14, y))
        x += 34
    colour = "accent" if account.medal or account.in_progress else "muted"
    pen.text(words.status(account.medal, account.in_progress), (x, y), 18, "bold", colour, room=box.right - x)


def draw_difficulty(pen: Pen, puzzle: Puzzle, left: Point) -> float:
    """Returns its width."""
    for level in DIFFICULTIES:
        at, reached = (left[0] + 16 * level - 8, left[1]), level <= puzzle.difficulty
        pen.icon("pip" if reached else "hollow", at, 16, "accent" if reached else "muted")
    return 16 * len(DIFFICULTIES)
