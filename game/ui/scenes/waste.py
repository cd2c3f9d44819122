"""The whole waste, laid out to look through."""

from pygame import FRect

from game.content.language import tr, tr_count
from game.player.game import Game
from game.ui.input.intents import Action, Intent
from game.ui.menu import Page
from game.ui.pen import CENTRE, Pen
from game.ui.shell import Shell
from game.ui.widgets import Widget

ROOM = FRect(44, 116, 1192, 550)


class WastePage(Page):
    """Every card of the waste, from the top down."""

    def __init__(self, app: Shell, game: Game, card_width: int) -> None:
        super().__init__(app)
        self.title = tr_count("The waste: {count} card", "The waste: {count} cards", len(game.state.waste))
        self._game, self._card_width = game, card_width

    def build(self) -> list[Widget]:
        return [self.back_button()]

    def handle(self, intent: Intent) -> None:
        super().handle(Action.CANCEL if intent in (Action.WASTE, Action.ZOOM) else intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        cards = self._game.state.waste[::-1]
        order = tr("The top card comes first. Only that one is in play.")
        pen.text(
            order if cards else tr("Cards that you turn from the stock come here."),
            (44, 88),
            19,
            colour="muted",
        )
        faces = pen.art.faces(self._game.level.deck, self._card_width)
        width, height = (side / pen.scale for side in faces.size)
        across = max(1, int((ROOM.width + 6) // (width + 6)))
        down = min(height + 26, (ROOM.height - height) / max(1, (len(cards) - 1) // across))
        for index, card in enumerate(cards):
            row, column = divmod(index, across)
            x, y = ROOM.x + column * (width + 6) + width / 2, ROOM.y + row * down
            pen.image(faces.face(card), (x, y + height / 2))
            if down > height + 20:
                pen.text(str(index + 1), (x, y + height + 11), 14, "body", "muted", CENTRE)
