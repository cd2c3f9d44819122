"""A game on the table."""

from collections.abc import Sequence

from game.content.language import tr
from game.engine.cards import Card
from game.engine.moves import Move, is_build
from game.player.play.game import Step
from game.player.play.hints import HintStep
from game.player.play.shuttle import shuttle
from game.player.sitting import Ending, Sitting
from game.ui.input.intents import CYCLES, DIRECTIONS, Action, Gesture, Intent, Interruption, Pointer
from game.ui.kit.shell import Shell
from game.ui.table import feedback
from game.ui.table.advice import Advice
from game.ui.table.aim import Aim
from game.ui.table.cascade import Cascade
from game.ui.table.finder import Finder
from game.ui.table.hud import Hud
from game.ui.table.pointing import Pointing
from game.ui.table.scene import TableScene
from game.ui.table.scoreboard import Scoreboard, thread_shown
from game.ui.table.skipping import Skipping
from game.ui.table.spots import Spot, card_at, cards_in, spot_of
from game.ui.table.view import TableView

FIRST_PREPARING_SECONDS = 0.09


class Table(TableScene):
    """Play itself. `Playing` adds the menus and dialogs round it."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        super().__init__(app)
        self.seat(sitting)

    def seat(self, sitting: Sitting, view: TableView | None = None) -> None:
        """`view` is one that `prepare` made for this game."""
        self.sitting = sitting
        self.pointing = self.make_pointing()
        self.hud = self.make_hud()
        self.scoreboard = self.make_scoreboard()
        self.skipping = Skipping(self.app, sitting, self.play_together)
        self.spotting.forget()
        self._reading, self.celebration = False, None
        self.view = view or self.prepare(sitting.game)
        self._prepared = None
        self.view.prepare_seen_faces(FIRST_PREPARING_SECONDS)
        self.announced: Ending | None = None
        self.advice = Advice(self.app, sitting, self._point_out, self.travelled)
        self.stir()
        self.view.display = self.display()
        self.view.refresh(self.app.pen, self.game.state, None)
        self.view.deal_out(quickly=view is not None)
        self.pointing.cursor.go_to_a_move()
        self.sound("shuffle" if view is None else "deal")

    def follow_with(self, sitting: Sitting, view: TableView | None = None) -> None:
        """These cards fall away while the next land. Closing the old sitting is left to the caller."""
        if not self.app.settings.reduced_motion:
            self._cascade = Cascade(self.view.motion, self.view.painter, self.app.size)
        mouse, old = self.pointing.mouse, self.view
        self.seat(sitting, view or self.prepare(sitting.game))
        old.release()
        self.pointing.mouse.carry_on(mouse)

    def make_pointing(self) -> Pointing:
        return Pointing(self, self.app.devices)

    def make_hud(self) -> Hud:
        return Hud(self.app, self.sitting)

    def make_scoreboard(self) -> Scoreboard:
        return Scoreboard(self.app, self.sitting)

    @property
    def idle(self) -> bool:
        """There is nothing for Cancel to put back or close."""
        choosing = self.pointing.hand.held or self.pointing.aim or self.skipping.chosen
        return not (choosing or self.zooming or self._reading or self.spotting.found)

    def shown(self) -> None:
        self.pointing.mouse.position = self.app.devices.pointer
        self._stirred = True
        self.start_music()

    def start_music(self) -> None:
        self.app.audio.play_music(self.game.level.deck.id)

    def begin_aim(self, aim: Aim) -> None:
        self.pointing.let_go()
        self.pointing.aim, self.zooming = aim, False
        self.stir()

    def close(self) -> None:
        super().close()
        self.sitting.close()

    def sound(self, name: str) -> None:
        self.app.sound(name)

    def play(self, move: Move) -> None:
        self.app.toasts.remark = None
        singly = shuttle(self.game.rules, self.game.state, move) if self.pointing.hand.runs else None
        self.played(self.sitting.play_together(singly) if singly else self.sitting.play(move))
        par = self.game.par
        if is_build(move) and par and par.builds is not None and self.game.builds > par.builds:
            self.sound("over-par")

    def play_together(self, moves: Sequence[Move]) -> None:
        """At once, and as one move to undo."""
        self.played(self.sitting.play_together(moves))
        feedback.react_to_many(
            self.app, self.view, self.game.steps[self.game.played - len(moves) : self.game.played]
        )

    def update(self, seconds: float, on_top: bool) -> None:
        if on_top:
            self._advance_play(seconds)
        super().update(seconds, on_top)

    def refuse(self, reason: str, spot: Spot | None) -> None:
        self.app.toasts.say(reason)
        if spot is None:
            return
        self.sound("refuse")
        self.app.rumble(0.35, 70)
        for card in cards_in(self.game.state, spot)[spot.depth :][:1]:
            self.view.motion.kick(card, (self.view.geometry.card[0] * 4, 0))

    def suggest(self, move: Move) -> None:
        self.pointing.let_go()
        self.pointing.hand.suggestion = move
        self.pointing.cursor.spot = spot_of(self.game.state, move.source, move.size)
        self._stirred = True

    def travelled(self) -> None:
        """The history has moved by undo, redo, rewind or restart."""
        self.announced = None
        self._position_changed()
        self.sound("undo")

    def handle(self, intent: Intent) -> None:
        self._stirred = self._steered = True
        hovering = isinstance(intent, Pointer) and intent.gesture in (Gesture.MOVE, Gesture.RELEASE)
        if self.sitting.showing and not hovering and not isinstance(intent, Interruption):
            self.sitting.showing = False
            self.app.toasts.say(tr("Your turn"))
        elif isinstance(intent, Interruption):
            self.pointing.let_go()
        elif isinstance(intent, Pointer):
            self._point(intent)
        elif isinstance(intent, Action):
            if self.pointing.mouse.dragging:
                self.pointing.mouse.let_go()
            self.act(intent)

    def act(self, action: Action) -> None:
        pointing = self.pointing
        if (pointing.aim or self.skipping.chosen) and (action in DIRECTIONS or action in CYCLES):
            self._steer(action)
        elif pointing.aim and action in (Action.CONFIRM, Action.BEST):
            self._choose(pointing.aim, pointing.aim.spot)
        elif self.skipping.chosen and action in (Action.CONFIRM, Action.BEST):
            self.skipping.deal_to(self.skipping.chosen)
        elif action is Action.ZOOM:
            self.zooming = not self.zooming
        elif self.sitting.over or not self.hud.offers(action):
            return
        elif action is Action.CANCEL:
            pointing.let_go()
            self.spotting.forget()
            self.zooming, self._reading, self.skipping.chosen = False, False, None
        elif action is Action.FIND_CARD:
            pointing.let_go()
            near = card_at(self.game.state, pointing.cursor.spot) or Card(0, 2)
            self.app.push(Finder(self.app, self.game, self.spotting, Card(*near[:2]), self._keep_found))
        elif action is Action.FAST_FORWARD:
            pointing.let_go()
            if choice := self.skipping.fast_forward():
                pointing.cursor.spot = spot_of(self.game.state, choice.source, choice.size)
        elif action is Action.TALON and self.view.ribbon and self.game.face_up:
            pointing.let_go()
            self.skipping.chosen = None if self.skipping.chosen else self.game.state.stock[0]
        elif action in (Action.TALON, Action.WASTE):
            self._reading = not self._reading
        elif action is Action.DEAL:
            pointing.let_go()
            pointing.hand.deal()
        elif action is Action.UNDO and self.sitting.can_undo:
            self.sitting.undo()
            self.travelled()
        elif action is Action.REDO and self.game.can_redo:
            self.sitting.redo()
            self.travelled()
        else:
            pointing.cursor.handle(action, self.view.table)

    def _point(self, pointer: Pointer) -> None:
        pointing = self.pointing
        pointing.mouse.position = pointer.position
        if pointer.gesture is Gesture.PRESS and (button := self.hud.button_at(pointer.position)):
            self.act(button)
        elif pointer.gesture is Gesture.PRESS and (card := self._coming_card()) and not self.sitting.over:
            self.skipping.deal_to(card)
        elif pointer.gesture is Gesture.MIDDLE_PRESS:
            self.act(Action.ZOOM)
        elif aim := pointing.aim:
            if pointer.gesture is Gesture.PRESS:
                self._choose(aim, self.view.table.spot_at(pointer.position))
            elif pointer.gesture is Gesture.RIGHT_PRESS:
                pointing.let_go()
        elif not self.sitting.over:
            pointing.mouse.handle(pointer, self.view.table, self.app.time)
            if not pointing.hand.held and (spot := pointing.spot(self.view.table)):
                pointing.cursor.spot = spot

    def _steer(self, action: Action) -> None:
        if self.pointing.aim:
            self.pointing.aim.steer(action, self.view.table)
            self.sound("focus")
        elif self.view.ribbon:
            self.skipping.steer(action, self.view.ribbon.across)

    def _keep_found(self) -> None:
        """One that is still to come in the ribbon is then a press away."""
        if self.view.ribbon and self.game.face_up:
            self.skipping.chosen = next(
                (card for card in self.game.state.stock if card in self.spotting.found), None
            )

    def _point_out(self, step: HintStep) -> None:
        self.stir()
        if step.card:
            self.spotting.found = frozenset([step.card])
        if step.move:
            self.spotting.forget()
            self.suggest(step.move)

    def _choose(self, aim: Aim, spot: Spot | None) -> None:
        if spot is None:
            self.pointing.let_go()
        elif target := aim.target_at(spot):
            self.pointing.let_go()
            self.pointing.cursor.spot = target
            aim.choose(target)
        else:
            self.refuse(aim.refusal, spot)

    def _advance_play(self, seconds: float) -> None:
        sitting = self.sitting
        if step := sitting.advance(seconds, self.pointing.hand.held is not None, watched=self.app.focused):
            self.played(step)
        self.advice.update()
        if thread_shown(self.app.settings, sitting) and sitting.advisor.verdict == "lost":
            sitting.note_help()

    def played(self, step: Step) -> None:
        self._position_changed()
        before = self.game.steps[self.game.played - 2].score.points if self.game.played > 1 else 0
        scored = self.sitting.mode.keeps_score and self.app.settings.show_score
        feedback.react(self.app, self.view, self.effects, step, (step.score.points - before) * scored)

    def _position_changed(self) -> None:
        self.pointing.let_go()
        self.pointing.hand.suggestion = self.skipping.chosen = None
        self.spotting.forget()
        self._steered = False
        self.advice.forget()
        self._stirred = True
        self.view.refresh(self.app.pen, self.game.state, self.view.table.spread)
