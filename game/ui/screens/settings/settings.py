"""The options, a group at a time, beside a preview of what they change."""

from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr
from game.ui import routes
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.switches import tabs
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.common.setting_list import GROUPS, setting_widget
from game.ui.screens.settings.setting_preview import TablePreview, draw_levels

TABS_HEIGHT, WORDS_HEIGHT = 52, 196
MOST_ROWS = max(len(names) for _, names in GROUPS.values())


class SettingsPage(Page):
    """Tabs of options. The one with the focus is explained."""

    def __init__(self, app: Shell, catalog: Catalog) -> None:
        super().__init__(app)
        self.group = next(iter(GROUPS))
        self._preview = TablePreview(app, catalog.deck("french"))
        self._side = FRect()
        self._explained = 0

    @property
    def animating(self) -> bool:
        return super().animating or self._preview.moving

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Group"))]

    def build(self) -> list[Widget]:
        app, body, back = self.app, self.body, self.back_button()
        self.title = tr("Settings")  # Here, since the language is changed on this page.
        below = FRect(body.x, body.y + TABS_HEIGHT + 18, body.width, body.height - TABS_HEIGHT - 18)
        rows, self._side = cut(
            below, below.height * 0.56 if self.upright else body.width * 0.42, self.upright, 22
        )
        labels = {name: tr(label) for name, (label, _) in GROUPS.items()}
        controls = FRect(back.rect.left - 290, back.rect.top, 280, back.rect.height)
        cells = zip(grid(rows, 1, MOST_ROWS, 10), GROUPS[self.group][1], strict=False)
        return [
            *(setting_widget(app, name, cell) for cell, name in cells),
            *tabs(FRect(body.topleft, (body.width, TABS_HEIGHT)), labels, self.group, self._open),
            Button(controls, tr("Keys and buttons"), partial(app.open, routes.CONTROLS), id="controls"),
            back,
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            names = list(GROUPS)
            self.app.sound("focus")
            self._open(names[(names.index(self.group) + CYCLES[intent]) % len(names)])
        else:
            super().handle(Action.CANCEL if intent is Action.SETTINGS else intent)

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        if self.focus == 0 and direction == (0, -1):
            return [each.id for each in self.widgets].index(f"tab-{self.group}")
        if self.focused.role == "tab" and direction == (0, 1):
            return 0
        return None if self._on_an_option and direction[0] else super().neighbour(direction)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if self._on_an_option:
            self._explained = self.focus
        option = self.widgets[self._explained]
        pen.panel(self._side, "tile")
        picture, words = cut(self._side.inflate(-36, -36), WORDS_HEIGHT - 18, True)
        if self.group == "sound":
            draw_levels(pen, picture, self.app.settings)
        else:
            self._preview.draw(pen, picture, option.id)
        pen.text(option.label, (words.x, words.y + 14), 22, "bold", "accent", room=words.width)
        pen.paragraph(option.about, FRect(words.x, words.y + 36, words.width, words.height - 36), 20)

    @property
    def _on_an_option(self) -> bool:
        return self.focus < len(GROUPS[self.group][1])

    def _open(self, group: str) -> None:
        self.group, self.focus, self._explained = group, 0, 0
        self.shown()
