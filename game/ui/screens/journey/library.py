"""The library: every shipped puzzle, a page at a time, by game, idea, difficulty and whether it is solved."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr, tr_name
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.puzzle_file import DIFFICULTIES, Puzzle
from game.player.modes.puzzle import puzzles_in_progress
from game.player.records.statistics import Statistics
from game.player.saves.slots import Saves
from game.player.supply.chapters import Chapters, puzzle_title
from game.ui import routes
from game.ui.draw.boxes import grid, split
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import CYCLES, Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.switches import Chip
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.journey import words
from game.ui.screens.journey.panel import Account, draw_difficulty

_TILE, _ROW = (290, 84), 46


@dataclass(frozen=True)
class Filter:
    """An empty field lets every puzzle through."""

    game: str = ""
    idea: str = ""
    difficulty: int = 0
    unsolved: bool = False

    def passes(self, puzzle: Puzzle, statistics: Statistics) -> bool:
        return (
            self.game in ("", puzzle.game)
            and self.idea in ("", *puzzle.ideas)
            and self.difficulty in (0, puzzle.difficulty)
            and not (self.unsolved and statistics.medal(puzzle.id))
        )


@dataclass(eq=False)
class PuzzleTile(Widget):
    account: Account
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return self.account.spoken

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        account, box = self.account, self.rect.inflate(-32, 0)
        draw_plate(pen, self.rect, "tile", focused)
        pen.text(self.label, (box.left, box.centery - 16), 19, "bold", room=box.width)
        y, end = box.centery + 17, box.right - 14
        x = box.left + draw_difficulty(pen, account.puzzle, (box.left, y)) + 14
        pen.text(tr("Par {par}", par=account.puzzle.par), (x, y), 17, colour="muted", room=end - x - 20)
        if account.medal:
            pen.image(medal_picture(account.medal, pen.px(30)), (end, y))
        elif account.in_progress:
            pen.icon("redeal", (end, y), 20, "accent")


class Library(Page):
    def __init__(
        self,
        app: Shell,
        catalog: Catalog,
        chapters: Chapters,
        saves: Saves,
        statistics: Statistics,
        game_id: str | None,
        idea: str,
    ) -> None:
        super().__init__(app)
        self._catalog, self._chapters, self._saves, self._statistics = catalog, chapters, saves, statistics
        self.title = tr("Puzzle library")
        self.filter, self.page, self._pages = Filter(game_id or "", idea), 0, 1
        self._puzzles = sorted(
            chapters.shelf.all(), key=lambda puzzle: bool(puzzle.chapter or puzzle.teaching)
        )
        self.found: list[Puzzle] = []

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Page"))]

    def shown(self) -> None:
        self._statistics.catch_up()
        super().shown()

    def close(self) -> None:
        self._chapters.browsed = ()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self.app.sound("focus")
            self._turn(CYCLES[intent])
        else:
            super().handle(intent)

    def build(self) -> list[Widget]:
        body, rows = self.body, 2 if self.upright else 1
        filters = FRect(body.topleft, (body.width, (_ROW + 8) * rows - 8))
        self._foot = FRect(body.left, body.bottom - _ROW, body.width, _ROW)
        room = FRect(body.left, filters.bottom + 16, body.width, self._foot.top - filters.bottom - 32)
        cells = grid(room, int(room.width // _TILE[0]), int(room.height // _TILE[1]))
        self.found = [each for each in self._puzzles if self.filter.passes(each, self._statistics)]
        self._pages = max(1, math.ceil(len(self.found) / len(cells)))
        self.page = min(self.page, self._pages - 1)
        begun = puzzles_in_progress(self._saves)
        shown = self.found[self.page * len(cells) :]
        tiles = [
            self._tile(cell, puzzle, puzzle.id in begun) for cell, puzzle in zip(cells, shown, strict=False)
        ]
        earlier, *_, later = split(self._foot, 4)
        turns = [
            Button(earlier, tr("Previous page"), partial(self._turn, -1), id="previous"),
            Button(later, tr("Next page"), partial(self._turn, 1), id="following"),
        ]
        return [
            *self._filters(grid(filters, 4 // rows, rows)),
            *turns * (self._pages > 1),
            *tiles,
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if not self.found:
            pen.text(tr("No puzzle fits these filters."), self.body.center, 22, colour="muted", align=CENTRE)
            return
        progress = words.solved_words(self._chapters.standing(self.found))
        line = tr(
            "Page {page} of {pages} · {progress}", page=self.page + 1, pages=self._pages, progress=progress
        )
        pen.text(line, self._foot.center, 19, align=CENTRE, room=self._foot.width / 2 - 16)

    def _tile(self, box: FRect, puzzle: Puzzle, in_progress: bool) -> PuzzleTile:
        title = puzzle_title(puzzle) or tr(
            "{game} {number}", game=self._game_name(puzzle.game), number=puzzle.number
        )
        medal, fewest = self._statistics.medal(puzzle.id), self._statistics.fewest_builds(puzzle.id)
        account = Account(puzzle, title, medal, fewest, in_progress)
        return PuzzleTile(box, title, account, partial(self._play, puzzle), id=puzzle.id)

    def _filters(self, cells: list[FRect]) -> list[Widget]:
        now = self.filter
        levels = {0: tr("Any difficulty")} | {
            each: tr("Difficulty {number}", number=each) for each in DIFFICULTIES
        }
        states = {False: tr("Solved or not"), True: tr("Unsolved")}
        game = self._game_name(now.game) if now.game else tr("All games")
        idea = tr(IDEAS[now.idea].name) if now.idea else tr("All ideas")
        by_level, by_state = partial(self._narrow, "difficulty"), partial(self._narrow, "unsolved")
        return [
            Button(cells[0], game, self._choose_game, size=18, id="game", about=tr("Choose a game")),
            Button(cells[1], idea, self._choose_idea, size=18, id="idea", about=tr("Choose an idea")),
            Chip(cells[2], tr("Show"), levels, lambda: self.filter.difficulty, by_level, id="difficulty"),
            Chip(cells[3], tr("Show"), states, lambda: self.filter.unsolved, by_state, id="unsolved"),
        ]

    def _game_name(self, game_id: str) -> str:
        return tr_name(self._catalog.level(game_id).name)

    def _choose_game(self) -> None:
        names = {game: self._game_name(game) for game in {puzzle.game for puzzle in self._puzzles}}
        options = {"": tr("All games")} | dict(sorted(names.items(), key=lambda each: each[1]))
        self.app.push(
            Chooser(self.app, tr("Choose a game"), options, self.filter.game, partial(self._narrow, "game"))
        )

    def _choose_idea(self) -> None:
        used = {idea for puzzle in self._puzzles for idea in puzzle.ideas}
        options = {"": tr("All ideas")} | {
            name: tr(idea.name) for name, idea in IDEAS.items() if name in used
        }
        self.app.push(
            Chooser(self.app, tr("Choose an idea"), options, self.filter.idea, partial(self._narrow, "idea"))
        )

    def _narrow(self, field: str, value: object) -> None:
        self.filter, self.page = replace(self.filter, **{field: value}), 0  # type: ignore[arg-type]
        self.rebuild()

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
        self.rebuild()

    def _play(self, puzzle: Puzzle) -> None:
        self._chapters.browsed = self.found
        self.app.open(routes.PUZZLE, puzzle)


class Chooser(Page):
    """All of a filter's values at once."""

    def __init__(
        self, app: Shell, title: str, options: Mapping[str, str], now: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title, self._options, self._now, self._choose = title, options, now, choose
        self.focus = list(options).index(now) if now in options else 0

    def build(self) -> list[Widget]:
        body, many = self.body, len(self._options) > 24
        across = (3 if many else 2) if self.upright else (5 if many else 3)
        down = math.ceil(len(self._options) / across)
        cells = grid(FRect(body.topleft, (body.width, min(body.height, 64 * down))), across, down)
        buttons = [
            Button(
                cell,
                label,
                partial(self._take, value),
                primary=value == self._now,
                size=18,
                id=value or "all",
            )
            for cell, (value, label) in zip(cells, self._options.items(), strict=False)
        ]
        return [*buttons, self.back_button()]

    def _take(self, value: str) -> None:
        self._choose(value)
        self.app.leave(self)
