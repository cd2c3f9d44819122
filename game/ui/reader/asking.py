"""The reading keys. Each answer is a remark, which is both shown and spoken."""

from collections.abc import Callable
from functools import partial

from game.content.language import tr
from game.ui.input.intents import Action, action_label
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.menu_base import Menu
from game.ui.kit.shell import Shell
from game.ui.kit.speech import spoken
from game.ui.kit.widgets import Button, Widget
from game.ui.reader import answers
from game.ui.reader.menus import menu_lines
from game.ui.reader.table import focused_spot, status_lines, table_lines
from game.ui.table.spots import Zone
from game.ui.table.table import Table

_STEPS = {Action.READ_PREVIOUS: -1, Action.READ_NEXT: 1}
_OFFERED = (
    *(Action.READ_MOVES, Action.READ_FOUNDATIONS, Action.READ_COMING),
    *(Action.READ_COLUMN, Action.FIND_CARD, Action.READ_SCREEN),
)


class Asking:
    """Keeps a place of its own among the columns or lines, so that reading never moves the focus."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._begun_at: object = None
        self._place = 0

    def answer(self, action: Action) -> None:
        scene, words = self._app.scene, ""
        if isinstance(scene, Table):
            words = self._at_table(scene, action)
        elif isinstance(scene, Menu) and action in _STEPS:
            words = self._line(scene, _STEPS[action])
        if words:
            self._app.toasts.say(words)

    def _line(self, menu: Menu, step: int) -> str:
        lines = menu_lines(menu)
        self._place = (self._place if self._begun_at == id(menu) else -1) + step
        self._begun_at, self._place = id(menu), max(-1, min(self._place, len(lines)))
        return lines[self._place] if 0 <= self._place < len(lines) else tr("There is no more to read")

    def _at_table(self, table: Table, action: Action) -> str:
        game, spot = table.game, focused_spot(table)
        if action in _STEPS:
            if self._begun_at != (game.id, spot):
                beside = -1 if action is Action.READ_NEXT else 0
                self._begun_at, self._place = (
                    (game.id, spot),
                    spot.pile if spot.zone is Zone.COLUMN else beside,
                )
            self._place = (self._place + _STEPS[action]) % len(game.state.columns)
            return answers.column(game, self._place)
        if action is Action.READ_COLUMN:
            self._begun_at = None
            if spot.zone is Zone.COLUMN:
                return answers.column(game, spot.pile)
            piles = {
                Zone.STOCK: answers.coming,
                Zone.WASTE: answers.waste,
                Zone.FOUNDATION: answers.foundations,
            }
            return piles[spot.zone](game)
        if action is Action.READ_SCREEN:
            return spoken([*table_lines(table), *status_lines(table), answers.progress(game)])
        if action is Action.FIND_CARD:
            table.act(action)
        elif action is Action.ASK:
            self._app.push(Questions(self._app, self.answer))
        plain = {
            Action.READ_MOVES: answers.moves,
            Action.READ_FOUNDATIONS: answers.foundations,
            Action.READ_COMING: answers.coming,
        }
        return plain[action](game) if action in plain else ""


class Questions(Dialog):
    """Every reading key as a button: the way for a pad, and the place to learn the keys."""

    def __init__(self, app: Shell, answer: Callable[[Action], None]) -> None:
        options = [Option(action_label(each), partial(answer, each), each.value) for each in _OFFERED]
        super().__init__(app, action_label(Action.ASK), "", options)

    def build(self) -> list[Widget]:
        return [
            Button(
                row, option.label, self.closing(option.action), self.app.devices.label(action), id=option.id
            )
            for row, option, action in zip(self.rows(len(_OFFERED)), self.options, _OFFERED, strict=True)
        ]
