"""Choosing among the games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.content.catalog import Catalog
from game.content.fields import slug
from game.content.level import Level
from game.content.rulebook import summary, variant
from game.player.journey import LENGTHS, journey, length_of
from game.player.saves import Saves
from game.player.statistics import Statistics
from game.ui import routes
from game.ui.art.theme_art import ThemeArt
from game.ui.input.intents import CYCLES, Action, Intent, Typed
from game.ui.menu import Page, Prompt, split
from game.ui.pen import CENTRE, RIGHT, Pen
from game.ui.scenes.entry import LETTERS, Entry, edited
from game.ui.scenes.game_menu import draw_facts, toggle_favourite
from game.ui.scenes.thumbnails import draw_thumbnail
from game.ui.shell import Shell
from game.ui.widgets import Button, Choice, Widget

SHELVES = ("All", "Journey", "Favourites", "Recent", "In progress")
GRID = FRect(38, 140, 856, 532)
TILE_HEIGHT, THUMBNAIL_HEIGHT = 146, 104
GAP = 9
DETAILS = FRect(914, 146, 322, 522)
ANY = "Any"


@dataclass(eq=False)
class _Tile(Widget):
    level: Level
    picker: "Picker"

    @property
    def picture_key(self) -> tuple[str, float]:
        return (self.level.id, self.rect.width)

    def activate(self) -> None:
        self.picker.app.open(routes.GAME_MENU, self.level)

    def draw(self, pen: Pen, focused: bool) -> None:
        box, app = self.rect, self.picker.app
        pen.panel(box, "tile-focus" if focused else "tile")
        if picture := self.picker.thumbnail(self):
            pen.image(picture, (box.centerx, box.top + 6 + THUMBNAIL_HEIGHT / 2))
        pen.text(self.label, (box.centerx, box.bottom - 19), 18, "bold", align=CENTRE, room=box.width - 18)
        if stars := self.picker.statistics.summary(self.level.id).stars:
            pen.plate(FRect(box.right - 64, box.top + 9, 55, 20), "panel", 10, 230)
            pen.stars(stars, (box.right - 36.5, box.top + 19), 15)
        if tag := variant(self.level):
            label = FRect(box.left + 9, box.top + THUMBNAIL_HEIGHT - 17, pen.width(tag, 14, "bold") + 14, 20)
            pen.plate(label, "panel", 10, 235)
            pen.text(tag, label.center, 14, "bold", "accent", CENTRE)
        if self.level.id in app.settings.favourites:
            pen.icon("heart", (box.left + 20, box.top + 20), 20, "bad")


class Picker(Page):
    title = "Choose a game"
    takes_text = True

    def __init__(self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics) -> None:
        super().__init__(app)
        self._saves, self.statistics = saves, statistics
        self.view = GRID
        self.query, self.shelf = "", SHELVES[0]
        self._filters = {"Length": ANY, "Skill": ANY}
        self._levels = journey(catalog.levels())
        self._headings: list[tuple[str, float]] = []
        self._thumbnails: dict[tuple[str, float], pygame.Surface] = {}
        self._thumbnails_for: object = None
        self._art: ThemeArt | None = None
        """Its own, so that the parts of fifteen decks are let go when a game begins."""
        self._wanted: list[_Tile] = []
        self._described: Level | None = None
        for problem in catalog.problems:
            app.toasts.notify(problem)
        self._refill()

    @property
    def animating(self) -> bool:
        return bool(self._wanted)

    @property
    def prompts(self) -> list[Prompt]:
        pad = [(Action.BEST, "Favourite"), (Action.DEAL, "Search")] if self.app.devices.by_pad else []
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, "Shelf"), *pad]

    def thumbnail(self, tile: _Tile) -> pygame.Surface | None:
        """None until a frame has had time for it."""
        if tile.picture_key not in self._thumbnails:
            self._wanted.append(tile)
        return self._thumbnails.get(tile.picture_key)

    def hidden(self) -> None:
        self._art, self._thumbnails = None, {}

    def update(self, seconds: float, on_top: bool) -> None:
        pen = self.app.pen
        if self._art is None or self._thumbnails_for != (pen.art.theme.id, pen.screen):
            self._thumbnails_for, self._thumbnails = (pen.art.theme.id, pen.screen), {}
            self._art = ThemeArt(pen.art.theme)
        if self._wanted:
            tile = self._wanted.pop(0)
            size = (pen.px(tile.rect.width - 12), pen.px(THUMBNAIL_HEIGHT))
            self._thumbnails[tile.picture_key] = draw_thumbnail(self._art, tile.level, size)

    def build(self) -> list[Widget]:
        skills = dict.fromkeys([ANY, *(level.skill for level in self._levels)])
        filters = {"Length": [ANY, *LENGTHS], "Skill": list(skills)}
        tabs = zip(split(FRect(44, 86, 640, 42), len(SHELVES), 6), SHELVES, strict=True)
        return [
            *self._tiles(),
            *(
                Button(box, name, partial(self._open, name), primary=name == self.shelf, size=19)
                for box, name in tabs
            ),
            *(
                Choice(
                    box,
                    name,
                    {v: v for v in values},
                    partial(self._filters.__getitem__, name),
                    self._filter(name),
                    False,
                )
                for box, (name, values) in zip(
                    split(FRect(700, 86, 536, 42), 2, 6), filters.items(), strict=True
                )
            ),
            Button(FRect(700, 22, 398, 42), "Search", self._ask_query, self.query or "just start typing"),
            self.back_button(),
        ]

    def back(self) -> None:
        if self.query:
            self._search("")
        else:
            super().back()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            if (query := edited(self.query, intent.text).lstrip()) != self.query:
                self._search(query)
        elif isinstance(intent, Action) and intent in CYCLES:
            self._open(SHELVES[(SHELVES.index(self.shelf) + CYCLES[intent]) % len(SHELVES)])
        elif intent is Action.DEAL:
            self._ask_query()
        elif intent is Action.BEST and isinstance(self.focused, _Tile):
            toggle_favourite(self.app, self.focused.level)
        else:
            super().handle(intent)

    def draw_scrolling(self, pen: Pen) -> None:
        for heading, y in self._headings:
            pen.text(heading, (GRID.x + 8, y), 20, "bold", "accent", room=GRID.width - 16)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        self._wanted.clear()
        if isinstance(self.focused, _Tile):
            self._described = self.focused.level
        if level := self._described:
            x, room = DETAILS.centerx, DETAILS.width - 44
            pen.panel(DETAILS, "tile")
            pen.text(level.name, (x, DETAILS.top + 40), 24, "display", "accent", CENTRE, room)
            pen.paragraph(summary(level), FRect(DETAILS.x + 22, DETAILS.top + 68, room, 56), 19, align=CENTRE)
            draw_facts(
                self.app, self.statistics, pen, level, FRect(DETAILS.x + 22, DETAILS.top + 132, room, 372)
            )
        if self.shelf == "Journey":
            stars = sum(self.statistics.summary(level.id).stars for level in self._levels)
            pen.text(f"{stars} of {3 * len(self._levels)}", (650, 44), 20, "bold", align=RIGHT)
            pen.icon("star", (668, 43), 22, "accent")

    def _tiles(self) -> list[Widget]:
        tiles: list[Widget] = []
        y, self._headings = GRID.top, []
        for heading, levels in self._groups():
            self._headings.append((heading, y + 20))
            cells = split(
                FRect(GRID.x + 6, y + 38, GRID.width - 13, TILE_HEIGHT), 4 if levels[3:] else 3, GAP
            )
            for index, level in enumerate(levels):
                row, column = divmod(index, len(cells))
                box = cells[column].move(0, row * (TILE_HEIGHT + GAP))
                number = f"{self._levels.index(level) + 1}. " if self.shelf == "Journey" else ""
                tiles.append(_Tile(box, number + level.name, level, self, scrolls=True))
            y = tiles[-1].rect.bottom + 8
        if not tiles:
            self._headings, self._described = (
                [("No games here. Try another shelf, filter or search.", y + 20)],
                None,
            )
        self.content_bottom = y
        return tiles

    def _groups(self) -> list[tuple[str, list[Level]]]:
        settings, levels = self.app.settings, [level for level in self._levels if self._matches(level)]
        if self.shelf in SHELVES[:2]:
            by: Callable[[Level], str] = _family_and_deck if self.shelf == "All" else _stage
            return [(heading, list(group)) for heading, group in groupby(levels, by)]
        saved = [each.game_id for each in self._saves.summaries()]
        ids = {"Favourites": settings.favourites, "Recent": settings.recent, "In progress": saved}[self.shelf]
        chosen = sorted((level for level in levels if level.id in ids), key=lambda level: ids.index(level.id))
        return [(self.shelf, chosen)] if chosen else []

    def _matches(self, level: Level) -> bool:
        words = slug(f"{level.name} {level.deck.name} {level.rules.family}")
        found = all(word in words for word in slug(self.query).split("-"))
        return (
            found
            and self._filters["Length"] in (ANY, length_of(level))
            and self._filters["Skill"] in (ANY, level.skill)
        )

    def _refill(self) -> None:
        """After the choice of games has changed: the focus goes to the likeliest of them."""
        self.focus, self.scroll = 0, 0
        self.shown()
        tiles = [widget for widget in self.widgets if isinstance(widget, _Tile)]
        if self.query:
            ranked = [
                (not slug(tile.level.name).startswith(slug(self.query)), len(tile.label)) for tile in tiles
            ]
        else:
            won = self.statistics.summary
            ranked = [(self.shelf == "Journey" and bool(won(tile.level.id).won), 0) for tile in tiles]
        self.focus_on(ranked.index(min(ranked)) if tiles else SHELVES.index(self.shelf))

    def _open(self, shelf: str) -> None:
        self.shelf = shelf
        self._refill()

    def _filter(self, name: str) -> Callable[[str], None]:
        def choose(value: str) -> None:
            from_end = self.focus - len(self.widgets)
            self._filters[name] = value
            self._refill()
            self.focus = len(self.widgets) + from_end

        return choose

    def _search(self, query: str) -> None:
        self.query = query
        self._open(SHELVES[0])

    def _ask_query(self) -> None:
        self.app.push(
            Entry(self.app, "Search", "By game or deck.", LETTERS, lambda text: partial(self._search, text))
        )


def _family_and_deck(level: Level) -> str:
    family = "" if level.rules.family == "labyrinth" else ", Forty Thieves family"
    return f"{level.deck.name}{family} · {level.rules.card_count} cards"


def _stage(level: Level) -> str:
    return f"{length_of(level)} games: a star for a win, two without help, three for a hard deal without help"
