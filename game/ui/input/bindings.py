"""Which key or button does what: the defaults, and the player's changes to them."""

from game.ui.input.intents import DIRECTIONS, Action

DEFAULT_KEYS = {
    Action.UP: ["up"],
    Action.DOWN: ["down"],
    Action.LEFT: ["left"],
    Action.RIGHT: ["right"],
    Action.NEXT: ["tab"],
    Action.PREVIOUS: ["shift+tab"],
    Action.CONFIRM: ["return", "enter"],
    Action.CANCEL: ["escape"],
    Action.BEST: ["f"],
    Action.DEAL: ["d", "space"],
    Action.UNDO: ["z"],
    Action.REDO: ["y", "shift+z"],
    Action.HINT: ["h"],
    Action.ZOOM: ["v"],
    Action.THEME: ["t"],
    Action.PAUSE: ["p"],
    Action.WASTE: ["w"],
    Action.REWIND: ["b"],
    Action.NEW_DEAL: ["n"],
    Action.RULES: ["f1"],
    Action.MUTE: ["m"],
    Action.FULLSCREEN: ["f11"],
    Action.TALON: ["u"],
    Action.RESTART: ["r"],
    Action.REVIEW: ["e"],
}

DEFAULT_BUTTONS = {
    Action.UP: ["Up"],
    Action.DOWN: ["Down"],
    Action.LEFT: ["Left"],
    Action.RIGHT: ["Right"],
    Action.NEXT: ["RB"],
    Action.PREVIOUS: ["LB"],
    Action.CONFIRM: ["A"],
    Action.CANCEL: ["B"],
    Action.BEST: ["X"],
    Action.DEAL: ["Y"],
    Action.UNDO: ["LT"],
    Action.REDO: ["RT"],
    Action.HINT: ["Back"],
    Action.ZOOM: ["LS"],
    Action.THEME: ["RS"],
    Action.PAUSE: ["Start"],
}

NEEDED = {*DIRECTIONS, Action.CONFIRM, Action.CANCEL, Action.PAUSE}
MENU_KEYS = {action: DEFAULT_KEYS[action] for action in (*DIRECTIONS, Action.CONFIRM, Action.CANCEL)}
"""These work in every menu whatever has been rebound, so that nobody is locked out of the reset."""

_SHORT_NAMES = {"return": "Enter", "escape": "Esc"}


class Bindings:
    """One device's controls. `changes` is the settings' own table, and is edited in place."""

    def __init__(self, defaults: dict[Action, list[str]], changes: dict[str, list[str]]) -> None:
        self._defaults = defaults
        self._changes = changes

    def controls(self, action: Action) -> list[str]:
        return self._changes.get(action.name.lower(), self._defaults.get(action, []))

    def action_for(self, control: str) -> Action | None:
        return next((action for action in Action if control in self.controls(action)), None)

    def label(self, action: Action) -> str:
        """The first control's name, for a prompt; empty if the action has none."""
        control = next(iter(self.controls(action)), "")
        return _SHORT_NAMES.get(control, control.title() if control.islower() else control)

    def rebind(self, action: Action, control: str) -> bool:
        """Swaps with the control's present action. Refuses to leave one that play needs with none."""
        other = self.action_for(control)
        if other is not None and other is not action:
            given = self.controls(action)[:1]
            left = [new for each in self.controls(other) for new in (given if each == control else [each])]
            if not left and other in NEEDED:
                return False
            self._changes[other.name.lower()] = left
        self._changes[action.name.lower()] = [control]
        return True

    def reset(self) -> None:
        self._changes.clear()
