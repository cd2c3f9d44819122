"""The table with its menus: pause, rules, the waste, and the dialogs that end a game."""

from collections.abc import Callable

from game.player.sitting import Sitting
from game.ui.input.intents import Action, Intent, Interruption
from game.ui.scenes.dealing import confirm_giving_up, when_dealt
from game.ui.scenes.pause import Pause
from game.ui.scenes.result import DeadEnd, TimeUp, Won
from game.ui.scenes.rules import RulesPage
from game.ui.scenes.waste import WastePage
from game.ui.table.celebration import Celebration
from game.ui.table.spots import Spot, Zone
from game.ui.table.table import Table


class Playing(Table):
    def deal_again(self, deal: Callable[[], Sitting | None], may_be_unproved: bool = False) -> None:
        """Replaces the game on this table."""

        def seat(sitting: Sitting) -> None:
            self.sitting.advisor.close()
            self.seat(sitting)
            self.shown()

        self.sitting.keep_if_begun()
        when_dealt(self.app, self.game.level if may_be_unproved else None, deal, seat)

    def new_deal(self) -> None:
        level, arcade = self.game.level, self.sitting.arcade is not None
        self.giving_up(lambda: self.deal_again(lambda: self.app.dealer.new(level, arcade), not arcade))

    def giving_up(self, then: Callable[[], None]) -> None:
        self.sitting.keep_if_begun()
        if self.sitting.ending is None and self.app.dealer.at_stake(
            self.game.level, bool(self.sitting.arcade)
        ):
            confirm_giving_up(self.app, self.game.level, then)
        else:
            then()

    def restart(self) -> None:
        self.sitting.restart()
        self.travelled()
        self.deal_out()

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if isinstance(intent, Interruption) and self.sitting.arcade:
            self.act(Action.PAUSE)

    def refuse(self, reason: str, spot: Spot | None) -> None:
        if spot and spot.zone is Zone.WASTE and not self.pointing.hand.hold_at(spot):
            self.act(Action.WASTE)
        else:
            super().refuse(reason, spot)

    def act(self, action: Action) -> None:
        pointing, has_waste = self.pointing, self.game.level.layout.waste is not None
        idle = not (pointing.hand.held or self.zooming)
        at_waste = not pointing.by_mouse and pointing.cursor.spot.zone is Zone.WASTE
        if self.sitting.over:
            self._announce()
        elif action is Action.PAUSE or (action is Action.CANCEL and idle and not self.app.devices.by_pad):
            pointing.let_go()
            self.sitting.keep_if_begun()
            self.app.push(Pause(self))
        elif action is Action.RULES:
            pointing.let_go()
            self.app.push(RulesPage(self.app, self.game.level))
        elif has_waste and (action is Action.WASTE or (action is Action.ZOOM and idle and at_waste)):
            pointing.let_go()
            self.app.push(WastePage(self.app, self.game, self.view.geometry.card[0]))
        elif action is Action.NEW_DEAL:
            pointing.let_go()
            self.new_deal()
        else:
            super().act(action)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        due = self.sitting.ending not in (None, self.announced) and not self.pointing.hand.held
        if on_top and (self.sitting.ending == "time" or (due and not self.view.motion.moving)):
            self._announce()

    def _announce(self) -> None:
        self.announced = ending = self.sitting.ending
        self.pointing.let_go()
        self.zooming = False
        self.sound("win" if ending == "won" else "lose")
        if ending == "won":
            self.app.rumble(0.8, 400)
            self.celebration = Celebration(self.view.table, self.effects, self.app.settings.reduced_motion)
        self.app.push((Won if ending == "won" else TimeUp if ending == "time" else DeadEnd)(self))
