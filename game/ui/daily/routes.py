"""The places of the calendar and the achievements. `wiring_daily.py` says what each one makes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui.navigation import Route

if TYPE_CHECKING:
    from datetime import date

    from game.player.daily_calendar import Task

CALENDAR: Route[[]] = Route("calendar")
DAILY_TASK: Route[[Task, date]] = Route("daily-task")
ACHIEVEMENTS: Route[[]] = Route("achievements")
BACKS_TO_EARN: Route[[]] = Route("backs-to-earn")
ANNOUNCE: Route[[]] = Route("announce")
"""Opens no scene: it tells of achievements that are newly earned. For calm moments."""
