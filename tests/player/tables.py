"""A copy of the game without a window or a second process."""

from datetime import date, timedelta

from game.content.puzzles.library import PuzzleShelf
from game.engine.moves import is_build
from game.player.dealer import Dealer
from game.player.profile import Profile
from game.player.records.results import Result
from game.player.supply.deals import DealBook
from game.solver.background.process import Job, Priority
from game.solver.search.budget import Budget
from tests.support.sample_games import BUILT_IN

SHELF = PuzzleShelf()
DAY = date(2030, 1, 31)


class Solver:
    """Holds the jobs that it is given until `work` runs them here."""

    def __init__(self):
        self.jobs = []

    def submit(self, function, *arguments, seconds, priority):
        self.jobs.append(Job((function, arguments, seconds), priority))
        return self.jobs[-1]

    def work(self):
        jobs, self.jobs = self.jobs, []
        for job in jobs:
            if not job.cancelled and job.priority > Priority.SPARE_TIME:
                function, arguments, seconds = job.task
                job.result, job.done = function(*arguments, Budget(seconds)), True

    def close(self):
        pass


class Copy:
    """One running copy of the game. Its date is `today`, which a test may change."""

    def __init__(self, home=None):
        self.profile, self.today = Profile(home), DAY
        self.statistics, self.saves = self.profile.statistics, self.profile.saves
        self.statistics._today = lambda: self.today
        self.dealer = Dealer(self.profile, BUILT_IN)
        self.solver = self.dealer.solver = Solver()
        self.dealer.book = DealBook(self.profile, self.solver)

    def sleep(self):
        self.today += timedelta(days=1)

    def think(self, sitting):
        """Until the solver has answered all that the table asks. No card moves meanwhile."""
        for _ in range(4):
            sitting.advance(0, hands_on=True)
            self.solver.work()
        sitting.advance(0, hands_on=True)

    def saved(self):
        """Each slot's played moves."""
        self.profile.flush()
        return {save.slot: list(save.moves) for save in self.saves.summaries()}


def play(sitting, moves):
    for move in moves:
        sitting.play(move)
    return [str(move) for move in sitting.game.moves]


def win(sitting):
    play(sitting, sitting.advisor.line())
    assert sitting.ending == "won"
    return sitting


def wasteful_line(copy, sitting):
    """A win from here that begins with a build which is not needed."""
    game = sitting.game
    for move in filter(is_build, game.rules.legal_moves(game.state)):
        sitting.play(move)
        copy.think(sitting)
        line = sitting.advisor.line()
        sitting.undo()
        if line and game.builds + 1 + sum(map(is_build, line)) > game.par.builds:
            return [move, *line]
    return None


def solve(statistics, puzzle, over=0):
    """Records a win without playing it."""
    played = (True, len(puzzle.moves), 1000, 0, False, False, "", "", puzzle.par + over, puzzle.par)
    statistics.add(Result(f"{puzzle.id}+{over}", puzzle.game, str(DAY), puzzle.deal, *played, puzzle.id))
