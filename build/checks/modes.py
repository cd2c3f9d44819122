"""Each way to play is opened by its command and played with real key presses."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from build.checks.desktop import Desktop
from build.checks.expecting import expect, passed
from build.checks.program import Program
from build.checks.window import pressing, window

_PLAY = "Tab f"
"""Goes to the next card that can move, and plays it."""


def check_modes(program: Program, desktop: Desktop) -> None:
    for check in (_check_first_lesson, _check_puzzle, _check_composed, _check_sprint, _check_guardian):
        check(program, desktop)


def _check_first_lesson(first_player: Program, desktop: Desktop) -> None:
    program = first_player.for_new_player("newcomer", seen=[])
    with window(program, desktop) as wait:
        wait(pressing(desktop, "Return", lambda: program.all_stored("saves")), "the first lesson")
        wait(pressing(desktop, _PLAY, lambda: _has_a_result(program)), "the first lesson to be won")
    passed("takes a newcomer from the title through the first lesson")


def _check_puzzle(first_player: Program, desktop: Desktop) -> None:
    program = first_player.for_new_player("puzzle")
    puzzle = next(each for each in program.json_lines("puzzles") if not each["teaching"])
    _prove_and_play(program, desktop, puzzle, "puzzle", puzzle["id"])
    passed(f"proves the par of {puzzle['id']}, opens it and saves a build")


def _check_composed(first_player: Program, desktop: Desktop) -> None:
    program = first_player.for_new_player("composed")
    [table] = program.json_lines("compose", "relaxed-labyrinth", "--par", "4", "--count", "1", "--seed", "1")
    expect(table["par"] == 4, "a composed table of par 4")
    _prove_and_play(program, desktop, table, "play", table["game"], table["deal"])
    passed("composes a puzzle, proves its par, opens it by its code and saves a build")


def _prove_and_play(program: Program, desktop: Desktop, table: dict[str, Any], *command: str) -> None:
    found = program.json("par", table["game"], str(table["deal"]), *table["setup"])
    expect((found["par"], found["proved"]) == (table["par"], True), f"a proof of the par of {table['deal']}")

    def built() -> bool:
        builds = (_builds(save.get("moves", ())) for save in program.all_stored("saves"))
        return max(builds, default=0) > _builds(table["setup"]) or _has_a_result(program)

    with window(program, desktop, *command) as wait:
        wait(pressing(desktop, _PLAY, built), "a build")


def _check_sprint(first_player: Program, desktop: Desktop) -> None:
    program = first_player.for_new_player("sprint")

    def judged() -> bool:
        return any(save.get("story") for save in program.all_stored("sprints"))

    with window(program, desktop, "sprint", "5") as wait:
        wait(pressing(desktop, _PLAY, judged), "a table to be cleared or missed")
    expect(program.json("stats")["sprints"]["played"] == 1, "the Sprint to be recorded")
    passed("plays a Sprint's table, and records the Sprint")


def _check_guardian(first_player: Program, desktop: Desktop) -> None:
    """A new run's save is edited to stand at the guardian's door."""
    program, seed, name = first_player.for_new_player("descent"), "1", "descent/run.json"
    rooms = program.json_lines("descent", seed)
    guardian = next(room["id"] for room in rooms if room["kind"] == "guardian")
    path = [rooms[0]["id"]]
    while guardian not in (doors := next(room["doors"] for room in rooms if room["id"] == path[-1])):
        path.append(doors[0])

    def run_has(field: str, holds: Callable[[list[str]], object]) -> Callable[[], object]:
        return lambda: holds(program.stored(name).get(field, "").split())

    with window(program, desktop, "descent", seed) as wait:
        wait(run_has("path", bool), "a run to begin")
    run = program.stored(name) | {"path": " ".join(path), "phase": "doors", "offers": ""}
    del run["checksum"]
    (program.home / name).write_text(json.dumps(run))
    with window(program, desktop, "descent", seed) as wait:
        wait(pressing(desktop, "Return", run_has("path", lambda ids: guardian in ids)), "the guardian's room")
        wait(pressing(desktop, _PLAY, run_has("moves", _builds)), "a build at the guardian's table")
    passed("starts a Descent, resumes it, and saves a build at a guardian's table")


def _builds(moves: Iterable[str]) -> int:
    return sum("-t" in move for move in moves)


def _has_a_result(program: Program) -> bool:
    return (program.home / "statistics.jsonl").exists()
