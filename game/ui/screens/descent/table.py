"""A room's table in the Descent."""

from collections.abc import Callable
from functools import partial

from game.content.language import tr, tr_count
from game.descent.actions import Abandon, GiveUp, RunAction
from game.descent.charms import CHARMS
from game.descent.maze import Kind
from game.descent.mode import RoomSitting
from game.descent.rules import builds_in
from game.descent.run import Phase
from game.descent.spells import SPELLS
from game.descent.store import DescentStore
from game.engine.moves import Move, is_build
from game.ui import routes
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, DIRECTIONS, Action, Gesture, Intent, Interruption, Pointer
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.descent.table_aim import Aim, CharmedPointing
from game.ui.screens.descent.table_bar import CHARMS_KEY, CharmBar, strip_height
from game.ui.screens.descent.table_dialogs import Challenge, CharmList, Reckoning, RushChoice, Toggled
from game.ui.table.celebration import Celebration
from game.ui.table.spots import Spot
from game.ui.table.table import Table
from game.ui.table.view import Display

GUARDIAN_WIN_SECONDS = 1.7


class DescentTable(Table):
    """The table of the room that the store's run is in.

    It closes itself and then calls `on_leave`. If the run is still in `Phase.TABLE`, the player has only
    stepped away.
    """

    pointing: CharmedPointing

    def __init__(self, app: Shell, store: DescentStore, on_leave: Callable[[], None]) -> None:
        self._store, self._on_leave = store, on_leave
        self._room = RoomSitting(store)
        self._run = self._room.run
        self._rules = self._run.rules()
        super().__init__(app, self._room)
        self.pointing = CharmedPointing(self, app.devices, self._rules)
        self.bar = CharmBar(app, self._room, self._rules)
        self._ticking = bool(self._room.mode.countdown(self.game))
        self._introduced = bool(self.game.steps) or self._run.room.kind is not Kind.GUARDIAN

    @property
    def idle(self) -> bool:
        return super().idle and not self.pointing.aim

    def leave(self) -> None:
        self.app.leave(self)
        self._on_leave()

    def choose_charm(self, charm: str) -> None:
        """Takes up a charm to aim it, puts it down again, or says why neither can be done."""
        aimed, state, say = self.pointing.aim, self.game.state, self.app.toasts.say
        self.pointing.let_go()
        self.zooming, self._stirred = False, True
        if aimed and aimed.charm == charm:
            self.sound("back")
        elif charm not in SPELLS:
            say(tr("{charm} works by itself", charm=tr(CHARMS[charm].name)))
        elif (aim := Aim(self._rules, state, charm)).targets:
            self.pointing.aim = aim
            self.sound("hint")
        else:
            self.sound("refuse")
            if not self._rules.uses_left(state, charm):
                say(tr("That charm is spent until the next floor"))
            elif state.stock:
                say(tr("Charms sleep until the talon is empty"))
            else:
                say(tr("That charm has nothing to work on now"))

    def play(self, move: Move) -> None:
        super().play(move)
        if is_build(move) and (charm := builds_in(self.game.state)[-1].charm):
            self.sound("unlock")
            if not self.app.settings.reduced_motion:
                cards = builds_in(self.game.state)[-1].cards
                place = self.view.middle(self.view.table.seats[cards[0]].spot)
                self.effects.burst(place, [self.app.art.colour("accent")], 36, 380)
                self.effects.say(tr(CHARMS[charm].name), place, 24)

    def handle(self, intent: Intent) -> None:
        pressed = isinstance(intent, Pointer) and intent.gesture in (Gesture.PRESS, Gesture.RIGHT_PRESS)
        if self.sitting.over and (pressed or isinstance(intent, Action)):
            self._reckon()
        elif not (isinstance(intent, Pointer) and pressed and self._press(intent)):
            super().handle(intent)
            if isinstance(intent, Interruption) and self._ticking and not self.sitting.over:
                self.act(Action.PAUSE)

    def act(self, action: Action) -> None:
        aim = self.pointing.aim
        if action is Action.PAUSE or (action is Action.CANCEL and self.idle and not self.app.devices.by_pad):
            self._pause()
        elif action is CHARMS_KEY and self._run.charms:
            self._list_charms()
        elif action is Action.RULES:
            self.app.open(routes.RULES, self._run.level())
        elif action is Action.RESTART:
            self._restart()
        elif aim and (action in DIRECTIONS or action in CYCLES):
            aim.steer(action, self.view.table)
            self.sound("focus")
        elif aim and action in (Action.CONFIRM, Action.BEST):
            self._cast(aim, aim.spot)
        else:
            super().act(action)

    def update(self, seconds: float, on_top: bool) -> None:
        super().update(seconds, on_top)
        if not on_top:
            return
        room, ending = self._room, self.sitting.ending
        if room.room_mode.timed is None:
            self.app.push(RushChoice(self.app, self._run.stakes.rush_seconds, room.choose_clock, self.leave))
        elif not self._introduced and (twist := self._run.room.twist):
            self._introduced = True
            self.app.push(Challenge(self.app, twist, self._run.room.floor))
        elif self._ticking and not room.mode.countdown(self.game):
            self._ticking = False
            if room.room_mode.timed:
                self.app.toasts.say(tr("The time bonus is gone. The table can still be cleared."))
        elif ending == "stuck" and self.announced is None:
            self.announced = ending
            self.app.toasts.say(tr("No moves left. Undo is free."))
        elif ending == "won" and not self.view.motion.moving:
            self._celebrate()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if not self.celebration:
            self.bar.draw(pen, self.pointing.aim.charm if self.pointing.aim else None)

    def _display(self) -> Display:
        return super()._display()._replace(footer=strip_height(self.app.pen))

    def _press(self, pointer: Pointer) -> bool:
        """Returns whether it was meant for a charm."""
        aim = self.pointing.aim
        if charm := self.bar.charm_at(pointer.position):
            self.choose_charm(charm)
        elif aim and pointer.gesture is Gesture.PRESS and not self.hud.button_at(pointer.position):
            self._cast(aim, self.view.table.spot_at(pointer.position))
        elif aim:
            self.pointing.let_go()
            return pointer.gesture is not Gesture.PRESS
        return bool(charm or aim)

    def _cast(self, aim: Aim, spot: Spot | None) -> None:
        self._stirred = True
        if spot is None:
            self.pointing.let_go()
        elif cast := aim.cast_at(spot):
            self.pointing.cursor.spot = spot
            self.play(cast)
        else:
            self.refuse(tr(SPELLS[aim.charm].prompt), spot)

    def _restart(self) -> None:
        if self.game.can_undo:
            self.sitting.restart()
            self.travelled()

    def _list_charms(self) -> None:
        self.pointing.let_go()
        self.app.push(CharmList(self.app, self._rules, self.game.state, self.choose_charm))

    def _pause(self) -> None:
        app, run, price = self.app, self._run, self._run.give_up_price
        self.pointing.let_go()
        self.sitting.keep_if_begun()
        giving_up = tr("End the run")
        if price is not None:
            giving_up = tr_count("Give up, for {count} oil", "Give up, for {count} oil", price)
        options = [
            Option(tr("Resume"), lambda: None, "resume"),
            *[Option(tr("Charms"), self._list_charms, "charms")] * bool(run.charms),
            Option(tr("Restart"), self._restart, "restart"),
            Option(giving_up, self._offer_to_give_up, "give-up"),
            Option(tr("Rules"), partial(self.act, Action.RULES), "rules"),
            Option(tr("Settings"), partial(app.open, routes.SETTINGS), "settings"),
            Option(tr("Save and leave"), self.leave, "leave"),
        ]
        text = tr(
            "Floor {floor}. Score {score:,}. Oil {oil}.", floor=run.room.floor, score=run.score, oil=run.oil
        )
        app.push(Toggled(app, tr("Paused"), text, options))

    def _offer_to_give_up(self) -> None:
        action = Abandon() if self._run.give_up_price is None else GiveUp()
        after = self._run.after(action)
        text = tr("The lamp would go out, and the run would end.")
        if after.phase is not Phase.LOST:
            text = tr("You would go on with {oil} oil, and win nothing here.", oil=after.oil)
        options = [
            Option(tr("Keep trying"), lambda: None, "decline"),
            Option(tr("Give up"), partial(self._settle, action), "accept"),
        ]
        self.app.push(Dialog(self.app, tr("Give up this table?"), text, options))

    def _celebrate(self) -> None:
        """Only a guardian's fall gets the wreath, since a run has a dozen tables."""
        if self.celebration is None and self._run.room.kind is Kind.GUARDIAN:
            self.celebration = Celebration(self.view.table, self.effects, self.app.settings.reduced_motion)
            self.sound("win")
            self.app.rumble(0.8, 400)
        elif self.celebration is None or self.celebration.age > GUARDIAN_WIN_SECONDS:
            self._reckon()

    def _reckon(self) -> None:
        clearing, self.zooming = self._room.clearing, False
        after = self._run.after(clearing)
        self.app.push(Reckoning(self.app, self._run, after, partial(self._settle, clearing), self._try_again))

    def _try_again(self) -> None:
        self.celebration = None
        self._restart()
        self.app.toasts.say(tr("Back at the start. Undo brings your game back."))

    def _settle(self, action: RunAction) -> None:
        if self._store.run is self._run:
            self._store.act(action)
        self.leave()
