"""What frames cost in a real 1920 × 1080 window. It needs a display."""

import math
import time
from datetime import date
from statistics import median

import pygame

from game.solver.background.process import Priority
from game.solver.solve import solve_within
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.table.spots import Spot, Zone, top_of
from tests.benchmarks.__main__ import report
from tests.benchmarks.executable import megabytes
from tests.benchmarks.smoothness import frames_while, full_table, percentile, play_through, timed
from tests.support.driver import FRAME, Keyboard, Mouse, Pad, Window, steer_straight

SIZE = (1920, 1080)
BIGGEST = "santali-plus"


def until_every_face(window, table, first):
    started = time.perf_counter()
    costs = [timed(first), *frames_while(window, lambda: table.animating)]
    return costs[0], max(costs), (time.perf_counter() - started) * 1000


def opening(window):
    keyboard = Keyboard(window)
    window.app.open(routes.PICKER)
    for label in ("Twelve-suit Dashavatara", "Santali Plus"):
        keyboard.choose(label)
    first = timed(lambda: keyboard.press(Action.CONFIRM))
    assert window.scene.game.level.id == BIGGEST
    yield "Choosing Santali Plus to its first frame, cold", f"{first:.0f} ms", "300 ms"
    window.app.back_to(routes.TITLE)


def themes(window):
    table, keyboard, mouse = full_table(window), Keyboard(window), Mouse(window)
    surface = window.loop.display.surface
    cloth = surface.copy()
    for _ in range(3):
        first, longest, whole = until_every_face(window, table, lambda: keyboard.press(Action.THEME))
        theme = window.app.art.theme.id
        figure = f"{first:.0f} ms to its first frame, {whole:.0f} ms to the last face"
        yield f"Switch to {theme} on a full table", f"{figure}, longest frame {longest:.0f} ms", "300 ms"
        window.wait(3)
        mouse.down(mouse.at(top_of(table.game.state, Spot(Zone.COLUMN, 3))))
        costs, blits = [], []
        for frame in range(400):
            mouse.point((960 + 800 * math.sin(frame / 30), 500 + 300 * math.cos(frame / 17)))
            costs.append(timed(window.step))
            blits.append(timed(lambda: cloth.blit(surface)))
        keyboard.press(Action.CANCEL)
        window.until(lambda: not table.animating)
        frame, blit = median(costs), median(blits)
        yield (
            f"Frame while dragging, {theme}",
            f"{frame:.2f} ms = {frame / blit:.1f} × a {blit:.2f} ms blit",
            "8 ×",
        )
    window.app.pop()


def under_load(window):
    hard = window.app.catalog.level("quadrangle").rules
    solver = window.app.dealer.solver
    jobs = [
        solver.submit(solve_within, hard, hard.start(deal), seconds=30, priority=Priority.SPARE_TIME)
        for deal in range(1, 2000)
    ]
    for game_id in (BIGGEST, "relaxed-labyrinth"):
        costs = play_through(window, game_id)
        figures = ", ".join(f"{name} {percentile(each, 0.99):.1f}" for name, each in costs.items())
        yield f"99th-percentile frame, solver busy, {game_id}", f"{figures} ms", "16.7 ms"
    assert not jobs[-1].done, "the solver ran out of work"
    for job in jobs:
        job.cancel()


def latency(window):
    table = window.sit(BIGGEST, 2)
    window.wait(1)
    window.until(lambda: not table.animating)
    before, frames = pygame.image.tobytes(window.picture(), "RGB"), 1
    Keyboard(window).press(Action.DEAL)
    while pygame.image.tobytes(window.picture(), "RGB") == before:
        window.step(FRAME)
        frames += 1
    yield "Input to the frame that shows it", f"{frames} frame", "1 frame"
    window.app.pop()


def growth(window):
    table, readings = window.sit(BIGGEST), []
    for deal in range(1, 601):
        table.act(Action.NEW_DEAL)
        if window.scene is not table:
            window.scene.widgets[0].activate()
        if deal % 10 == 0:
            Keyboard(window).press(Action.THEME)
        if deal % 25 == 0:
            window.loop.display.window.size = SIZE if deal % 50 == 0 else (1300 + deal, 760 + deal // 3)
        table.pointing.hand.deal()
        window.wait(1)
        if deal % 50 == 0:
            window.loop.tidy()
            readings.append(megabytes())
    figure = " ".join(f"{each:.0f}" for each in readings)
    yield "Memory at every 50th of 600 deals, with switches and resizes", f"{figure} MB", "no growth"
    window.app.pop()


def presses(window):
    pad = Pad(window)
    window.app.settings.reduced_motion = True
    for game_id in (BIGGEST, "napoleons-guards"):
        level, counts = window.app.catalog.level(game_id), []
        for day in range(1, 6):
            window.sit(game_id, window.app.dealer.book.daily(level, date(2030, 1, day)).deal)
            counts += pad.play_out()
            window.app.pop(2)
        figure = f"median {median(counts):g}, mean {sum(counts) / len(counts):.1f} over {len(counts)} moves"
        yield f"Pad presses a move, {game_id}", figure, "4"
        deals = (window.app.dealer.book.daily(level, date(2030, 1, day)) for day in range(1, 6))
        counts = [count for each in deals for count in steer_straight(level, each.deal, each.moves)]
        figure = f"median {median(counts):g}, at worst {max(counts)}"
        yield f"Presses a move when steering straight at the card, {game_id}", figure, "4"
    pad.unplug()


def measure(parts=(opening, growth, themes, under_load, latency, presses)):
    window = Window(SIZE)
    try:
        for part in parts:
            yield from part(window)
    finally:
        window.close()


if __name__ == "__main__":
    report(measure())
