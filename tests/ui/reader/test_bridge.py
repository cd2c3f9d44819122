import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.ui.desktop.reader_nodes import Node
from tests.support.driver import Window

accesskit = pytest.importorskip("accesskit")


class Adapter:
    """Takes the place of each system's, and keeps the real updates that it is given."""

    def __init__(self, *arguments):
        self.activate, self.ask, *self.deactivate = filter(callable, arguments)
        self.updates, self.calls, self.raised = [], 0, 0
        Adapter.latest = self

    def update_if_active(self, make):
        self.updates.append(make())
        return SimpleNamespace(raise_events=lambda: setattr(self, "raised", self.raised + 1))

    def told(self, *_):
        self.calls += 1

    set_root_window_bounds = update_window_focus_state = update_view_focus_state = told


Adapter.for_window = Adapter


@pytest.fixture(params=["x11", "windows", "cocoa"])
def bridge(request, monkeypatch):
    from game.ui.desktop.reader_bridge import Bridge

    system = SimpleNamespace(
        Adapter=Adapter, SubclassingAdapter=Adapter, add_focus_forwarder_to_window_class=str
    )
    for name in ("unix", "windows", "macos"):
        monkeypatch.setattr(accesskit, name, system, raising=False)
    window = SimpleNamespace(title="Title", handle=1, focused=True, position=(0, 0), size=(8, 6))
    return Bridge(window, request.param)


def page(name):
    switch = Node("a", "switch", name, on=True, focused=True, actions={"click": print})
    return Node("page", "page", "Page", children=[Node("b", "text", "Words"), switch])


def test_the_adapter_is_left_alone_until_a_reader_comes_and_then_given_a_whole_tree(bridge):
    adapter = Adapter.latest
    assert not bridge.listening()
    assert (adapter.updates, adapter.calls) == ([], 0)
    for _ in range(2):
        assert adapter.activate() is None
        assert bridge.listening()
        assert adapter.updates[-1].tree.root in dict(adapter.updates[-1].nodes)
    for deactivate in adapter.deactivate:
        deactivate()
        assert not bridge.listening()


def test_only_changes_are_sent_and_a_new_name_is_a_new_focus(bridge):
    adapter = Adapter.latest
    adapter.activate()
    bridge.listening()
    for name in ("Sound: On", "Sound: On", "Sound: Off"):
        bridge.show(page(name))
    _, first, same, changed = adapter.updates
    switch = dict(first.nodes)[first.focus]
    assert (switch.role, switch.label, switch.toggled) == (
        accesskit.Role.SWITCH,
        "Sound: On",
        accesskit.Toggled.TRUE,
    )
    assert (same.nodes, same.focus) == ([], first.focus)
    assert dict(changed.nodes)[changed.focus].label == "Sound: Off"
    assert changed.focus != first.focus
    assert adapter.raised == 4
    for target in (first.focus, changed.focus):
        adapter.ask(SimpleNamespace(target=target, action=accesskit.Action.CLICK))
    assert [(node.name, action) for node, action in bridge.requests()] == [("Sound: Off", "click")]


def test_the_same_words_twice_are_two_announcements(bridge):
    adapter = Adapter.latest
    adapter.activate()
    bridge.listening()
    bridge.say("No")
    bridge.say("No")
    live = {at: node.value for each in adapter.updates for at, node in each.nodes if node.live}
    assert list(live.values()) == ["No", "No"]


def test_nothing_of_the_reader_is_imported_for_the_title():
    script = "import sys; from tests.support.driver import Window; Window().close(); print(*sys.modules)"
    root = __file__.rpartition("tests")[0]
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=root
    ).stdout
    assert "game.ui.app" in modules
    assert "accesskit" not in modules
    assert "game.ui.reader" not in modules


def test_the_game_opens_with_a_notice_where_accesskit_cannot_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "game.ui.desktop.reader_bridge", None)
    monkeypatch.setattr("game.ui.desktop.display._UNSEEN_DRIVERS", ())
    monkeypatch.setattr("game.ui.desktop.display._LINKED_WHILE_HIDDEN", ("dummy",))
    window = Window()
    try:
        assert window.app.toasts.notices[0].text.startswith("Screen readers cannot be used")
    finally:
        window.close()


def test_a_reader_sets_a_slider_by_number(bridge):
    adapter, shares = Adapter.latest, []
    adapter.activate()
    bridge.listening()
    slider = Node("a", "slider", "Music", share=0.5, focused=True, set_share=shares.append)
    bridge.show(Node("page", "page", "Page", children=[slider]))
    update = adapter.updates[-1]
    assert dict(update.nodes)[update.focus].supports_action(accesskit.Action.SET_VALUE)
    for value in (35.0, 250.0, float("nan")):
        data = (accesskit.ActionDataKind.NUMERIC_VALUE, value)
        adapter.ask(SimpleNamespace(target=update.focus, action=accesskit.Action.SET_VALUE, data=data))
    for node, action in bridge.requests():
        node.actions[action]()
    assert shares == [0.35, 1]
