"""Choosing a game: by its deck, or from a list that can be searched, sorted and filtered."""

import random
from collections.abc import Mapping
from functools import partial
from itertools import groupby

from pygame import FRect

from game.content.catalog import Catalog
from game.content.files.fields import slug
from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.player.records.statistics import Statistics
from game.player.saves.slots import Saves
from game.player.supply.game_order import LENGTHS, length_name, smallest_first
from game.ui import routes
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.switches import Chip, tabs
from game.ui.kit.widgets import Widget
from game.ui.screens.common.game_tiles import Thumbnails, Tile
from game.ui.screens.common.search import SearchPage
from game.ui.screens.games.facts import best_medal
from game.ui.screens.games.query import ORDERS, SHELVES, GameQuery

BAR, HEADING, GAME_HEIGHT, GAP = 48, 42, 168, 10
BUILT_IN_DECKS = 15
_PAGES = {Action.UNDO: -1, Action.REDO: 1}


class Picker(SearchPage):
    """Every choice opens the deck's page, at that game."""

    def __init__(self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics) -> None:
        super().__init__(app)
        self.title = tr("Classic")
        self._saves, self._statistics = saves, statistics
        self.query = GameQuery()
        self._levels = smallest_first(catalog.levels())
        self._headings: list[tuple[str, FRect]] = []
        self._tiles: list[Tile] = []
        self._thumbnails = Thumbnails()
        for problem in catalog.problems:
            app.toasts.notify(problem)

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    @property
    def prompts(self) -> list[Prompt]:
        prompts = [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("List"))]
        if self.app.devices.by_pad:
            scrolls = self.content_bottom > self.view.bottom + 1
            prompts += [
                (Action.DEAL, tr("Search")),
                *[(Action.UNDO, ""), (Action.REDO, tr("Page"))] * scrolls,
            ]
        return prompts

    def hidden(self) -> None:
        self._thumbnails.release()

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)

    def build(self) -> list[Widget]:
        back, query = self.back_button(), self.query
        search = self.search_field(back)
        bar, room = cut(self.body, self.body.height - BAR - GAP, True, GAP)
        if self.upright:
            room, chance = cut(room, BAR, True, GAP)
        else:
            chance = FRect(search.rect.left - 290, back.rect.top, 280, back.rect.height)
        chips: list[Widget] = []
        if query.shelf == "all":
            row, room = cut(room, room.height - BAR - GAP, True, GAP)
            chips = self._chips(row)
        self.view, self._headings = room.inflate(16, 8), []
        self._tiles = self._decks(room) if query.shelf == "decks" else self._games(room)
        self.content_bottom = max((tile.rect.bottom + 4 for tile in self._tiles), default=0)
        return [
            *self._tiles,
            *tabs(bar, {name: tr(words) for name, words in SHELVES.items()}, query.shelf, self._open),
            *chips,
            IconButton(chance, tr("Random game"), self._play_any, size=20, icon="dice", id="random"),
            search,
            back,
        ]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            shelves = list(SHELVES)
            self._open(shelves[(shelves.index(self.query.shelf) + CYCLES[intent]) % len(shelves)])
        elif isinstance(intent, Action) and intent in _PAGES:
            self._turn_page(_PAGES[intent])
        else:
            super().handle(intent)

    def search_changed(self) -> None:
        self._open("all" if self.search else "decks")

    def draw_scrolling(self, pen: Pen) -> None:
        for heading, line in self._headings:
            if line.move(0, -self.scroll).colliderect(self.view.inflate(0, 2 * self.view.height)):
                pen.text(heading, line.midleft, 19, "bold", "accent", room=line.width)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if not self._tiles:
            words = FRect(self.body.x, self.view.top + 120, self.body.width, 90)
            pen.paragraph(
                tr("No games here. Try another list, filter or search."), words, 22, "muted", CENTRE
            )

    def _cell(self, room: FRect, index: int, height: float) -> FRect:
        across = 3 if self.upright else 5
        row = FRect(room.x, room.y + index // across * (height + GAP), room.width, height)
        return split(row, across, GAP)[index % across]

    def _decks(self, room: FRect) -> list[Tile]:
        """The built-in ones fill the room, and a player's own follow below."""
        by_deck: dict[str, list[Level]] = {}
        for level in self._levels:
            by_deck.setdefault(level.deck.id, []).append(level)
        down = BUILT_IN_DECKS // (3 if self.upright else 5)
        height, tiles = (room.height + GAP) / down - GAP, []
        for index, levels in enumerate(by_deck.values()):
            first, by_id = levels[0], {level.id: level for level in levels}
            last_played = next((by_id[each] for each in self.app.settings.recent if each in by_id), first)
            tiles.append(
                Tile(
                    self._cell(room, index, height),
                    tr_name(first.deck.name),
                    partial(self._thumbnails.picture, first),
                    partial(self.app.open, routes.GAME_MENU, last_played),
                    tr_count("{count} card", "{count} cards", len(first.deck.cards)),
                    medal=max(best_medal(self._statistics, level) for level in levels),
                    scrolls=True,
                    id=f"deck-{first.deck.id}",
                )
            )
        return tiles

    def _games(self, room: FRect) -> list[Tile]:
        settings, query, room = self.app.settings, self.query, room.copy()
        shelved = {"favourites": settings.favourites, "recent": settings.recent}.get(query.shelf)
        if query.shelf == "saved":
            shelved = [each.game_id for each in self._saves.summaries()]
        tiles: list[Tile] = []
        for heading, levels in query.groups(self._levels, shelved, self.search):
            if heading:
                self._headings.append((heading, FRect(room.x + 2, room.y, room.width, HEADING - 4)))
                room.y += HEADING
            tiles += [
                Tile(
                    self._cell(room, index, GAME_HEIGHT),
                    tr_name(level.name),
                    partial(self._thumbnails.picture, level),
                    partial(self.app.open, routes.GAME_MENU, level),
                    query.note(level),
                    medal=best_medal(self._statistics, level),
                    liked=level.id in settings.favourites,
                    scrolls=True,
                    id=f"game-{level.id}",
                )
                for index, level in enumerate(levels)
            ]
            room.y = tiles[-1].rect.bottom + GAP
        return tiles

    def _chips(self, row: FRect) -> list[Widget]:
        lengths = {"": tr("Any length")} | {name: length_name(name) for name in LENGTHS}
        skills = {"": tr("Any skill")} | {level.skill: tr_name(level.skill) for level in self._levels}
        order, length, skill = split(row, 3, GAP)
        return [
            self._chip(order, "order", tr("Sort"), {name: tr(words) for name, words in ORDERS.items()}),
            self._chip(length, "length", tr("Length"), lengths),
            self._chip(skill, "skill", tr("Skill"), skills),
        ]

    def _chip(self, box: FRect, name: str, label: str, values: Mapping[str, str]) -> Widget:
        def choose(value: str) -> None:
            setattr(self.query, name, value)
            self._open(self.query.shelf)
            self.put_focus(name)

        return Chip(box, label, values, partial(getattr, self.query, name), choose, id=name)

    def _turn_page(self, way: int) -> None:
        """To the row a screenful away, and from either end round to the other."""
        if not self._tiles:
            return
        here = (self.focused if self.focused.scrolls else self._tiles[0]).rect
        rows = [top for top, _ in groupby(sorted(tile.rect.top for tile in self._tiles))][::way]
        goal = here.top + way * (self.view.height + GAME_HEIGHT / 2)
        row = rows[0] if here.top == rows[-1] else min(rows, key=lambda top: abs(top - goal))
        in_row = (tile for tile in self._tiles if tile.rect.top == row)
        self.focus_on(self._tiles.index(min(in_row, key=lambda tile: abs(tile.rect.x - here.x))))

    def _open(self, shelf: str) -> None:
        """The focus goes to the likeliest game."""
        self.query.shelf, self.focus, self.scroll = shelf, 0, 0
        if shelf != "all":
            self.search = ""
        self.shown()
        if not self._tiles:
            self.put_focus(f"tab-{shelf}")
        elif typed := slug(self.search):
            ranked = [(not slug(tile.label).startswith(typed), len(tile.label)) for tile in self._tiles]
            self.focus = ranked.index(min(ranked))
        self.focus_on(self.focus)

    def _play_any(self) -> None:
        """It resumes a game that is saved, so that chance gives nothing up."""
        self.app.open(routes.PLAY, random.choice(self._levels))
