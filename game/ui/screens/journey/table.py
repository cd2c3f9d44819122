"""The table of a puzzle or a lesson."""

from functools import partial

from game.composer.study import Study
from game.content.language import tr
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.teaching import BEFORE_UNDO, LESSONS, SENT_BY_HAND, WITHOUT_OUTLINES, Lesson
from game.player.play.game import Step
from game.player.sitting import Sitting
from game.ui import routes
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action, Device, Gesture, Intent, Pointer
from game.ui.kit.menu import Option
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button
from game.ui.screens.journey.coach import Coach, draw_label
from game.ui.screens.play.playing import Playing
from game.ui.table.bars import top_bar
from game.ui.table.hud import Hud
from game.ui.table.marks import Marks
from game.ui.table.spots import Spot, Zone, top_of
from game.ui.table.view import Display, TableView

STUCK_SECONDS = 30
"""After so long without a move, a lesson that has no Hint button points to one."""
REFUSAL_SECONDS = 11
"""A refused move counts as this long."""
DOUBLE_CLICK_SECONDS = 0.4
_TAUGHT_FIRST = (
    Action.PAUSE,
    Action.NEXT,
    Action.PREVIOUS,
    Action.CONFIRM,
    Action.BEST,
    Action.CANCEL,
    Action.DEAL,
)


class _LessonHud(Hud):
    def __init__(self, app: Shell, sitting: Sitting, has_undo: bool) -> None:
        super().__init__(app, sitting)
        self._taught = {*_TAUGHT_FIRST, *[Action.UNDO] * has_undo}

    def shows(self, action: Action) -> bool:
        return action in self._taught and super().shows(action)


class PuzzleTable(Playing):
    """A teaching table has a coach. A lesson without par is brief: it ends in the coach's band."""

    can_skip = False

    def seat(self, sitting: Sitting, view: TableView | None = None) -> None:
        puzzle = sitting.mode.puzzle
        self._lesson: Lesson | None = LESSONS.get(puzzle.id) if puzzle else None
        self._coach, self._stuck, self._won_for = None, 0.0, 0.0
        if lesson := self._lesson:
            self._coach = Coach(lesson.question, lesson.trick, lesson.control, self.can_skip)
        elif puzzle and puzzle.teaching and puzzle.ideas:
            self._coach = Coach(IDEAS[puzzle.ideas[0]].question, "", "", False)
        super().seat(sitting, view)

    def make_hud(self) -> Hud:
        if self._is_brief and (puzzle := self.sitting.mode.puzzle):
            return _LessonHud(self.app, self.sitting, puzzle.id not in BEFORE_UNDO)
        return super().make_hud()

    def display(self) -> Display:
        pen = self.app.pen
        header = self._coach.box(pen).bottom - top_bar(pen).bottom if self._coach else 0
        return super().display()._replace(header=header)

    def marks(self) -> Marks:
        marks, puzzle = super().marks(), self.sitting.mode.puzzle
        marks.players_turn &= not (puzzle and puzzle.id in WITHOUT_OUTLINES)
        if puzzle and puzzle.id in SENT_BY_HAND:
            marks.wanted = frozenset()
        return marks

    def onward(self) -> Option:
        """A chapter ends at the Journey, and a puzzle with a new rule begins with the offer of its lesson."""
        chapters, here = self._dealer.chapters, self.sitting.mode.puzzle
        mode, level = self.sitting.mode.following(self.game, self._dealer)
        option, puzzle = super().onward(), mode.puzzle
        if (
            here
            and not chapters.browsed
            and (chapter := chapters.of_puzzle(here))
            and puzzle not in chapter.puzzles
        ):
            return option._replace(label=tr("On with the Journey"), action=self._to_the_journey)
        if puzzle is None or puzzle.id in LESSONS:
            return option
        return option._replace(
            action=partial(self.app.open, routes.LEARN, level, option.action, puzzle.kind == "foresight")
        )

    def coach_button(self) -> Option | None:
        return Option(tr("Next"), lambda: self.onward().action(), "next") if self._is_told else None

    def handle(self, intent: Intent) -> None:
        pen, option = self.app.pen, self.coach_button()
        clicked = isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        if option and self._is_told and (clicked or intent in (Action.CONFIRM, Action.BEST)):
            if self._won_for > DOUBLE_CLICK_SECONDS:
                self.sound("select")
                option.action()
        elif self._is_told and intent in (Action.PAUSE, Action.CANCEL):
            self.leave()
        elif (
            option
            and self._coach
            and clicked
            and self._coach.button(pen).collidepoint(pen.units(self.app.devices.pointer))
        ):
            option.action()
        else:
            super().handle(intent)

    def announce(self) -> None:
        if not self._is_told:
            super().announce()

    def refuse(self, reason: str, spot: Spot | None) -> None:
        self._stuck += REFUSAL_SECONDS
        super().refuse(reason, spot)

    def played(self, step: Step) -> None:
        self._stuck = 0
        super().played(step)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        self._won_for += seconds * self._is_told
        self._stuck += seconds * (on_top and self.app.focused)
        if self._is_brief and self._stuck > STUCK_SECONDS and self.idle and not self.pointing.hand.suggestion:
            self._stuck, state = 0, self.game.state
            for move in Study(self.game.rules, state).line(state)[:1]:
                self.suggest(move)

    def draw_over(self, pen: Pen) -> None:
        super().draw_over(pen)
        devices = self.app.devices
        for spot, words in self._labels().items():
            draw_label(pen, words, self.view.table.boxes[spot])
        if self._coach and not (self.sitting.over and not self._is_brief):
            self._coach.draw(pen, devices, self._is_told)
            if option := self.coach_button():
                box, by_mouse = self._coach.button(pen), devices.current is Device.MOUSE
                key = "" if by_mouse else devices.label(Action.CONFIRM if self._is_told else Action.PAUSE)
                button = Button(box, option.label, option.action, key, primary=self._is_told)
                button.draw(pen, box.collidepoint(pen.units(devices.pointer)) if by_mouse else self._is_told)

    @property
    def _is_brief(self) -> bool:
        return self._lesson is not None and not self._lesson.shows_par

    @property
    def _is_told(self) -> bool:
        """A brief lesson has been won, and the coach tells its trick."""
        return self._is_brief and self.sitting.over

    def _labels(self) -> dict[Spot, str]:
        """The first two lessons name the parts of the table, until the first move."""
        puzzle, state = self.sitting.mode.puzzle, self.game.state
        if puzzle is None or puzzle.id not in SENT_BY_HAND or self.game.played:
            return {}
        if puzzle.id == SENT_BY_HAND[0]:
            last = max(card.suit for card in state.cards)
            return {top_of(state, Spot(Zone.FOUNDATION, last)): tr("Home piles")}
        head = Spot(Zone.COLUMN, len(state.columns) - 1)
        return {head: tr("Head"), top_of(state, head): tr("Foot")}

    def _to_the_journey(self) -> None:
        if not self.app.back_to(routes.JOURNEY):
            self.app.replace(self, routes.JOURNEY)
