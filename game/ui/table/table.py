"""A game on the table."""

from game.content.families import family_of
from game.content.language import tr, tr_count
from game.engine.moves import Move, is_build
from game.player.play.game import Game, Step
from game.player.play.shuttle import shuttle
from game.player.sitting import Ending, Sitting
from game.ui.draw import shapes
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action, Gesture, Intent, Interruption, Pointer
from game.ui.kit.scene import Scene
from game.ui.kit.shell import Shell
from game.ui.table import feedback, status, talon_view
from game.ui.table.advice import Advice
from game.ui.table.celebration import Celebration
from game.ui.table.effects import Effects
from game.ui.table.hud import Hud, Situation
from game.ui.table.pointing import Pointing
from game.ui.table.scoreboard import Scoreboard, thread_shown
from game.ui.table.spots import Spot, Zone, card_at, cards_in, holds, spot_of
from game.ui.table.view import Display, TableView
from game.ui.table.zoom import Zoom

FIRST_PREPARING_SECONDS, IDLE_PREPARING_SECONDS = 0.09, 0.006


class Table(Scene):
    """Play itself. `Playing` adds the menus and dialogs round it."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        self.app = app
        self.seat(sitting)

    def seat(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.pointing = Pointing(self, self.app.devices)
        self.hud = Hud(self.app, sitting)
        self.scoreboard = Scoreboard(self.app, sitting)
        self._reading = False
        """The player has asked to see the whole talon, or the waste."""
        self._zoom: tuple[object, Zoom] | None = None
        game = sitting.game
        self.view = TableView(game.level, game.start, game.state, self.app.pen, self._display())
        self.view.prepare_faces(FIRST_PREPARING_SECONDS, only_seen=True)
        self.effects = Effects()
        self.celebration: Celebration | None = None
        self.announced: Ending | None = None
        self.advice = Advice(self.app, sitting, self.suggest, self.travelled)
        self._stirred = True
        self.deal_out()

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
        return not (self.pointing.hand.held or self.zooming or self._reading)

    @property
    def animating(self) -> bool:
        celebrating = self.celebration is not None and self.celebration.active
        lively = self.view.moving or self.effects.active or self.pointing.swaying or self.scoreboard.animating
        return lively or celebrating or self.view.painter.behind

    def shown(self) -> None:
        self.pointing.mouse.position = self.app.devices.pointer
        self._stirred = True
        self.app.audio.play_music(self.game.level.deck.id)

    def close(self) -> None:
        self.sitting.close()

    def deal_out(self) -> None:
        self.view.refresh(self.app.pen, self.game.state, None)
        self.view.motion.deal_from(self.view.table.boxes[Spot(Zone.STOCK)][:2])
        self.sound("shuffle")

    def sound(self, name: str) -> None:
        self.app.sound(name)

    def play(self, move: Move) -> None:
        self.app.toasts.remark = None
        singly = (
            shuttle(self.game.rules, self.game.state, move)
            if family_of(self.game.rules).shuttles_runs
            else None
        )
        self._played(self.sitting.play_together(singly) if singly else self.sitting.play(move))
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
        if action is Action.ZOOM:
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
        pen, view.display = self.app.pen, self._display()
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
            self.app.invalidate()
        else:
            view.prepare_faces(IDLE_PREPARING_SECONDS)

    def draw(self, pen: Pen) -> None:
        view, pointing = self.view, self.pointing
        view.refresh(pen, self.game.state, view.table.spread)
        view.draw_cloth(pen, bare=self.celebration is not None)
        spot = pointing.spot(view.table) if self.app.scene is self else None
        if self.celebration:
            self.celebration.draw(pen, view.painter, view.table)
        # A countdown that has stopped must not buy time to study the cards.
        elif self.app.scene is self or self.sitting.over or not self.sitting.mode.countdown(self.game):
            marks = pointing.marks(view.table, self.app.settings.mark_playable)
            marks.players_turn = not self.sitting.playing_itself
            marks.tilt *= not self.app.settings.reduced_motion
            view.draw(pen, marks)
        self.effects.draw(pen)
        self._draw_urgency(pen)
        self.scoreboard.draw(pen)
        self.hud.draw(pen, Situation(self._caption(spot), pointing.hand.held is not None, self.zooming, spot))
        if self.zooming and spot and (card := card_at(self.game.state, spot)):
            self._placed_zoom(pen).draw(pen, card)

    def _display(self) -> Display:
        game = self.game
        waste = self._reading and family_of(game.rules).has_waste and not game.face_up
        return Display(game.face_up, waste, self.app.settings.left_handed, self.sitting.mode.note(game))

    def _caption(self, spot: Spot | None) -> str:
        game, talon, pointing = self.game, self.view.talon, self.pointing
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
        elif not self.sitting.over:
            pointing.mouse.handle(pointer, self.view.table, self.app.time)
            if not pointing.hand.held and (spot := pointing.spot(self.view.table)):
                pointing.cursor.spot = spot

    def _advance_play(self, seconds: float) -> None:
        sitting = self.sitting
        if step := sitting.advance(seconds, self.pointing.hand.held is not None, watched=self.app.focused):
            self._played(step)
        self.advice.update()
        if thread_shown(self.app.settings, sitting) and sitting.advisor.verdict == "lost":
            sitting.note_help()

    def _played(self, step: Step) -> None:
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
