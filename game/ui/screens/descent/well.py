"""A well, which takes half of the coins for its oil."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.language import tr
from game.descent import shop
from game.descent.actions import Draw, Pass, RunAction
from game.descent.store import ActiveRun
from game.ui.draw.pen import Pen
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.descent import words
from game.ui.screens.descent.pictures import draw_sprite

PICTURE = 170


class Well(Dialog):
    def __init__(self, app: Shell, active: ActiveRun) -> None:
        run, self._active = active.run, active
        oil = words.oil(min(shop.WELL_OIL, run.perks.capacity - run.oil))
        price = words.coins(shop.well_price(run))
        options = [
            Option(tr("Draw {oil} for {coins}", oil=oil, coins=price), partial(self._do, Draw()), "draw"),
            Option(tr("Walk on"), partial(self._do, Pass()), "pass"),
        ]
        super().__init__(app, tr("A well of oil"), tr("It takes half of your coins, however few."), options)

    def rows(self, count: int, extra: float = 0) -> list[FRect]:
        return super().rows(count, PICTURE + 12)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        draw_sprite(
            pen, "room-well", (self.box.centerx, self.widgets[0].rect.top - 16 - PICTURE / 2), PICTURE
        )

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """The maze must find the run changed when it is uncovered."""

        def act_then_close() -> None:
            action()
            self.app.leave(self)

        return act_then_close

    def _do(self, action: RunAction) -> None:
        self._active.act(action)
        if isinstance(action, Draw):
            self.app.sound("oil")
