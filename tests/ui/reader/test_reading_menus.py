from pygame import FRect

from game.content.rulebook import rules_text
from game.ui import routes
from game.ui.screens.common.setting_list import setting_widget


def test_a_menu_gives_each_widget_its_role_value_and_focus(window, reader):
    window.app.open(routes.SETTINGS)
    assert reader.settle().startswith("Settings.")
    label = setting_widget(window.app, "autodrop", FRect()).label
    reader.ask("focus", label)
    assert (reader.focus.role, reader.focus.name, reader.focus.on) == ("switch", f"{label}: On", True)
    assert reader.focus.about == window.scene.focused.about
    reader.ask("click", label)
    assert (reader.focus.name, window.app.settings.autodrop) == (f"{label}: Off", False)
    assert len([node for node in reader.tree.walk() if node.actions]) == len(window.scene.widgets)


def test_a_reader_moves_a_slider(window, reader):
    window.app.open(routes.SETTINGS)
    reader.settle()
    reader.ask("click", "Sound")
    slider = next(node for node in reader.tree.walk() if node.role == "slider")
    reader.ask("decrement", slider.name)
    assert round(slider.share - reader.focus.share, 2) == 0.05


def test_a_long_page_is_whole_in_the_tree_and_spoken_only_when_asked(window, reader):
    level = window.app.catalog.level("omiya")
    window.app.open(routes.RULES, level)
    assert reader.settle() == "Omiya. L reads on a line at a time, and I reads the whole page."
    whole = reader.press("i")
    for heading, text in rules_text(level):
        assert {heading, text} <= set(reader.names)
        assert text in whole
    assert reader.press("l") == "Omiya."
    assert reader.press("j") == "There is no more to read."


def test_text_that_appears_in_a_dialog_is_spoken_once(window, reader):
    window.app.open(routes.ENTER_CODE)
    assert reader.settle().startswith("Enter a code. A deal's code")
    reader.keyboard.type("ab")
    reader.settle()
    assert reader.press("return").startswith("'ab' is not a deal code")
    assert reader.settle() == ""


def test_a_notice_is_spoken(window, reader):
    window.app.toasts.notify("The disk is full")
    assert reader.settle() == "The disk is full."
