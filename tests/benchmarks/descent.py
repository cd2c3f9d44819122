"""What the Descent's openings and a guardian's frames cost: python -m tests.benchmarks.descent

Each figure is the main thread's processor time at 1920 × 1080; an opening includes its first frame.
"""

import os
import tempfile
from statistics import median
from time import thread_time

RUNS, THINKING_SECONDS, RECORDS = 2, 3, 5000


def milliseconds(action):
    start = thread_time()
    action()
    return (thread_time() - start) * 1000


def starting(window):
    from game.ui.routes import DESCENT, DESCENT_SEED, TITLE

    def opening(*route):
        window.wait(2)
        window.loop.tidy()
        return f"{milliseconds(lambda: (window.app.open(*route), window.step())):.0f} ms"

    yield "Opening the Descent's page from the title", opening(DESCENT), "300 ms"
    yield "Starting the first run from there", opening(DESCENT_SEED, 1, 0), "300 ms"
    window.app.back_to(TITLE)
    yield "Starting another", opening(DESCENT_SEED, 2, 0), "300 ms"


def rooms(window):
    """The player thinks for a few seconds in each room, in which the next tables are composed."""
    from game.descent.actions import Enter, after, begin
    from game.descent.run import Phase, Setup
    from game.ui.screens.descent.idle import COMPOSING_SECONDS
    from game.ui.screens.descent.room.table import DescentTable
    from tests.support.descent_runs import next_action, unkept

    app, openings, composing = window.app, [], []

    def open_room(run):
        app.push(DescentTable(app, app.profile, unkept(after(run, Enter(run.room.doors[0]))), app.invalidate))
        window.step()

    for seed in range(1, RUNS + 1):
        run = begin(app.catalog, Setup(seed))
        while not run.over:
            if run.phase is Phase.DOORS:
                frames = range(60 * THINKING_SECONDS)
                composing += [
                    milliseconds(lambda run=run: run.compose_ahead(COMPOSING_SECONDS)) for _ in frames
                ]
                if run.doors[0].game:
                    openings.append(milliseconds(lambda run=run: open_room(run)))
                    app.pop()
            run.oil = run.perks.capacity
            run = after(run, next_action(run))
    yield f"Opening a room, median of {len(openings)}", f"{median(openings):.0f} ms", "300 ms"
    yield "Opening a room, slowest", f"{max(openings):.0f} ms", "300 ms"
    yield "Composing ahead, longest share of a frame", f"{max(composing):.0f} ms", ""


def guardian(window):
    from game.descent.run import Phase
    from tests.benchmarks.smoothness import percentile
    from tests.support.descent_runs import best_moves, in_room
    from tests.ui.screens.descent.tour import HELD, show

    active = show(window, in_room(lambda room: room.twist.id == "minotaur", charms=HELD))
    table, frames = window.scene, []
    window.until(lambda: not table.animating)
    while active.run.phase is Phase.TABLE:
        table.play(best_moves(active.run)[0])
        while table.animating or table.sitting.playing_itself:
            frames.append(milliseconds(window.step))
    figure = f"median {median(frames):.1f} ms, 99th percentile {percentile(frames, 0.99):.1f} ms"
    yield f"The Minotaur's table played to its tally, {len(frames)} frames", figure, "16.7 ms"


def summary(window):
    from dataclasses import replace

    from game.descent.records import DESCENTS, DescentTotals, Record
    from game.descent.run import Phase
    from game.ui.screens.descent.summary import Summary
    from tests.support.descent_runs import in_room, unkept

    app, lost = window.app, unkept(replace(in_room(lambda room: room.game), phase=Phase.LOST))
    log = app.profile.log(DESCENTS)

    def open_summary():
        app.push(Summary(app, lost, log.totals(DescentTotals), print))
        window.step()

    for count in (0, RECORDS):
        for at in range(count):
            log.add(Record(str(at), at, "2027-01-01", at + 1, 0, False, at, 1, 0, 1, 1, 0, (), guardians=0))
        log.totals(DescentTotals)
        open_summary()
        app.pop()
        yield f"A run's summary, with {count:,} runs", f"{milliseconds(open_summary):.0f} ms", "33 ms"
        app.pop()


def measure():
    from tests.support.driver import Window

    window = Window((1920, 1080))
    window.app.settings.seen.append("descent-rules")
    try:
        for part in (starting, rooms, guardian, summary):
            yield from part(window)
    finally:
        window.close()


if __name__ == "__main__":
    from tests.benchmarks.__main__ import report

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LABYRINTH_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        report(measure())
