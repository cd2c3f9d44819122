"""The real loop on a real display. It acts on nothing, and writes what it is told and shows to a file.

    python -m tests.ui.desktop.watched_window REPORT

F1 makes the scene take text, or stop.
"""

import json
import sys
from pathlib import Path

import pygame

from game.ui.desktop import sdl
from game.ui.input.intents import Action, Gesture, Pointer, Typed
from tests.support.driver import Window


def watch(report):
    opened = Window(size=None)
    app, loop, window = opened.app, opened.loop, opened.loop.display.window
    heard, step = [], loop.step

    def hear(intent):
        if intent is Action.RULES:
            app.scene.takes_text = not app.scene.takes_text
        elif isinstance(intent, Action):
            heard.append(intent.name)
        elif isinstance(intent, Typed):
            heard.append(intent.text)
        elif isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS:
            heard.append("click")

    def step_and_report(seconds):
        moving = step(seconds)
        state = {
            "id": str(window.handle),
            "heard": heard,
            "focused": window.focused,
            "size": window.size,
            "position": window.position,
            "borders": sdl.borders(window),
            "maximised": sdl.is_maximised(window),
            "kept": app.profile.document("window").read(dict),
            "text": bool(sdl.library().SDL_IsTextInputActive()),
            "may_sleep": pygame.display.get_allow_screensaver(),
        }
        report.with_suffix(".new").write_text(json.dumps(state), "utf-8")
        report.with_suffix(".new").replace(report)
        return moving

    app.handle, loop.step = hear, step_and_report
    return loop.run()


if __name__ == "__main__":
    sys.exit(watch(Path(sys.argv[1])))
