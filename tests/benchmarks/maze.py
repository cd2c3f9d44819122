"""What the Descent's maze costs in a 1920 × 1080 window: python -m tests.benchmarks.maze

Times are the main thread's processor time, so that other work on the machine does not count.
"""

import os
import tempfile
import time
from statistics import median

from game.descent.actions import Pass, after, begin
from game.descent.run import Phase, Setup
from game.ui.input.intents import Action
from game.ui.screens.descent.maze import FLICKER_SECONDS, MazeScene
from tests.benchmarks.__main__ import report
from tests.benchmarks.frames import SIZE, percentile
from tests.support.descent_runs import next_action
from tests.support.driver import FRAME, Keyboard, Window
from tests.ui.screens.descent.tour import show


def timed(action):
    start = time.thread_time()
    action()
    return (time.thread_time() - start) * 1000


def settle(window, frames=40):
    for _ in range(frames):
        window.step()


def walk_a_run(window, seed):
    """Every door is walked to, and every room's table is cleared at par without being shown."""
    app, keyboard, walking = window.app, Keyboard(window), []
    active = show(window, begin(app.catalog, Setup(seed)))
    maze = next(each for each in app.scenes if isinstance(each, MazeScene))
    while active.run.room.doors:
        active.run.oil = active.run.perks.capacity
        while active.run.phase is not Phase.DOORS:
            active.act(next_action(active.run))
        app.pop(len(app.scenes) - 1 - app.scenes.index(maze))
        settle(window)
        keyboard.press(Action.CONFIRM)
        while window.scene is maze:
            walking.append(timed(window.step))
        walking.pop()
    return walking


def idle(window):
    run = show(window, after(begin(window.app.catalog, Setup(99)), Pass())).run
    window.until(lambda: not run.compose_ahead(1))
    settle(window)
    flickering = [timed(window.step) for _ in range(120)]
    settle(window, round(FLICKER_SECONDS / FRAME))
    resting = [timed(window.step) for _ in range(120)]
    yield "Maze, mean frame while the flames flicker", f"{sum(flickering) / 120:.2f} ms", ""
    yield "Maze, mean frame at rest", f"{sum(resting) / 120:.2f} ms", ""


def measure():
    window = Window(SIZE)
    try:
        for seed, theme in enumerate(("heritage", "neon", "clear"), 1):
            window.app.use_theme(theme)
            settle(window)
            walking = walk_a_run(window, seed)
            figure = f"median {median(walking):.1f} ms, 99th percentile {percentile(walking, 0.99):.1f} ms"
            yield f"Frame while walking, {theme}", figure, "16.7 ms"
        yield from idle(window)
    finally:
        window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LABYRINTH_HOME"] = home
        report(measure())
