"""Classic play: one untimed deal after another, each won or given up."""

from game.content.language import msg, running_text, tr, tr_count
from game.content.levels.level import Level
from game.engine.deal import Deal
from game.player.modes.mode import Mode, Outcome, Supply, builds_over_par, keep_result
from game.player.play.game import Game
from game.player.records.medals import is_silver_by_endgame, next_medal
from game.player.records.results import Result, Summary
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved

GRADES = {"easy": msg("easy"), "medium": msg("medium"), "hard": msg("hard")}


class Classic(Mode):
    """Every result counts in the statistics."""

    kind = ""
    takes_any_deal = True
    gives_medals = True

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls()

    def opening(self, level: Level, supply: Supply) -> Game | None:
        return supply.shuffled(level)

    def give_up(self, statistics: Statistics, game: Game, difficulty: str | None) -> None:
        keep_result(statistics, self._result(statistics, game, difficulty), game)

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        result = self._result(statistics, game, difficulty)
        before = statistics.summary(result.game)
        keep_result(statistics, result, game)
        sentences = [
            tr("Won with help.") if game.helped else builds_over_par(game),
            tr("Your perfect endgame earns silver.") if is_silver_by_endgame(game) else "",
            self._streak(statistics, game),
        ]
        return Outcome(
            tr("You won"),
            running_text(sentences),
            medal=result.medal,
            advice=next_medal(game),
            records=_records(before, result),
        )

    def heading(self, game: Game, difficulty: str | None) -> str:
        return self._tagged(deal_name(game.deal), game, difficulty)

    def help_cost(self) -> str:
        return tr("With help, this deal earns bronze at most and sets no record, now or when played again.")

    def _result(self, statistics: Statistics, game: Game, difficulty: str | None) -> Result:
        return statistics.result_of(game, game.state.won, daily=self.saved(game).daily, difficulty=difficulty)

    def _streak(self, statistics: Statistics, game: Game) -> str:
        streak = statistics.summary(game.level.id).streak
        return tr_count("{count} win in a row.", "{count} wins in a row.", streak) if streak > 1 else ""

    @staticmethod
    def _tagged(name: str, game: Game, difficulty: str | None) -> str:
        tags = [name, tr(GRADES[difficulty]) if difficulty else "", tr("seen") if game.seen else ""]
        return " · ".join(filter(None, tags))


def deal_name(deal: Deal) -> str:
    """A position's code is too long to show."""
    return tr("Deal {number}", number=deal) if isinstance(deal, int) else tr("Shared position")


def _records(before: Summary, result: Result) -> frozenset[str]:
    """A first win beats nothing."""
    if result.helped or before.best_time is None or before.fewest_moves is None:
        return frozenset()
    beaten = {
        "score": result.score > before.best_score,
        "time": result.seconds < before.best_time,
        "moves": result.moves < before.fewest_moves,
    }
    return frozenset(name for name, is_record in beaten.items() if is_record)
