"""Choosing among the games."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from pygame import FRect

from game.content.catalog import Catalog
from game.content.files.fields import slug
from game.content.language import tr, tr_name
from game.content.levels.level import Level
from game.content.rulebook import summary
from game.player.records.statistics import Statistics
from game.player.saves.slots import Saves
from game.player.supply.game_order import LENGTHS, journey, length_name
from game.ui import routes
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import CYCLES, Action, Intent, Typed
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.navigation import Route
from game.ui.kit.shell import Shell
from game.ui.kit.switches import Chip, tabs
from game.ui.kit.widgets import Widget
from game.ui.screens.common.entry import LETTERS, TextDialog, edited
from game.ui.screens.common.game_tiles import GameTile, Thumbnails
from game.ui.screens.games.facts import draw_facts, toggle_favourite
from game.ui.screens.games.query import ORDERS, SHELVES, GameQuery

BAR, HEADING, TILE_HEIGHT, GAP = 48, 42, 178, 10
NARROWEST_TILE = 196
DETAILS_WIDTH, DETAILS_HEIGHT = 330, 376
_PAGES = {Action.UNDO: -1, Action.REDO: 1}


class Picker(Page):
    """Shelves of tiles, with the facts of the one in focus. Choosing a game opens `then`."""

    takes_text = fills_window = True

    def __init__(
        self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics, then: "Route[[Level]]"
    ) -> None:
        super().__init__(app)
        self.title = tr("Choose a game") if then is routes.GAME_MENU else tr("Time attack")
        self._saves, self._statistics, self._then = saves, statistics, then
        self.query = GameQuery()
        self._levels = journey(catalog.levels())
        self._headings: list[tuple[str, FRect]] = []
        self._tiles: list[GameTile] = []
        self._thumbnails = Thumbnails()
        self._details = FRect()
        self._described: Level | None = None
        for problem in catalog.problems:
            app.toasts.notify(problem)

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    @property
    def prompts(self) -> list[Prompt]:
        shelf = [(Action.PREVIOUS, ""), (Action.NEXT, tr("Shelf"))]
        if not self.app.devices.by_pad:
            return [*super().prompts, *shelf]
        pad = [(Action.UNDO, ""), (Action.REDO, tr("Page")), *shelf, (Action.HINT, tr("Sort"))]
        pad += [(Action.BEST, tr("Favourite")), (Action.DEAL, tr("Search"))]
        return pad if self.upright else [*super().prompts, *pad]

    def hidden(self) -> None:
        self._thumbnails.release()

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)

    def build(self) -> list[Widget]:
        body, back, query = self.body, self.back_button(), self.query
        bars = FRect(body.topleft, (body.width, 2 * BAR + 10 if self.upright else BAR))
        shelves, chips = cut(bars, BAR if self.upright else body.width * 0.5, self.upright, 10)
        below = FRect(body.x, bars.bottom + 10, body.width, body.bottom - bars.bottom - 10)
        room, self._details = cut(below, DETAILS_HEIGHT if self.upright else DETAILS_WIDTH, self.upright, 26)
        self.view = room.inflate(16, 0)
        self._lay_tiles(room)
        lengths = {"": tr("Any length")} | {name: length_name(name) for name in LENGTHS}
        skills = {"": tr("Any skill")} | {level.skill: tr_name(level.skill) for level in self._levels}
        order, length, skill = split(chips, 3, 6)
        search = FRect(back.rect.left - 310, back.rect.top, 300, back.rect.height)
        return [
            *self._tiles,
            *tabs(shelves, {name: tr(words) for name, words in SHELVES.items()}, query.shelf, self._open),
            self._chip(order, "order", tr("Sort"), {name: tr(words) for name, words in ORDERS.items()}),
            self._chip(length, "length", tr("Length"), lengths),
            self._chip(skill, "skill", tr("Skill"), skills),
            IconButton(
                search, query.text or tr("Search"), self._ask_text, size=20, icon="search", id="search"
            ),
            back,
        ]

    def handle(self, intent: Intent) -> None:
        query = self.query
        if isinstance(intent, Typed):
            if (text := edited(query.text, intent.text).lstrip()) != query.text:
                self._search(text)
        elif intent is Action.CANCEL and query.text:
            self._search("")
        elif isinstance(intent, Action) and intent in CYCLES:
            self._open(_after(query.shelf, SHELVES, CYCLES[intent]))
        elif isinstance(intent, Action) and intent in _PAGES:
            self._turn_page(_PAGES[intent])
        elif intent is Action.HINT:
            query.order = _after(query.order, ORDERS, 1)
            self._refill()
        elif intent is Action.DEAL:
            self._ask_text()
        elif intent is Action.BEST and isinstance(self.focused, GameTile):
            toggle_favourite(self.app, self.focused.level)
            self.app.sound("toggle")
            self.shown()
        else:
            super().handle(intent)

    def draw_scrolling(self, pen: Pen) -> None:
        for heading, line in self._headings:
            if line.move(0, -self.scroll).colliderect(self.view.inflate(0, 2 * self.view.height)):
                pen.text(heading, line.midleft, 19, "bold", "accent", room=line.width)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if isinstance(self.focused, GameTile):
            self._described = self.focused.level
        if not self._tiles:
            words = FRect(self.body.x, self.view.top + 120, self.body.width, 90)
            pen.paragraph(
                tr("No games here. Try another shelf, filter or search."), words, 22, "muted", CENTRE
            )
        elif level := self._described:
            inside, lines = self._details.inflate(-40, -32), 44 if self.upright else 70
            pen.panel(self._details, "tile")
            pen.text(
                tr_name(level.name),
                (inside.centerx, inside.y + 20),
                25,
                "display",
                "accent",
                CENTRE,
                inside.width,
            )
            pen.paragraph(
                summary(level), FRect(inside.x, inside.y + 46, inside.width, lines), 19, align=CENTRE
            )
            facts = FRect(inside.x, inside.y + 46 + lines, inside.width, inside.height - 46 - lines)
            draw_facts(pen, level, self._statistics.summary(level.id), facts, 2 if self.upright else 1)

    def _lay_tiles(self, room: FRect) -> None:
        """Where there is room for two decks' games side by side, they share a row."""
        settings, query = self.app.settings, self.query
        shelved = {"favourites": settings.favourites, "recent": settings.recent}.get(query.shelf)
        if query.shelf == "saved":
            shelved = [each.game_id for each in self._saves.summaries()]
        groups, most = (
            query.groups(self._levels, shelved),
            int((room.width + GAP) // (NARROWEST_TILE + GAP - 6)),
        )
        by_deck = query.order == "deck" and shelved is None
        lanes = split(room, max(1, most // 3) if by_deck else 1, 2 * GAP)
        self._tiles, self._headings, bottom = [], [], room.top
        for start in range(0, len(groups), len(lanes)):
            top = bottom
            for lane, (heading, levels) in zip(lanes, groups[start:], strict=False):
                across = min(most // len(lanes), max(3, len(levels))) if by_deck else most
                self._headings.append((heading, FRect(lane.x + 2, top + 2, lane.width, HEADING - 2)))
                cells = split(FRect(lane.x, top + HEADING, lane.width, TILE_HEIGHT), across, GAP)
                for index, level in enumerate(levels):
                    box = cells[index % across].move(0, index // across * (TILE_HEIGHT + GAP))
                    self._tiles.append(self._tile(box, level))
                    bottom = max(bottom, box.bottom + GAP)
        self.content_bottom = bottom

    def _tile(self, box: FRect, level: Level) -> GameTile:
        return GameTile(
            box,
            tr_name(level.name),
            level,
            self._thumbnails,
            partial(self.app.open, self._then, level),
            self.query.note(level),
            self._statistics.summary(level.id).stars,
            level.id in self.app.settings.favourites,
            scrolls=True,
            id=f"game-{level.id}",
        )

    def _chip(self, box: FRect, name: str, label: str, values: Mapping[str, str]) -> Widget:
        def choose(value: str) -> None:
            setattr(self.query, name, value)
            self._refill()
            self.put_focus(name)

        return Chip(box, label, values, partial(getattr, self.query, name), choose, id=name)

    def _turn_page(self, way: int) -> None:
        """To the row a screenful away, and from either end round to the other."""
        if not self._tiles:
            return
        here = (self.focused if self.focused.scrolls else self._tiles[0]).rect
        rows = [top for top, _ in groupby(sorted(tile.rect.top for tile in self._tiles))][::way]
        goal = here.top + way * (self.view.height + TILE_HEIGHT / 2)
        row = rows[0] if here.top == rows[-1] else min(rows, key=lambda top: abs(top - goal))
        in_row = (tile for tile in self._tiles if tile.rect.top == row)
        self.focus_on(self._tiles.index(min(in_row, key=lambda tile: abs(tile.rect.x - here.x))))

    def _refill(self) -> None:
        """After the choice of games has changed: the focus goes to the likeliest of them."""
        self.focus, self.scroll = 0, 0
        self.shown()
        if not self._tiles:
            self.put_focus(f"tab-{self.query.shelf}")
        elif typed := slug(self.query.text):
            ranked = [(not slug(tile.label).startswith(typed), len(tile.label)) for tile in self._tiles]
            self.focus = ranked.index(min(ranked))
        self.focus_on(self.focus)

    def _open(self, shelf: str) -> None:
        self.query.shelf = shelf
        self._refill()

    def _search(self, text: str) -> None:
        self.query.text = text
        self._open("all")

    def _ask_text(self) -> None:
        title, words = tr("Search"), tr("By game or deck.")
        self.app.push(TextDialog(self.app, title, words, LETTERS, lambda text: partial(self._search, text)))


def _after(name: str, names: Mapping[str, str], step: int) -> str:
    ring = list(names)
    return ring[(ring.index(name) + step) % len(ring)]
