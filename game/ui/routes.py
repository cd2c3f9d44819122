"""Every place that a scene can send the player. `wiring.py` says what each one makes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.kit.navigation import Route

if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import date
    from pathlib import Path

    from game.content.decks.deck import Deck
    from game.content.levels.level import Level
    from game.content.puzzles.puzzle_file import Puzzle
    from game.daily.tasks import Task
    from game.player.play.game import Game
    from game.player.records.history import PastGame
    from game.player.saves.save_format import SaveSummary
    from game.player.sitting import Sitting
    from game.ui.table.commands import TableCommands

TITLE: Route[[]] = Route("title")
JOURNEY: Route[[]] = Route("journey")
PICKER: Route[[]] = Route("picker")
GAME_MENU: Route[[Level]] = Route("game-menu")
RULES: Route[[Level]] = Route("rules")
STATISTICS: Route[[str | None]] = Route("statistics")
HISTORY: Route[[str | None]] = Route("history")
SETTINGS: Route[[]] = Route("settings")
APPEARANCE: Route[[Deck | None]] = Route("appearance")
FIND_CARDS: Route[[]] = Route("find-cards")
IMPORT: Route[[list[Path]]] = Route("import")
CONTROLS: Route[[]] = Route("controls")
ENTER_CODE: Route[[]] = Route("enter-code")
ENTER_GAME_CODE: Route[[Level | str, Callable[[], object]]] = Route("enter-game-code")
"""The same field, where a number is a deal of this game or a seed of this name. The function is `leave`."""

# These lead to a table, by way of whatever must be asked first.
PLAY: Route[[Level]] = Route("play")
RESUME: Route[[SaveSummary]] = Route("resume")
NEW_DEAL: Route[[Level]] = Route("new-deal")
NUMBERED_DEAL: Route[[Level, int | str]] = Route("numbered-deal")
ARCADE: Route[[Level]] = Route("arcade")
PUZZLE: Route[[Puzzle]] = Route("puzzle")

TABLE: Route[[Sitting]] = Route("table")
PAUSE: Route[[TableCommands]] = Route("pause")
RESULT: Route[[TableCommands]] = Route("result")
DEAD_END: Route[[TableCommands]] = Route("dead-end")
REVIEW: Route[[Game, Callable[[int], None]]] = Route("review")
PAST_GAME: Route[[PastGame]] = Route("past-game")

LIBRARY: Route[[str | None, str]] = Route("library")
"""The puzzles of the game with this id, or of all; and of one idea, or of any if that is empty."""
TRAINING: Route[[]] = Route("training")
LEARN: Route[[Level, Callable[[], object], bool]] = Route("learn")
"""Offers the lessons that the game needs, with its talon or without, and then calls on: at once if none."""

CALENDAR: Route[[]] = Route("calendar")
DAILY_TASK: Route[[Task, date]] = Route("daily-task")
ACHIEVEMENTS: Route[[]] = Route("achievements")
BACKS_TO_EARN: Route[[]] = Route("backs-to-earn")
ANNOUNCE: Route[[]] = Route("announce")
"""Opens no scene: it tells of achievements that are newly earned. For calm moments."""

DESCENT: Route[[]] = Route("descent")
DESCENT_RESUME: Route[[]] = Route("descent-resume")
DESCENT_SEED: Route[[int, int]] = Route("descent-seed")
"""Resumes the run of a seed and a difficulty, or starts it. It asks before giving up another."""


DAILY_DESCENT: Route[[date]] = Route("daily-descent")

SPRINT: Route[[]] = Route("sprint")
SPRINT_SEED: Route[[int, bool]] = Route("sprint-seed")
"""A seed, and whether it is timed."""
DAILY_SPRINT: Route[[date]] = Route("daily-sprint")
DAILY_NEXT: Route[[date]] = Route("daily-next")
DAILY_SHARE: Route[[date]] = Route("daily-share")
