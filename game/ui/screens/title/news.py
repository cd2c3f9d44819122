"""What the title says of the player's progress, and what its Continue goes on with."""

from typing import NamedTuple

from game.content.catalog import Catalog
from game.content.language import msg, tr, tr_count, tr_name
from game.daily.calendar import DailyCalendar
from game.descent.records import DESCENTS, DescentTotals
from game.player.modes.kinds import describe
from game.player.profile import Profile
from game.player.saves.save_format import SaveSummary
from game.player.supply.chapters import Chapters, puzzle_title
from game.sprint.records import SPRINTS, SprintTotals
from game.ui import routes
from game.ui.kit.shell import Shell

_ABOUT = {
    "journey": msg("Learn the game, one puzzle at a time"),
    "sprint": msg("Three minutes, table after table"),
    "descent": msg("Take a lamp down to the Minotaur"),
    "daily": msg("Five minutes of new play each day"),
}


class Latest(NamedTuple):
    """A saved game or a Descent; with neither, the Journey's next puzzle."""

    save: SaveSummary | None
    is_descent: bool


class News:
    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self._profile, self._catalog = profile, catalog
        self._chapters = Chapters(profile.statistics)

    @property
    def ready(self) -> bool:
        """Until the records have been read, asking for news would stall the frame."""
        return self._profile.ready

    def latest(self) -> Latest:
        game_ids = self._catalog.level_ids()
        playable = (
            each
            for each in self._profile.saves.summaries()
            if (each.level_path.exists() if each.level_path else each.game_id in game_ids)
        )
        save, run_saved_at = next(playable, None), self._profile.saved_at("descent/run")
        if run_saved_at is not None and (save is None or run_saved_at > save.saved_at):
            return Latest(None, True)
        return Latest(save, False)

    def continue_words(self) -> tuple[str, str]:
        save, is_descent = self.latest()
        if save or is_descent:
            return tr("Continue"), describe(save) if save else tr("The Descent")
        if not self.ready or not (puzzle := self._chapters.next_step()):
            return tr("Continue"), ""
        name = puzzle_title(puzzle) or tr_name(self._catalog.level(puzzle.game).name)
        return tr("Continue") if self._profile.statistics.medals() else tr("Start here"), name

    def carry_on(self, app: Shell) -> None:
        save, is_descent = self.latest()
        if save:
            app.open(routes.RESUME, save)
        elif is_descent:
            app.open(routes.DESCENT_RESUME)
        else:
            app.open(routes.JOURNEY)
            if puzzle := self._chapters.next_step():
                app.open(routes.PUZZLE, puzzle)

    def about(self, door: str) -> str:
        if door in _ABOUT:
            return tr(_ABOUT[door])
        games = len(self._catalog.level_ids())
        return tr_count("{count} rare game, with no clock", "{count} rare games, with no clock", games)

    def of(self, door: str) -> str:
        """Empty until the player has been through that door."""
        profile = self._profile
        if not self.ready:
            return ""
        if door == "journey" and (solved := len(profile.statistics.medals())):
            return tr_count("{count} puzzle solved", "{count} puzzles solved", solved)
        if door == "sprint" and (best := profile.log(SPRINTS).totals(SprintTotals).best()):
            return tr_count("Your best: {count} table", "Your best: {count} tables", best)
        if door == "descent" and (runs := profile.log(DESCENTS).totals(DescentTotals)).runs:
            if runs.wins:
                return tr_count("{count} victory", "{count} victories", runs.wins)
            return tr("Your deepest: floor {floor}", floor=runs.deepest)
        if door == "daily" and (streak := (calendar := DailyCalendar(profile)).streak):
            if calendar.in_streak(calendar.today):
                return tr_count("Done today · {count} day", "Done today · {count} days", streak)
            return tr_count("Streak: {count} day", "Streak: {count} days", streak)
        return ""
