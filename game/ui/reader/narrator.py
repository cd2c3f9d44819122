"""Keeps a screen reader told of the top scene. It only watches: no scene knows of it."""

from game.content.language import tr
from game.ui.desktop.reader_nodes import Link, Node
from game.ui.input.intents import Action, Device, Intent, Pointer
from game.ui.kit.menu_base import Menu
from game.ui.kit.scene import Scene
from game.ui.kit.shell import Shell
from game.ui.kit.speech import spoken
from game.ui.kit.toasts import Toast
from game.ui.reader.commentary import Commentary
from game.ui.reader.menus import menu_lines, menu_tree, text_nodes
from game.ui.reader.table import table_lines, table_tree
from game.ui.reader.transcript import own_lines, transcribe
from game.ui.table.table import Table

LOOK_SECONDS = 0.12
"""How often a scene that changes by itself is looked at."""
SETTLING_SECONDS = 1.5
"""How long text that keeps changing, as a figure counting up does, is waited for."""
MOST_UNASKED = 420
"""Characters of a page that are spoken without being asked for."""


class Narrator:
    """The focus is sent before the news, since a change of focus cuts a reader short."""

    def __init__(self, app: Shell, link: Link) -> None:
        self._app, self._link = app, link
        self._scene: Scene | None = None
        self._commentary: Commentary | None = None
        self._told_the_keys = False
        self._toasts: list[Toast] = []
        self._lines: list[str] = []
        self._told: list[str] = []
        self._focus = ""
        self._intent: Intent | None = None
        self._prompted = self._changed = True
        self._looked = 0.0
        self._tell_by: float | None = None
        """While a menu's new text is awaited."""
        self._take_the_keyboard()

    def notice(self, intent: Intent) -> None:
        """The player has done something."""
        if isinstance(intent, Pointer):
            return
        self._intent, self._prompted = intent, True
        if intent in (Action.READ_SCREEN, Action.ASK) and not isinstance(self._app.scene, Table):
            self._link.say(spoken([*self._lines, self._focus]))

    def update(self, changed: bool) -> None:
        """`changed` is whether the picture may have."""
        app = self._app
        for node, action in self._link.requests():
            if app.scenes and app.scene is self._scene:
                self._take_the_keyboard()
                node.actions[action]()
                self._intent, self._prompted = None, True
                app.invalidate()
        if not app.scenes:
            return
        self._changed |= changed or self._tell_by is not None
        due = self._changed and app.time >= self._looked + LOOK_SECONDS
        if due or self._prompted or app.scene is not self._scene:
            phrases = self._look()
            if words := spoken(dict.fromkeys(phrases)):
                self._link.say(words)
            self._looked, self._prompted, self._changed = app.time, False, False

    def _look(self) -> list[str]:
        scene = self._app.scene
        arrived, self._scene = scene is not self._scene, scene
        if isinstance(scene, Table):
            return self._at_table(scene)
        if isinstance(scene, Menu):
            lines = menu_lines(scene)
            self._show(menu_tree(scene, lines))
        else:
            lines = own_lines(scene, transcribe(self._app.pen, scene.draw))
            self._show(Node(str(id(scene)), "page", "", children=text_nodes(lines)))
        if self._commentary and self._commentary.table not in self._app.scenes:
            # It would keep the closed table, and all the pictures of its theme.
            self._commentary = None
        # The move that ends a game may bring its dialog in the same frame.
        last_move = self._commentary.news() if self._commentary and arrived else []
        return [*last_move, *self._new_toasts(), *self._settled_text(lines, arrived)]

    def _at_table(self, table: Table) -> list[str]:
        opening: list[str] = []
        if self._commentary is None or self._commentary.game is not table.game:
            keys = [] if self._told_the_keys else [self._how_to_read_the_table()]
            self._commentary, self._told_the_keys = Commentary(table), True
            opening = [*self._commentary.opening(), *keys]
        commentary, self._tell_by = self._commentary, None
        lines = table_lines(table)
        news = commentary.news()
        fresh = commentary.fresh(lines, after_move=bool(news))
        # The focus keeps quiet while cards leave from under it.
        if opening or self._prompted or not (table.sitting.playing_itself or table.game.state.won):
            self._show(table_tree(table, lines))
        toasts = self._new_toasts()
        hint = commentary.suggestion(again=bool(fresh or (toasts and self._intent is Action.HINT)))
        return [*opening, *news, *fresh, *hint, *toasts]

    def _show(self, tree: Node) -> None:
        self._focus = next((spoken([each.name, each.about]) for each in tree.walk() if each.focused), "")
        self._link.show(tree)

    def _new_toasts(self) -> list[str]:
        """A remark that is made again in every frame is spoken once."""
        toasts, before = self._app.toasts, self._toasts
        self._toasts = [each for each in (toasts.remark, *toasts.notices) if each]
        return [
            each.text
            for each in self._toasts
            if not any(each is old or (each.text == old.text and not self._prompted) for old in before)
        ]

    def _settled_text(self, lines: list[str], arrived: bool) -> list[str]:
        """What a menu has painted that has not been told, once it has stopped changing."""
        now, still = self._app.time, lines == self._lines
        self._lines = lines
        if arrived:
            self._told = []
        if arrived or self._prompted or (self._tell_by is None and not still):
            self._tell_by = now + SETTLING_SECONDS
            return []
        counting = self._app.scene.animating and any(map(str.isdigit, "".join(lines)))
        if self._tell_by is None or (now < self._tell_by and (counting or not still)):
            return []
        fresh = [line for line in lines if line not in self._told and line not in self._focus]
        self._told, self._tell_by = lines, None
        if sum(map(len, fresh)) <= MOST_UNASKED or self._app.scene.overlay:
            return fresh
        return [fresh[0], self._how_to_read_on()]

    def _how_to_read_the_table(self) -> str:
        devices = self._app.devices
        if devices.by_pad:
            return tr("The right stick reads: sideways the columns, down the moves, and up offers more.")
        return tr(
            "{previous} and {next} read the columns, {moves} reads the moves, and {ask} offers more.",
            previous=devices.label(Action.READ_PREVIOUS),
            next=devices.label(Action.READ_NEXT),
            moves=devices.label(Action.READ_MOVES),
            ask=devices.label(Action.ASK),
        )

    def _how_to_read_on(self) -> str:
        devices = self._app.devices
        if devices.by_pad:
            return tr("The right stick reads on: sideways a line at a time, or up for the whole page.")
        keys = (
            devices.keyboard.label(each, self._app.scene.takes_text)
            for each in (Action.READ_NEXT, Action.READ_SCREEN)
        )
        return tr(
            "{next} reads on a line at a time, and {all} reads the whole page.",
            next=next(keys),
            all=next(keys),
        )

    def _take_the_keyboard(self) -> None:
        """So that prompts and lessons speak of keys, and the table follows its cursor."""
        if self._app.devices.current is Device.MOUSE:
            self._app.devices.current = Device.KEYBOARD
