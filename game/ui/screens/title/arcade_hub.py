"""Where the arcade's modes are chosen."""

from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import number, tr, tr_count, tr_name
from game.content.levels.level import Level
from game.player.records.statistics import Statistics
from game.player.saves.slots import Saves
from game.player.supply.game_order import journey
from game.ui import routes
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import Pen
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget
from game.ui.routes import DESCENT
from game.ui.screens.common.game_tiles import GameTile, Thumbnails
from game.ui.screens.common.high_scores import draw_score_panel
from game.ui.screens.title.descent_door import DescentDoor

BANNER, SCORES_WIDTH, SCORES_HEIGHT = 104, 370, 370
OFFERED = 3
DOOR_SHARE = 0.39


class ArcadeHub(Page):
    """Leads to the Descent, and offers a few games for Time attack beside its high scores."""

    fills_window = True

    def __init__(self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics) -> None:
        super().__init__(app)
        self.title = tr("Arcade")
        self._saves, self._statistics = saves, statistics
        self._levels = {level.id: level for level in journey(catalog.levels())}
        self._thumbnails = Thumbnails()
        self._banner = self._scores = FRect()

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    def hidden(self) -> None:
        self._thumbnails.release()

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)

    def build(self) -> list[Widget]:
        main, self._scores = cut(self.body, SCORES_HEIGHT if self.upright else SCORES_WIDTH, self.upright, 20)
        door, main = cut(main, main.height * (1 - DOOR_SHARE), True, 16)
        self._banner, rest = cut(main, main.height - BANNER - 14, True, 14)
        tiles, others = cut(rest, 54, True, 12)
        running = [each.game_id for each in self._saves.summaries() if each.arcade]
        cells = grid(tiles, OFFERED, 1, gap=12)
        choose = partial(self.app.open, routes.ARCADE_PICKER)
        about = tr("Carry a lamp down three floors of a maze. Gather charms, and face the Minotaur.")
        return [
            DescentDoor(door, tr("The Descent"), partial(self.app.open, DESCENT), id="descent", about=about),
            *(
                self._tile(cell, level, level.id in running)
                for cell, level in zip(cells, self._offered(running), strict=False)
            ),
            IconButton(others, tr("Choose from all the games"), choose, icon="search", id="all-games"),
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        box = self._banner
        pen.panel(box, "tile")
        pen.icon("clock", (box.x + 58, box.centery), 68, "accent")
        words = FRect(box.x + 112, box.y + 46, box.width - 132, box.height - 52)
        pen.text(tr("Time attack"), (words.x, box.y + 27), 25, "display", "accent", room=words.width)
        rules = tr("Clear one board after another until time runs out. You may undo, but there is no help.")
        pen.paragraph(rules, words, 19)
        names = {level.id: tr_name(level.name) for level in self._levels.values()}
        draw_score_panel(pen, self._scores, self._statistics.high_scores(None), names)

    def _offered(self, running: list[str]) -> list[Level]:
        """Runs in progress, then the games of the best runs, then the first game of each small deck."""
        firsts = {level.deck.id: level.id for level in reversed(self._levels.values())}
        small = [game_id for game_id in self._levels if game_id in firsts.values()]
        ids = dict.fromkeys([*running, *(run.game for run in self._statistics.high_scores(None, 3)), *small])
        return [self._levels[game_id] for game_id in ids if game_id in self._levels][:OFFERED]

    def _tile(self, box: FRect, level: Level, running: bool) -> Widget:
        note = tr_count("{count} card", "{count} cards", level.rules.card_count)
        if running:
            note = tr("Continue your run")
        elif best := self._statistics.high_scores(level.id, 1):
            note = tr("Best run: {score}", score=number(best[0].score))
        start = partial(self.app.open, routes.ARCADE, level)
        return GameTile(box, tr_name(level.name), level, self._thumbnails, start, note, id=f"game-{level.id}")
