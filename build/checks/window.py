"""Checks in a real window, with real key presses."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from build.checks.commands import game_ids, winnable_deal
from build.checks.desktop import Desktop
from build.checks.expecting import PATIENCE_SECONDS, CheckError, expect, passed, repeating, wait_for
from build.checks.processes import processes_in, solver_has_answered
from build.checks.program import Program

Wait = Callable[[Callable[[], object], str], None]


@contextmanager
def window(program: Program, desktop: Desktop, *arguments: str, **variables: str) -> Iterator[Wait]:
    """Opens the game and closes it as a player would. Yields a `wait_for` that notices a crash."""
    process = program.start(*arguments, DISPLAY=desktop.display, **variables)

    def wait(condition: Callable[[], object], what: str) -> None:
        wait_for(lambda: process.poll() is not None or condition(), what)
        expect(process.returncode is None, f"{what}, but the game exited {process.returncode}")

    try:
        wait(desktop.shows_picture, "a picture")
        wait(lambda: "Labyrinth" in desktop.xdotool("getactivewindow", "getwindowname"), "the focus")
        yield wait
        closing = repeating(lambda: desktop.press("alt+F4"), lambda: process.poll() is not None)
        wait_for(closing, "the game to quit")
        wait_for(lambda: not any(processes_in(program.home)), "no process to be left")
        wait_for(lambda: not desktop.shows_picture(), "the window to go")
        expect(process.returncode == 0, f"exit 0, not {process.returncode}")
    except CheckError as error:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        logs = "".join(log.read_text() for log in program.home.glob("logs/*"))
        errors = process.communicate(timeout=PATIENCE_SECONDS)[1].decode(errors="replace")
        raise CheckError(f"labyrinth {' '.join(arguments)}: {error}\n{errors}{logs}") from error
    errors = process.communicate()[1].decode(errors="replace")
    expect("Traceback" not in errors and "Warning" not in errors, f"no complaint from {arguments}:\n{errors}")


def pressing(desktop: Desktop, keys: str, done: Callable[[], object]) -> Callable[[], object]:
    """A condition that presses the keys again until it holds."""
    return repeating(lambda: desktop.xdotool("key", "--delay", "80", *keys.split()), done, 0.6)


def check_play(program: Program, desktop: Desktop) -> None:
    with window(program, desktop):
        passed("opens the title")

    game, deal, _ = winnable_deal(program)
    save = f"saves/{game}.json"
    with window(program, desktop, "play", game, deal) as wait:
        wait(lambda: solver_has_answered(program.home), "an answer from the solver's process")
        wait(pressing(desktop, "h", lambda: program.stored(save).get("helped")), "a hint")
        passed("starts its solver process and gives a hint")

        theme = program.stored("settings.json").get("theme")
        desktop.press("t")
        wait(lambda: program.stored("settings.json").get("theme", theme) != theme, "another theme")
        passed("switches theme")

        desktop.press("d")
        wait(lambda: program.stored(save).get("moves"), "a move in the save")
    expect(program.json("saves")[0]["moves"][0] == "d", "the move to be kept")
    passed("plays a move, saves, quits and leaves no process behind")


def check_every_game(program: Program, desktop: Desktop) -> None:
    games = game_ids(program)
    for game in games:
        with window(program, desktop, "play", game, "1"):
            pass
    expect({save["game"] for save in program.json("saves")} == set(games), "a save of every game")
    passed(f"opens all {len(games)} games in a window")
