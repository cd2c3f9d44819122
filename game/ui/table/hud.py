"""The bar below the table: its buttons or prompts, and the name of what is pointed at."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.content.language import msg, tr
from game.player.modes.mode import Allowed, Shown
from game.player.sitting import Sitting
from game.ui.draw.canvas import Recording
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.input.intents import Action, Device
from game.ui.kit.menu_base import Prompt, draw_prompts
from game.ui.kit.shell import Shell
from game.ui.table import family
from game.ui.table.bars import bottom_bar, growth, rows_of
from game.ui.table.scoreboard import thread_shown
from game.ui.table.small_layout import is_small
from game.ui.table.spots import Spot, Zone
from game.ui.units import Point

_BUTTONS = {
    Action.PAUSE: msg("Menu"),
    Action.UNDO: msg("Undo"),
    Action.REDO: msg("Redo"),
    Action.RESTART: msg("Restart"),
    Action.HINT: msg("Hint"),
    Action.FIND_CARD: msg("Find"),
    Action.ZOOM: msg("Zoom"),
    Action.WASTE: msg("Waste"),
    Action.TALON: msg("Talon"),
    Action.FAST_FORWARD: msg("Fast forward"),
    Action.REWIND: msg("Go back"),
}
_TOOLS = (Action.REDO, Action.FIND_CARD, Action.ZOOM, Action.WASTE, Action.TALON, Action.FAST_FORWARD)
CAPTION_ROOM = 200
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
        self._small = is_small(sitting.game.level, sitting.game.start)
        self._placed: tuple[object, dict[Action, FRect]] = (None, {})
        self._drawn: tuple[object, Recording] = (None, [])
        self._fitted: tuple[object, list[Prompt]] = (None, [])

    def offers(self, action: Action) -> bool:
        sitting, game = self._sitting, self._sitting.game
        if action is Action.WASTE and (game.face_up or family.deals_rows(game.rules)):
            return False
        if action is Action.TALON:
            return bool(game.state.stock) and (game.face_up or sitting.allows(Allowed.TURN_TALON))
        if action is Action.FAST_FORWARD:
            # A puzzle has no chores, and against the clock they are part of the race.
            has_work = game.state.stock or not (self._app.settings.autodrop or game.state.won)
            return bool(has_work) and not (self._small or sitting.mode.countdown(game))
        return sitting.allows(_NEEDS.get(action, Allowed.NOTHING))

    def shows(self, action: Action) -> bool:
        """Whether it has a button or a prompt. Its key may work without."""
        sitting = self._sitting
        if action in _TOOLS and Shown.TOOLS not in sitting.mode.shown(sitting.game):
            return False
        return self.offers(action) and not (action is Action.FIND_CARD and self._small)

    def actions(self) -> dict[Action, str]:
        """The buttons, with their labels."""
        return {
            action: tr(label)
            for action, label in _BUTTONS.items()
            if action is not Action.REWIND or self._rewinds
        }

    def buttons(self) -> dict[Action, FRect]:
        pen = self._app.pen
        labels = {action: label for action, label in self.actions().items() if self.shows(action)}
        if self._placed[0] == (pen, labels):
            return self._placed[1]
        bar, boxes = rows_of(pen, bottom_bar(pen))[1], {}
        widths = {
            action: max(68 * growth(pen), pen.width(label, 18, "bold") + 22)
            for action, label in labels.items()
        }
        x, squeeze = bar.left + 12, min(1, (bar.width - 18) / max(1, sum(widths.values()) + 6 * len(widths)))
        for action, width in widths.items():
            boxes[action] = FRect(x, bar.top + 5, width * squeeze, bar.height - 10)
            x += (width + 6) * squeeze
        self._placed = ((pen, labels), boxes)
        return boxes

    def button_at(self, position: Point) -> Action | None:
        return _button_at(self.buttons(), self._app.pen.units(position))

    def draw(self, pen: Pen, now: Situation) -> None:
        bar = bottom_bar(pen)
        pen.panel(bar, "bar")
        if self._sitting.over:
            return
        upper, lower = rows_of(pen, bar)
        if self._app.devices.current is Device.MOUSE:
            end = self._draw_buttons(pen, now.zooming)
        else:
            plain, room = replace(pen, text_scale=1), bar.width - 14 - CAPTION_ROOM * (upper == lower)
            end = draw_prompts(
                self._app, plain, self._fitting(plain, now, room), (bar.left + 14, lower.centery)
            )
        room = bar.right - 24 - (end if upper == lower else bar.left)
        if pen.least_width(now.caption) <= room:
            pen.text(now.caption, (bar.right - 16, upper.centery), 19, align=RIGHT, room=room)
        elif now.caption:
            _draw_above(pen, bar, now.caption)

    def _fitting(self, pen: Pen, now: Situation, room: float) -> list[Prompt]:
        """The last prompt always stays, and those before it go until the rest fit."""
        prompts = [each for each in self.prompts(now) if self.shows(each[0])]
        if (key := (tuple(prompts), room, pen.art, self._app.devices.current)) != self._fitted[0]:
            ends: list[float] = []
            while prompts[2:]:
                pen.canvas.record(lambda: ends.append(draw_prompts(self._app, pen, prompts, (0, 0))))
                if ends[-1] <= room:
                    break
                del prompts[-2]
            self._fitted = (key, prompts)
        return self._fitted[1]

    @property
    def _rewinds(self) -> bool:
        return thread_shown(self._app.settings, self._sitting) and self._sitting.advisor.verdict == "lost"

    def _draw_buttons(self, pen: Pen, zooming: bool) -> float:
        sitting, buttons = self._sitting, self.buttons()
        idle = {
            Action.UNDO: not (sitting.can_undo or sitting.replaces_a_game),
            Action.REDO: not sitting.game.can_redo,
            Action.RESTART: not sitting.game.can_undo,
        }
        hovered = _button_at(buttons, self._app.pen.units(self._app.devices.pointer))

        def draw() -> None:
            labels = self.actions()
            for action, box in buttons.items():
                lit = action in (Action.REWIND, Action.FAST_FORWARD) or (action is Action.ZOOM and zooming)
                pen.panel(box, ("primary" if lit else "button") + ("-focus" if action is hovered else ""))
                colour = "on_accent" if lit else "muted" if idle.get(action) else "text"
                pen.text(labels[action], box.center, 18, "bold", colour, CENTRE, box.width - 4)

        if (looks := (self._placed[0], idle, hovered, zooming)) != self._drawn[0]:
            self._drawn = (looks, pen.canvas.record(draw))
        pen.canvas.replay(self._drawn[1])
        return max((box.right for box in buttons.values()), default=pen.window.left)

    def prompts(self, now: Situation) -> list[Prompt]:
        cycle = [(Action.PREVIOUS, ""), (Action.NEXT, tr("Target"))]
        if now.aim:
            return [(Action.CONFIRM, now.aim), *cycle, (Action.CANCEL, tr("Cancel"))]
        if now.holding:
            return [(Action.CONFIRM, tr("Put down")), *cycle, (Action.CANCEL, tr("Put back"))]
        zone, state = now.spot and now.spot.zone, self._sitting.game.state
        direct = self._rewinds and self._app.devices.label(Action.REWIND)
        looks = {Zone.WASTE: tr("Look through"), Zone.STOCK: tr("Talon") if self.offers(Action.TALON) else ""}
        zoom = tr("Close") if now.zooming else (zone is not None and looks.get(zone)) or tr("Zoom")
        deal = (
            [(Action.DEAL, tr("Deal"))] if state.stock or state.redeals else [(Action.RESTART, tr("Restart"))]
        )
        return [
            (Action.NEXT, tr("Next")),
            (Action.CONFIRM, tr("Pick up")),
            (Action.BEST, tr("Play")),
            *deal,
            (Action.FAST_FORWARD, tr("Fast forward")),
            (Action.UNDO, tr("Undo")),
            (Action.REWIND, tr("Go back")) if direct else (Action.HINT, tr("Hint")),
            (Action.ZOOM, zoom),
            (Action.FIND_CARD, tr("Find")),
            (Action.PAUSE, tr("Menu, to go back") if self._rewinds and not direct else tr("Menu")),
        ]


def _draw_above(pen: Pen, bar: FRect, caption: str) -> None:
    """For a caption that the buttons leave no room for."""
    tip = FRect(0, 0, min(bar.width - 12, pen.width(caption, 17) + 24), pen.line_height(17) + 4)
    tip.bottomright = (bar.right - 6, bar.top + 3)
    pen.plate(tip, "bar", 6, 255)
    pen.text(caption, tip.center, 17, align=CENTRE, room=tip.width - 12)


def _button_at(buttons: dict[Action, FRect], point: Point) -> Action | None:
    """A button takes presses over the whole height of the bar, and half way to its neighbours."""
    return next((action for action, box in buttons.items() if box.inflate(6, 12).collidepoint(point)), None)
