"""Joins the window to UI Automation, NSAccessibility or AT-SPI. Only this module knows accesskit."""

import math
from collections import deque
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

import accesskit
import pygame

from game.ui.desktop.reader_nodes import Node, Request

_ROLES = {
    "window": "WINDOW",
    "page": "PANE",
    "dialog": "DIALOG",
    "group": "GROUP",
    "list": "LIST",
    "listitem": "LIST_ITEM",
    "text": "LABEL",
    "news": "LABEL",
    "choice": "SPIN_BUTTON",
    "switch": "SWITCH",
    "slider": "SLIDER",
    "tab": "TAB",
}
_ROOT = 0
SLIDER_STEP = 5
"""Per cent. A reader adds it to the value, and a smaller step would be rounded away."""
KEPT_NEWS = 3
"""A reader on Windows fetches an announcement's words only after it has been told of it."""


class Bridge:
    """A `Link` for one window.

    On Linux the adapter calls its handlers from a thread that holds its lock, so a call into it while a
    handler waits for the interpreter never returns. Hence handlers that run no Python, and no call until
    one of them has told of a reader.
    """

    def __init__(self, window: pygame.Window, driver: str) -> None:
        self._window, self._driver = window, driver
        self._signals: deque[bool] = deque()
        self._requests: deque[Any] = deque()
        self._active = False
        self._sent: dict[int, tuple[Node, list[int]]] = {}
        self._scene = Node("", "page", "")
        self._news: deque[Node] = deque(maxlen=KEPT_NEWS)
        self._serials = count()
        self._placed: object = None
        handlers = (partial(self._signals.append, True), self._requests.append)
        if driver == "windows":
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, *handlers)
        elif driver == "cocoa":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, *handlers)
        else:
            self._adapter = accesskit.unix.Adapter(*handlers, partial(self._signals.append, False))

    def listening(self) -> bool:
        woken = bool(self._signals)
        while self._signals:
            self._active = self._signals.popleft()
        if woken and self._active:
            self._sent, self._placed = {}, None
            self._news.clear()
            self._send()
        if self._active:
            self._follow_window()
        return self._active

    def requests(self) -> list[Request]:
        """Those for nodes that have gone meanwhile are dropped."""
        asked = [self._requests.popleft() for _ in range(len(self._requests))]
        known = (_request(self._sent[each.target][0], each) for each in asked if each.target in self._sent)
        return [each for each in known if each]

    def show(self, scene: Node) -> None:
        if scene.key != self._scene.key:
            self._news.clear()
        self._scene = scene
        self._send()

    def say(self, text: str) -> None:
        # A node of its own, since the same words in the same node are not spoken again.
        self._news.append(Node(f"news-{next(self._serials)}", "news", text))
        self._send()

    def _send(self) -> None:
        nodes: dict[int, tuple[Node, list[int]]] = {}
        _number(Node("", "window", self._window.title, children=[self._scene, *self._news]), _ROOT, nodes)
        update = accesskit.TreeUpdate(next((at for at, (node, _) in nodes.items() if node.focused), _ROOT))
        if not self._sent:
            update.tree = accesskit.Tree(_ROOT)
        for at, entry in nodes.items():
            before = self._sent.get(at)
            if before != entry or before[0].actions.keys() != entry[0].actions.keys():
                update.nodes.append((at, _native(*entry)))
        self._sent = nodes
        _raise(self._adapter.update_if_active(lambda: update))

    def _follow_window(self) -> None:
        """Windows sees to this itself."""
        window = self._window
        placed = (window.focused, window.position, window.size)
        if placed == self._placed or self._driver == "windows":
            return
        self._placed = focused, (x, y), (width, height) = placed
        if self._driver == "cocoa":
            _raise(self._adapter.update_view_focus_state(focused))
        else:
            box = accesskit.Rect(x, y, x + width, y + height)
            self._adapter.set_root_window_bounds(box, box)
            self._adapter.update_window_focus_state(focused)


def _request(node: Node, asked: Any) -> Request | None:
    """Windows and AT-SPI move a slider by giving it a number."""
    if asked.action == accesskit.Action.SET_VALUE and node.set_share and asked.data:
        kind, percent = asked.data
        if kind == accesskit.ActionDataKind.NUMERIC_VALUE and math.isfinite(percent):
            slide = partial(node.set_share, max(0, min(1, percent / 100)))
            return Request(replace(node, actions={"set_value": slide}), "set_value")
    return next((Request(node, name) for name in node.actions if _action(name) == asked.action), None)


def _number(node: Node, at: int, nodes: dict[int, tuple[Node, list[int]]]) -> None:
    """A control whose name changes becomes a new node, so that every reader speaks it, and only once."""
    numbers = [
        hash((at, child.key, child.name if child.actions or child.focused else "")) % 2**63
        for child in node.children
    ]
    nodes[at] = (node, numbers)
    for child, number in zip(node.children, numbers, strict=True):
        _number(child, number, nodes)


def _native(node: Node, children: list[int]) -> Any:
    role = _ROLES.get(node.role, "BUTTON")
    native = accesskit.Node(getattr(accesskit.Role, role))
    native.set_children(children)
    (native.set_value if role == "LABEL" else native.set_label)(node.name)
    if node.role == "news":
        native.set_live(accesskit.Live.POLITE)
    if node.about:
        native.set_description(node.about)
    if node.bounds:
        native.set_bounds(accesskit.Rect(*node.bounds))
    if node.on is not None and node.role == "switch":
        native.set_toggled(accesskit.Toggled.TRUE if node.on else accesskit.Toggled.FALSE)
    elif node.on is not None:
        native.set_selected(node.on)
    if node.share is not None:
        native.set_min_numeric_value(0)
        native.set_max_numeric_value(100)
        native.set_numeric_value(round(node.share * 100))
    if node.set_share:
        native.set_numeric_value_step(SLIDER_STEP)
        native.add_action(accesskit.Action.SET_VALUE)
    for name in {*node.actions, *["focus"] * node.focused}:
        native.add_action(_action(name))
    return native


def _action(name: str) -> Any:
    return getattr(accesskit.Action, name.upper())


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
