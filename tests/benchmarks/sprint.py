"""What a Sprint costs in a 1920 × 1080 window, in processor time: python -m tests.benchmarks.sprint"""

import time
from statistics import mean, median

from game.sprint.tables import OTHER_GAMES, TABLES_A_DECK
from game.ui.input.intents import Action
from tests.benchmarks.__main__ import report
from tests.benchmarks.smoothness import percentile
from tests.support.driver import FRAME, Pad, Window
from tests.ui.screens.sprint.playing import clear_table, judge_of, start

SIZE, THEMES = (1920, 1080), ("heritage", "neon", "clear")
TABLES = TABLES_A_DECK * (len(OTHER_GAMES) + 1)
"""Enough to pass through every deck."""
FRAMES_A_BUILD = 36
"""Quicker than anyone thinks, so that there is little time to draw the next table ahead."""


def cost(work):
    started = time.thread_time()
    work()
    return (time.thread_time() - started) * 1000


def frames(window):
    """Waits count from the winning build until every face is drawn, a frame lasting 16.7 ms at least."""
    for theme in THEMES:
        window.app.use_theme(theme)
        scene, waits, firsts, others = start(window, timed=False), {}, [], []
        window.wait(1)
        while len(scene.sprint.story) < TABLES:
            judge = judge_of(window)
            move = judge.right_build()
            costs = [cost(lambda scene=scene, move=move: (scene.play(move), window.step()))]
            while scene.view.painter.behind:
                costs.append(cost(window.step))
            if judge.state.won:
                assert scene.pointing.hand.hold_at(scene.pointing.cursor.spot), "the table takes no input"
                wait = sum(max(each, FRAME * 1000) for each in costs)
                waits[wait] = scene.game.level.deck.id
                firsts.append(costs.pop(0))
            others += costs + [cost(window.step) for _ in range(FRAMES_A_BUILD)]
        scene.attempt.end()
        window.app.pop()
        figure = f"median {median(waits):.0f} ms, at worst {max(waits):.0f} ms ({waits[max(waits)]})"
        yield f"Winning build to the next table taking input, {theme}", figure, "300 ms"
        every = firsts + others
        figure = f"median {median(every):.1f} ms, 99th percentile {percentile(every, 0.99):.1f} ms"
        yield f"Frame, {theme}", figure, "16.7 ms"


def presses(window):
    pad, counts = Pad(window), []
    window.app.settings.reduced_motion = True
    play = pad.move

    def counted(move):
        before = pad.presses
        play(move)
        counts.append(pad.presses - before)

    pad.move = counted
    for seed in (1, 2, 3):
        scene = start(window, seed)
        pad.press(Action.CANCEL)
        while len(scene.sprint.story) < 20:
            clear_table(pad)
        window.app.pop()
    pad.unplug()
    figure = f"median {median(counts):g}, mean {mean(counts):.1f}, at worst {max(counts)}"
    yield f"Pad presses a build, over {len(counts)} builds", figure, "3"


def measure(parts=(frames, presses)):
    window = Window(SIZE)
    try:
        for part in parts:
            yield from part(window)
    finally:
        window.close()


if __name__ == "__main__":
    report(measure())
