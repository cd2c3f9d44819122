"""Training's page: the rating and its course, strong and weak ideas, and the misses to try again."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from pygame import FRect

from game.content.language import number, tr, tr_name
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.puzzle_file import Puzzle
from game.player.dealer import Dealer
from game.player.modes.training import TrainingMode
from game.player.training.record import Skill
from game.ui import routes
from game.ui.draw.boxes import grid, share
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.speech import labelled
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.training import rating

_ROW, _HEADING, _INSET = 58, 58, 20


@dataclass(eq=False)
class IdeaRow(Widget):
    """Opens the library's puzzles with that idea."""

    skill: Skill
    strength: int
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        if not self.skill.tries:
            return tr("Not met yet")
        figures = {"solved": number(self.skill.solved), "tries": number(self.skill.tries)}
        if self.strength > 0:
            return tr("Strong: {solved} of {tries}", **figures)
        return (
            tr("Weak: {solved} of {tries}", **figures)
            if self.strength
            else tr("{solved} of {tries}", **figures)
        )

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box, colour = self.rect.inflate(-28, 0), ("muted", "good", "bad")[self.strength]
        draw_plate(pen, self.rect, "button", focused)
        used = pen.text(self.value, box.midright, 17, "bold", colour, RIGHT, box.width / 2)
        pen.text(self.label, box.midleft, 19, room=box.width - used - 10)


class TrainingPage(Page):
    def __init__(self, app: Shell, dealer: Dealer) -> None:
        super().__init__(app)
        self._dealer, self._training = dealer, dealer.training
        self.title = tr("Training")

    def shown(self) -> None:
        self._waiting = self._training.undecided()
        self._training.compose_ahead()
        super().shown()

    def build(self) -> list[Widget]:
        body = self.body
        if self.upright:
            self._rating_box, self._ideas_box, self._misses_box = grid(body, 1, 3, 14)
        else:
            self._rating_box, self._ideas_box, self._misses_box = (
                cell.inflate(-14, 0) for cell in share(body.inflate(14, 0), (360, 450, 396))
            )
        box, self._miss_count = (
            self._rating_box.inflate(-2 * _INSET, -2 * _INSET),
            self._training.miss_count(),
        )
        label = tr("Continue") if self._waiting else tr("Start training")
        start = Button(
            FRect(box.left, box.bottom - 58, box.width, 58),
            label,
            self._start,
            primary=True,
            size=24,
            id="start",
        )
        return [start, *self._idea_rows(), *self._miss_rows(), self.back_button()]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        form, misses = self._training.form, self._miss_count
        no_misses = tr("A puzzle that you miss waits here until you win it with gold.")
        for box, heading, note in (
            (self._rating_box, tr("Your rating"), ""),
            (self._ideas_box, tr("Strong and weak ideas"), ""),
            (
                self._misses_box,
                labelled(tr("To try again"), number(misses) * bool(misses)),
                "" if misses else no_misses,
            ),
        ):
            pen.panel(box, "tile")
            inner = box.inflate(-2 * _INSET, 0)
            pen.text(heading, (box.centerx, box.top + 32), 23, "display", "accent", CENTRE, inner.width)
            pen.paragraph(
                note, FRect(inner.left, box.top + _HEADING + 16, inner.width, 0), 19, "muted", CENTRE
            )
        if not misses:
            pen.icon("redeal", self._misses_box.move(0, 50).center, 110, "muted", 40)
        box = self._rating_box.inflate(-2 * _INSET, 0)
        box.update(
            box.left, box.top + _HEADING, box.width, self.widgets[0].rect.top - box.top - _HEADING - 12
        )
        rating.draw(pen, form, box, self.upright)

    def reader_lines(self, painted: list[str]) -> list[str]:
        misses = labelled(tr("To try again"), number(self._miss_count))
        return [self.title, *rating.spoken_lines(self._training.form), misses]

    def _cells(self, box: FRect) -> list[FRect]:
        room = FRect(
            box.left + _INSET, box.top + _HEADING, box.width - 2 * _INSET, box.height - _HEADING - _INSET
        )
        return grid(room, 1, int(room.height // _ROW))

    def _idea_rows(self) -> list[Widget]:
        """The strongest first. With too many, those in the middle are left out."""
        cells, form = self._cells(self._ideas_box), self._training.form
        met = form.skills
        ideas = sorted(
            met.keys() & IDEAS.keys(), key=lambda each: (-form.strength(each), -form.lead(each), each)
        )
        if len(ideas) > len(cells):
            del ideas[len(cells) // 2 : len(cells) // 2 - len(cells)]
        ideas += [idea for idea in IDEAS if idea not in met]
        about = tr("Opens the library's puzzles with this idea")
        return [
            IdeaRow(
                cell,
                tr(IDEAS[idea].name),
                met.get(idea, Skill()),
                form.strength(idea),
                partial(self.app.open, routes.LIBRARY, None, idea),
                id=idea,
                about=about,
            )
            for cell, idea in zip(cells, ideas, strict=False)
        ]

    def _miss_rows(self) -> list[Widget]:
        cells = self._cells(self._misses_box)
        return [
            Button(
                cell,
                tr_name(self._dealer.level(puzzle.game).name),
                partial(self._play, puzzle, is_review=True),
                tr("Par {par}", par=puzzle.par),
                about=tr("Par {par} · rated {rating}", par=puzzle.par, rating=number(puzzle.rating)),
                size=19,
                id=puzzle.id,
            )
            for cell, puzzle in zip(cells, islice(self._training.misses(), len(cells)), strict=False)
        ]

    def _start(self) -> None:
        self._play(self._training.upcoming(), is_review=False)

    def _play(self, puzzle: Puzzle, is_review: bool) -> None:
        dealer, level = self._dealer, self._dealer.level(puzzle.game)

        def sit() -> None:
            with self.app.toasts.reporting():
                is_begun = puzzle == self._training.undecided()
                sitting = dealer.resume(level, slot=TrainingMode.kind) if is_begun else None
                if sitting is None or sitting.game.deal != puzzle.deal:
                    sitting = dealer.start(TrainingMode(puzzle, self._training, is_review), level)
                assert sitting is not None
                self.app.open(routes.TABLE, sitting)

        self.app.open(routes.LEARN, level, sit, puzzle.kind == "foresight")
