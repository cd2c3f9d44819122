"""A grid of card sets, backs or tables to choose from, which can be searched."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.content.language import tr
from game.ui.art.raster import Size
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action
from game.ui.kit.menu import Option
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.common.game_tiles import Thumbnails, Tile
from game.ui.screens.common.search import SearchPage, matches

NARROWEST_TILE, TILE_HEIGHT, GAP, FOOT = 215, 200, 10, 52


class Collection(NamedTuple):
    """The values of one setting, by their names."""

    title: str
    about: str
    names: Callable[[], Mapping[str, str]]
    chosen: Callable[[], str]
    choose: Callable[[str], object]
    draw: Callable[[str, ThemeArt, Size], pygame.Surface]
    more: Option | None = None
    """A way to add to it."""


class CollectionPage(SearchPage):
    """Choosing a tile takes effect and goes back."""

    def __init__(self, app: Shell, collection: Collection) -> None:
        super().__init__(app)
        self.title, self._collection = collection.title, collection
        self._names: Mapping[str, str] = {}
        self._thumbnails = Thumbnails()
        self._about = FRect()

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, *[(Action.DEAL, tr("Search"))] * self.app.devices.by_pad]

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)

    def shown(self) -> None:
        before, self._names = self._names, self._collection.names()
        super().shown()
        if before != self._names:
            self.put_focus(f"choice-{self._collection.chosen()}")

    def search_changed(self) -> None:
        self.focus, self.scroll = 0, 0
        self.rebuild()

    def build(self) -> list[Widget]:
        collection, back = self._collection, self.back_button()
        room, self._about = cut(self.body, FOOT, True, 14)
        others = [self.search_field(back), back]
        if more := collection.more:
            self._about, button = cut(self._about, 320, False)
            others.append(Button(button, more.label, more.action, id=more.id))
        self.view = room.inflate(16, 8)
        cells = split(FRect(room.topleft, (room.width, TILE_HEIGHT)), int(room.width // NARROWEST_TILE), GAP)
        found, chosen = (
            [each for each in self._names.items() if matches(self.search, each[1])],
            collection.chosen(),
        )
        tiles = [
            Tile(
                cells[index % len(cells)].move(0, index // len(cells) * (TILE_HEIGHT + GAP)),
                name,
                partial(self._thumbnails.drawn, value, drawing=partial(collection.draw, value)),
                partial(self._choose, value),
                tr("In use") if value == chosen else "",
                scrolls=True,
                id=f"choice-{value}",
            )
            for index, (value, name) in enumerate(found)
        ]
        self.content_bottom = tiles[-1].rect.bottom + 4 if tiles else 0
        return [*tiles, *others]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.paragraph(self._collection.about, self._about, 18, "muted")
        if not self.content_bottom:
            pen.text(tr("Nothing has that name."), self.view.center, 22, "body", "muted", CENTRE)

    def _choose(self, value: str) -> None:
        self._collection.choose(value)
        self.app.leave(self)
