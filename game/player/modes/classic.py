"""Classic play: one untimed deal after another, each won or given up."""

from game.content.language import msg, running_text, tr, tr_count
from game.content.levels.level import Level
from game.player.modes.mode import Mode, Outcome, Supply, builds_over_par, keep_result
from game.player.play.game import Game
from game.player.records.results import MAX_STARS, Result
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved

GRADES = {"easy": msg("easy"), "medium": msg("medium"), "hard": msg("hard")}


class Classic(Mode):
    """Every result counts in the statistics."""

    kind = ""
    takes_any_deal = True

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls()

    def opening(self, level: Level, supply: Supply) -> Game | None:
        return supply.shuffled(level)

    def give_up(self, statistics: Statistics, game: Game, difficulty: str | None) -> None:
        keep_result(statistics, self._result(statistics, game, difficulty), game)

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        result = self._result(statistics, game, difficulty)
        keep_result(statistics, result, game)
        sentences = [
            tr("Won with help.") if game.helped else builds_over_par(game),
            self._streak(statistics, game),
        ]
        return Outcome(
            tr("You won"),
            running_text(sentences),
            stars=result.stars,
            advice=_for_the_next_star(result, game),
            records=_records(statistics, result),
        )

    def heading(self, game: Game, difficulty: str | None) -> str:
        return self._tagged(tr("Deal {number}", number=game.deal), game, difficulty)

    def help_cost(self) -> str:
        return tr("With help, this deal earns one star at most and sets no record, now or when played again.")

    def _result(self, statistics: Statistics, game: Game, difficulty: str | None) -> Result:
        return statistics.result_of(game, game.state.won, daily=self.saved(game).daily, difficulty=difficulty)

    def _streak(self, statistics: Statistics, game: Game) -> str:
        streak = statistics.summary(game.level.id).streak
        return tr_count("{count} win in a row.", "{count} wins in a row.", streak) if streak > 1 else ""

    @staticmethod
    def _tagged(name: str, game: Game, difficulty: str | None) -> str:
        tags = [name, tr(GRADES[difficulty]) if difficulty else "", tr("seen") if game.seen else ""]
        return " · ".join(filter(None, tags))


def _for_the_next_star(result: Result, game: Game) -> str:
    if game.seen:
        return tr("You have had help on this deal before. Win a new one alone for more stars.")
    if result.helped:
        return tr("Win without help for a second star, and at par for a third.")
    if result.stars == MAX_STARS or result.par < 0:
        return ""
    if not result.par:
        return tr("Win without a build for the third star.")
    return tr_count(
        "Win in {count} build for the third star.", "Win in {count} builds for the third star.", result.par
    )


def _records(statistics: Statistics, result: Result) -> frozenset[str]:
    wins = statistics.recent(result.game, statistics.summary(result.game).played)
    rivals = [each for each in wins if each.won and not each.helped and each.id != result.id]
    if result.helped or not rivals:
        return frozenset()
    beaten = {
        "score": result.score > max(each.score for each in rivals),
        "time": result.milliseconds < min(each.milliseconds for each in rivals),
        "moves": result.moves < min(each.moves for each in rivals),
    }
    return frozenset(name for name, is_record in beaten.items() if is_record)
