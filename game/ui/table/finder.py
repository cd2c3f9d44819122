"""Finds a card by typing, or by stepping through ranks and suits."""

from collections.abc import Callable

from pygame import FRect

from game.content.language import tr, tr_count
from game.content.wording import printed_name
from game.engine.cards import Card
from game.player.play.game import Game
from game.ui.draw.pen import Pen
from game.ui.input.intents import BACKSPACE, DIRECTIONS, Action, Gesture, Intent, Pointer, Typed
from game.ui.kit.menu_base import draw_prompts
from game.ui.kit.scene import Scene
from game.ui.kit.shell import Shell
from game.ui.table import words
from game.ui.table.bars import bottom_bar, rows_of
from game.ui.table.spotting import Spotting, loose_cards, matching

MOST_TYPED = 40
FIELD_WIDTH = 250


class Finder(Scene):
    """It takes the place of the bottom bar, and lights what it finds at every key."""

    overlay = True

    def __init__(
        self, app: Shell, game: Game, spotting: Spotting, near: Card, keep: Callable[[], None]
    ) -> None:
        """Stepping begins at `near`. `keep` is called if the player leaves with something found."""
        self._app, self._game, self._spotting, self._keep = app, game, spotting, keep
        self.takes_text = not app.devices.by_pad
        self.typed, self._card = "", near
        self._found: list[Card] = []

    def shown(self) -> None:
        self._find([] if self.takes_text else [self._card])

    def handle(self, intent: Intent) -> None:
        deck = self._game.level.deck
        if isinstance(intent, Typed):
            self.typed = (
                self.typed[:-1] if intent.text == BACKSPACE else (self.typed + intent.text)[:MOST_TYPED]
            )
            self._find(matching(deck, self.typed))
        elif isinstance(intent, Action) and intent in DIRECTIONS:
            across, down = DIRECTIONS[intent]
            suit = (self._card.suit + down) % len(deck.suits)
            self._card, self.typed = (
                Card(suit, (self._card.rank - 1 + across) % deck.suit_lengths[suit] + 1),
                "",
            )
            self._app.sound("focus")
            self._find([self._card])
        elif intent is Action.CANCEL:
            self._find([])
            self._app.leave(self)
        elif intent is Action.CONFIRM or (isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS):
            self._app.leave(self)
            if self._found:
                self._app.toasts.say(self._answer())
                self._keep()

    def draw(self, pen: Pen) -> None:
        bar, named = bottom_bar(pen), self._found and not self.typed
        pen.plate(bar, "bar", alpha=255)
        pen.panel(bar, "bar")
        upper, lower = rows_of(pen, bar)
        field = FRect(bar.left + 12, lower.top + 5, FIELD_WIDTH, lower.height - 10)
        pen.panel(field, "button-focus")
        pen.icon("search", (field.left + 20, field.centery), 20, "accent")
        shown = (
            printed_name(self._game.level.deck, self._found[0]) if named else self.typed or tr("Find a card")
        )
        colour = "text" if named or self.typed else "muted"
        pen.text(shown, (field.left + 38, field.centery), 19, "bold", colour, room=field.width - 46)
        steps = [(Action.LEFT, ""), (Action.RIGHT, tr("Rank")), (Action.UP, ""), (Action.DOWN, tr("Suit"))]
        prompts = [
            *steps * (not self.takes_text),
            (Action.CONFIRM, tr("Keep lit")),
            (Action.CANCEL, tr("Close")),
        ]
        end = draw_prompts(self._app, pen, prompts, (field.right + 16, lower.centery))
        left = end + 8 if upper == lower else bar.left + 16
        pen.text(self._answer(), (left, upper.centery), 19, colour="accent", room=bar.right - left - 12)

    def _find(self, cards: list[Card]) -> None:
        self._found, wanted = cards, {card[:2] for card in cards}
        self._card = cards[0] if len(cards) == 1 else self._card
        self._spotting.found = frozenset(card for card in loose_cards(self._game.state) if card[:2] in wanted)

    def _answer(self) -> str:
        if len(self._found) == 1:
            return words.where(self._game, self._found[0])
        if self._found:
            return tr_count(
                "{count} such card is not home yet",
                "{count} such cards are not home yet",
                len(self._spotting.found),
            )
        if self.typed.strip():
            return tr("No card has that name")
        example = printed_name(self._game.level.deck, self._card)
        return tr("Type a rank, a suit or both, such as “{card}”", card=example)
