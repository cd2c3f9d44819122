"""A game on the table."""

from collections.abc import Sequence

from game.content.families import family_of
from game.content.language import tr, tr_count
from game.engine.cards import Card
from game.engine.moves import Move, is_build
from game.player.play.game import Game, Step
from game.player.play.shuttle import shuttle
from game.player.sitting import Ending, Sitting
from game.ui.draw import shapes
from game.ui.draw.pen import Pen
from game.ui.input.intents import CYCLES, DIRECTIONS, Action, Gesture, Intent, Interruption, Pointer
from game.ui.kit.scene import Scene
from game.ui.kit.shell import Shell
from game.ui.table import choices, feedback, status, talon_view
from game.ui.table.advice import Advice
from game.ui.table.aim import Aim
from game.ui.table.cascade import Cascade
from game.ui.table.celebration import Celebration
from game.ui.table.effects import Effects
from game.ui.table.hud import Hud, Situation
from game.ui.table.marks import Marks
from game.ui.table.pointing import Pointing
from game.ui.table.scoreboard import Scoreboard, thread_shown
from game.ui.table.spots import Spot, Zone, card_at, cards_in, holds, spot_of
from game.ui.table.view import Display, TableView
from game.ui.table.zoom import Zoom

FIRST_PREPARING_SECONDS, IDLE_PREPARING_SECONDS = 0.09, 0.006


