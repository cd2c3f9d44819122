"""A Sprint in play."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

import pygame
from pygame import FRect

from game.content.language import tr, tr_count
from game.engine.moves import Move
from game.player.profile import Profile
from game.player.sitting import Sitting
from game.sprint.records import SprintResult
from game.sprint.run import HOTTEST, Verdict
from game.sprint.store import Attempt
from game.ui import routes
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Intent, Interruption
from game.ui.kit.shell import Shell
from game.ui.screens.sprint.dashboard import HEIGHT, Dashboard
from game.ui.screens.sprint.flights import Flights
from game.ui.screens.sprint.heat import COLOURS, Heat
from game.ui.screens.sprint.judged_table import JudgedTable
from game.ui.screens.sprint.pause import SprintPause
from game.ui.sound.pieces import SPRINT
from game.ui.table.bars import top_bar
from game.ui.table.scoreboard import Scoreboard
from game.ui.table.view import Display, TableView
from game.ui.units import Point

ENDING_SECONDS = 1.1
"""How long the end is shown on the table, so that a press meant for a card does not land on the result."""


class SprintScene(JudgedTable):
    """`then` shows its result, and `again` starts another like it."""

    def __init__(
        self,
        app: Shell,
        profile: Profile,
        attempt: Attempt,
        best: int,
        then: Callable[[SprintResult], None],
        again: Callable[[SprintResult], None],
    ) -> None:
        self.attempt, self.sprint = attempt, attempt.sprint
        self._then, self._again, self._best = then, again, best
        self._heat, self._flights = Heat(), Flights()
        self._coming: tuple[Sitting, TableView] | None = None
        self._clock_read, self._ended_at = app.time, 0.0
        super().__init__(app, profile, self.sprint.judge)

    @cached_property
    def dashboard(self) -> Dashboard:
        return Dashboard(self.app, self.sitting, self.sprint, self._best)

    @property
    def animating(self) -> bool:
        return super().animating or self._flights.active or self._heat.moving or self.sprint.over

    @property
    def hides_cards(self) -> bool:
        return self.app.scene is not self and self.sprint.timed

    def make_scoreboard(self) -> Scoreboard:
        return self.dashboard

    def display(self) -> Display:
        return super().display()._replace(header=HEIGHT + 8 - top_bar(self.app.pen).height)

    def buttons(self) -> dict[Action, str]:
        return {Action.PAUSE: tr("Menu")} | ({Action.DEAL: tr("Skip")} if self.sprint.can_skip else {})

    def reader_lines(self, painted: list[str]) -> list[str]:
        judge = self.sprint.judge
        left = tr_count("Right. {count} build left", "Right. {count} builds left", judge.builds_left)
        lines = [line for line in painted if not any(map(str.isdigit, line))]
        return [*lines, left] if judge.builds and not self.sprint.over else lines

    def shown(self) -> None:
        super().shown()
        self._clock_read = self.app.time

    def start_music(self) -> None:
        self.app.audio.play_piece(SPRINT, 1 + self.sprint.heat)

    def close(self) -> None:
        super().close()
        self._coming = None
        self.attempt.close()
        self.app.audio.play_piece(SPRINT)

    def handle(self, intent: Intent) -> None:
        self._run_clock()
        if self.sprint.over:
            return
        super().handle(intent)
        if isinstance(intent, Interruption) and self.sprint.timed and self.sprint.begun:
            self._pause()

    def act(self, action: Action) -> None:
        if action is Action.PAUSE or (action is Action.CANCEL and self.idle and not self.app.devices.by_pad):
            self._pause()
        elif action is Action.RULES:
            self.app.open(routes.RULES, self.game.level)
        elif action is not Action.DEAL:
            super().act(action)
        elif self.sprint.can_skip and not self._left_to_another_window():
            self.attempt.skip()
            self._next_table()

    def play(self, move: Move) -> None:
        if self._left_to_another_window():
            return
        sprint, judge, at = self.sprint, self.sprint.judge, self.place_of(move)
        combo, heat = sprint.combo, sprint.heat
        self.app.toasts.remark = None
        verdict = self.attempt.build(move)
        if verdict.seconds:
            self._flights.launch(verdict.seconds, at)
        if verdict.right:
            self._cheer(verdict, at, hotter=sprint.heat > heat)
        else:
            self._break_combo(combo)
        if verdict.ends_table and not sprint.over:
            self._next_table()
        else:
            self.show_build(move, judge.sent_home if verdict.right else [])
        self.start_music()

    def update(self, seconds: float, on_top: bool) -> None:
        calm = self.app.settings.reduced_motion
        if on_top:
            self._run_clock()
        heat = self.sprint.heat
        self._heat.advance(seconds, heat, calm)
        for arrived in self._flights.advance(seconds, calm):
            self.dashboard.time_arrives(arrived)
        # The cards quicken with the combo.
        super().update(seconds * (1 + 0.4 * heat / HOTTEST), on_top)
        if self.sprint.over and on_top:
            self._end()

    def work_ahead(self) -> bool:
        if self._coming or self.sprint.over:
            return super().work_ahead()
        sitting = self.sitting_for(self.sprint.coming)
        self._coming = sitting, self.prepare(sitting.game)
        return True

    def draw_backdrop(self, pen: Pen) -> None:
        """One cloth serves every deck, since another would take many frames to paint."""
        pen.backdrop(self.sprint.tables.first_level.deck)
        self._heat.draw(pen)

    def draw_over(self, pen: Pen) -> None:
        sprint, room = self.sprint, self.view.room
        if sprint.over:
            self._draw_ending(replace(pen, text_scale=1))
        elif not sprint.begun:
            words = (
                tr("Send every card home in par builds. Your first build starts the clock.")
                if sprint.timed
                else tr("Send every card home in par builds. One miss ends the Sprint.")
            )
            width = min(room.width - 40, pen.width(words, 21) + 44)
            box = FRect(0, 0, width, pen.paragraph_height(words, width - 40, 21) + 16)
            box.midbottom = (room.centerx, room.bottom - 8)
            pen.panel(box, "tip")
            pen.paragraph(words, box.inflate(-40, -16), 21, align=CENTRE)
        self._flights.draw(pen, self.dashboard.clock_centre(pen))

    def _run_clock(self) -> None:
        """By the app's time, since the seconds of a slow frame are cut short."""
        self.attempt.tick(self.app.time - self._clock_read)
        self._clock_read = self.app.time

    def _next_table(self) -> None:
        coming, self._coming = self._coming, None
        self.follow_with(*coming or (self.sitting_for(self.sprint.judge), None))

    def _cheer(self, verdict: Verdict, at: Point, hotter: bool) -> None:
        app, board, pen = self.app, self.dashboard, self.app.pen
        app.sound("combo-up")
        board.swell("combo")
        if verdict.ends_table:
            app.sound("table-clear")
            app.rumble(0.45, 90)
            board.swell("tables")
        if verdict.seconds or hotter:
            app.sound("time-gain")
            app.rumble(0.6, 140)
            board.swell("bonus")
        if not app.settings.reduced_motion:
            colours = [pygame.Color(COLOURS[self.sprint.heat]), app.art.colour("text")]
            self.effects.burst(at, colours, *((30, 900) if verdict.ends_table else (8, 260)))
            if hotter:
                self.effects.burst(pen.pixels(board.combo_centre(pen)), colours, 28, 700)

    def _break_combo(self, combo: int) -> None:
        self.app.sound("combo-break")
        self.app.rumble(0.9, 220)
        self.dashboard.combo_breaks(combo)
        self._heat.flash()

    def _end(self) -> None:
        if not self._ended_at:
            self._ended_at = self.app.time
            self.pointing.let_go()
            self.app.sound("lose" if self.sprint.timed else "refuse")
        elif self.app.time >= self._ended_at + ENDING_SECONDS:
            self._finish(self._then)

    def _draw_ending(self, pen: Pen) -> None:
        band = FRect(pen.window.left, self.view.room.centery - 70, pen.window.width, 140)
        words = tr("Time!") if self.sprint.timed else tr("Missed")
        pen.plate(band, "panel", alpha=235)
        for y in (band.top, band.bottom - 3):
            pen.plate(FRect(band.left, y, band.width, 3), "accent")
        pen.text(words, band.center, 76, "display", "accent", CENTRE, band.width - 40)

    def _left_to_another_window(self) -> bool:
        if elsewhere := self.attempt.played_elsewhere:
            self.app.leave(self)
            self.app.toasts.notify(tr("This Sprint has been played on in another window."))
        return elsewhere

    def _pause(self) -> None:
        self.pointing.let_go()
        again, end = (partial(self._finish, then) for then in (self._again, self._then))
        self.app.push(SprintPause(self.app, self.sprint, again, end, partial(self.app.leave, self)))

    def _finish(self, then: Callable[[SprintResult], None]) -> None:
        if not self._left_to_another_window():
            self.attempt.end()
            self.app.leave(self)
            if self.attempt.result:
                then(self.attempt.result)
