"""The bar below the table: its buttons or prompts, and the name of what is pointed at."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.content.families import family_of
from game.content.language import msg, tr
from game.player.modes.mode import Allowed
from game.player.sitting import Sitting
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import Action, Device
from game.ui.kit.menu_base import Prompt, draw_prompts
from game.ui.kit.shell import Shell
from game.ui.table.bars import bottom_bar, growth
from game.ui.table.scoreboard import thread_shown
from game.ui.table.spots import Spot, Zone
from game.ui.units import Point

_BUTTONS = {
    Action.PAUSE: msg("Menu"),
    Action.UNDO: msg("Undo"),
    Action.REDO: msg("Redo"),
    Action.RESTART: msg("Restart"),
    Action.HINT: msg("Hint"),
    Action.ZOOM: msg("Zoom"),
    Action.TALON: msg("Talon"),
    Action.WASTE: msg("Waste"),
    Action.THEME: msg("Theme"),
    Action.REWIND: msg("Rewind"),
}
_NEEDS = {
    Action.PAUSE: Allowed.PAUSE,
    Action.WASTE: Allowed.PAUSE,
    Action.RULES: Allowed.PAUSE,
    Action.UNDO: Allowed.UNDO,
    Action.REDO: Allowed.UNDO,
    Action.RESTART: Allowed.RESTART,
    Action.HINT: Allowed.HELP,
    Action.REWIND: Allowed.HELP,
    Action.REVIEW: Allowed.REVIEW,
    Action.NEW_DEAL: Allowed.NEW_GAME,
}


class Situation(NamedTuple):
    """What the player is doing, as far as the bar shows it."""

    caption: str
    holding: bool
    zooming: bool
    spot: Spot | None
    aim: str = ""
    """While a card is being chosen: what choosing it does."""


class Hud:
    """Shows buttons to a mouse or a finger, and prompts to a keyboard or a pad."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting

    def offers(self, action: Action) -> bool:
        sitting = self._sitting
        if action is Action.WASTE and sitting.game.face_up:
            return False
        if action is Action.TALON:
            if sitting.game.face_up and not family_of(sitting.game.rules).deals_rows:
                return False
            return bool(sitting.game.state.stock) and (
                sitting.game.face_up or sitting.allows(Allowed.TURN_TALON)
            )
        if action is Action.WASTE and not family_of(sitting.game.rules).has_waste:
            return False
        return sitting.allows(_NEEDS.get(action, Allowed.NOTHING))

    def shows(self, action: Action) -> bool:
        """Whether it has a button or a prompt. Its key may work without."""
        return self.offers(action)

    def actions(self) -> dict[Action, str]:
        """The buttons, with their labels."""
        return {
            action: tr(label)
            for action, label in _BUTTONS.items()
            if action is not Action.REWIND or self._rewinds
        }

    def buttons(self) -> dict[Action, FRect]:
        pen = self._app.pen
        bar, boxes = bottom_bar(pen), {}
        x = bar.left + 12
        for action, label in self.actions().items():
            if self.shows(action):
                boxes[action] = FRect(
                    x,
                    bar.top + 5,
                    max(76 * growth(pen), pen.width(label, 18, "bold") + 24),
                    bar.height - 10,
                )
                x = boxes[action].right + 6
        return boxes

    def button_at(self, position: Point) -> Action | None:
        return _button_at(self.buttons(), self._app.pen.units(position))

    def draw(self, pen: Pen, now: Situation) -> None:
        bar = bottom_bar(pen)
        pen.panel(bar, "bar")
        if self._sitting.over:
            return
        if self._app.devices.current is Device.MOUSE:
            end = self._draw_buttons(pen, now.zooming)
        else:
            prompts = [each for each in self.prompts(now) if self.shows(each[0])]
            end = draw_prompts(self._app, replace(pen, text_scale=1), prompts, (bar.left + 14, bar.centery))
        pen.text(now.caption, (bar.right - 16, bar.centery), 19, align=RIGHT, room=bar.right - end - 24)

    @property
    def _rewinds(self) -> bool:
        return thread_shown(self._app.settings, self._sitting) and self._sitting.advisor.verdict == "lost"

    def _draw_buttons(self, pen: Pen, zooming: bool) -> float:
        sitting, buttons, labels = self._sitting, self.buttons(), self.actions()
        idle = {
            Action.UNDO: not (sitting.can_undo or sitting.replaces_a_game),
            Action.REDO: not sitting.game.can_redo,
            Action.RESTART: not sitting.game.can_undo,
        }
        hovered = _button_at(buttons, self._app.pen.units(self._app.devices.pointer))
        for action, box in buttons.items():
            lit = action is Action.REWIND or (action is Action.ZOOM and zooming)
            pen.panel(box, ("primary" if lit else "button") + ("-focus" if action is hovered else ""))
            colour = "on_accent" if lit else "muted" if idle.get(action) else "text"
            pen.text(labels[action], box.center, 18, "bold", colour, CENTRE)
        return max((box.right for box in buttons.values()), default=pen.window.left)

    def prompts(self, now: Situation) -> list[Prompt]:
        cycle = [(Action.PREVIOUS, ""), (Action.NEXT, tr("Target"))]
        if now.aim:
            return [(Action.CONFIRM, now.aim), *cycle, (Action.CANCEL, tr("Cancel"))]
        if now.holding:
            return [(Action.CONFIRM, tr("Put down")), *cycle, (Action.CANCEL, tr("Put back"))]
        zone, state = now.spot and now.spot.zone, self._sitting.game.state
        direct = self._rewinds and self._app.devices.label(Action.REWIND)
        zoom = tr("Close") if now.zooming else tr("Look through") if zone is Zone.WASTE else tr("Zoom")
        deal = (
            [(Action.DEAL, tr("Deal"))] if state.stock or state.redeals else [(Action.RESTART, tr("Restart"))]
        )
        return [
            (Action.NEXT, tr("Next")),
            (Action.CONFIRM, tr("Pick up")),
            (Action.BEST, tr("Play")),
            *deal,
            (Action.UNDO, tr("Undo")),
            (Action.REWIND, tr("Rewind")) if direct else (Action.HINT, tr("Hint")),
            (Action.ZOOM, zoom),
            (Action.PAUSE, tr("Menu, to rewind") if self._rewinds and not direct else tr("Menu")),
        ]


def _button_at(buttons: dict[Action, FRect], point: Point) -> Action | None:
    """A button takes presses over the whole height of the bar, and half way to its neighbours."""
    return next((action for action, box in buttons.items() if box.inflate(6, 12).collidepoint(point)), None)
