"""Prints, as JSON, the slowest frames and the memory of a real window of some size.

python -m tests.benchmarks.smoothness WIDTH HEIGHT
"""

import json
import math
import sys
import time
from pathlib import Path
from statistics import median

import pygame

from game.descent.run import Phase
from game.ui import routes
from game.ui.input.intents import Action
from tests.support.descent_runs import best_moves, in_room
from tests.support.driver import Keyboard, Window
from tests.ui.screens.descent.tour import HELD, show
from tests.ui.screens.sprint.playing import right_build, start

# The most cards, and the largest.
GAMES = {"santali-plus": 12, "relaxed-labyrinth": 1}
"""Each with a deal that can be won, and that is face down."""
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


def play_through(window, game_id):
    """The cost of each frame of a winning game: while dealing, in the last combo, and in the win."""
    table = window.sit(game_id, GAMES[game_id])
    costs = {"deal": frames_while(window, lambda: table.animating)}
    # As a player would, look at the table for a moment.
    for _ in range(LOOKING_FRAMES):
        window.step()
    window.until(lambda: table.sitting.advisor.verdict == "winnable", frame=0)
    window.loop.tidy()
    while table.game.state.stock:
        table.play(table.sitting.advisor.line()[0])
        costs["deal"] += [timed(window.step) for _ in range(6)]
    table.sitting.show()
    costs["combo"] = frames_while(window, lambda: not table.celebration)
    costs["win"] = frames_while(window, lambda: table.animating)
    window.app.pop(len(window.app.scenes) - 1)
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


def moves_cost(window, moves):
    """The frames of some moves, made a third of a second apart."""
    window.wait(2)
    costs = []
    for move in moves:
        costs.append(timed(lambda move=move: (move and window.scene.play(move), window.step())))
        frames = iter(range(20))
        costs += frames_while(window, lambda frames=frames: next(frames, None) is not None)
    window.app.back_to(routes.TITLE)
    return percentile(costs, 0.99)


def rest(window):
    """On the title, which a player passes between two modes."""
    window.wait(2)
    window.loop.tidy()


def sprint(window):
    rest(window)
    start(window)
    return moves_cost(window, (right_build(window) for _ in range(14)))


def guardian(window):
    rest(window)
    active = show(window, in_room(lambda room: room.twist.id == "minotaur", charms=HELD))

    def builds():
        while active.run.phase is Phase.TABLE:
            # None waits while cards go home, since the next build is for the table after that.
            yield None if window.scene.sitting.playing_itself else best_moves(active.run)[0]

    return moves_cost(window, builds())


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
        figures["peak memory"] = megabytes("VmHWM")
        figures |= {"sprint": sprint(window), "guardian": guardian(window)}
        return figures | {"peak memory after the modes": megabytes("VmHWM")}
    finally:
        window.close()


if __name__ == "__main__":
    print(json.dumps(measure(tuple(map(int, sys.argv[1:])))))
