"""What opens over the maze: an offer of charms, a well, and the foot of the stairs."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.language import msg, number, tr
from game.descent.actions import Buy, Pass, RunAction, Take
from game.descent.charms import CHARMS, Use
from game.descent.maze import Kind
from game.descent.run import Run
from game.ui.draw.boxes import split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.menu import Dialog
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.descent.signs import OfferedCharm, draw_drops, draw_sprite
from game.ui.screens.descent.words import charm_words, floor_title, oil_words, picture_of, sign_of

Act = Callable[[RunAction], Run]
_USES = {
    Use.SPELL: msg("Aimed at a card"),
    Use.BEND: msg("Bends a rule"),
    Use.OIL: msg("Saves oil"),
    Use.SCORE: msg("Scores more"),
}


class Panel(Dialog):
    """A dialog with room for a picture, its `scene`, between its words and its buttons."""

    fills_window = True
    scene = FRect()

    def lay_out(self, buttons: int, height: float) -> list[FRect]:
        rows = self.rows(buttons, height + 12)
        self.scene = FRect(rows[0].x, rows[0].y - height - 14, rows[0].width, height)
        return rows


class Offer(Panel):
    """Going back leaves the offer open, so that the maze can be looked at first."""

    width = 830

    def __init__(self, app: Shell, run: Run, act: Act) -> None:
        if run.charm_price:
            title = tr("A shrine")
            text = tr("Take one charm for a measure of oil. You have {oil}.", oil=run.oil)
            text = text if run.can_take else tr("A charm costs a measure of oil, and you have none to spare.")
        elif run.room.kind is Kind.ENTRANCE:
            title, text = tr("A gift for the way down"), tr("Take one charm. It is yours for the whole run.")
        else:
            title, text = tr("Your prize"), tr("Take one charm. It is yours for the whole run.")
        super().__init__(app, title, text)
        self._run, self._act = run, act

    def build(self) -> list[Widget]:
        (row,), offers = self.lay_out(1, 350), self._run.offers
        cards = split(self.scene, len(offers), 14) if offers else []
        leave = Button(
            row.inflate(-480, 0), tr("Take none"), self.closing(partial(self._act, Pass())), id="pass"
        )
        return [*map(self._card, cards, offers), leave]

    def _card(self, box: FRect, charm: str) -> Widget:
        name, sentence = charm_words(charm)
        use, take = tr(_USES[CHARMS[charm].use]), partial(self._take, charm)
        return OfferedCharm(box, name, charm, use, take, id=f"take-{charm}", about=sentence)

    def _take(self, charm: str) -> None:
        self.app.sound("unlock" if self._run.can_take else "refuse")
        if self._run.can_take:
            self.closing(partial(self._act, Take(charm)))()


class Well(Panel):
    """Trades score for oil, a measure at a time."""

    width = 560

    def __init__(self, app: Shell, run: Run, act: Act) -> None:
        super().__init__(app, tr("A well of oil"), tr("Each measure costs more points than the last."))
        self._run, self._act = run, act

    def build(self) -> list[Widget]:
        buy, leave = self.lay_out(2, 250)
        price = tr("{points} points", points=number(self._run.oil_price))
        return [
            Button(
                buy, tr("Draw a measure"), self._buy, price, self._run.can_buy, id="buy", about=self._state
            ),
            Button(leave, tr("Walk on"), self.closing(partial(self._act, Pass())), id="pass"),
        ]

    @property
    def _state(self) -> str:
        run = self._run
        if run.oil == run.capacity:
            return tr("Your lamp is full.")
        if run.can_buy:
            return tr("You have {points} points.", points=number(run.score))
        return tr("You have {points} points, which is too few.", points=number(run.score))

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        box = self.scene
        draw_sprite(pen, "room-well", (box.centerx, box.y + 84), 164)
        draw_drops(pen, self._run, (box.centerx, box.y + 194), 36)
        pen.text(self._state, (box.centerx, box.bottom - 14), 20, "bold", align=CENTRE, room=box.width)

    def _buy(self) -> None:
        self.app.sound("star" if self._run.can_buy else "refuse")
        if self._run.can_buy:
            self._run = self._act(Buy())
            self.rebuild()


class Stairs(Panel):
    """Names the floor that has been reached, and shows who guards it."""

    width = 620

    def __init__(self, app: Shell, run: Run) -> None:
        floor = run.room.floor
        self._guardian = run.maze.room_at(floor, run.maze.maps[floor - 1].guardian.id)
        text = tr("{guardian} waits at the far end.", guardian=sign_of(run, self._guardian).title)
        super().__init__(app, floor_title(run, floor), text)
        self._caption = tr("Your charms have all their uses back.") if run.uses else oil_words(run)

    def build(self) -> list[Widget]:
        (row,) = self.lay_out(1, 340)
        return [Button(row, tr("Walk on"), self.back, primary=True, id="continue", about=self._caption)]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        box = self.scene
        draw_sprite(pen, "halo", (box.centerx, box.y + 156), 340)
        draw_sprite(pen, picture_of(self._guardian), (box.centerx, box.y + 152), 290)
        pen.text(self._caption, (box.centerx, box.bottom - 16), 20, "bold", align=CENTRE, room=box.width)
