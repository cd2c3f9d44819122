"""The row of tabs that joins the achievements, the statistics and the past games."""

from pygame import FRect

from game.content.language import tr
from game.ui import routes
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.switches import tabs
from game.ui.kit.widgets import Widget

_TABS = ("achievements", "statistics", "history")
_WIDEST_ROW = 760


class TabbedPage(Page):
    """The tabs stand in for a heading, and keep the game that the page is about."""

    def __init__(self, app: Shell, tab: str, game_id: str | None = None) -> None:
        super().__init__(app)
        self.game_id, self._tab = game_id, tab
        self.title = _labels()[tab]
        self.focus = _TABS.index(tab)

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Change page"))]

    def with_tabs(self, widgets: list[Widget]) -> list[Widget]:
        back = self.back_button()
        row = FRect(
            self.frame.left, back.rect.top, min(_WIDEST_ROW, self.frame.width - 146), back.rect.height
        )
        return [*tabs(row, _labels(), self._tab, self._open), *widgets, back]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self._open(_TABS[(_TABS.index(self._tab) + CYCLES[intent]) % len(_TABS)])
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        pen.backdrop(None)

    def _open(self, tab: str) -> None:
        if tab == self._tab:
            return
        if tab == "achievements":
            self.app.replace(self, routes.ACHIEVEMENTS)
        else:
            self.app.replace(self, routes.HISTORY if tab == "history" else routes.STATISTICS, self.game_id)
        self.app.transition.cancel()


def _labels() -> dict[str, str]:
    return dict(zip(_TABS, (tr("Achievements"), tr("Statistics"), tr("Past games")), strict=True))
