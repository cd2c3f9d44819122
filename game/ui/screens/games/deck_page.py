"""A deck's games, each with what sets it apart, and the ways to play the chosen one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import FRect

from game.content.catalog import Catalog
from game.content.families import family_of
from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.rulebook import summary
from game.content.wording import clock
from game.player.modes.kinds import describe
from game.player.records.results import Medal
from game.player.records.statistics import Statistics
from game.player.saves.save_format import SaveSummary
from game.player.saves.slots import Saves
from game.player.supply.game_order import smallest_first
from game.ui import routes
from game.ui.art.raster import Size
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.common.setting_list import setting_widget
from game.ui.screens.games.facts import best_medal, draw_facts, toggle_favourite

SIDE_WIDTH, SIDE_HEIGHT, MARGIN = 620, 588, 20
ROW, GAP, LEAST_PICTURE, ROW_PICTURE = 48, 8, 120, 112
MOST_SAVES = 8


@dataclass(eq=False)
class GameRow(Button):
    """A game's name over the sentence in its `about`."""

    selected: bool = field(default=False, kw_only=True)
    medal: Medal = field(default=Medal.NONE, kw_only=True)
    picture: Callable[[Size], pygame.Surface | None] | None = field(default=None, kw_only=True)

    @property
    def value(self) -> str:
        medal = tr(MEDAL_NAMES[self.medal]) if self.medal else ""
        return " · ".join(filter(None, (tr("Selected") if self.selected else "", medal)))

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "tile", focused)
        if self.selected:
            pen.plate(box.inflate(-6, -6), "accent", 5, 34)
            pen.plate(FRect(box.x + 7, box.y + 10, 4, box.height - 20), "accent", 2)
        left = box.x + 22
        if self.picture:
            art = FRect(box.x + 16, box.y + 8, ROW_PICTURE - 8, box.height - 16)
            if picture := self.picture(pen.size(art)):
                pen.image(picture, art.center)
            left += ROW_PICTURE
        room = box.right - left - 12 - 36 * bool(self.medal)
        height = min(box.height - 38, pen.paragraph_height(self.about, room, 18))
        words = FRect(left, box.centery + 14 - height / 2, room, height + 1)
        colour = "accent" if self.selected else "text"
        pen.text(self.label, (words.x, words.y - 14), 21, "bold", colour, room=room)
        pen.paragraph(self.about, words, 18, "muted")
        if self.medal:
            pen.image(medal_picture(self.medal, pen.px(32)), (box.right - 28, box.centery))


