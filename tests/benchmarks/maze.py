"""What the Descent's maze costs in a 1920 × 1080 window: python -m tests.benchmarks.maze

Times are the main thread's processor time, so that other work on the machine does not count.
"""

import os
import tempfile
import time
from statistics import median

from game.descent.actions import Clear, Pass
from game.descent.run import Phase
from game.ui.input.intents import Action
from game.ui.routes import DESCENT, DESCENT_SEED
from game.ui.screens.descent.maze import FLICKER_SECONDS, MazeScene
from tests.benchmarks.__main__ import report
from tests.benchmarks.frames import SIZE, percentile
from tests.support.driver import FRAME, Keyboard, Window


def timed(action):
    start = time.thread_time()
    action()
    return (time.thread_time() - start) * 1000


def settle(window, frames=40):
    for _ in range(frames):
        window.step()


def walk_a_run(window, seed):
    """Every door is walked to, and every room's table is cleared at par without being played."""
    app, keyboard, walking, opening = window.app, Keyboard(window), [], []
    start = timed(lambda: (app.open(DESCENT_SEED, seed, 0), window.step()))
    maze = next(each for each in app.scenes if isinstance(each, MazeScene))
    store = maze._store
    while store.run.room.doors:
        while store.run.phase is not Phase.DOORS:
            store.act(Clear(store.run.room.table.moves) if store.run.phase is Phase.TABLE else Pass())
        app.pop(len(app.scenes) - 1 - app.scenes.index(maze))
        settle(window)
        keyboard.press(Action.CONFIRM)
        while window.scene is maze:
            walking.append(timed(window.step))
        opening.append(walking.pop())
    app.leave(maze)
    return start, walking, opening


def idle(window):
    window.app.open(DESCENT_SEED, 99, 0)
    window.step()
    Keyboard(window).choose("pass")
    settle(window)
    flickering = [timed(window.step) for _ in range(120)]
    settle(window, round(FLICKER_SECONDS / FRAME))
    resting = [timed(window.step) for _ in range(120)]
    yield "Maze, mean frame while the flames flicker", f"{sum(flickering) / 120:.2f} ms", ""
    yield "Maze, mean frame at rest", f"{sum(resting) / 120:.2f} ms", ""


def measure():
    window = Window(SIZE)
    try:
        first = timed(lambda: (window.app.open(DESCENT), window.step()))
        yield "The Descent's front page, with nothing loaded", f"{first:.0f} ms", "300 ms"
        for seed, theme in enumerate(("heritage", "neon", "clear"), 1):
            window.app.use_theme(theme)
            settle(window)
            start, walking, opening = walk_a_run(window, seed)
            window.scene._store.act(Clear(window.scene._store.run.room.table.moves))
            yield f"A run starts, {theme}", f"{start:.0f} ms", "300 ms"
            figure = f"median {median(opening):.0f} ms, longest {max(opening):.0f} ms"
            yield f"A room opens, {theme}", figure, "300 ms"
            figure = f"median {median(walking):.1f} ms, 99th percentile {percentile(walking, 0.99):.1f} ms"
            yield f"Frame while walking, {theme}", figure, "16.7 ms"
        yield from idle(window)
    finally:
        window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LABYRINTH_HOME"] = home
        report(measure())
