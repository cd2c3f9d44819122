"""Tells the player of an error that the game cannot go on from. It must work with no window."""

import sys
from contextlib import suppress
from pathlib import Path

from game.content.language import tr
from game.player.crash import write_log

TITLE = "Labyrinth Solitaire"
_ERROR_ICON = 0x10


def report(error: BaseException, home: Path, what_happened: str) -> None:
    log = write_log(error, home)
    where = (
        tr("The details are in {log}", log=log)
        if log
        else tr("The log could not be written: {error}", error=repr(error))
    )
    message = f"{what_happened} {where}"
    if sys.stderr:
        with suppress(OSError):
            print(f"labyrinth: {message}", file=sys.stderr, flush=True)
    show_message(message)


def show_message(message: str) -> None:
    """In a box of the system's, since a game that was started from a menu has no terminal."""
    if sys.platform == "win32" and sys.stderr is None:
        # Not through pygame, which may be what failed.
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, TITLE, _ERROR_ICON)
        return
    with suppress(Exception):
        import pygame

        if not pygame.display.get_init():
            pygame.display.init()
        if pygame.display.get_driver() in ("windows", "cocoa", "x11", "wayland"):
            pygame.display.message_box(TITLE, message, "error")
