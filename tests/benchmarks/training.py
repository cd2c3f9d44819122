"""Whether Training keeps the player waiting: python -m tests.benchmarks.training [PUZZLES]

A simulated player starts in an empty folder, wins whatever is rated below 1700,
and takes 10 seconds a puzzle, which is all that composing gets. Times are processor time.
"""

import random
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from game.player.modes.training import TrainingMode
from game.player.training.reserve import composed, spares_file
from game.solver.search.budget import Budget
from tests.player.tables import Copy

SKILL, THINKING_SECONDS = 1700, 10
FRAME_MS, SCENE_MS = 16, 100


def timed(times, action, *arguments):
    start = process_time()
    result = action(*arguments)
    times.append((process_time() - start) * 1000)
    return result


def compose_meanwhile(jobs, times, credit):
    """Returns the seconds that are owed for a job which outlasted the puzzle."""
    for job in jobs:
        function, arguments, seconds = job.task
        if function is composed and not job.done and credit > 0:
            job.result, job.done = timed(times, function, *arguments, Budget(seconds)), True
            credit -= times[-1] / 1000
    return min(credit, 0)


def main(count):
    random.seed(1)
    first, waits, judging, composing, gaps, spares, owed = [], [], [], [], [], 0, 0
    with tempfile.TemporaryDirectory() as home:
        copy = Copy(Path(home))
        dealer, training = copy.dealer, copy.dealer.training

        def start():
            mode = TrainingMode(training.upcoming(), training)
            return dealer.start(mode, dealer.level(mode.puzzle.game))

        sitting = timed(first, start)
        for _ in range(count):
            puzzle = sitting.mode.puzzle
            gaps.append(abs(puzzle.rating - training.form.rating))
            spares += puzzle.id in spares_file().read_text("utf-8")
            owed = compose_meanwhile(copy.solver.jobs, composing, THINKING_SECONDS + owed)
            for move in puzzle.moves if puzzle.rating < SKILL else puzzle.moves[:1]:
                timed(judging, sitting.play, move)
            sitting = timed(waits, dealer.following, sitting)
        rating = training.form.rating
        copy.profile.close()
    print(f"| Training's very first puzzle | {first[0]:.0f} ms | under {SCENE_MS} ms |")
    print(
        f"| The next puzzle: median, worst | {median(waits):.0f}, {max(waits):.0f} ms | under {SCENE_MS} ms |"
    )
    print(f"| A move: median, worst | {median(judging):.1f}, {max(judging):.0f} ms | under {FRAME_MS} ms |")
    print(f"| Composing one ahead: median, worst | {median(composing):.0f}, {max(composing):.0f} ms | |")
    print(f"| Shipped spares among {count} puzzles | {spares} | |")
    print(f"| Distance from the player's rating: median, worst | {median(gaps):.0f}, {max(gaps)} | |")
    print(f"| The rating of a player of {SKILL} at the end | {rating} | |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
