"""A puzzle of Training, whose first try moves the rating."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.content.language import number, running_text, tr, tr_name
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.player.modes.mode import Mode, Outcome, Supply
from game.player.modes.practice import Practice
from game.player.modes.puzzle import PuzzleMode
from game.player.play.game import Game
from game.player.records.results import Result
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved, SaveSummary
from game.player.training.record import signed

if TYPE_CHECKING:
    from game.composer.study import Study
    from game.player.training.training import Training


class TrainingMode(PuzzleMode):
    """Each move is judged at once and unseen, so nothing is gained by leaving a try that has failed."""

    kind = "training"
    has_one_deal = False

    def __init__(self, puzzle: Puzzle, training: "Training", is_review: bool = False) -> None:
        """`is_review` is for a miss that was chosen from the list of them. It has no save."""
        super().__init__(puzzle)
        self._training, self._is_review = training, is_review
        self._is_first = training.first_try(puzzle) is None
        self._seems_open = self._is_first
        """Whether the first try goes on, for all that the player has been told."""
        self._rating = training.form.rating
        self._study: Study | None = None

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        puzzle = supply.training.puzzle(saved.task)
        return cls(puzzle, supply.training) if puzzle else Practice()

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, Training", game=tr_name(save.name))

    @property
    def slot(self) -> str | None:
        return None if self._is_review else self.kind

    def begun(self, game: Game) -> bool:
        """Its record is already made, so nothing is lost with its save."""
        return False

    def running(self, game: Game) -> bool:
        return True

    def opening(self, level: Level, supply: Supply) -> Game:
        game = super().opening(level, supply)
        self._training.show(self._puzzle)
        return game

    def ends_first_try(self, statistics: Statistics, game: Game) -> None:
        self._seems_open = False
        self._training.decide(self._puzzle, False, game.seconds)

    def changed(self, statistics: Statistics, game: Game, went_back: bool) -> None:
        if self._training.first_try(self._puzzle) is None:
            # Naming a save should not load the solver.
            from game.composer.study import Study

            self._study = self._study or Study(game.rules, game.start)
            left = self._puzzle.par - game.builds
            if game.helped or left < 0 or not self._study.wins_within(game.state, left):
                self._training.decide(self._puzzle, False, game.seconds)
            elif game.rules.finish(game.state) is not None:
                # The same cards may have been helped meanwhile, by way of their code.
                self._training.decide(self._puzzle, not self.has_had_help(statistics, game), game.seconds)

    def following(self, game: Game, supply: Supply) -> tuple[Mode, Level]:
        training = self._training
        if self._is_review:
            misses = training.form.missed
            place = misses.index(self._puzzle.id) if self._puzzle.id in misses else 0
            if earlier := next((each for each in training.misses() if each.id in misses[:place]), None):
                return TrainingMode(earlier, training, is_review=True), supply.level(earlier.game)
        puzzle = training.upcoming(but_for=self._puzzle)
        return TrainingMode(puzzle, training), supply.level(puzzle.game)

    def retry(self, game: Game) -> Mode:
        return TrainingMode(self._puzzle, self._training, self._is_review)

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        outcome = super().finish(statistics, game, difficulty)
        first, form = self._training.first_try(self._puzzle), self._training.form
        if not (self._is_first and first):
            return outcome
        figures = {"rating": number(form.rating), "change": signed(form.changes[first.id])}
        verdict = (
            tr("First try! Your rating is {rating} ({change}).", **figures)
            if first.solved
            else tr("Not on the first try. Your rating is {rating} ({change}).", **figures)
        )
        return replace(outcome, advice=running_text([verdict, outcome.advice]))

    def title(self, game: Game) -> str:
        return tr("Training")

    def heading(self, game: Game, difficulty: str | None) -> str:
        if self._seems_open:
            return tr("First try · your rating {rating}", rating=number(self._rating))
        return tr("Another try, not rated")

    def following_label(self, game: Game) -> str:
        gives_up = self._seems_open and not game.state.won
        return tr("Give up and go on") if gives_up else super().following_label(game)

    def help_cost(self) -> str:
        warning = tr("Help ends your first try, which then counts as a miss.") if self._seems_open else ""
        return running_text([warning, super().help_cost()])

    def _record(self, statistics: Statistics, result: Result, game: Game) -> None:
        self._training.won(self._puzzle, result.medal)
