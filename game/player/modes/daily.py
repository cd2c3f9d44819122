"""The daily deal: the same game and cards for everyone on a date."""

from datetime import date

from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.player.modes.classic import Classic
from game.player.modes.mode import Mode, Supply
from game.player.modes.practice import Practice
from game.player.play.game import Game
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved, SaveSummary


class Daily(Classic):
    """A classic game with a save for each date, whose win adds to the streak."""

    kind = "daily"
    has_one_deal = True

    def __init__(self, day: date, deal: int) -> None:
        self._day, self._deal = day, deal

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls(saved.daily, saved.game.deal) if saved.daily else Classic()

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, daily deal", game=tr_name(save.name))

    @property
    def slot(self) -> str:
        return f"{self.kind}-{self._day}"

    def saved(self, game: Game) -> Saved:
        return Saved(game, None, self._day)

    def opening(self, level: Level, supply: Supply) -> Game:
        return supply.dealt(level, self._deal)

    def following(self, game: Game, supply: Supply) -> tuple[Mode, Level]:
        return Classic(), game.level

    def retry(self, game: Game) -> Mode:
        return Practice()

    def heading(self, game: Game, difficulty: str | None) -> str:
        return self._tagged(tr("Daily deal"), game, difficulty)

    def _streak(self, statistics: Statistics, game: Game) -> str:
        if not statistics.in_streak(self._day):
            return tr("It earns its medal in the calendar, but is too late for the streak.")
        streak = statistics.daily_streak(max(self._day, statistics.today()))
        return tr_count("Daily streak: {count} day.", "Daily streak: {count} days.", streak)
