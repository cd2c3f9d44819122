"""A Sprint's misses, tried again with no clock and nothing at stake."""

from collections.abc import Callable
from dataclasses import replace

from game.content.language import tr, tr_count
from game.engine.moves import Move
from game.player.profile import Profile
from game.sprint.judge import Judge
from game.sprint.tables import SprintTable
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action
from game.ui.kit.shell import Shell
from game.ui.screens.sprint.judged_table import JudgedTable
from game.ui.screens.sprint.signs import draw_par
from game.ui.table.bars import top_bar
from game.ui.table.scoreboard import Scoreboard

LEAVING_SECONDS = 0.9
"""For the last table's cards to fly home."""


class MissesScene(JudgedTable):
    """A wrong build lays the same table again. `tables` are by their numbers in the Sprint."""

    def __init__(
        self, app: Shell, profile: Profile, tables: dict[int, SprintTable], solved: Callable[[int], None]
    ) -> None:
        self._waiting, self._solved = dict(tables), solved
        self.number = next(iter(tables))
        self.judge = Judge(tables[self.number])
        self._done_at = 0.0
        super().__init__(app, profile, self.judge)

    @property
    def animating(self) -> bool:
        return super().animating or not self._waiting

    def make_scoreboard(self) -> Scoreboard:
        return _Heading(self)

    def buttons(self) -> dict[Action, str]:
        return {Action.PAUSE: tr("Back"), Action.HINT: tr("Hint")}

    def act(self, action: Action) -> None:
        if action is Action.PAUSE or (action is Action.CANCEL and self.idle):
            self.app.leave(self)
        elif action is Action.HINT and self._waiting:
            self.suggest(self.judge.right_build())
        elif action is not Action.DEAL:
            super().act(action)

    def play(self, move: Move) -> None:
        app, judge = self.app, self.judge
        if not judge.build(move):
            app.sound("combo-break")
            self._lay(self.number)
            app.toasts.say(tr("That build spoils par. Try again."))
            return
        app.toasts.remark = None
        app.sound("table-clear" if judge.state.won else "combo-up")
        if judge.state.won:
            self._solved(self.number)
            del self._waiting[self.number]
            self._done_at = app.time
        if judge.state.won and self._waiting:
            self._lay(next(iter(self._waiting)))
        else:
            self.show_build(move, judge.sent_home)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        if on_top and not self._waiting and self.app.time >= self._done_at + LEAVING_SECONDS:
            self.app.leave(self)

    def reader_lines(self, painted: list[str]) -> list[str]:
        left = self.judge.builds_left
        right = tr_count("Right. {count} build left", "Right. {count} builds left", left)
        return [right] if left and self.judge.builds else []

    def _lay(self, number: int) -> None:
        self.number, self.judge = number, Judge(self._waiting[number])
        self.follow_with(self.sitting_for(self.judge))


class _Heading(Scoreboard):
    def __init__(self, scene: MissesScene) -> None:
        super().__init__(scene.app, scene.sitting)
        self._scene = scene

    def update(self, seconds: float) -> None:
        """It has no clock."""

    def draw(self, pen: Pen) -> None:
        bar, title = top_bar(pen), tr("Table {number}, once more", number=self._scene.number)
        pen.panel(bar, "bar")
        pen.text(title, (bar.left + 14, bar.centery), 19, "display", "accent", room=bar.width / 2 - 100)
        draw_par(replace(pen, text_scale=1), self._scene.judge, (bar.centerx - 70, bar.centery))
