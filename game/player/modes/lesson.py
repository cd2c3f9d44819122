"""A lesson: a fixed deal on which the player makes the moves that a coach describes."""

from game.content.families.family import Lesson, Task
from game.content.language import tr
from game.content.levels.level import Level
from game.engine.moves import Move, parse_move
from game.player.modes.mode import Allowed, Mode, Outcome, Supply
from game.player.modes.practice import Showcase
from game.player.play.game import Game
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved


class LessonMode(Mode):
    """Only the coach's move is permitted. Nothing is saved or recorded."""

    kind = "lesson"
    allowed = Allowed.NOTHING
    counts_par = False

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    @classmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> Mode:
        return Showcase()

    @property
    def slot(self) -> None:
        return None

    def task(self, game: Game) -> Task | None:
        tasks = self.lesson.tasks
        return tasks[game.played] if game.played < len(tasks) else None

    def permits(self, game: Game, move: Move) -> bool:
        task = self.task(game)
        return task is not None and move == parse_move(task.move)

    def drops(self, game: Game) -> bool:
        return self.task(game) is None

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        return False

    def opening(self, level: Level, supply: Supply) -> Game:
        return Game(level, self.lesson.deal)

    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        return Outcome(tr("That is all there is to it"), tr(self.lesson.farewell))

    def heading(self, game: Game, difficulty: str | None) -> str:
        return tr("Lesson")
