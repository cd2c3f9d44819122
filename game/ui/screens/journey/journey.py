"""The Journey: a map of the puzzles, a chapter at a time, that always offers a next step."""

from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr, tr_name
from game.content.puzzles.puzzle_file import Puzzle
from game.player.modes.puzzle import puzzles_in_progress
from game.player.records.statistics import Statistics
from game.player.saves.slots import Saves
from game.player.supply.chapters import Chapter, Chapters
from game.ui import routes
from game.ui.draw.boxes import split
from game.ui.draw.easing import ease_in_out
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, Action, Device, Intent
from game.ui.kit.menu_base import Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.journey.art import MapArt, enlarged
from game.ui.screens.journey.chapter_map import Kind, Leg
from game.ui.screens.journey.frame import Frame
from game.ui.screens.journey.ground import Ground, chapter_name
from game.ui.screens.journey.panel import Account, draw_account, draw_chapter, draw_standing, solved_words
from game.ui.screens.journey.widgets import REACH, SIZES, Bead, Gate, Marker, Station
from game.ui.units import Point

WALK_SECONDS = 0.8
SMALLEST_PICTURE = 44
_LEAPS = {Action.UNDO: -1, Action.REDO: 1}


class Journey(Menu):
    """Opens at the next step, or at a game's first open puzzle, and follows the player as they play on."""

    def __init__(
        self,
        app: Shell,
        catalog: Catalog,
        chapters: Chapters,
        saves: Saves,
        statistics: Statistics,
        game_id: str | None = None,
    ) -> None:
        super().__init__(app)
        self._catalog, self._chapters, self._saves, self._statistics = catalog, chapters, saves, statistics
        self._art, self._frame = MapArt(), Frame.of(app.pen.window)
        self._read_progress()
        self._wanted = (game_id and chapters.first_of_game(game_id)) or self._step
        """The puzzle that takes the focus when the map is next shown."""
        self.chapter = chapters.all[0]
        self._described: Account | None = None
        self._walked = 1.0
        """How far the pin has come along the leg that leads to the next step."""

    @property
    def title(self) -> str:
        return tr("The Journey")

    @property
    def animating(self) -> bool:
        return self._walked < 1 or super().animating

    @property
    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts,
            *((Action.PREVIOUS, ""), (Action.NEXT, tr("Chapter"))),
            *((Action.UNDO, ""), (Action.REDO, tr("Game"))),
            (Action.DEAL, tr("Find the next step")),
        ]

    def shown(self) -> None:
        step, begun, solved = self._step, self._begun, self._overall.solved
        self._read_progress()
        if self._begun and self._begun[0] not in begun and self._begun[0] != (self._step and self._step.id):
            self._wanted = self._chapters.find(self._begun[0])
        elif (self._step, self._overall.solved) != (step, solved):
            self._wanted, self._walked = self._step, float(self.app.settings.reduced_motion)
        if wanted := self._wanted:
            self._wanted = None
            self._turn_to(self._chapters.of_puzzle(wanted), wanted)
        else:
            super().shown()

    def hidden(self) -> None:
        self._art.forget()

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        self._walked = min(1, self._walked + seconds * self.app.settings.animation_speed / WALK_SECONDS)
        if Frame.of(self.app.pen.window) != self._frame:
            super().shown()
            self._centre()

    def build(self) -> list[Widget]:
        frame = self._frame = Frame.of(self.app.pen.window)
        self._ground = Ground(self.chapter, self._chapters, self._catalog, self._statistics, self._step)
        self.view, self.content_bottom = frame.view, frame.place((0, self._ground.map.height))[1]
        legs = [leg for leg in self._ground.map.legs if leg.end.kind is not Kind.LANDMARK]
        widgets: list[Widget] = [*map(self._marker, legs), *self._beads()]
        if self._step:
            play = partial(self.app.open, routes.PUZZLE, self._step)
            size = 21 * frame.zoom
            widgets.append(
                Button(frame.button, tr("Play the next step"), play, primary=True, size=size, id="next")
            )
        return [*widgets, Button(frame.back, tr("Back"), self.back, id="back")]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in CYCLES:
            self._open(self._beside(CYCLES[intent]))
        elif isinstance(intent, Action) and intent in _LEAPS:
            self._leap(_LEAPS[intent])
        elif intent is Action.DEAL and self._step:
            self.app.sound("focus")
            self._turn_to(self._chapters.of_puzzle(self._step), self._step)
        else:
            super().handle(intent)

    def focus_on(self, index: int) -> None:
        self.focus = index
        self.app.sound("focus")
        if self.focused.scrolls:
            self._centre(slack=self.view.height / 5)

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        """Left and right keep to the trail, as far as the end of its row."""
        here, markers = self.focused, self._markers
        if isinstance(here, Marker) and direction[0]:
            along = self.focus + direction[0] * (1 if here.stop.heading.x > 0 else -1)
            in_row = 0 <= along < len(markers) and markers[along].stop.heading.x * here.stop.heading.x > 0
            return along if in_row else None
        index = super().neighbour(direction)
        if isinstance(here, Marker) and index is not None and not self.widgets[index].scrolls:
            return self.widgets.index(self._selected_bead) if direction[1] < 0 else None
        return index

    def draw_behind(self, pen: Pen) -> None:
        frame = self._frame
        pen.backdrop(self._ground.deck)
        frame.draw(pen)
        pen.text(self.title, frame.title.midleft, 28, "display", "accent", room=frame.title.width)
        if isinstance(self.focused, Station):
            self._described = self.focused.account
        elif self.focused.id == "next" and self._step:
            self._described = self._account(self._step)
        inner = enlarged(pen, frame.panel.topleft, frame.zoom)
        if isinstance(self.focused, Bead | Gate) or self._described is None:
            self._draw_chapter(inner)
        else:
            puzzle, spare = self._described.puzzle, draw_account(inner, self._described, frame.account)
            if (box := frame.picture or spare).height >= SMALLEST_PICTURE:
                inner.image(
                    self._art.miniature(inner, self._catalog.level(puzzle.game), puzzle, box), box.center
                )
        draw_standing(inner, self._overall, frame.standing)
        if self.app.devices.current is Device.MOUSE:
            # The bar has no prompts then, and the map's heading may have scrolled away.
            pen.text(
                self._selected_bead.label, (frame.title.left, frame.window.bottom - 22), 18, colour="muted"
            )

    def draw_scrolling(self, pen: Pen) -> None:
        self._ground.draw(enlarged(pen, self._frame.place((0, 0)), self._frame.zoom), self._art)

    @property
    def _markers(self) -> list[Marker]:
        return [widget for widget in self.widgets if isinstance(widget, Marker)]

    @property
    def _selected_bead(self) -> Bead:
        return next(widget for widget in self.widgets if isinstance(widget, Bead) and widget.selected)

    def _read_progress(self) -> None:
        self._statistics.catch_up()
        chapters = self._chapters
        self._step, self._begun = chapters.next_step(), puzzles_in_progress(self._saves)
        self._overall = chapters.standing(
            puzzle for chapter in chapters.all for puzzle in chapters.paths(chapter).puzzles
        )

    def _account(self, puzzle: Puzzle) -> Account:
        name = "" if puzzle.teaching else tr_name(self._catalog.level(puzzle.game).name)
        medal, fewest = self._statistics.medal(puzzle.id), self._statistics.fewest_builds(puzzle.id)
        return Account(puzzle, name, medal, fewest, puzzle.id in self._begun)

    def _pin_offset(self, leg: Leg) -> Point:
        x, y = leg.point(ease_in_out(self._walked)) - leg.end.at
        return x, y

    def _marker(self, leg: Leg) -> Marker:
        stop = leg.end
        side = SIZES[stop.kind] * REACH * self._frame.zoom
        box = FRect(self._frame.place((stop.at.x, stop.at.y)), (0, 0)).inflate(side, side)
        if (puzzle := stop.puzzle) is None:
            name, go = chapter_name(self._catalog, self._beside(1)), partial(self._open, self._beside(1))
            return Gate(
                box, tr("On to {chapter}", chapter=name), stop, self._art, go, name, scrolls=True, id="gate"
            )
        account, play = self._account(puzzle), partial(self.app.open, routes.PUZZLE, puzzle)
        pin = partial(self._pin_offset, leg) if puzzle == self._step else None
        details = (account, self._ground.deck, pin)
        return Station(
            box,
            account.spoken,
            stop,
            self._art,
            play,
            *details,
            scrolls=True,
            id=puzzle.id,
            about=account.question,
        )

    def _beads(self) -> list[Bead]:
        chapters, beads = self._chapters, []
        boxes = split(self._frame.beads, len(chapters.all), 0)
        for number, (box, chapter) in enumerate(zip(boxes, chapters.all, strict=True), 1):
            standing = chapters.standing(chapters.paths(chapter).puzzles)
            label = tr(
                "Chapter {number}, {name}: {progress}",
                number=number,
                name=chapter_name(self._catalog, chapter),
                progress=solved_words(standing),
            )
            details = (chapter, number, standing, chapter is self.chapter)
            beads.append(
                Bead(box, label, *details, self._art, partial(self._open, chapter), id=f"chapter-{number}")
            )
        return beads

    def _draw_chapter(self, pen: Pen) -> None:
        """In place of a puzzle, the chapter that the focus would lead to."""
        focused, box = self.focused, self._frame.account
        chapter = focused.chapter if isinstance(focused, Bead) else self._beside(isinstance(focused, Gate))
        standing = self._chapters.standing(self._chapters.paths(chapter).puzzles)
        draw_chapter(pen, chapter, chapter_name(self._catalog, chapter), standing, box)

    def _beside(self, step: int) -> Chapter:
        chapters = self._chapters.all
        return chapters[(chapters.index(self.chapter) + step) % len(chapters)]

    def _open(self, chapter: Chapter) -> None:
        self.app.sound("focus")
        is_here = self._step and self._chapters.of_puzzle(self._step) is chapter
        self._turn_to(chapter, self._step if is_here else self._chapters.first_of_chapter(chapter))
        self._walked = 1

    def _turn_to(self, chapter: Chapter, puzzle: Puzzle | None) -> None:
        self.chapter, self._described, self.scroll = chapter, None, 0
        super().shown()
        wanted = puzzle.id if puzzle else f"chapter-{self._chapters.all.index(chapter) + 1}"
        self.focus = next(index for index, widget in enumerate(self.widgets) if widget.id == wanted)
        if self.focused.rect.centery > self.view.bottom - self.view.height / 4:
            self._centre()

    def _leap(self, step: int) -> None:
        """To the start of the next or the last trail, or of the road."""
        firsts = {leg.end.puzzle for leg in self._ground.map.legs if not (leg.start and leg.start.puzzle)}
        starts = [index for index, marker in enumerate(self._markers) if marker.stop.puzzle in firsts]
        if ahead := [index for index in starts[::step] if (index - self.focus) * step > 0]:
            self.focus_on(ahead[0])

    def _centre(self, slack: float = 0) -> None:
        """Scrolls until the focus is within `slack` of the middle of the view."""
        if self.focused.scrolls:
            off = self.focused.rect.centery - self.scroll - self.view.centery
            self.scroll_by(off - max(-slack, min(off, slack)))
