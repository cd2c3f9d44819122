"""Whether long records stall the window: python -m tests.benchmarks.records

Each figure is the longest frame of a step, in milliseconds of the drawing thread's processor time.
Every folder is opened in a process of its own, with no display.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

GAMES, RUNS, DAYS = 50_000, 5_000, 3_650
LEAST_LIMIT, MOST_MEGABYTES = 33, 200


def fill(home, games=GAMES, runs=RUNS):
    """Made-up results with a real game's moves, and as many Sprints and first tries as runs."""
    from game.descent.records import DESCENTS, Record
    from game.player.records.results import Result, entry_to_json
    from game.player.saves.save_format import Notation, Saved, to_json
    from game.player.storage.encoding import encode
    from game.player.training.record import FIRST_TRIES, FirstTry
    from game.sprint.records import SPRINTS, SprintResult
    from game.sprint.story import CLEARED
    from tests.support.sample_games import BUILT_IN, played

    chance, ids, today = Random(1), BUILT_IN.level_ids(), date.today()
    save = to_json(Saved(played("relaxed-labyrinth")), Notation(), None, 0)
    save |= {"moves": " ".join(save["moves"]), "setup": ""}
    home.mkdir(exist_ok=True)

    def when(number, count):
        back = DAYS * (count - number) / count
        return str(today - timedelta(int(back) + 1)), time.time() - 86_400 * (back + 1)

    with (home / "statistics.jsonl").open("wb") as results, (home / "history.jsonl").open("wb") as history:
        for number in range(games):
            (day, at), over, won = (
                when(number, games),
                chance.choice((0, 0, 0, 1, 2, 4)),
                chance.random() < 0.8,
            )
            is_daily, puzzle = number % 14 == 0, f"oberon-{number % 16 + 1:02}" * (number % 5 == 1)
            figures = (
                won or bool(puzzle),
                90,
                200_000,
                900,
                False,
                False,
                day * is_daily,
                "medium",
                3 + over,
                3,
            )
            medal = (3, 2, 2, 1, 1)[over] * figures[0]
            game = "oberon" if puzzle else chance.choice(ids)
            result = Result(
                f"{number:016x}", game, day, number + 1, *figures, puzzle, medal, at, day, built_in=True
            )
            results.write(encode(entry_to_json(result), sealed=True))
            history.write(encode(entry_to_json(result) | {"save": save}, sealed=True))
    with (home / "records.jsonl").open("wb") as entries:
        for number in range(runs):
            name, (day, at), tables = f"{number:016x}", when(number, runs), chance.randint(2, 13)
            ending = (
                tables == 13,
                tables * 1900,
                1 + tables // 5,
                0,
                tables,
                tables // 2,
                0,
                ("ember",),
                tables // 4,
            )
            sprint = (number + 1, True, CLEARED * (tables + 6), 40, tables * 2, 180.0, (), False, True)
            for kind, entry in (
                (DESCENTS, Record(name, at, day, number + 1, 0, *ending)),
                (SPRINTS, SprintResult(name, at, day, "", *sprint)),
                (FIRST_TRIES, FirstTry(name, at, chance.random() < 0.6, 1300, ("head",))),
            ):
                entries.write(encode({"kind": kind.name, "entry": entry._asdict()}, sealed=True))
    for path in list(home.glob("*.jsonl")):
        shutil.copy(path, f"{path}.bak")


def longest_frames():
    from game.ui import loading, routes
    from tests.support.driver import Window

    window, figures = Window((1280, 800)), {}
    app = window.app

    def measure(name, action, frames=20):
        for frame in range(frames):
            start = time.thread_time()
            if not frame:
                action()
            window.step()
            figures[name] = max(figures.get(name, 0), (time.thread_time() - start) * 1000)

    loading.load(loading.FOR_THE_TITLE + loading.FOR_THE_SCREENS)
    measure("The title, while the records are read", lambda: None, 400)
    for name, *route in (
        ("Daily", routes.CALENDAR),
        ("Achievements", routes.ACHIEVEMENTS),
        ("Statistics", routes.STATISTICS, None),
        ("Past games", routes.HISTORY, None),
        ("Classic", routes.PICKER),
        ("The Journey", routes.JOURNEY),
        ("The Descent", routes.DESCENT),
    ):
        measure(name, lambda route=route: app.open(*route))
        assert len(app.scenes) > 1, name
        app.back_to(routes.TITLE)
        window.wait(0.6)
    table = window.sit("five-trumps")
    *moves, last = table.sitting.advisor.line()
    window.until(lambda: table.sitting.par.settled or table.sitting.par.waits_for_talon, frame=0)
    table.sitting.drops = False
    table.sitting.play_together(moves)
    window.until(lambda: table.sitting.par.settled, frame=0)
    window.wait(2)
    measure("Winning a game", lambda: table.sitting.play(last), 240)
    window.close()
    return figures | {"Peak MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def in_a_process(home):
    command = [sys.executable, "-m", "tests.benchmarks.records", "--measure"]
    done = subprocess.run(
        command, env=os.environ | {"LABYRINTH_HOME": str(home)}, stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)


def main():
    with tempfile.TemporaryDirectory() as folder:
        empty, home = in_a_process(Path(folder) / "empty"), Path(folder) / "full"
        fill(home)
        full = in_a_process(home)
        with (home / "history.jsonl.bak").open("r+b") as file:
            file.truncate(file.seek(0, os.SEEK_END) - 100)
        mending = in_a_process(home)
        assert (home / "history.jsonl.bak").stat().st_size == (home / "history.jsonl").stat().st_size
    print(f"| | Empty | {GAMES:,} games, {RUNS:,} runs | While mending | Target |\n|---|--:|--:|--:|--:|")
    for name, base in empty.items():
        target = MOST_MEGABYTES if name == "Peak MB" else max(LEAST_LIMIT, 2 * base)
        print(f"| {name} | {base:.0f} | {full[name]:.0f} | {mending[name]:.0f} | {target:.0f} |")


if __name__ == "__main__":
    print(json.dumps(longest_frames())) if "--measure" in sys.argv else main()
