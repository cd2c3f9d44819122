"""How long saving and loading take: python -m tests.benchmarks.storage"""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from game.player.profile import Profile
from game.player.records.results import Result, entry_to_json
from game.player.saves.save_format import Saved
from game.player.storage.encoding import encode
from tests.support.conformance import GAMES
from tests.support.sample_games import long_game

MOVES, RESULTS, RUNS, STORES = 10_000, 100_000, 5, 300
FRAME_SECONDS = 1 / 60


def milliseconds(action):
    start = time.process_time()
    action()
    return (time.process_time() - start) * 1000


def saves(home):
    game, profile, path = long_game(MOVES), Profile(home), home / "saves" / "open-santali.json"
    profile.saves.store(Saved(game))
    profile.flush()
    stores, behind = [], []
    for move in game.moves[-2:] * (STORES // 2):
        game.play(move)
        stores.append(milliseconds(lambda: profile.saves.store(Saved(game))))
        behind.append(game.played - json.loads(path.read_bytes())["played"])
        time.sleep(FRAME_SECONDS)
    profile.close()
    loads = [milliseconds(lambda: Profile(home).saves.load(game.level).game) for _ in range(RUNS)]
    return [
        (f"Saving a move of a {MOVES:,}-move game, median", median(stores), "ms"),
        ("  99th percentile", sorted(stores)[STORES * 99 // 100], "ms"),
        ("  most that the file was behind, at a move a frame", max(behind), "moves"),
        ("Loading and replaying that save, median (target 1,000)", median(loads), "ms"),
    ]


def statistics(home):
    games = list(GAMES)
    results = (
        Result(
            f"{n:016x}",
            games[n % len(games)],
            "2030-01-31",
            n + 1,
            n % 3 > 0,
            90,
            200_000,
            900,
            False,
            False,
            "",
            "",
        )
        for n in range(RESULTS)
    )
    lines = b"".join(encode(entry_to_json(result), sealed=True) for result in results)
    for name in ("statistics.jsonl", "statistics.jsonl.bak"):
        (home / name).write_bytes(lines)

    def load():
        record = Profile(home).statistics
        assert record.summary().played == sum(record.summary(game).played for game in games) == RESULTS

    label = f"Loading {RESULTS:,} results and summing every game, median (target 1,000)"
    return [(label, median(milliseconds(load) for _ in range(RUNS)), "ms")]


def main():
    with tempfile.TemporaryDirectory() as folder:
        for label, figure, unit in saves(Path(folder)) + statistics(Path(folder)):
            print(f"{label:<72}{figure:>8.4g} {unit}")


if __name__ == "__main__":
    main()