class DeckPage(Page):
    """Choosing a game moves the focus to the likeliest way to play it."""

    def __init__(
        self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics, level: Level
    ) -> None:
        super().__init__(app)
        self.title, self.level = tr_name(level.deck.name), level
        self._saves, self._statistics = saves, statistics
        kin = {each.id: each for each in catalog.levels() if each.deck.id == level.deck.id}
        self._levels = smallest_first((kin | {level.id: level}).values())
        self._thumbnails = Thumbnails()
        self._picture = self._side = self._facts = self._note = FRect()
        self.focus = len(self._levels)

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Game"))]

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)

    def hidden(self) -> None:
        self._thumbnails.release()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            ids = [each.id for each in self._levels]
            self.app.sound("focus")
            self._select(self._levels[(ids.index(self.level.id) + CYCLES[intent]) % len(ids)])
        else:
            super().handle(intent)

    def build(self) -> list[Widget]:
        games, self._side = cut(self.body, SIDE_HEIGHT if self.upright else SIDE_WIDTH, self.upright, 22)
        rest, lesser = cut(self._side.inflate(-2 * MARGIN, -2 * MARGIN + 8), 2 * ROW - 4, True, 2)
        rest, self._note = cut(rest, 48, True, 4)
        self._facts, ways = cut(rest, 3 * ROW + 2 * GAP + 6, True, GAP)
        first, second, third = grid(ways, 1, 3, GAP)
        return [
            *self._games(games),
            *self._ways(first, second),
            setting_widget(self.app, "difficulty", third),
            *self._lesser(lesser),
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if self._picture and (picture := self._thumbnails.picture(self.level, pen.size(self._picture))):
            pen.image(picture, self._picture.center)
        pen.panel(self._side, "tile")
        draw_facts(pen, self.level, self._statistics, self._facts)
        pen.paragraph(self._on_difficulty(), self._note, 17, "muted")

    def _games(self, room: FRect) -> list[Widget]:
        """A picture takes the room that they leave. If that is too little, each has a small one."""
        count, height = len(self._levels), self._row_height(room.width)
        spare = room.height - count * (height + GAP)
        self._picture = FRect()
        if spare >= LEAST_PICTURE:
            self._picture, room = cut(room, room.height - spare - GAP, True, GAP)
        else:
            height = max(self._row_height(room.width - ROW_PICTURE), (room.height + GAP) / count - GAP)
        self.view = room.inflate(16, 8)
        rows = [FRect(room.x, room.y + row * (height + GAP), room.width, height) for row in range(count)]
        self.content_bottom = rows[-1].bottom + 4
        return [
            GameRow(
                row,
                tr_name(level.name),
                partial(self._select, level),
                selected=level.id == self.level.id,
                medal=best_medal(self._statistics, level),
                picture=None if self._picture else partial(self._thumbnails.picture, level),
                about=summary(level),
                scrolls=True,
                id=f"game-{level.id}",
            )
            for row, level in zip(rows, self._levels, strict=True)
        ]

    def _row_height(self, width: float) -> float:
        return 44 + max(self.pen.paragraph_height(summary(each), width - 70, 18) for each in self._levels)

    def _ways(self, first: FRect, second: FRect) -> list[Widget]:
        app, level = self.app, self.level
        saves = [each for each in self._saves.summaries() if each.game_id == level.id]
        plays = [
            Option(tr("New deal"), partial(app.open, routes.NEW_DEAL, level), "new-deal"),
            Option(tr("Time attack"), partial(app.open, routes.ARCADE, level), "arcade"),
            Option(tr("Puzzles"), partial(app.open, routes.LIBRARY, level.id, ""), "puzzles"),
        ]
        detail = ""
        if len(saves) > 1:
            detail = tr_count("{count} saved game", "{count} saved games", len(saves))
            main = Option(tr("Continue"), partial(self._choose_save, saves), "continue")
        elif saves:
            detail, main = _in_words(saves[0]), Option(tr("Continue"), self._resuming(saves[0]), "continue")
        else:
            main = plays.pop(0)
        return [
            Button(first, main.label, main.action, detail, primary=True, id=main.id),
            *(
                Button(cell, label, action, id=name)
                for cell, (label, action, name) in zip(split(second, len(plays)), plays, strict=True)
            ),
        ]

    def _lesser(self, box: FRect) -> list[Widget]:
        app, level = self.app, self.level
        liked = level.id in app.settings.favourites
        by_number = partial(app.open, routes.ENTER_GAME_CODE, level, lambda: None)
        ways: list[tuple[str, str, str, Callable[[], object]]] = [
            ("rules", "rules", tr("Rules"), partial(app.open, routes.RULES, level)),
            ("code", "number", tr("Deal by number"), by_number),
            ("statistics", "review", tr("Statistics"), partial(app.open, routes.STATISTICS, level.id)),
            ("favourite", "heart" if liked else "heart-outline", tr("Favourite"), self._toggle_favourite),
        ]
        return [
            IconButton(cell, label, action, size=19, icon=icon, quiet=True, id=name)
            for cell, (name, icon, label, action) in zip(grid(box, 2, 2, 4), ways, strict=True)
        ]

    def _select(self, level: Level) -> None:
        self.level = level
        self.shown()
        self.put_focus(f"game-{level.id}")
        self.focus = len(self._levels)

    def _resuming(self, save: SaveSummary) -> Callable[[], None]:
        return partial(self.app.open, routes.RESUME, save)

    def _choose_save(self, saves: list[SaveSummary]) -> None:
        options = [Option(_in_words(save), self._resuming(save), f"save-{save.slot}") for save in saves]
        dialog = Dialog(self.app, tr("Continue"), "", options[:MOST_SAVES])
        dialog.width = 780
        self.app.push(dialog)

    def _on_difficulty(self) -> str:
        settings, family = self.app.settings, family_of(self.level.rules)
        if not settings.winnable_deals:
            return tr("Winnable deals are turned off in Settings, so any shuffle may be dealt.")
        if settings.difficulty == "hard":
            return tr("A hard deal can be won, and shows you every card.")
        if family.never_builds(self.level.rules):
            return tr("Every deal offered can be won. Medium and hard ones show you every card.")
        if family.has_waste and not settings.face_up:
            return tr("Every deal offered can be won, but luck has a part unless it is a hard one.")
        return tr("Every deal offered can be won. Hard ones show you every card.")

    def _toggle_favourite(self) -> None:
        toggle_favourite(self.app, self.level)
        liked = self.level.id in self.app.settings.favourites
        self.app.toasts.say(tr("Added to your favourites") if liked else tr("Removed from your favourites"))
        self.shown()


def _in_words(save: SaveSummary) -> str:
    return tr_count(
        "{game} · {count} move · {time}",
        "{game} · {count} moves · {time}",
        len(save.moves),
        game=describe(save),
        time=clock(save.seconds),
    )
