"""Which key or button does what: the defaults, and the player's changes to them."""

from collections.abc import Callable
from copy import deepcopy

from game.content.files.errors import quoted
from game.content.files.fields import field_name
from game.content.language import tr
from game.player.settings import Settings
from game.ui.input.buttons import read_button
from game.ui.input.intents import DIRECTIONS, Action, action_label
from game.ui.input.keys import belongs_to_system, key_label, read_chord

Table = dict[Action, list[str]]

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
    Action.FAST_FORWARD: ["g"],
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
    Action.READ_PREVIOUS: ["j", "page up"],
    Action.READ_COLUMN: ["k"],
    Action.READ_NEXT: ["l", "page down"],
    Action.READ_FOUNDATIONS: ["o"],
    Action.READ_COMING: ["c"],
    Action.READ_MOVES: ["a"],
    Action.FIND_CARD: ["s", "/"],
    Action.READ_SCREEN: ["i", "f3"],
    Action.ASK: ["q"],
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
    Action.FAST_FORWARD: ["RS"],
    Action.PAUSE: ["Start"],
}

NEEDED = {*DIRECTIONS, Action.CONFIRM, Action.CANCEL, Action.PAUSE}
MENU_KEYS = {action: DEFAULT_KEYS[action] for action in (*DIRECTIONS, Action.CONFIRM, Action.CANCEL)}
"""These work in every menu whatever has been rebound, so that nobody is locked out of the reset."""

_ACTIONS = {action.value: action for action in Action}


def shortcuts(mac: bool) -> dict[str, Action]:
    """What a system's other programs have taught. They work unless the player has bound them otherwise."""
    usual = {
        "z": Action.UNDO,
        "shift+z": Action.REDO,
        "y": Action.REDO,
        "n": Action.NEW_DEAL,
        "r": Action.RESTART,
        "f": Action.FIND_CARD,
        ",": Action.SETTINGS,
        "q": Action.QUIT,
        "w": Action.QUIT,
    }
    table = {f"ctrl+{keys}": action for keys, action in usual.items()} | {"alt+return": Action.FULLSCREEN}
    if not mac:
        return table | {"f2": Action.NEW_DEAL, "break": Action.PAUSE}
    commands = {f"{keys[:-1]}cmd+{keys[-1]}": action for keys, action in usual.items()}
    return commands | {"ctrl+cmd+f": Action.FULLSCREEN, "cmd+.": Action.CANCEL} | table


class Bindings:
    """One device's controls. `changes` is the settings' own table, and is edited in place.

    A change wins over a default, unless it would leave an action that play needs with no control.
    """

    def __init__(
        self,
        defaults: Table,
        changes: dict[str, list[str]],
        read: Callable[[str], str | None] = read_chord,
        name: Callable[[str], str] = key_label,
    ) -> None:
        self._defaults, self._changes, self._read, self._name = defaults, changes, read, name
        self._resolved: dict[str, list[str]] = {}
        self._table = defaults
        self._problems: list[str] = []

    def controls(self, action: Action) -> list[str]:
        self._follow_changes()
        return self._table.get(action, [])

    def first(self, action: Action) -> str:
        """The control to show in a prompt; empty if the action has none."""
        return next(iter(self.controls(action)), "")

    def label(self, action: Action) -> str:
        """That control as the device marks it."""
        return (control := self.first(action)) and self._name(control)

    def action_for(self, control: str) -> Action | None:
        self._follow_changes()
        return next((action for action, controls in self._table.items() if control in controls), None)

    def problems(self) -> list[str]:
        """A sentence for each change that cannot work."""
        self._follow_changes()
        return self._problems

    def rebind(self, action: Action, control: str) -> bool:
        """Swaps with the control's present action. Refuses to leave one that play needs with none."""
        other = self.action_for(control)
        if other is not None and other is not action:
            given = self.controls(action)[:1]
            left = [new for each in self.controls(other) for new in (given if each == control else [each])]
            if not left and other in NEEDED:
                return False
            self._change(other, left)
        self._change(action, [control])
        return True

    def reset(self) -> None:
        self._changes.clear()

    def _change(self, action: Action, controls: list[str]) -> None:
        for name in [name for name in self._changes if _action_named(name) is action]:
            del self._changes[name]
        self._changes[action.value] = controls

    def _follow_changes(self) -> None:
        if self._resolved == self._changes:
            return
        self._resolved, self._problems = deepcopy(self._changes), []
        chosen = self._chosen()
        while stranded := [each for each in Action if each in NEEDED and not self._merged(chosen).get(each)]:
            self._give_back(stranded[0], chosen)
        self._table = self._merged(chosen)

    def _chosen(self) -> Table:
        """The changes that can work. An action with only bad ones keeps its default."""
        chosen: Table = {}
        for name, controls in self._changes.items():
            if (action := _action_named(name)) is None:
                self._problems.append(tr("{entry} is not an action.", entry=quoted(name)))
            elif not controls:
                chosen.setdefault(action, [])
            else:
                for written in controls:
                    if control := self._usable(written, name, chosen):
                        chosen.setdefault(action, []).append(control)
        return chosen

    def _usable(self, written: str, entry: str, chosen: Table) -> str | None:
        control, names = self._read(written), {"entry": quoted(entry), "control": quoted(written)}
        owner = next((action for action, controls in chosen.items() if control in controls), None)
        if control is None:
            self._problems.append(tr("{entry} has {control}, which is not a key or a button.", **names))
        elif belongs_to_system(control):
            self._problems.append(tr("{entry} has {control}, which the system keeps for itself.", **names))
        elif owner is None:
            return control
        elif owner is not _action_named(entry):
            self._problems.append(
                tr(
                    "{entry} has {control}, which “{action}” has already.",
                    action=action_label(owner),
                    **names,
                )
            )
        return None

    def _merged(self, chosen: Table) -> Table:
        taken = {control for controls in chosen.values() for control in controls}
        kept = {
            action: [each for each in ones if each not in taken] for action, ones in self._defaults.items()
        }
        return kept | chosen

    def _give_back(self, action: Action, chosen: Table) -> None:
        control = self._defaults[action][0]
        for other, controls in list(chosen.items()):
            if control in controls:
                controls.remove(control)
                if not controls:
                    del chosen[other]
        chosen[action] = [control]
        self._problems.append(
            tr(
                "{entry} cannot be left with no control, so it keeps {control}.",
                entry=quoted(action.value),
                control=quoted(control),
            )
        )


def key_bindings(settings: Settings) -> Bindings:
    return Bindings(DEFAULT_KEYS, settings.key_bindings)


def pad_bindings(settings: Settings, name: Callable[[str], str] = str) -> Bindings:
    return Bindings(DEFAULT_BUTTONS, settings.pad_bindings, read_button, name)


def binding_problems(settings: Settings) -> list[str]:
    """Names each entry of the settings that cannot work. Needs no display."""
    tables = {"key_bindings": key_bindings(settings), "pad_bindings": pad_bindings(settings)}
    return [
        tr("{file}: {field}: {problem}", file="settings.json", field=field, problem=problem)
        for field, bindings in tables.items()
        for problem in bindings.problems()
    ]


def _action_named(name: str) -> Action | None:
    return _ACTIONS.get(field_name(name))
