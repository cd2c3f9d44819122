"""How long the Descent takes to start and to open a room: python -m tests.benchmarks.descent

Each figure is processor time, to the end of the first frame at 1920 × 1080.
"""

import os
import tempfile
from statistics import median
from time import process_time

RUNS = 3


def milliseconds(action):
    start = process_time()
    action()
    return (process_time() - start) * 1000


def measure():
    from game.ui.routes import ARCADE_HUB, DESCENT, DESCENT_SEED
    from tests.support.driver import Window

    window = Window((1920, 1080))
    app = window.app

    def opening(*route):
        def open_and_draw():
            app.open(*route)
            window.step()

        window.wait(2)
        window.loop.tidy()
        return milliseconds(open_and_draw)

    hub, front, first = opening(ARCADE_HUB), opening(DESCENT), opening(DESCENT_SEED, 1, 0)
    app.pop(2)
    second = opening(DESCENT_SEED, 2, 0)
    # These come late, so that loading them is part of the figures above.
    from game.content.catalog import Catalog
    from game.descent.run import Phase
    from game.descent.store import DescentStore
    from game.ui.screens.descent.table import DescentTable
    from tests.support.descent_runs import at_par

    store, rooms, resumes = DescentStore(app.profile, app.catalog), [], []

    def open_room():
        app.push(DescentTable(app, store, lambda: None))
        window.step()

    for seed in range(1, RUNS + 1):
        store.start(seed)
        while not store.run.over:
            if store.run.phase is Phase.TABLE:
                rooms.append(milliseconds(open_room))
                app.pop(len(app.scenes) - 1)
            store.act(at_par(store.run))
        resumes.append(milliseconds(lambda: DescentStore(app.profile, Catalog()).run))
    window.close()
    return [
        ("Opening Arcade from the title for the first time", f"{hub:.0f} ms", "none"),
        ("Opening the Descent's page from there", f"{front:.0f} ms", "300 ms"),
        ("Starting the first run from there", f"{first:.0f} ms", "300 ms"),
        ("Starting another", f"{second:.0f} ms", "300 ms"),
        (f"Opening a table, median of {len(rooms)}", f"{median(rooms):.0f} ms", "300 ms"),
        ("Opening a table, slowest", f"{max(rooms):.0f} ms", "300 ms"),
        ("Loading and replaying a whole run, slowest", f"{max(resumes):.0f} ms", "300 ms"),
    ]


if __name__ == "__main__":
    from tests.benchmarks.__main__ import report

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LABYRINTH_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        report(measure())
