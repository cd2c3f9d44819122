"""Connects each route to its scene, and gives the scene what it needs.

Each scene is imported when its route is first opened, so that the first picture waits only for the title.
"""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from game.content.language import tr
from game.ui import routes

if TYPE_CHECKING:
    from collections.abc import Callable
    from datetime import date
    from pathlib import Path

    from game.content.decks.deck import Deck
    from game.content.levels.level import Level
    from game.content.puzzles.puzzle_file import Puzzle
    from game.player.play.game import Game
    from game.player.sitting import Sitting
    from game.ui.kit.scene import Scene
    from game.ui.kit.shell import Shell
    from game.ui.screens.daily.launch import DailyLauncher
    from game.ui.screens.descent.launch import DescentLauncher
    from game.ui.screens.play.launch import Launcher
    from game.ui.screens.sprint.launch import SprintLauncher
    from game.ui.services import Services
    from game.ui.table.commands import TableCommands


def wire(shell: Shell, services: Services) -> None:
    catalog, profile = services.catalog, services.profile
    provide = shell.provide

    @cache
    def launcher() -> Launcher:
        from game.ui.screens.play.launch import Launcher

        return Launcher(shell, services.dealer, catalog, profile.statistics)

    @cache
    def descent_launcher() -> DescentLauncher:
        from game.ui.screens.descent.launch import DescentLauncher

        return DescentLauncher(shell, services.descent, catalog, unlocked=services.achievements.charms)

    @cache
    def sprint_launcher() -> SprintLauncher:
        from game.ui.screens.sprint.launch import SprintLauncher

        return SprintLauncher(shell, profile, services.sprints)

    def last_played() -> Deck | None:
        game_id = next(filter(None, map(catalog.level_id, shell.settings.recent)), None)
        return catalog.level(game_id).deck if game_id else None

    def title() -> Scene:
        from game.ui.screens.title.title import Title

        return Title(shell, profile, catalog)

    def picker() -> Scene:
        from game.ui.screens.games.picker import Picker

        return Picker(shell, catalog, profile.saves, profile.statistics)

    def game_menu(level: Level) -> Scene:
        from game.ui.screens.games.deck_page import DeckPage

        return DeckPage(shell, catalog, profile.saves, profile.statistics, level)

    def rules(level: Level) -> Scene:
        from game.ui.screens.games.rules import RulesPage

        return RulesPage(shell, level)

    def enter_code(level: Level | str | None = None, leave: Callable[[], object] = lambda: None) -> Scene:
        from game.ui.screens.common.entry import code_entry

        return code_entry(shell, catalog, level, leave)

    def table(sitting: Sitting) -> Scene:
        from game.ui.screens.journey.table import PuzzleTable
        from game.ui.screens.play.playing import Playing

        is_puzzle = sitting.mode.puzzle and not sitting.mode.day
        return (PuzzleTable if is_puzzle else Playing)(shell, services.dealer, sitting)

    def pause(table: TableCommands) -> Scene:
        from game.ui.screens.play.pause import Pause

        return Pause(shell, table)

    def result(table: TableCommands) -> Scene:
        from game.ui.screens.play.result import ResultPanel

        return ResultPanel(shell, table)

    def dead_end(table: TableCommands) -> Scene:
        from game.ui.screens.play.dead_end import DeadEnd

        return DeadEnd(shell, table)

    def review(game: Game, play_from: Callable[[int], None]) -> Scene:
        from game.ui.screens.play.review import ReviewScene

        return ReviewScene(shell, services.dealer.solver, game, play_from)

    def journey() -> Scene:
        from game.ui.screens.journey.journey import Journey

        return Journey(shell, catalog, services.dealer.chapters, profile.saves, profile.statistics)

    def library(game_id: str | None, idea: str) -> Scene:
        from game.ui.screens.journey.library import Library

        return Library(
            shell, catalog, services.dealer.chapters, profile.saves, profile.statistics, game_id, idea
        )

    def training() -> Scene:
        from game.ui.screens.training.page import TrainingPage

        return TrainingPage(shell, services.dealer)

    def puzzle(puzzle: Puzzle) -> None:
        from game.ui.screens.journey.course import open_puzzle

        open_puzzle(shell, services.dealer, puzzle)

    def learn(level: Level, then: Callable[[], object], talon: bool) -> None:
        from game.ui.screens.journey.course import offer_lessons

        offer_lessons(shell, services.dealer, level, then, talon)

    def calendar() -> Scene:
        from game.ui.screens.daily.calendar_page import CalendarPage
        from game.ui.screens.daily.tasks import Tasks

        tasks = Tasks(catalog, services.dealer, profile)
        return CalendarPage(shell, services.calendar, profile.statistics.today, tasks)

    def daily() -> DailyLauncher:
        from game.ui.screens.daily.launch import DailyLauncher

        return DailyLauncher(shell, services.dealer, catalog, profile)

    def sprint(day: date | None = None) -> Scene:
        from game.ui.screens.sprint.front import FrontPage

        return FrontPage(shell, sprint_launcher(), day)

    def descent() -> Scene:
        from game.ui.screens.descent.front import FrontPage

        return FrontPage(shell, descent_launcher())

    def statistics_page(game_id: str | None) -> Scene:
        from game.ui.screens.records.statistics import StatisticsPage

        return StatisticsPage(shell, catalog, profile, game_id)

    def history(game_id: str | None) -> Scene:
        from game.ui.screens.records.history import HistoryPage

        return HistoryPage(shell, catalog, profile.statistics.history, game_id)

    def achievements(only_backs: bool = False) -> Scene:
        from game.ui.screens.records.achievements_page import AchievementsPage

        return AchievementsPage(shell, services.achievements, only_backs)

    def announce_achievements() -> None:
        from game.ui.screens.records.achievement_notices import announce

        announce(shell, services.achievements)

    def settings() -> Scene:
        from game.ui.screens.settings.settings import SettingsPage

        return SettingsPage(shell, catalog)

    def controls() -> Scene:
        from game.ui.screens.settings.controls import ControlsPage

        return ControlsPage(shell)

    def appearance(deck: Deck | None) -> Scene:
        from game.ui.screens.appearance.page import AppearancePage

        return AppearancePage(shell, catalog, deck or last_played(), services.achievements.backs)

    def find_cards() -> Scene:
        from game.ui.screens.appearance.find_cards import FindCards

        return FindCards(shell)

    def begin_import(paths: list[Path]) -> Scene | None:
        from game.ui.screens.appearance.importing import Importing, is_importing

        if is_importing(shell):
            shell.toasts.say(tr("Finish this import first"))
            return None
        return Importing(shell, catalog, paths)

    provide(routes.TITLE, title)
    provide(routes.PICKER, picker)
    provide(routes.GAME_MENU, game_menu)
    provide(routes.RULES, rules)
    provide(routes.ENTER_CODE, enter_code)
    provide(routes.ENTER_GAME_CODE, enter_code)
    provide(routes.PLAY, lambda level: launcher().play(level))
    provide(routes.RESUME, lambda save: launcher().resume(save))
    provide(routes.NEW_DEAL, lambda level: launcher().new_deal(level))
    provide(routes.NUMBERED_DEAL, lambda level, deal: launcher().numbered_deal(level, deal))
    provide(routes.ARCADE, lambda level: launcher().arcade(level))
    provide(routes.PUZZLE, puzzle)
    provide(routes.PAST_GAME, lambda past: launcher().past_game(past))
    provide(routes.TABLE, table)
    provide(routes.PAUSE, pause)
    provide(routes.RESULT, result)
    provide(routes.DEAD_END, dead_end)
    provide(routes.REVIEW, review)
    provide(routes.LEARN, learn)
    provide(routes.JOURNEY, journey)
    provide(routes.LIBRARY, library)
    provide(routes.TRAINING, training)
    provide(routes.CALENDAR, calendar)
    provide(routes.DAILY_TASK, lambda task, day: daily().task(task, day))
    provide(routes.DAILY_NEXT, lambda day: daily().next_task(day))
    provide(routes.DAILY_SHARE, lambda day: daily().share(day))
    provide(routes.SPRINT, sprint)
    provide(routes.DAILY_SPRINT, sprint)
    provide(routes.SPRINT_SEED, lambda seed, timed: sprint_launcher().start(timed, seed))
    provide(routes.DESCENT, descent)
    provide(routes.DESCENT_RESUME, lambda: descent_launcher().resume())
    provide(routes.DAILY_DESCENT, lambda day: descent_launcher().open_daily(day))
    provide(routes.DESCENT_SEED, lambda seed, difficulty: descent_launcher().open_seed(seed, difficulty))
    provide(routes.STATISTICS, statistics_page)
    provide(routes.HISTORY, history)
    provide(routes.ACHIEVEMENTS, achievements)
    provide(routes.BACKS_TO_EARN, partial(achievements, only_backs=True))
    provide(routes.ANNOUNCE, announce_achievements)
    provide(routes.SETTINGS, settings)
    provide(routes.CONTROLS, controls)
    provide(routes.APPEARANCE, appearance)
    provide(routes.FIND_CARDS, find_cards)
    provide(routes.IMPORT, begin_import)