class Table(Scene):
    """Play itself. `Playing` adds the menus and dialogs round it."""

    previews_home = False
    """Whether holding a card over its target shows what would then go home."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        self.app = app
        self.effects = Effects()
        self._cascade: Cascade | None = None
        self._prepared: TableView | None = None
        self.seat(sitting)

    def seat(self, sitting: Sitting, view: TableView | None = None) -> None:
        """`view` is one that `prepare` made for this game."""
        self.sitting = sitting
        self.pointing = self.make_pointing()
        self.hud = self.make_hud()
        self.scoreboard = self.make_scoreboard()
        self._reading = False
        """The player has asked to see the whole talon, or the waste."""
        self._zoom: tuple[object, Zoom] | None = None
        self.view = view or self.prepare(sitting.game)
        self._prepared = None
        self.view.prepare_faces(FIRST_PREPARING_SECONDS, only_seen=True)
        self.celebration: Celebration | None = None
        self.announced: Ending | None = None
        self.advice = Advice(self.app, sitting, self.suggest, self.travelled)
        self.stir()
        self.view.display = self.display()
        self.view.refresh(self.app.pen, self.game.state, None)
        self.view.deal_out(quickly=view is not None)
        self.pointing.cursor.go_to_a_move()
        self.sound("shuffle" if view is None else "deal")

    def prepare(self, game: Game) -> TableView:
        """The view of a game to come, whose faces are then drawn in spare frames."""
        self._prepared = TableView(game.level, game.start, game.state, self.app.pen, self.display())
        return self._prepared

    def follow_with(self, sitting: Sitting, view: TableView | None = None) -> None:
        """These cards fall away while the next land. Closing the old sitting is left to the caller."""
        if not self.app.settings.reduced_motion:
            self._cascade = Cascade(self.view.motion, self.view.painter, self.app.size)
        mouse = self.pointing.mouse
        self.seat(sitting, view or self.prepare(sitting.game))
        self.pointing.mouse.carry_on(mouse)

    def make_pointing(self) -> Pointing:
        return Pointing(self, self.app.devices)

    def make_hud(self) -> Hud:
        return Hud(self.app, self.sitting)

    def make_scoreboard(self) -> Scoreboard:
        return Scoreboard(self.app, self.sitting)

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def zooming(self) -> bool:
        return self.pointing.cursor.visits_every_card

    @zooming.setter
    def zooming(self, wanted: bool) -> None:
        self.pointing.cursor.visits_every_card = wanted

    @property
    def idle(self) -> bool:
        """There is nothing for Cancel to put back or close."""
        return not (self.pointing.hand.held or self.pointing.aim or self.zooming or self._reading)

    @property
    def animating(self) -> bool:
        celebrating = self.celebration is not None and self.celebration.active
        lively = self.view.moving or self.effects.active or self.pointing.swaying or self.scoreboard.animating
        return lively or celebrating or self.view.painter.behind or self._cascade is not None

    @property
    def hides_cards(self) -> bool:
        """A countdown that has stopped must not buy time to study them."""
        return not (self.app.scene is self or self.sitting.over or not self.sitting.mode.countdown(self.game))

    def shown(self) -> None:
        self.pointing.mouse.position = self.app.devices.pointer
        self._stirred = True
        self.start_music()

    def start_music(self) -> None:
        self.app.audio.play_music(self.game.level.deck.id)

    def stir(self) -> None:
        """Something has changed that the next frame must show."""
        self._stirred = True

    def begin_aim(self, aim: Aim) -> None:
        self.pointing.let_go()
        self.pointing.aim, self.zooming = aim, False
        self.stir()

    def close(self) -> None:
        self.sitting.close()

    def sound(self, name: str) -> None:
        self.app.sound(name)

    def play(self, move: Move) -> None:
        self.app.toasts.remark = None
        singly = (
            shuttle(self.game.rules, self.game.state, move)
            if family_of(self.game.rules).shuttles_runs
            else None
        )
        self.played(self.sitting.play_together(singly) if singly else self.sitting.play(move))
        par = self.game.par
        if is_build(move) and par and par.builds is not None and self.game.builds > par.builds:
            self.sound("over-par")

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
        self._stirred = True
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
        if pointing.aim and (action in DIRECTIONS or action in CYCLES):
            pointing.aim.steer(action, self.view.table)
            self.sound("focus")
        elif pointing.aim and action in (Action.CONFIRM, Action.BEST):
            self._choose(pointing.aim, pointing.aim.spot)
        elif action is Action.ZOOM:
            self.zooming = not self.zooming
        elif self.sitting.over or not self.hud.offers(action):
            return
        elif action is Action.CANCEL:
            pointing.let_go()
            self.zooming = self._reading = False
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

    def update(self, seconds: float, on_top: bool) -> None:
        settings, view = self.app.settings, self.view
        if on_top:
            self._advance_play(seconds)
        self.scoreboard.update(seconds)
        pen, view.display = self.app.pen, self.display()
        self.pointing.mouse.one_click = settings.one_click
        view.refresh(pen, self.game.state, view.table.spread)
        if self._stirred or self.animating:
            self._stirred = False
            if view.talon:
                spot = self.pointing.spot(view.table)
                view.preview = self.pointing.intended(view.table) if self.game.state.stock else None
                view.whole_talon = self._reading or (spot is not None and spot.zone is Zone.STOCK)
            view.refresh(pen, self.game.state, self.pointing.spread(view.table))
            self.pointing.steer(view, seconds)
            view.advance(seconds * settings.animation_speed, at_once=settings.reduced_motion)
            self.effects.advance(seconds, pen.scale)
            if self.celebration:
                self.celebration.advance(seconds)
            if self._cascade:
                self._cascade.advance(seconds * settings.animation_speed)
                self._cascade = self._cascade if self._cascade.active else None
            self.app.invalidate()
        if not (view.moving or self.celebration or self._cascade):
            (self._prepared or view).prepare_faces(IDLE_PREPARING_SECONDS)

    def draw(self, pen: Pen) -> None:
        view, pointing = self.view, self.pointing
        view.refresh(pen, self.game.state, view.table.spread)
        view.begin_frame()
        self.draw_backdrop(pen)
        spot = pointing.spot(view.table) if self.app.scene is self else None
        if self.celebration:
            self.celebration.draw(pen, view.painter, view.table)
        else:
            view.draw_markings(pen)
            if self._cascade:
                self._cascade.draw(pen.canvas)
            if not self.hides_cards:
                view.draw(pen, self.marks())
        self._draw_urgency(pen)
        self.scoreboard.draw(pen)
        verb = pointing.aim.verb if pointing.aim else ""
        self.hud.draw(
            pen, Situation(self.caption(spot), pointing.hand.held is not None, self.zooming, spot, verb)
        )
        self.draw_over(pen)
        self.effects.draw(pen)
        if self.zooming and spot and (card := card_at(self.game.state, spot)):
            self._placed_zoom(pen).draw(pen, card)

    def draw_backdrop(self, pen: Pen) -> None:
        self.view.draw_cloth(pen, bare=self.celebration is not None)

    def draw_over(self, pen: Pen) -> None:
        """A feature's own panels. A screen reader is told their text."""

    def marks(self) -> Marks:
        marks = self.pointing.marks(self.view.table, self.app.settings.mark_playable)
        marks.players_turn = not self.sitting.playing_itself
        marks.tilt *= not self.app.settings.reduced_motion
        marks.tints |= dict.fromkeys(self.homeward() or (), "good")
        return marks

    def homeward(self) -> Sequence[Card] | None:
        """What the move being aimed would send home; None if there is none, or this table does not tell."""
        move = self.pointing.aimed(self.view.table) if self.previews_home else None
        return self.sent_home_by(move) if move else None

    def sent_home_by(self, move: Move) -> Sequence[Card]:
        return choices.sent_home(self.game.rules, self.game.state, move)

    def display(self) -> Display:
        game = self.game
        waste = self._reading and family_of(game.rules).has_waste and not game.face_up
        return Display(game.face_up, waste, self.app.settings.left_handed, self.sitting.mode.note(game))

    def caption(self, spot: Spot | None) -> str:
        game, talon, pointing = self.game, self.view.talon, self.pointing
        if (sent := self.homeward()) is not None:
            return status.sends_home(len(sent))
        if talon:
            card = talon.drawn or (talon.card_at(pointing.mouse.position) if pointing.by_mouse else None)
            if card:
                return talon_view.describe(game.level.deck.card_name(card), talon.places[card])
        if family_of(game.rules).shuttles_runs and pointing.hand.held:
            move = pointing.intended(self.view.table)
            if move and (singly := shuttle(game.rules, game.state, move)):
                return tr_count("This run takes {count} build", "This run takes {count} builds", len(singly))
        return status.caption(game, self.view.table, spot) if spot else ""

    def _placed_zoom(self, pen: Pen) -> Zoom:
        table, game = self.view.table, self.game
        if self._zoom is None or self._zoom[0] != (table.geometry, table.state):
            in_play = [table.boxes[spot] for spot in holds(game.rules, game.state)]
            zoom = Zoom(pen, game.level.deck, table.geometry.area, in_play, table.boxes.values())
            self._zoom = ((table.geometry, table.state), zoom)
        return self._zoom[1]

    def _draw_urgency(self, pen: Pen) -> None:
        """The sides of the table flush with each of a countdown's last seconds."""
        if strength := round(self.scoreboard.urgency * 5):
            area, colour = self.view.geometry.area, shapes.rgba(pen.art.colour("bad"), 7 * strength)
            for width in map(pen.px, (6, 14, 24, 36, 50)):
                band = shapes.plate((width, round(area.height)), 0, colour)
                pen.canvas.blit(band, (0, area.y))
                pen.canvas.blit(band, (area.width - width, area.y))

    def _point(self, pointer: Pointer) -> None:
        pointing = self.pointing
        if pointer.gesture is Gesture.PRESS and (button := self.hud.button_at(pointer.position)):
            pointing.mouse.position = pointer.position
            self.app.next_theme() if button is Action.THEME else self.act(button)
        elif pointer.gesture is Gesture.MIDDLE_PRESS:
            self.act(Action.ZOOM)
        elif aim := pointing.aim:
            pointing.mouse.position = pointer.position
            if pointer.gesture is Gesture.PRESS:
                self._choose(aim, self.view.table.spot_at(pointer.position))
            elif pointer.gesture is Gesture.RIGHT_PRESS:
                pointing.let_go()
        elif not self.sitting.over:
            pointing.mouse.handle(pointer, self.view.table, self.app.time)
            if not pointing.hand.held and (spot := pointing.spot(self.view.table)):
                pointing.cursor.spot = spot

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
        self.pointing.hand.suggestion = None
        self.advice.forget()
        self._stirred = True
        self.view.refresh(self.app.pen, self.game.state, self.view.table.spread)
