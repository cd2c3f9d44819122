"""Checks that need no display, and so run on every platform."""

from build.checks.expecting import expect, passed
from build.checks.program import Program

GAMES = 49
PICTURE_COLOURS = 200
"""A drawn table has more colours than this; a blank window or a bare desktop has a few."""

_UNSHIPPED_DEALS = "4000000001-4000000010"


def game_ids(program: Program) -> list[str]:
    return [game["id"] for game in program.json("list")]


def winnable_deal(program: Program) -> tuple[str, str, list[str]]:
    """The smallest game, a deal that only a search can know about, and its winning line."""
    game = min(program.json("list"), key=lambda game: game["columns"])["id"]
    solved = program.json_lines("solve", game, _UNSHIPPED_DEALS, "--seconds", "3")
    won = [each for each in solved if each["verdict"] == "winnable"]
    expect(won, f"a winnable deal of {game}")
    return game, str(won[0]["deal"]), won[0]["moves"]


def check_commands(program: Program) -> None:
    expect(program.run("--version").startswith("labyrinth "), "a version")
    expect(len(game_ids(program)) == GAMES, f"{GAMES} games")
    expect("quadrangle" in program.run("replay", "quadrangel", "1", status=2).lower(), "the nearest game")
    passed(f"lists {GAMES} games and explains a mistake")

    game, deal, moves = winnable_deal(program)
    expect(program.json_lines("replay", game, deal, *moves)[-1]["status"] == "won", "the line to win")
    expect(len(program.json_lines("deals", game, "--count", "2")) == 2, "two proved deals")
    # Its search reads a data file of its own.
    expect(program.json_lines("solve", "quadrangle", "1", "--seconds", "1"), "a verdict on Quadrangle")
    passed(f"solves {game} {deal}, and the line wins")

    for theme in program.json("themes"):
        _check_picture(program, "screenshot", "quadrangle", "1", "--theme", theme["id"])
    _check_picture(program, "sheet", "french")
    passed("draws a table in every theme, and a deck")

    expect(program.json("stats")["played"] == 0, "empty statistics")
    expect(program.json("saves") == [], "no saves")
    passed("reads the player's files")


def _check_picture(program: Program, *arguments: str) -> None:
    expect(len(set(program.picture(*arguments))) > PICTURE_COLOURS, f"a picture from {arguments}")
