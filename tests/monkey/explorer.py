"""Presses the controls that have been pressed least, and learns where each leads."""

from collections import Counter, defaultdict

from game.ui.input.intents import Action
from game.ui.screens.title.title import Title
from tests.monkey.hands import QUIT

_COSTLY = (Action.QUIT, Action.FULLSCREEN, Action.THEME)
"""These belong to no scene, and the last two redraw every picture."""
ACTIONS = [action for action in Action if action not in _COSTLY]
_WAYS_OUT = ("leave", "title", "end", "menu")
_LONGEST_WALK = 400


class Explorer:
    """A control is an `Action`, or a widget's id or label."""

    def __init__(self, hands, chance):
        self._hands, self._app, self._chance = hands, hands.app, chance
        self._presses, self._visits = Counter(), Counter()
        self._ways = defaultdict(dict)
        """For each kind of scene, the control that last led from it to each other kind."""

    def press_something_new(self):
        scene, chance = self._app.scene, self._chance
        # By kind first, or a list of hundreds would drown the buttons beside it.
        kinds = defaultdict(list)
        for widget in getattr(scene, "widgets", ()):
            if widget.id != QUIT:
                kinds[type(widget), widget.scrolls].append(_control(widget))
        groups = list(kinds.values()) or [ACTIONS]
        (controls,) = chance.choices(groups, [len(each) ** 0.5 for each in groups])
        self.press(min(controls, key=lambda each: self._presses[type(scene), each] + 2 * chance.random()))

    def press(self, control):
        """Returns whether the scene has it."""
        before, depth = self._app.scene, len(self._app.scenes)
        if isinstance(control, Action):
            self._hands.do(control)
        elif widgets := [each for each in getattr(before, "widgets", ()) if _control(each) == control]:
            self._hands.choose(self._chance.choice(widgets))
        else:
            return False
        self._presses[type(before), control] += 1
        if self._app.scene is not before and len(self._app.scenes) >= depth:
            self._ways[type(before)][type(self._app.scene)] = control
            self._visits[type(self._app.scene)] += 1
        return True

    def go_somewhere_rare(self):
        """From the title, as far as the way that was learnt still holds."""
        self.go_home()
        routes = {Title: []}
        for kind in (queue := [Title]):
            for there, control in self._ways[kind].items():
                if there not in routes:
                    routes[there] = [*routes[kind], control]
                    queue.append(there)
        goal = min(routes, key=lambda kind: (1 + self._visits[kind]) * self._chance.random())
        self._visits[goal] += 1
        if all(map(self.press, routes[goal])):
            self.press_something_new()

    def go_home(self):
        """From anywhere, a player must be able to get back to the title."""
        for step in range(_LONGEST_WALK):
            scene = self._app.scene
            if len(self._app.scenes) == 1:
                return
            if step % 20 == 19:
                self.press_something_new()
            elif scene.is_menu and any(map(self.press, _WAYS_OUT)):
                continue
            else:
                self._hands.do(Action.CANCEL if scene.is_menu or scene.overlay else Action.PAUSE)
        raise AssertionError("no way back to the title was found")


def _control(widget):
    return widget.id or widget.label
