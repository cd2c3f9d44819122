"""The commands and their arguments."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.content.files.errors import unknown
from game.engine.errors import UserError

SMALLEST_SIZE = (640, 360)
LARGEST_SIDE = 8192


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see '{self.prog} --help')")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if not all(least <= side <= LARGEST_SIDE for least, side in zip(SMALLEST_SIZE, size, strict=True)):
        limits = "{}x{} to {side}x{side}".format(*SMALLEST_SIZE, side=LARGEST_SIDE)
        raise argparse.ArgumentTypeError(f"'{text}' is not a size: write WxH, from {limits}")
    return size


def _picture_path(text: str) -> Path:
    if not text.lower().endswith(".png"):
        raise argparse.ArgumentTypeError(f"the picture is a PNG, so '{text}' should end in .png")
    return Path(text)


_ARGUMENTS: dict[str, tuple[list[str], dict[str, Any]]] = {
    "GAME": (["game"], {"metavar": "GAME", "help": "an id, a name or the path of a .tmx level"}),
    "DEAL": (["deal"], {"metavar": "DEAL", "help": "a number from 1 to 4294967295, or a position code"}),
    "[DEAL]": (["deal"], {"metavar": "DEAL", "nargs": "?", "help": "else the saved game, else a new deal"}),
    "DEALS": (["deals"], {"metavar": "DEALS", "help": "N or A-B"}),
    "MOVES": (["moves"], {"metavar": "MOVE", "nargs": "*", "default": [], "help": "d, h5-f, w-t4, t3-t7x2"}),
    "DECK": (["deck"], {"metavar": "DECK", "help": "an id or a name"}),
    "[GAME]": (["game"], {"metavar": "GAME", "nargs": "?", "help": "an id or a name; else every game"}),
    "ID": (["id"], {"metavar": "ID", "help": "see 'labyrinth puzzles'"}),
    "[SEED]": (["seed"], {"metavar": "SEED", "nargs": "?", "help": "a seed code or a number"}),
    "PATH": (["path"], {"metavar": "PATH", "type": Path}),
    "-o": (["-o", "--output"], {"metavar": "FILE.png", "type": _picture_path, "required": True}),
    "--theme": (["--theme"], {"metavar": "T", "help": "see 'labyrinth themes'"}),
    "--cards": (["--cards"], {"metavar": "ID", "help": "an imported set; see 'labyrinth cardsets'"}),
    "--size": (["--size"], {"metavar": "WxH", "type": _size, "help": "such as 1280x720"}),
    "--seconds": (["--seconds"], {"metavar": "S", "type": float, "default": 10.0, "help": "for each deal"}),
    "--count": (["--count"], {"metavar": "N", "type": int, "help": "how many"}),
    "--par": (["--par"], {"metavar": "N", "type": int, "help": "the fewest builds that win"}),
    "--cards-left": (["--cards"], {"metavar": "N", "type": int, "help": "how many cards are on the table"}),
    "--seed": (["--seed"], {"metavar": "S", "help": "gives the same tables on every machine"}),
    "FOLDER": (["folder"], {"metavar": "FOLDER", "type": Path, "help": "another data folder"}),
    "--face-up": (["--face-up"], {"action": "store_true", "help": "show the cards still to be dealt"}),
    "--json": (["--json"], {"action": "store_true", "help": "print JSON"}),
}

_COMMANDS = {
    "play": ("window.play", "GAME [DEAL] --face-up --theme --cards --size", "open straight on a table"),
    "list": ("games.list_games", "--json", "list the games"),
    "replay": ("games.replay", "GAME DEAL MOVES --json", "print the table after some moves"),
    "solve": ("solving.solve", "GAME DEALS MOVES --seconds --json", "find out whether deals can be won"),
    "par": ("par.par", "GAME DEAL MOVES --seconds --json", "find the fewest builds that win a deal"),
    "puzzles": ("puzzles.puzzles", "[GAME] --json", "list the puzzles"),
    "puzzle": ("window.puzzle", "ID --theme --size", "open straight on a puzzle"),
    "compose": ("compose.compose", "GAME --par --cards-left --count --seed --json", "compose endgames"),
    "sprint": ("sprint.sprint", "[SEED] --json --theme --size", "open a Sprint, or print its tables"),
    "descent": ("descent.descent", "[SEED] --json --theme --size", "open a Descent, or print its maze"),
    "deals": ("solving.deals", "GAME --count --json", "list deals proved winnable"),
    "screenshot": (
        "window.screenshot",
        "GAME DEAL MOVES -o --face-up --theme --cards --size",
        "draw a table to a picture",
    ),
    "themes": ("looks.themes", "--json", "list the themes"),
    "sheet": ("looks.sheet", "DECK -o --theme --cards", "draw a whole deck to a picture"),
    "import": ("cardsets.import_sets", "PATH --json", "install card art from a folder, archive or sheet"),
    "cardsets": ("cardsets.list_sets", "--json", "list the imported card sets"),
    "saves": ("records.saves", "--json", "list the games in progress"),
    "stats": ("stats.stats", "--json", "print your statistics"),
    "merge": ("records.merge", "FOLDER --json", "add the results of another data folder to yours"),
    "check": ("check.check", "PATH", "validate a level, deck, theme or save"),
}


def _command_parser(name: str) -> _Parser:
    _, arguments, summary = _COMMANDS[name]
    parser = _Parser(prog=f"labyrinth {name}", description=f"{summary.capitalize()}.")
    for argument in arguments.split():
        flags, options = _ARGUMENTS[argument]
        parser.add_argument(*flags, **options)
    return parser


def _reject_or_explain(words: Sequence[str]) -> NoReturn:
    """Handles `--help`, `--version` and anything else that names no command."""
    parser = _Parser(
        prog="labyrinth",
        usage="labyrinth [COMMAND ...]",
        description="Labyrinth Solitaire. With no command, opens the game.",
        epilog="commands:\n" + "\n".join(f"  {name:<12}{about[2]}" for name, about in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"labyrinth {__version__}")
    parser.parse_known_args(words)
    parser.error(unknown("command", words[0], _COMMANDS))


def parse(words: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """The command's function, as "module.name", and what to call it with."""
    if words[0] not in _COMMANDS:
        _reject_or_explain(words)
    return _COMMANDS[words[0]][0], _command_parser(words[0]).parse_intermixed_args(words[1:])
