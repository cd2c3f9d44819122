"""The picture of a game on the table, and the hooks by which a feature changes it."""

from collections.abc import Sequence

from game.content.language import tr, tr_count
from game.engine.cards import Card
from game.engine.moves import Move
from game.player.play.game import Game
from game.player.play.shuttle import shuttle
from game.player.sitting import Sitting
from game.ui.draw.pen import Pen
from game.ui.kit.scene import Scene
from game.ui.kit.shell import Shell
from game.ui.table import choices, family, status, words
from game.ui.table.bars import bottom_bar, down_to_bar
from game.ui.table.cascade import Cascade
from game.ui.table.celebration import Celebration
from game.ui.table.effects import Effects
from game.ui.table.glint import Glint
from game.ui.table.hud import Hud, Situation
from game.ui.table.marks import Marks
from game.ui.table.pointing import Pointing
from game.ui.table.restyling import Restyling
from game.ui.table.scoreboard import Scoreboard
from game.ui.table.skipping import Skipping
from game.ui.table.spots import Spot, Zone, card_at, holds
from game.ui.table.spotting import Spotting
from game.ui.table.view import Display, TableView
from game.ui.table.zoom import Zoom


class TableScene(Scene):
    """Draws and animates. `Table` adds play, and makes the parts for each game that it seats."""

    previews_home = False
    """Whether holding a card over its target shows what would then go home."""
    sitting: Sitting
    view: TableView
    pointing: Pointing
    hud: Hud
    scoreboard: Scoreboard
    skipping: Skipping

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.effects, self.spotting, self._glint = Effects(), Spotting(), Glint()
        self.celebration: Celebration | None = None
        self._cascade: Cascade | None = None
        self._restyling = Restyling()
        self._prepared: TableView | None = None
        self._zoom: tuple[object, Zoom] | None = None
        self._stirred = self._steered = False
        self._reading = False
        """The player has asked to see the whole talon, or the waste."""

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
    def animating(self) -> bool:
        celebrating = self.celebration is not None and self.celebration.active
        lively = self.view.moving or self.effects.active or self.pointing.swaying or self.scoreboard.animating
        behind = self.view.painter.behind or self._restyling.active
        return lively or celebrating or behind or self._cascade is not None

    @property
    def hides_cards(self) -> bool:
        """A countdown that has stopped must not buy time to study them."""
        return not (self.app.scene is self or self.sitting.over or not self.sitting.mode.countdown(self.game))

    def stir(self) -> None:
        """Something has changed that the next frame must show."""
        self._stirred = True

    def prepare(self, game: Game) -> TableView:
        """The view of a game to come, whose faces are then drawn in spare frames."""
        self._prepared = TableView(game.level, game.start, game.state, self.app.pen, self.display())
        return self._prepared

    def display(self) -> Display:
        game = self.game
        waste = self._reading and not (game.face_up or family.deals_rows(game.rules))
        return Display(game.face_up, waste, self.app.settings.left_handed, self.sitting.mode.note(game))

    def update(self, seconds: float, on_top: bool) -> None:
        settings, view = self.app.settings, self.view
        self.scoreboard.update(seconds)
        pen, view.display = self.app.pen, self.display()
        self.pointing.mouse.one_click = settings.one_click
        view.refresh(pen, self.game.state, view.table.spread)
        card = self._pointed_card() if on_top else None
        self._stirred |= self.spotting.follow(card, self._steered, seconds)
        resting = (
            on_top
            and self.app.focused
            and not (self._stirred or settings.reduced_motion or self.sitting.over)
        )
        if self._glint.advance(seconds, resting):
            self.app.invalidate()
        self._steered = False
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

    def hidden(self) -> None:
        self._restyling.forget()

    def close(self) -> None:
        self._restyling.forget()
        self.view.release()
        self.celebration = self._cascade = self._prepared = self._zoom = None

    def work_ahead(self) -> bool:
        if self._prepared:
            return self._prepared.prepare_face() or self._prepared.prepare_marks(self.app.pen)
        return (
            not (self.view.moving or self.celebration or self._restyling.active) and self.view.prepare_face()
        )

    def draw(self, pen: Pen) -> None:
        self.view.refresh(pen, self.game.state, self.view.table.spread)
        self.view.begin_frame(hurried=self._restyling.active)
        self.draw_backdrop(pen)
        parts = (self._draw_cards, self._draw_scoreboard, self._draw_the_rest)
        self._restyling.draw(pen, parts, at_once=self.app.settings.reduced_motion)

    def draw_backdrop(self, pen: Pen) -> None:
        self.view.draw_cloth(pen, bare=self.celebration is not None)

    def draw_over(self, pen: Pen) -> None:
        """A feature's own panels. A screen reader is told their text."""

    def marks(self) -> Marks:
        marks = self.pointing.marks(self.view.table, self.app.settings.mark_playable)
        marks.players_turn = not self.sitting.playing_itself
        marks.tilt *= not self.app.settings.reduced_motion
        marks.tints |= dict.fromkeys(self.homeward() or (), "good")
        marks.wanted, marks.chosen = self.view.wanted, self.skipping.chosen or self._coming_card()
        if self.skipping.chosen:
            marks.rings, marks.raised = {}, ()
        self.spotting.mark(marks, self.game.rules, self.game.state, self.view.crowded)
        return marks

    def homeward(self) -> Sequence[Card] | None:
        """What the move being aimed would send home; None if there is none, or this table does not tell."""
        move = self.pointing.aimed(self.view.table) if self.previews_home else None
        return self.sent_home_by(move) if move else None

    def sent_home_by(self, move: Move) -> Sequence[Card]:
        return choices.sent_home(self.game.rules, self.game.state, move)

    def caption(self, spot: Spot | None) -> str:
        game, talon, pointing = self.game, self.view.talon, self.pointing
        if (sent := self.homeward()) is not None:
            return status.sends_home(len(sent))
        if skipped := self.skipping.words(self._coming_card()):
            return skipped
        if talon:
            card = talon.drawn or (talon.card_at(pointing.mouse.position) if pointing.by_mouse else None)
            if card:
                return words.coming_words(game.level.deck.card_name(card), talon.places[card])
        if pointing.hand.runs and pointing.hand.held:
            move = pointing.intended(self.view.table)
            if move and (singly := shuttle(game.rules, game.state, move)):
                return tr_count("This run takes {count} build", "This run takes {count} builds", len(singly))
        return status.caption(game, self.view.table, spot) if spot else ""

    def toast_floor(self, pen: Pen) -> float:
        return min(bottom_bar(pen).top, self.view.room.bottom) - 8

    def _draw_cards(self, pen: Pen) -> None:
        view = self.view
        if self.celebration:
            self.celebration.draw(pen, view.painter, view.table)
            return
        view.draw_markings(pen)
        if self._cascade:
            self._cascade.draw(pen.canvas)
        if not self.hides_cards:
            view.draw(pen, self.marks())
            self._glint.draw(pen, view.table)

    def _draw_scoreboard(self, pen: Pen) -> None:
        self.scoreboard.draw_urgency(pen, self.view.geometry.area)
        self.scoreboard.draw(pen)

    def _draw_the_rest(self, pen: Pen) -> None:
        pointing = self.pointing
        spot = pointing.spot(self.view.table) if self.app.scene is self else None
        verb = pointing.aim.verb if pointing.aim else tr("Deal to it") if self.skipping.chosen else ""
        self.hud.draw(
            pen, Situation(self.caption(spot), pointing.hand.held is not None, self.zooming, spot, verb)
        )
        self.draw_over(pen)
        self.effects.draw(pen)
        if self.zooming and spot and (card := card_at(self.game.state, spot)):
            self._placed_zoom(pen).draw(pen, card)

    def _coming_card(self) -> Card | None:
        """The talon's card in the ribbon that the mouse is on."""
        ribbon, state, pointing = self.view.ribbon, self.game.state, self.pointing
        if ribbon is None or not pointing.by_mouse or pointing.hand.held:
            return None
        card = ribbon.card_at(state, self.app.pen.units(pointing.mouse.position))
        return card if card in state.stock else None

    def _pointed_card(self) -> Card | None:
        view, pointing = self.view, self.pointing
        if pointing.hand.held or pointing.aim or pointing.hand.suggestion:
            return None
        if card := self.skipping.chosen or self._coming_card():
            return card
        if view.talon and pointing.by_mouse and (card := view.talon.card_at(pointing.mouse.position)):
            return card
        spot = pointing.spot(view.table)
        return card_at(self.game.state, spot) if spot and spot.zone is not Zone.FOUNDATION else None

    def _placed_zoom(self, pen: Pen) -> Zoom:
        table, game = self.view.table, self.game
        if self._zoom is None or self._zoom[0] != (table.geometry, table.state):
            in_play = [table.boxes[spot] for spot in holds(game.rules, game.state)]
            zoom = Zoom(
                pen, game.level.deck, down_to_bar(pen, table.geometry.area), in_play, table.boxes.values()
            )
            self._zoom = ((table.geometry, table.state), zoom)
        return self._zoom[1]
