"""Time attack, which files and commands call "arcade": tables one after another against a countdown."""

from dataclasses import replace

from game.content.language import number, tr, tr_count, tr_name
from game.content.levels.level import Level
from game.player.modes.mode import Allowed, Countdown, Mode, Outcome, Supply, keep_result
from game.player.play.game import Game
from game.player.play.time_attack import ArcadeRun
from game.player.records.statistics import Statistics
from game.player.saves.save_format import ARCADE_SLOT, Saved, SaveSummary


class Arcade(Mode):
    """No help and no restart. A cleared table earns bronze, and a run's total goes to the high scores."""

    kind = ARCADE_SLOT
    allowed = Allowed.UNDO | Allowed.PAUSE | Allowed.NEW_GAME
    counts_par = False
    saves_a_win = True

    def __init__(self, run: ArcadeRun | None = None) -> None:
        self._run = run or ArcadeRun()

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return cls(saved.arcade)

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, Time attack", game=tr_name(save.name))

    def saved(self, game: Game) -> Saved:
        return Saved(game, self._run, None)

    def begun(self, game: Game) -> bool:
        return bool(game.steps or self._run.banked)

    def running(self, game: Game) -> bool:
        return True

    def carries_on(self, saved: Saved) -> bool:
        return saved.arcade is not None and saved.arcade.id == self._run.id

    def tick(self, seconds: float) -> None:
        self._run.tick(seconds)

    def countdown(self, game: Game) -> Countdown:
        return Countdown(self._run.seconds_left(game), self._run.start_seconds(game))

    def score(self, game: Game) -> int:
        return self._run.score(game)

    def opening(self, level: Level, supply: Supply) -> Game | None:
        return supply.shuffled(level, for_scores=True)

    def following(self, game: Game, supply: Supply) -> tuple[Mode, Level]:
        if not game.state.won:
            return Arcade(), game.level
        run = replace(self._run)
        run.next_board(game)
        return Arcade(run), game.level

    def give_up(self, statistics: Statistics, game: Game, difficulty: str | None) -> None:
        self.finish(statistics, game, difficulty)
        if game.state.won:
            statistics.record_arcade(self._run, game)

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        result = statistics.result_of(game, game.state.won, arcade=True, difficulty=difficulty)
        keep_result(statistics, result, game)
        if result.won:
            title = tr("Table {number} cleared", number=self._run.board)
            bonus = tr_count(
                "Time bonus: {points} points for {count} second left.",
                "Time bonus: {points} points for {count} seconds left.",
                int(self._run.seconds_left(game)),
                points=number(self._run.time_bonus(game)),
            )
            return Outcome(title, bonus, advice=tr("The next table has a tighter clock."))
        score, place = self.score(game), 0
        if not score:
            text = tr("No card went home in time.")
        elif (place := statistics.record_arcade(self._run, game)) == 1:
            text = tr_count("{count} point: your best run.", "{count} points: your best run.", score)
        else:
            text = tr_count(
                "{count} point: number {place} among your runs.",
                "{count} points: number {place} among your runs.",
                score,
                place=place,
            )
        return Outcome(tr("Time is up"), text, high_scores=statistics.high_scores(game.level.id), place=place)

    def heading(self, game: Game, difficulty: str | None) -> str:
        return tr("Time attack, table {number}", number=self._run.board)

    def following_label(self, game: Game) -> str:
        return tr("Next table") if game.state.won else tr("New run")
