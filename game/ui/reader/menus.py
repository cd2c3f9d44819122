"""Any menu as a tree: its painted text, then its widgets."""

from functools import partial

from pygame import FRect

from game.ui.desktop.reader_nodes import Node
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action
from game.ui.kit.menu_base import Menu
from game.ui.kit.speech import labelled, spoken
from game.ui.kit.switches import Slider, Tab, Toggle
from game.ui.kit.widgets import Widget
from game.ui.reader.transcript import own_lines, transcribe


def menu_lines(menu: Menu) -> list[str]:
    """All the text that is not a widget's, with what is scrolled out of view."""

    def draw(pen: Pen) -> None:
        menu.draw_behind(pen)
        view, scroll = menu.view, menu.scroll
        menu.view = FRect(view.x, view.y, view.width, max(view.height, menu.content_bottom - view.y))
        menu.scroll = 0
        try:
            menu.draw_scrolling(pen)
        finally:
            menu.view, menu.scroll = view, scroll

    lines, title = transcribe(menu.pen, draw), _title(menu)
    return own_lines(menu, [title, *(line for line in lines if line != title)] if title else lines)


def menu_tree(menu: Menu, lines: list[str]) -> Node:
    widgets = [_widget_node(menu, index) for index in range(len(menu.widgets))]
    role = "dialog" if menu.overlay else "page"
    return Node(str(id(menu)), role, _title(menu), children=[*text_nodes(lines), *widgets])


def text_nodes(lines: list[str]) -> list[Node]:
    return [Node(f"line-{index}", "text", line) for index, line in enumerate(lines)]


def _title(menu: Menu) -> str:
    return getattr(menu, "title", "")


def _widget_node(menu: Menu, index: int) -> Node:
    widget, pen = menu.widgets[index], menu.pen
    box, focused = menu.on_screen(widget), index == menu.focus
    # AT-SPI is given no value but a number, so the name carries it.
    value = spoken(widget.value.splitlines()) if "\n" in widget.value else widget.value
    name = labelled(widget.label, value)
    node = Node(f"widget-{index}", widget.role, name, widget.about, focused=focused)
    node.bounds = (*pen.pixels(box.topleft), *pen.pixels(box.bottomright))
    node.actions = {
        "focus": partial(_work, menu, widget),
        "click": partial(_work, menu, widget, Action.CONFIRM),
    }
    if focused:
        painted = transcribe(pen, lambda noting: widget.draw(noting, True))
        known = (name + widget.about).casefold()
        more = [line for line in painted if any(part.casefold() not in known for part in line.split(", "))]
        node.about = spoken([widget.about, *more])
    if isinstance(widget, Toggle):
        node.on = widget.get()
    elif isinstance(widget, Tab):
        node.on = widget.selected
    elif isinstance(widget, Slider):
        node.share, node.set_share = widget.get(), widget.slide
    if widget.role in ("slider", "choice") and getattr(widget, "sideways", True):
        node.actions["increment"] = partial(_work, menu, widget, Action.RIGHT)
        node.actions["decrement"] = partial(_work, menu, widget, Action.LEFT)
    return node


def _work(menu: Menu, widget: Widget, action: Action | None = None) -> None:
    if widget in menu.widgets:
        menu.focus_on(menu.widgets.index(widget))
        if action:
            menu.handle(action)
