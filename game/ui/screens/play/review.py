"""Steps through a game, and shows the moves that lost it or wasted a build."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.language import running_text, tr, tr_name
from game.player.play import review_words
from game.player.play.game import Game
from game.solver.background.process import Job, Priority, SolverProcess
from game.solver.labyrinth.knots import Knot, knots
from game.solver.review.review import Finding, Review, review_game
from game.ui.draw.pen import RIGHT, Pen
from game.ui.input.intents import CYCLES, Action, Gesture, Intent, Pointer
from game.ui.kit.menu_base import PROMPTS_HEIGHT, Menu, Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.play.review_deadlock import deadlock_marks
from game.ui.screens.play.review_timeline import Stepper, Timeline
from game.ui.table import family
from game.ui.table.bars import bottom_bar, top_bar
from game.ui.table.marks import Marks
from game.ui.table.view import Display, TableView

SECONDS = 6.0
WORDS_SIZE = 19
CONTROLS_HEIGHT = 44


class ReviewScene(Menu):
    """The table is shown face up, as it stood before the move that the timeline is on."""

    def __init__(self, app: Shell, solver: SolverProcess, game: Game, retry: Callable[[int], None]) -> None:
        """`retry` is given the number of moves to keep."""
        super().__init__(app)
        self._game, self._moves, self._retry = game, game.moves, retry
        self.review: Review | None = None
        self._knot: tuple[object, Knot] = (None, ())
        counts_from = game.par_counts_from
        self.place, self._steered = (counts_from or 0) if game.state.won else game.played, False
        self._job: Job[Review] = solver.submit(
            review_game,
            game.rules,
            game.start,
            self._moves,
            game.played + 1 if counts_from is None else counts_from,
            seconds=SECONDS,
            priority=Priority.AWAITED,
        )
        self._view = TableView(
            game.level, game.start, game.state_after(self.place), self.pen, self._display(self.pen)
        )
        self._waiting, self._built_for = True, (app.size, app.settings.text_scale)

    @property
    def finding(self) -> Finding | None:
        return next((each for each in self._findings if each.position == self.place), None)

    @property
    def animating(self) -> bool:
        return self._view.moving or self._view.painter.behind

    @property
    def prompts(self) -> list[Prompt]:
        return [
            (Action.LEFT, ""),
            (Action.RIGHT, tr("Step")),
            (Action.PREVIOUS, ""),
            (Action.NEXT, tr("Mistake")),
            (Action.BEST, tr("Retry from here")),
            (Action.CANCEL, tr("Back")),
        ]

    def build(self) -> list[Widget]:
        pen, steps = self.pen, self._game.steps[: self._game.played]
        mistakes = [each.position for each in self._findings]
        stops = sorted(
            {
                len(steps),
                *mistakes,
                *(each + 1 for each in mistakes),
                *(index for index, step in enumerate(steps) if not step.automatic),
            }
        )
        row = FRect(
            pen.window.left + 14,
            pen.window.bottom - PROMPTS_HEIGHT - CONTROLS_HEIGHT - 6,
            pen.window.width - 28,
            CONTROLS_HEIGHT,
        )
        back = FRect(row.right - 120, row.top, 120, row.height)
        retry = FRect(back.left - 238, row.top, 230, row.height)
        track = FRect(row.left + 104, row.top, retry.left - row.left - 112, row.height)
        self._timeline = Timeline(
            track, tr("Moves"), self._moves, stops, mistakes, lambda: self.place, self._go_to, id="timeline"
        )
        return [
            self._timeline,
            Button(retry, tr("Retry from here"), self._retry_from_here, primary=True, id="retry"),
            Button(back, tr("Back"), self.back, id="back"),
            Stepper(
                FRect(row.topleft, (46, row.height)),
                tr("Move before"),
                partial(self._timeline.adjust, -1),
                "left",
                id="earlier",
            ),
            Stepper(
                FRect(row.left + 52, row.top, 46, row.height),
                tr("Move after"),
                partial(self._timeline.adjust, 1),
                "right",
                id="later",
            ),
        ]

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        # Left and right step the timeline, so up and down must reach the buttons.
        return (self.focus + sum(direction)) % len(self.widgets)

    def handle(self, intent: Intent) -> None:
        timeline = self._timeline
        if isinstance(intent, Action) and intent in CYCLES:
            timeline.jump(timeline.mistakes, CYCLES[intent])
        elif intent in (Action.UNDO, Action.REDO):
            timeline.adjust(-1 if intent is Action.UNDO else 1)
        elif intent in (Action.BEST, Action.RESTART):
            self._retry_from_here()
        elif intent is Action.TALON:
            self._view.whole_talon = not self._view.whole_talon
        elif isinstance(intent, Pointer) and intent.gesture is Gesture.WHEEL:
            timeline.adjust(-1 if intent.wheel > 0 else 1)
        else:
            super().handle(Action.CANCEL if intent is Action.REVIEW else intent)

    def update(self, seconds: float, on_top: bool) -> None:
        app, view = self.app, self._view
        if self._waiting and self._job.done:
            self._waiting, self.review = False, self._job.result
            if self._findings and not self._steered:
                lost = [each for each in self._findings if each.kind == "lost"]
                self.place = (lost or self._findings)[0].position
            self.shown()
        elif self._built_for != (now := (app.size, app.settings.text_scale)):
            self._built_for = now
            self.shown()
        view.display = self._display(self.pen)
        view.refresh(self.pen, self._game.state_after(self.place), None)
        view.advance(seconds * app.settings.animation_speed, at_once=app.settings.reduced_motion)

    def close(self) -> None:
        self._job.cancel()

    def draw_behind(self, pen: Pen) -> None:
        game, view, top = self._game, self._view, top_bar(pen)
        view.begin_frame()
        view.draw_cloth(pen)
        view.draw_markings(pen)
        view.draw(pen, self._marks())
        pen.panel(top, "bar")
        left = top.left + 14
        left += pen.text(tr("Review"), (left, top.centery), 19, "display", "accent") + 14
        left += pen.text(tr_name(game.level.name), (left, top.centery), 17, colour="muted", room=260) + 24
        builds = game.steps[self.place - 1].builds if self.place else 0
        pen.text(
            tr("Builds so far: {builds}", builds=builds),
            (top.right - 16, top.centery),
            18,
            "bold",
            align=RIGHT,
        )

        footer = FRect(top.left, bottom_bar(pen).top - view.display.footer, top.width, 0)
        footer.height = pen.window.bottom - footer.top
        pen.panel(footer, "bar")
        lead, colour, words = self._words()
        line = pen.line_height(WORDS_SIZE)
        pen.text(
            lead,
            (footer.left + 18, footer.top + 6 + line / 2),
            WORDS_SIZE,
            "bold",
            colour,
            room=footer.width - 36,
        )
        pen.paragraph(
            words,
            FRect(footer.left + 18, footer.top + 6 + line, footer.width - 36, line * (self._lines - 1)),
            WORDS_SIZE,
        )

    @property
    def _findings(self) -> tuple[Finding, ...]:
        return self.review.findings if self.review else ()

    @property
    def _lines(self) -> int:
        return 5 if self.upright else 3

    @property
    def knot(self) -> Knot:
        """The smallest deadlock on the table, just after a mistake or at the end of the game."""
        state, place = self._game.state_after(self.place), self.place
        matters = place == len(self._moves) or any(each.position == place - 1 for each in self._findings)
        if self.finding or state.stock or not (matters and family.deals_rows(self._game.rules)):
            return ()
        if self._knot[0] is not state:
            self._knot = (state, next(iter(knots(state)), ()))
        return self._knot[1]

    def _display(self, pen: Pen) -> Display:
        footer = PROMPTS_HEIGHT + CONTROLS_HEIGHT + self._lines * pen.line_height(WORDS_SIZE) + 18
        footer -= bottom_bar(pen).height
        return Display(face_up=True, left_handed=self.app.settings.left_handed, footer=footer)

    def _go_to(self, place: int) -> None:
        self.place, self._steered = place, True

    def _retry_from_here(self) -> None:
        if self._game.state_after(self.place).won:
            self.app.toasts.say(tr("Step back to a move first"))
        else:
            self.app.leave(self)
            self._retry(self.place)

    def _words(self) -> tuple[str, str, str]:
        """A leading line, its colour, and the rest."""
        level, state = self._game.level, self._game.state_after(self.place)
        overall = review_words.summary(self.review) if self.review else ""
        if self._waiting:
            overall = tr("Looking through the game…")
        if knot := self.knot:
            lead = overall if self.place == len(self._moves) else tr("After move {number}", number=self.place)
            return lead, "accent", review_words.deadlock(knot, level)
        if self.place == len(self._moves):
            return tr("The end of the game"), "accent", overall
        played = review_words.describe_move(level, state, self._moves[self.place])
        if (finding := self.finding) is None:
            return tr("Move {number}: {move}", number=self.place + 1, move=played), "accent", overall
        lead = tr("{move}. {verdict}", move=played, verdict=review_words.headline(finding))
        better = tr("Better: {move}.", move=review_words.describe_move(level, state, finding.better))
        return lead, "bad", running_text([review_words.explain(finding, level, state), better])

    def _marks(self) -> Marks:
        finding, table = self.finding, self._view.table
        marks = Marks(playable=False, wanted=self._view.wanted)
        if knot := self.knot:
            return deadlock_marks(knot, table)
        if finding:
            marks.tags = dict.fromkeys(finding.blocked, 0)
            moved = (
                table.state.stack_at(move.source)[-move.size :] for move in (finding.move, finding.better)
            )
            marks.spotlight = frozenset(finding.blocked).union(*moved)
            marks.show(self._game.rules, table.state, finding.better, "good", ringed=False)
        if self.place < len(self._moves):
            marks.show(
                self._game.rules,
                table.state,
                self._moves[self.place],
                "bad" if finding else "cursor",
                ringed=not finding,
            )
        return marks
