"""The table with its menus: pause, rules, help, the review, and the dialogs that end a game."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.content.language import running_text, tr
from game.player.dealer import Dealer
from game.player.records.results import Medal
from game.player.sitting import Sitting
from game.ui import routes
from game.ui.input.intents import Action, Gesture, Intent, Interruption, Pointer
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.navigation import Route
from game.ui.kit.shell import Shell
from game.ui.screens.common.dealing import Deal, HelpCost, confirm_giving_up, when_dealt
from game.ui.table import family
from game.ui.table.celebration import Celebration
from game.ui.table.spots import Spot, Zone
from game.ui.table.table import Table
from game.ui.table.view import TableView

OPEN_WIN_SECONDS = {Medal.GOLD: 2.4, Medal.SILVER: 1.5, Medal.BRONZE: 0.8}
"""How long a win plays before its panel arrives, unless the player presses something."""


class Playing(Table):
    """The scene for a game in most modes. It is the `TableCommands` of its dialogs."""

    def __init__(self, app: Shell, dealer: Dealer, sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self._dealer = dealer

    def seat(self, sitting: Sitting, view: TableView | None = None) -> None:
        super().seat(sitting, view)
        self._had_talon = bool(self.game.state.stock)

    def leave(self) -> None:
        self.app.leave(self)

    def show_me(self) -> None:
        self._with_help(self.advice.ask_to_be_shown)

    def handle(self, intent: Intent) -> None:
        pressed = isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS
        if pressed and self.celebration:
            self.announce()
            return
        super().handle(intent)
        if (
            isinstance(intent, Interruption)
            and self.sitting.mode.countdown(self.game)
            and not self.sitting.finishing
        ):
            self.act(Action.PAUSE)

    def refuse(self, reason: str, spot: Spot | None) -> None:
        if spot and spot.zone is Zone.WASTE and not self.pointing.hand.hold_at(spot):
            self.act(Action.WASTE)
        else:
            super().refuse(reason, spot)

    def act(self, action: Action) -> None:
        sitting, pointing = self.sitting, self.pointing
        idle = self.idle
        if action is Action.CANCEL and idle and not self.app.devices.by_pad:
            action = Action.PAUSE
        elif action is Action.ZOOM and idle and not pointing.by_mouse:
            instead = {Zone.WASTE: Action.WASTE, Zone.STOCK: Action.TALON}.get(pointing.cursor.spot.zone)
            action = instead if instead and self.hud.offers(instead) else action
        command = self._commands().get(action)
        if sitting.finishing and command and action is not Action.UNDO:
            sitting.settle()
            self.travelled()
        if sitting.over and not (
            self.announced and action in (Action.NEW_DEAL, Action.RESTART, Action.REVIEW)
        ):
            self.announce()
        elif command and self.hud.offers(action):
            pointing.let_go()
            command()
        else:
            super().act(action)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        self._tell_prospect()
        ending, par = self.sitting.ending, self.sitting.par
        if self.celebration and self.celebration.medal != self._medal:
            # A press began it before the par was known.
            self._celebrate()
        if not on_top or ending is None or (ending == self.announced and not self.sitting.over):
            return
        if ending == "time":
            self.announce()
        elif self.pointing.hand.held or self.view.motion.moving:
            return
        elif ending == "won" and self.celebration is None:
            # The medal chooses the celebration, and may be waiting for its par.
            if par is None or par.settled:
                self._celebrate()
        elif self.celebration is None or self.celebration.age > OPEN_WIN_SECONDS[self.celebration.medal]:
            self.announce()

    def _tell_prospect(self) -> None:
        """Once the talon has run out, and the cards have stopped going home."""
        sitting, game = self.sitting, self.game
        if game.state.stock or not self._had_talon:
            self._had_talon = bool(game.state.stock)
        elif not (sitting.playing_itself or (sitting.par and not sitting.par.settled)):
            self._had_talon = False
            unlocked = family.may_build(game.rules, game.state) and not family.may_build(
                game.rules, game.start
            )
            opening = (
                tr("The talon is empty, so you may now build.") if unlocked else tr("The talon is empty.")
            )
            if sitting.ending is None and (unlocked or sitting.prospect):
                self.app.toasts.say(running_text([opening, sitting.prospect]), "accent")

    def _commands(self) -> dict[Action, Callable[[], object]]:
        app, game, sitting = self.app, self.game, self.sitting
        commands: dict[Action, Callable[[], object]] = {
            Action.PAUSE: self._pause,
            Action.RULES: partial(app.open, routes.RULES, game.level),
            Action.NEW_DEAL: lambda: self.onward().action(),
            Action.RESTART: self._retry,
            Action.REVIEW: self._review,
            Action.HINT: partial(self._with_help, self.advice.ask_hint, Action.HINT),
            Action.REWIND: partial(self._with_help, self.advice.ask_rewind, Action.REWIND),
        }
        if not game.face_up:
            commands[Action.TALON] = self._offer_talon
        if sitting.replaces_a_game and not sitting.can_undo:
            commands[Action.UNDO] = self._take_back_deal
        return commands

    def _pause(self) -> None:
        self.sitting.keep_if_begun()
        self.app.open(routes.PAUSE, self)

    def onward(self) -> Option:
        """What comes after this game: the first button of its result, and one of the pause menu's."""
        if (day := self.sitting.mode.day) is not None:
            return Option(tr("Next task"), partial(self._leave_for, routes.DAILY_NEXT, day), "next")
        return Option(self.sitting.mode.following_label(self.game), self.go_on, "next")

    def _leave_for(self, route: Route[[date]], day: date) -> None:
        self.leave()
        self.app.open(route, day)

    def go_on(self) -> None:
        self.sitting.keep_if_begun()
        self._replace_game(
            partial(self._dealer.following, self.sitting), self._dealer.following_is_at_stake(self.sitting)
        )

    def _offer_talon(self) -> None:
        text = tr(
            "The cards to come stay in view for the rest of this game. "
            "It is not help, but par then counts from the start."
        )
        if not self.game.has_par:
            text = tr("The cards to come stay in view for the rest of this game. It is not help.")
        options = [
            Option(tr("Turn it face up"), self.sitting.turn_talon_up, "accept"),
            Option(tr("Leave it"), lambda: None, "decline"),
        ]
        self.app.push(Dialog(self.app, tr("Show the talon?"), text, options))

    def _retry(self) -> None:
        if self.sitting.over:
            self.sit_again(self._dealer.retry(self.sitting))
        elif self.game.can_undo:
            self.sitting.restart()
            self.travelled()
            self.app.toasts.say(tr("Back at the start. Undo brings your game back."))

    def _take_back_deal(self) -> None:
        if earlier := self._dealer.replaced_by(self.sitting):
            self.sit_again(earlier)

    def _replace_game(self, deal: Deal, at_stake: bool) -> None:
        level = self.game.level
        any_deal_of = level if self.sitting.mode.takes_any_deal else None
        go = partial(when_dealt, self.app, self._dealer, deal, self.sit_again, any_deal_of)
        if at_stake:
            confirm_giving_up(self.app, level, go)
        else:
            go()

    def sit_again(self, sitting: Sitting) -> None:
        self.sitting.close()
        self.seat(sitting)
        self.shown()
        self.app.transition.renew(self)
        if sitting.replaces_a_game:
            self.app.toasts.say(tr("Until your first move, Undo brings the last game back."))

    def _with_help(self, then: Callable[[], None], key: Action | None = None) -> None:
        if cost := self.sitting.help_cost:
            self.app.push(HelpCost(self.app, cost, then, key))
        else:
            then()

    def _review(self) -> None:
        def review() -> None:
            self.sitting.note_review()
            self.app.open(routes.REVIEW, self.game, self._retry_from)

        if not self.game.can_undo:
            self.app.toasts.say(tr("There is no move to review yet"))
        elif cost := self.sitting.review_cost:
            self.app.push(HelpCost(self.app, cost, review, Action.REVIEW))
        else:
            review()

    def _retry_from(self, played: int) -> None:
        if self.sitting.over:
            self.sit_again(self._dealer.try_from(self.game, played))
        else:
            self.sitting.go_back(played)
            self.travelled()

    @property
    def _medal(self) -> Medal:
        return self.sitting.best_medal or (Medal.BRONZE if self.game.helped else Medal.SILVER)

    def _celebrate(self) -> None:
        self.zooming, medal = False, self._medal
        self.stir()
        self.sound("suit" if medal is Medal.BRONZE else "win")
        self.app.rumble(0.27 * medal, 130 * medal)
        self.celebration = Celebration(self.view.table, self.effects, self.app.settings.reduced_motion, medal)

    def announce(self) -> None:
        ending = self.sitting.ending
        self.pointing.let_go()
        if ending == "won" and self.celebration is None:
            self._celebrate()
        elif ending not in ("won", self.announced):
            self.sound("lose")
        self.announced, self.zooming = ending, False
        self.app.open(routes.RESULT if self.sitting.over else routes.DEAD_END, self)
