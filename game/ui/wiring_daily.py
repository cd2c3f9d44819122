"""The routes to the calendar and the achievements. Their scenes load when they are first opened."""

from datetime import date

from game.player.achievements import Achievements
from game.player.daily_calendar import DailyCalendar, Task
from game.player.finished_runs import Descents
from game.ui.daily import routes
from game.ui.scene import Scene
from game.ui.services import Services
from game.ui.shell import Shell


def achievements_of(services: Services) -> Achievements:
    return Achievements(services.profile.statistics, _descents(services))


def wire(shell: Shell, services: Services) -> None:
    catalog, saves, statistics = services.catalog, services.profile.saves, services.profile.statistics

    def calendar() -> Scene:
        from game.ui.daily.calendar_page import CalendarPage
        from game.ui.daily.tasks import Tasks

        tasks = Tasks(catalog, services.dealer.chapters.shelf, saves, services.descent)
        return CalendarPage(
            shell, lambda: DailyCalendar(statistics, _descents(services)), statistics.today, tasks
        )

    def open_task(task: Task, day: date) -> None:
        from game.ui.daily.launch import DailyLauncher

        DailyLauncher(shell, services.dealer, catalog, statistics).task(task, day)

    def achievements(only_backs: bool) -> Scene:
        from game.ui.daily.achievements_page import AchievementsPage

        return AchievementsPage(shell, achievements_of(services), only_backs)

    def announce() -> None:
        from game.ui.daily import herald

        herald.announce(shell, achievements_of(services))

    shell.provide(routes.CALENDAR, calendar)
    shell.provide(routes.DAILY_TASK, open_task)
    shell.provide(routes.ACHIEVEMENTS, lambda: achievements(only_backs=False))
    shell.provide(routes.BACKS_TO_EARN, lambda: achievements(only_backs=True))
    shell.provide(routes.ANNOUNCE, announce)


def _descents(services: Services) -> Descents:
    from game.descent.seeds import seed_of

    return Descents(services.descent.records, seed_of)
