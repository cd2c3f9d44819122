"""Practice: cards played again, with nothing recorded."""

from game.content.language import tr, tr_name
from game.content.levels.level import Level
from game.player.modes.classic import Classic, deal_name
from game.player.modes.mode import Mode, Outcome, Supply, builds_over_par
from game.player.play.game import Game
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved, SaveSummary


class Practice(Mode):
    """Help is free, though the deal then counts as seen in other modes."""

    kind = "practice"

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls()

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, practice", game=tr_name(save.name))

    def opening(self, level: Level, supply: Supply) -> Game | None:
        return supply.shuffled(level)

    def following(self, game: Game, supply: Supply) -> tuple[Mode, Level]:
        return Classic(), game.level

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        return Outcome(
            tr("You won"), builds_over_par(game), advice=tr("This was practice, so nothing is recorded.")
        )

    def heading(self, game: Game, difficulty: str | None) -> str:
        return tr("{deal} · practice", deal=deal_name(game.deal))


class Showcase(Practice):
    """A position to look at, as in a screenshot. Nothing at all is kept."""

    @property
    def slot(self) -> None:
        return None

    def note_help(self, statistics: Statistics, game: Game) -> None:
        pass

    def note_review(self, statistics: Statistics, game: Game) -> None:
        pass

    def heading(self, game: Game, difficulty: str | None) -> str:
        return Classic().heading(game, difficulty)
