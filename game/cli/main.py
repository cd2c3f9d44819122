"""Runs a command and reports mistakes. Each command loads only when it is run."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.output import ReaderGoneError, complain, guarded_output
from game.engine.errors import UserError


def _run(words: Sequence[str]) -> None:
    target, arguments = "window.title", []
    # Imports make much that lives for ever, and nothing to collect.
    gc.disable()
    try:
        if words:
            from game.cli.arguments import parse

            target, args = parse(words)
            arguments.append(args)
        module, function = target.split(".")
        command = getattr(import_module(f"game.cli.{module}"), function)
    finally:
        gc.enable()
    command(*arguments)


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # pytmx imports all of pygame for this part, which the game never uses. None marks it as missing.
    sys.modules.setdefault("pytmx.util_pygame", None)  # type: ignore[arg-type]
    try:
        with guarded_output():
            _run(sys.argv[1:] if argv is None else argv)
    except UserError as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except ReaderGoneError:
        pass
    return 0
