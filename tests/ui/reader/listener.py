"""Stands where a screen reader would, with no bus."""

from game.ui.desktop.reader_nodes import Request
from tests.support.driver import Keyboard


class Listener:
    def __init__(self, window):
        self.window, self.keyboard = window, Keyboard(window)
        self.tree, self.said, self._requests = None, [], []
        window.app.reader_link = self
        self.settle()

    def listening(self):
        return True

    def requests(self):
        asked, self._requests = self._requests, []
        return asked

    def show(self, scene):
        self.tree = scene

    def say(self, text):
        self.said.append(text)

    @property
    def focus(self):
        return next(node for node in self.tree.walk() if node.focused)

    @property
    def names(self):
        return [node.name for node in self.tree.walk()]

    def settle(self):
        """Returns what has been said since the last time."""
        self.window.wait(0.6)
        said, self.said = self.said, []
        return " ".join(said)

    def press(self, keys):
        for key in keys.split():
            self.keyboard.key(key)
        return self.settle()

    def ask(self, action, start_of_name):
        nodes = (node for node in self.tree.walk() if node.actions and node.name.startswith(start_of_name))
        self._requests.append(Request(next(nodes), action))
        return self.settle()
