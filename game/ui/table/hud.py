"""The bars above and below the table."""

import math
from dataclasses import replace

from pygame import FRect

from game.content.wording import clock, counted
from game.player.sitting import Sitting
from game.ui.app import App
from game.ui.input.intents import Action, Device, Point
from game.ui.menu import Prompt, draw_prompts
from game.ui.pen import CENTRE, RIGHT, Pen
from game.ui.table import status
from game.ui.table.spots import Spot, Zone
from game.ui.table.view import BOTTOM_BAR, TOP_BAR

HURRY_SECONDS = 10
LARGEST_TEXT = 1.15
"""The bars keep their height, so that the cards keep theirs."""

_BUTTONS = {
    Action.PAUSE: "Menu",
    Action.UNDO: "Undo",
    Action.REDO: "Redo",
    Action.HINT: "Hint",
    Action.ZOOM: "Zoom",
    Action.THEME: "Theme",
    Action.WASTE: "Waste",
    Action.REWIND: "Rewind",
}
_THREAD = {"winnable": ("Winnable", "good"), "lost": ("Lost", "bad"), "unknown": ("Unsure", "muted")}


def shown_seconds(sitting: Sitting) -> int:
    arcade = sitting.arcade
    return math.ceil(arcade.seconds_left(sitting.game)) if arcade else int(sitting.game.seconds)


class Hud:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        self.heading = status.heading(sitting)
        self.withheld: tuple[Action, ...] = (Action.HINT, Action.REWIND) if sitting.arcade else ()
        """Actions that this table does not offer."""

    @property
    def thread_shown(self) -> bool:
        return self._app.settings.thread and not (
            self._sitting.over or self._sitting.practice or self._sitting.arcade
        )

    def buttons(self) -> dict[Action, FRect]:
        window, sitting = self._app.pen.window, self._sitting
        left_out = {
            Action.WASTE: sitting.game.level.layout.waste is None,
            Action.REWIND: not (self.thread_shown and sitting.advisor.verdict == "lost"),
        }
        actions = [action for action in _BUTTONS if not left_out.get(action) and action not in self.withheld]
        top = window.bottom - BOTTOM_BAR + 6
        return {action: FRect(window.left + 12 + 92 * i, top, 86, 33) for i, action in enumerate(actions)}

    def button_at(self, position: Point) -> Action | None:
        point = self._app.pen.units(position)
        return next((action for action, box in self.buttons().items() if box.collidepoint(point)), None)

    def draw(self, pen: Pen, caption: str, holding: bool, zooming: bool, spot: Spot | None) -> None:
        pen = replace(pen, text_scale=min(pen.text_scale, LARGEST_TEXT))
        window = pen.window
        top = FRect(window.left, window.top, window.width, TOP_BAR)
        bottom = FRect(window.left, window.bottom - BOTTOM_BAR, window.width, BOTTOM_BAR)
        pen.panel(top, "bar")
        pen.panel(bottom, "bar")
        self._draw_top(pen, top)
        if self._sitting.over:
            return
        if self._app.devices.current is Device.MOUSE:
            end = self._draw_buttons(pen, zooming)
        else:
            prompts = [each for each in self._prompts(holding, zooming, spot) if each[0] not in self.withheld]
            end = draw_prompts(
                self._app, replace(pen, text_scale=1), prompts, (bottom.left + 14, bottom.centery)
            )
        pen.text(caption, (bottom.right - 16, bottom.centery), 19, align=RIGHT, room=bottom.right - end - 24)

    def _draw_top(self, pen: Pen, bar: FRect) -> None:
        sitting, game, y = self._sitting, self._sitting.game, bar.centery
        left = bar.left + 14
        left += pen.text(game.level.name, (left, y), 19, "display", "accent", room=250) + 14
        left += pen.text(self.heading, (left, y), 16, colour="muted", room=190) + 20

        seconds, right = shown_seconds(sitting), bar.right - 16
        urgent = sitting.arcade is not None and seconds <= HURRY_SECONDS
        colour = "bad" if urgent else "accent" if sitting.arcade else "text"
        pen.text(clock(seconds), (right, y), 27 if sitting.arcade else 18, "bold", colour, RIGHT, 62)
        pen.text(counted(game.played, "move"), (right - 72, y), 16, "body", "muted", RIGHT, 80)
        right -= 166
        width = pen.text(f"{sitting.score:,}", (right, y), 20, "bold", align=RIGHT, room=70)
        if game.score.multiplier > 1:
            pen.text(f"×{game.score.multiplier}", (right - width - 8, y), 20, "bold", "accent", RIGHT, 40)
        else:
            pen.text("Score", (right - width - 8, y), 16, "body", "muted", RIGHT, 44)
        right -= 126
        if self.thread_shown:
            word, colour = _THREAD[sitting.advisor.verdict]
            word = "Thinking" if colour == "muted" and sitting.advisor.thinking else word
            pen.icon("spiral", (right - 92, y), 19, colour)
            pen.text(word, (right - 78, y), 17, "bold", colour, room=74)
            right -= 114

        icon, words = status.rule_in_force(sitting)
        width = min(pen.width(words, 17), right - left - 26)
        x = max(left + 26, min(bar.centerx - width / 2, right - width))
        pen.icon(icon, (x - 16, y), 17, "accent")
        pen.text(words, (x, y), 17, room=right - x)
        if sitting.arcade:
            share = min(1, seconds / sitting.arcade.start_seconds(game))
            pen.plate(FRect(bar.left, bar.bottom - 3, bar.width * share, 4), "bad" if urgent else "accent")

    def _draw_buttons(self, pen: Pen, zooming: bool) -> float:
        game, buttons = self._sitting.game, self.buttons()
        idle = {Action.UNDO: not game.can_undo, Action.REDO: not game.can_redo}
        hovered = self.button_at(self._app.devices.pointer)
        for action, box in buttons.items():
            lit = action is Action.REWIND or (action is Action.ZOOM and zooming)
            pen.panel(box, ("primary" if lit else "button") + ("-focus" if action is hovered else ""))
            colour = "on_accent" if lit else "muted" if idle.get(action) else "text"
            pen.text(_BUTTONS[action], box.center, 18, "bold", colour, CENTRE, box.width - 12)
        return max(box.right for box in buttons.values())

    def _prompts(self, holding: bool, zooming: bool, spot: Spot | None) -> list[Prompt]:
        if holding:
            cycle = [(Action.PREVIOUS, ""), (Action.NEXT, "Target")]
            return [(Action.CONFIRM, "Put down"), *cycle, (Action.CANCEL, "Put back")]
        at_waste = spot is not None and spot.zone is Zone.WASTE
        rewinds = Action.REWIND in self.buttons()
        direct = rewinds and self._app.devices.label(Action.REWIND)
        return [
            (Action.NEXT, "Next"),
            (Action.CONFIRM, "Pick up"),
            (Action.BEST, "Play"),
            (Action.DEAL, "Deal"),
            (Action.UNDO, "Undo"),
            (Action.REWIND, "Rewind") if direct else (Action.HINT, "Hint"),
            (Action.ZOOM, "Close" if zooming else "Look through" if at_waste else "Zoom"),
            (Action.PAUSE, "Menu, to rewind" if rewinds and not direct else "Menu"),
        ]
