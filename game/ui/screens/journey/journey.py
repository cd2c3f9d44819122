"""The Journey: each chapter is a place with a road of puzzles, and one press always plays the next."""

from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr
from game.content.puzzles.puzzle_file import Puzzle
from game.player.modes.puzzle import puzzles_in_progress
from game.player.records.statistics import Statistics
from game.player.saves.slots import Saves
from game.player.supply.chapters import Chapter, Chapters, puzzle_title
from game.ui import routes
from game.ui.draw.boxes import split
from game.ui.draw.easing import ease_in_out
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Device, Intent
from game.ui.kit.menu_base import Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.journey import words
from game.ui.screens.journey.frame import Frame
from game.ui.screens.journey.panel import Account, draw_account, draw_heading
from game.ui.screens.journey.road import Road
from game.ui.screens.journey.scenery import draw_scenery
from game.ui.screens.journey.widgets import REACH, ChapterTab, Stop, draw_pin

WALK_SECONDS = 0.8
STONE, FINALE_STONE = 54, 72


class Journey(Menu):
    """Opens at the next step, and follows the player as they play on."""

    def __init__(
        self, app: Shell, catalog: Catalog, chapters: Chapters, saves: Saves, statistics: Statistics
    ) -> None:
        super().__init__(app)
        self._catalog, self._chapters, self._saves, self._statistics = catalog, chapters, saves, statistics
        self.chapter = chapters.all[0]
        self._step: Puzzle | None = None
        self._begun: list[str] = []
        self._walked_from, self._walked = 0.0, 1.0
        """The stop that the pin left, and how far it has come towards the next step."""

    @property
    def title(self) -> str:
        return tr("The Journey")

    @property
    def animating(self) -> bool:
        return self._walked < 1 or super().animating

    @property
    def prompts(self) -> list[Prompt]:
        return [*super().prompts, (Action.PREVIOUS, ""), (Action.NEXT, tr("Chapter"))]

    def shown(self) -> None:
        self._statistics.catch_up()
        before, self._step = self._step, self._chapters.next_step()
        self._begun = puzzles_in_progress(self._saves)
        if self._step and self._step != before:
            self.chapter = self._chapters.of_puzzle(self._step) or self.chapter
            self._walked_from = self.chapter.puzzles.index(before) if before in self.chapter.puzzles else -1
            self._walked = float(self.app.settings.reduced_motion or before is None)
        focused = self.focused.id if self.widgets and self._step == before else "next"
        super().shown()
        self.put_focus(focused)
        self.app.audio.play_music(self.chapter.deck)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        self._walked = min(1, self._walked + seconds * self.app.settings.animation_speed / WALK_SECONDS)

    def build(self) -> list[Widget]:
        app, frame = self.app, Frame(self.window, self.upright)
        self._frame, self._road = frame, Road(frame.field, len(self.chapter.puzzles), self.chapter.number)
        library, training, onward = frame.buttons
        widgets: list[Widget] = [
            *self._stops(),
            Button(library, tr("Library"), partial(app.open, routes.LIBRARY, None, ""), id="library"),
            Button(training, tr("Training"), partial(app.open, routes.TRAINING), id="training"),
        ]
        if step := self._step:
            play, about = partial(app.open, routes.PUZZLE, step), puzzle_title(step)
            widgets.append(
                Button(onward, tr("Continue"), play, primary=True, size=24, id="next", about=about)
            )
        return [*widgets, *self._tabs(), Button(frame.back, tr("Back"), self.back, id="back")]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            chapters = self._chapters.all
            self._turn_to(chapters[(chapters.index(self.chapter) + CYCLES[intent]) % len(chapters)])
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        frame, window, focused = self._frame, self._frame.window, self.focused
        # The pen that does not glide, or the scenery would be painted again in each frame of a transition.
        draw_scenery(self.pen, self.chapter.place, frame.door, frame.zoom, self._road)
        pen.plate(frame.bar, "bar", alpha=225)
        pen.text(self.title, frame.title.midleft, 28, "display", "accent", room=frame.title.width)
        if self.app.devices.current is not Device.MOUSE:
            pen.plate(FRect(window.left, window.bottom - 40, window.width, 41), "bar", alpha=225)
        headed = focused.chapter if isinstance(focused, ChapterTab) else self.chapter
        draw_heading(pen, headed, self._chapters.standing(headed.puzzles), frame.heading)
        pen.panel(frame.panel, "tile")
        if isinstance(focused, Stop):
            draw_account(pen, focused.account, frame.account)
        elif self._step:
            draw_account(pen, self._account(self._step), frame.account)

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self._step and self._step in self.chapter.puzzles:
            goal = self.chapter.puzzles.index(self._step)
            x, y = self._frame.place(
                self._road.at(goal + (self._walked_from - goal) * (1 - ease_in_out(self._walked)))
            )
            draw_pin(self.pen, (x, y - self.widgets[goal].rect.height / REACH / 2 + 4))

    def reader_lines(self, painted: list[str]) -> list[str]:
        chapter, standing = self.chapter, self._chapters.standing(self.chapter.puzzles)
        return [
            self.title,
            chapter.name,
            chapter.subtitle,
            words.solved_words(standing),
            words.medal_words(standing),
        ]

    def _account(self, puzzle: Puzzle) -> Account:
        medal, fewest = self._statistics.medal(puzzle.id), self._statistics.fewest_builds(puzzle.id)
        return Account(puzzle, puzzle_title(puzzle), medal, fewest, puzzle.id in self._begun)

    def _stops(self) -> list[Stop]:
        chapter, deck, stops = self.chapter, self._catalog.deck(self.chapter.deck), []
        for index, puzzle in enumerate(chapter.puzzles):
            at, account = self._road.at(index), self._account(puzzle)
            stone = FINALE_STONE if puzzle is chapter.puzzles[-1] else STONE
            side = stone * self._road.size_at(at) * self._frame.zoom * REACH
            box = FRect(self._frame.place(at), (0, 0)).inflate(side, side)
            play = partial(self.app.open, routes.PUZZLE, puzzle)
            stops.append(Stop(box, account.title, account, chapter, deck, play, id=puzzle.id))
        return stops

    def _tabs(self) -> list[ChapterTab]:
        chapters, tabs = self._chapters.all, []
        for box, chapter in zip(split(self._frame.emblems, len(chapters), 0), chapters, strict=True):
            standing = self._chapters.standing(chapter.puzzles)
            label = tr(
                "Chapter {number}, {name}: {progress}",
                number=chapter.number,
                name=chapter.name,
                progress=words.solved_words(standing),
            )
            details = (chapter, standing, chapter is self.chapter, partial(self._turn_to, chapter))
            tabs.append(ChapterTab(box, label, *details, id=f"chapter-{chapter.number}"))
        return tabs

    def _turn_to(self, chapter: Chapter) -> None:
        self.app.sound("focus")
        self.chapter, self._walked = chapter, 1
        super().shown()
        puzzle = self._step if self._step in chapter.puzzles else self._chapters.first_open(chapter.puzzles)
        self.put_focus(puzzle.id if puzzle else f"chapter-{chapter.number}")
