"""A puzzle: a position with every card in view, to be won in as few builds as can be."""

from contextlib import suppress

from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.library import position
from game.content.puzzles.puzzle_file import Puzzle
from game.content.puzzles.teaching import LESSONS, SENT_BY_HAND
from game.engine.errors import UserError
from game.engine.moves import Move
from game.player.modes.classic import Classic
from game.player.modes.mode import Allowed, Mode, Outcome, Shown, Supply, builds_over_par, keep_result
from game.player.play.game import Game, ParTarget
from game.player.records.results import Medal, Result
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved, SaveSummary, split_slot
from game.player.saves.slots import Saves
from game.player.supply.chapters import puzzle_title


class PuzzleMode(Mode):
    """Each puzzle has its own save. Only wins are recorded, as medals."""

    kind = "puzzle"
    allowed = Allowed.ALL & ~(Allowed.CHOOSE_DEAL | Allowed.TURN_TALON)
    keeps_score = False
    has_one_deal = True
    help_lapses = True
    gives_medals = True

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._lesson = LESSONS.get(puzzle.id)

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        try:
            return cls(supply.chapters.shelf.get(detail))
        except UserError as error:
            message = tr("The saved puzzle cannot be opened, and its save is kept: {problem}", problem=error)
            raise UserError(message) from None

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        return tr("{game}, puzzle", game=tr_name(save.name))

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def slot(self) -> str | None:
        return f"{self.kind}-{self._puzzle.id}"

    def saved(self, game: Game) -> Saved:
        return Saved(game, task=self._puzzle.id)

    def shown(self, game: Game) -> Shown:
        if self._lesson is None:
            return Shown.ALL
        return Shown.TOOLS | (Shown.PAR if self._lesson.shows_par else Shown.NOTHING)

    def drops(self, game: Game) -> bool:
        return self._puzzle.id not in SENT_BY_HAND

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        return statistics.has_had_help(game, self._puzzle.id)

    def note_help(self, statistics: Statistics, game: Game) -> None:
        statistics.note_help(game, self._puzzle.id)

    def opening(self, level: Level, supply: Supply) -> Game:
        puzzle = self._puzzle
        position(puzzle, level.rules)  # Raises a clear error if the puzzle does not replay.
        game = Game(level, puzzle.deal, puzzle.setup)
        game.face_up, game.par_target = True, ParTarget(puzzle.par, proved=True)
        return game

    def known_line(self) -> tuple[Move, ...]:
        return self._puzzle.moves

    def following(self, game: Game, supply: Supply) -> tuple[Mode, Level]:
        """A damaged puzzle is passed over. The Journey says what is wrong with it when it is chosen."""
        passed = {self._puzzle.id}
        while puzzle := supply.chapters.after(self._puzzle, passed):
            with suppress(UserError):
                level = supply.level(puzzle.game)
                position(puzzle, level.rules)
                return PuzzleMode(puzzle), level
            passed.add(puzzle.id)
        return Classic(), game.level

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        result = statistics.result_of(game, won=True)._replace(puzzle=self._puzzle.id)
        self._record(statistics, result, game)
        titles = {Medal.GOLD: tr("Gold"), Medal.SILVER: tr("Silver"), Medal.BRONZE: tr("Bronze")}
        advice = ""
        if game.helped and self.has_had_help(statistics, game):
            advice = tr("Silver and gold are open again tomorrow, without help.")
        elif game.helped:
            advice = tr("Solve it again without help for silver or gold.")
        elif result.medal is not Medal.GOLD:
            advice = tr_count(
                "Solve it in {count} build for gold.", "Solve it in {count} builds for gold.", result.par
            )
        text = tr("Solved with help.") if game.helped else builds_over_par(game)
        return Outcome(titles[result.medal], text, medal=result.medal, advice=advice, trick=self._trick(game))

    def title(self, game: Game) -> str:
        return puzzle_title(self._puzzle) or super().title(game)

    def heading(self, game: Game, difficulty: str | None) -> str:
        if self._lesson:
            return tr("Lesson")
        if self._puzzle.chapter:
            return tr_name(game.level.name)
        return tr("Puzzle {number}", number=self._puzzle.number)

    def following_label(self, game: Game) -> str:
        return tr("Next puzzle")

    def help_cost(self) -> str:
        return tr("With help, this puzzle earns bronze at most until tomorrow.")

    def _trick(self, game: Game) -> str:
        """A win over par did not use it, and is told only its name."""
        puzzle = self._puzzle
        if game.builds <= puzzle.par:
            return tr(self._lesson.trick) if self._lesson else puzzle.trick(game.level.deck)
        return (
            tr("The idea that makes par: {idea}.", idea=tr(IDEAS[puzzle.ideas[0]].name))
            if puzzle.ideas
            else ""
        )

    def _record(self, statistics: Statistics, result: Result, game: Game) -> None:
        keep_result(statistics, result, game)


def puzzles_in_progress(saves: Saves) -> list[str]:
    """The ids of the Journey's with a move saved, the latest played first."""
    slots = (split_slot(save.slot) for save in saves.summaries() if save.played and not save.daily)
    return [detail for kind, detail in slots if kind == PuzzleMode.kind]
