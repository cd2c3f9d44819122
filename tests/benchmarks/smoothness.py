"""Prints, as JSON, the slowest frames and the memory of a real window of some size.

PYTHONPATH=CHECKOUT python -P smoothness.py WIDTH HEIGHT. It uses nothing that release 1.0 lacks, so it
measures that too.
"""

import json
import math
import sys
import time
from pathlib import Path
from statistics import median

import pygame

from game.ui.input.intents import Action
from tests.support.driver import Keyboard, Window

# The most cards, and the largest.
GAMES = {"santali-plus": 12, "relaxed-labyrinth": 1}
"""Each with a deal that can be won, and that is face down, as all were in 1.0."""
LOOKING_FRAMES = 60


def timed(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def percentile(costs, share):
    return sorted(costs)[math.ceil(len(costs) * share) - 1]


def frames_while(window, condition):
    """Paced as the game paces them, so that background work gets its usual turn."""
    costs, clock = [], pygame.Clock()
    while condition():
        costs.append(timed(window.step))
        clock.tick(60)
    return costs


def rest(window):
    """What the loop does when nothing moves. 1.0 did nothing."""
    if hasattr(window.loop, "tidy"):
        window.loop.tidy()


def play_through(window, game_id):
    """The cost of each frame of a winning game: while dealing, in the last combo, and in the win."""
    table = window.sit(game_id, GAMES[game_id])
    costs = {"deal": frames_while(window, lambda: table.animating)}
    # As a player would, look at the table for a moment.
    for _ in range(LOOKING_FRAMES):
        window.step()
    window.until(lambda: table.sitting.advisor.verdict == "winnable", frame=0)
    rest(window)
    while table.game.state.stock:
        table.play(table.sitting.advisor.line()[0])
        costs["deal"] += [timed(window.step) for _ in range(6)]
    table.sitting.show()
    costs["combo"] = frames_while(window, lambda: not table.celebration)
    costs["win"] = frames_while(window, lambda: table.animating)
    window.app.pop(len(window.app.scenes) - 1)
    window.wait(2)
    rest(window)
    return costs


def full_table(window):
    table = window.sit("santali-plus", 2)
    while table.game.state.stock:
        table.pointing.hand.deal()
    window.until(lambda: not (table.animating or table.sitting.playing_itself))
    window.until(lambda: not table.sitting.advisor.thinking)
    window.wait(8)
    return table


def longest_change(window, size):
    """The longest frames of a switch to each theme, and of a resize down and up again."""
    table, costs = full_table(window), {"theme": [], "resize": []}

    def resize(wanted):
        window.loop.display.window.size = wanted
        window.step()

    changes = [("theme", lambda: Keyboard(window).press(Action.THEME))] * 3
    changes += [("resize", lambda to=to: resize(to)) for to in ((size[0] * 7 // 8, size[1] * 7 // 8), size)]
    for kind, change in changes:
        costs[kind] += [timed(change), timed(window.step), *frames_while(window, lambda: table.animating)]
        window.wait(3)
    window.app.pop()
    return {kind: max(each) for kind, each in costs.items()}


def blit(window):
    surface = window.loop.display.surface
    copy = surface.copy()
    return median(timed(lambda: copy.blit(surface)) for _ in range(50))


def megabytes(field):
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def measure(size):
    window = Window(size)
    try:
        figures = {"blit": blit(window)}
        games = [play_through(window, game_id) for game_id in GAMES]
        figures |= {part: max(percentile(game[part], 0.99) for game in games) for part in games[0]}
        figures |= longest_change(window, size)
        return figures | {"peak memory": megabytes("VmHWM")}
    finally:
        window.close()


if __name__ == "__main__":
    print(json.dumps(measure(tuple(map(int, sys.argv[1:])))))
