"""Each way to play is entered with real key presses, and must save a move."""

import time
from collections.abc import Callable

from build.checks.desktop import Desktop
from build.checks.expecting import expect, passed
from build.checks.program import Program
from build.checks.window import window

_KEY_SECONDS = 0.15


def check_modes(program: Program, desktop: Desktop) -> None:
    _check_puzzle(program.for_new_player("puzzle"), desktop)
    _check_descent(program.for_new_player("descent"), desktop)
    _check_from_title(program, desktop, "daily", "Right Right Return Return Return")
    _check_from_title(program, desktop, "arcade", "Right Right Right Return Down Return Return")


def _press(desktop: Desktop, keys: str) -> None:
    for key in keys.split():
        desktop.press(key)
        time.sleep(_KEY_SECONDS)


def _pressing(desktop: Desktop, keys: str, done: Callable[[], object]) -> Callable[[], object]:
    """A condition that presses the keys again each time it fails, since the scene may not have been ready."""

    def condition() -> object:
        if done():
            return True
        _press(desktop, keys)
        return done()

    return condition


def _check_puzzle(program: Program, desktop: Desktop) -> None:
    puzzle = next(each for each in program.json_lines("puzzles", "five-trumps") if not each["teaching"])
    found = program.json("par", puzzle["game"], str(puzzle["deal"]), *puzzle["setup"])
    expect((found["par"], found["proved"]) == (puzzle["par"], True), f"a proof of {puzzle['id']}'s par")
    save = f"saves/five-trumps.puzzle-{puzzle['id']}.json"
    with window(program, desktop, "puzzle", puzzle["id"]) as wait:
        wait(_pressing(desktop, "Tab f d", lambda: program.stored(save).get("moves")), "a move")
    passed("proves a puzzle's par, opens it and saves a move")


def _check_descent(program: Program, desktop: Desktop) -> None:
    def first_room(seed: int) -> dict[str, object]:
        entrance, *rooms = program.json_lines("descent", str(seed))
        return dict(next(room for room in rooms if room["id"] == entrance["doors"][0]))

    seed, room = next((seed, room) for seed in range(1, 50) if (room := first_room(seed))["kind"] == "table")

    def entered() -> bool:
        return f"enter {room['id']}" in program.stored("descent/run.json").get("actions", ())

    with window(program, desktop, "descent", str(seed)) as wait:
        wait(_pressing(desktop, "Return", entered), "a charm to be taken and the first door opened")
        wait(_pressing(desktop, "Tab f", lambda: program.stored("descent/run.json").get("moves")), "a move")
    passed("starts a Descent, enters a room and saves a move")


def _check_from_title(first_player: Program, desktop: Desktop, slot: str, keys: str) -> None:
    """A new player is offered a lesson on the way, and skipping it goes on to the table."""
    program = first_player.for_new_player(slot)

    def in_lesson() -> bool:
        return any(each.startswith("tutorial-") for each in program.stored("settings.json").get("seen", ()))

    def moved() -> bool:
        saves = program.home.glob(f"saves/*.{slot}*.json")
        return any(program.stored(f"saves/{save.name}").get("moves") for save in saves)

    with window(program, desktop) as wait:
        _press(desktop, keys)
        wait(in_lesson, "a lesson")
        desktop.press("p")
        wait(_pressing(desktop, "d", moved), f"a move in the {slot} save")
    passed(f"goes from the title through a lesson to the {slot} table, and saves a move")
