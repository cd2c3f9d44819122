"""Skipping what needs no thought: fast forward, and dealing straight to a card of the ribbon."""

from collections.abc import Callable, Sequence

from game.content.language import running_text, tr, tr_count
from game.content.wording import printed_name
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, Move
from game.player.play.chores import Chores, Stop, chores
from game.player.sitting import Sitting
from game.ui.input.intents import CYCLES, DIRECTIONS, Action
from game.ui.kit.shell import Shell
from game.ui.table import family


class Skipping:
    """Either is one move to undo, and neither is help."""

    def __init__(self, app: Shell, sitting: Sitting, play: Callable[[Sequence[Move]], None]) -> None:
        self._app, self._sitting, self._game, self._play = app, sitting, sitting.game, play
        self.chosen: Card | None = None
        """While keys or a pad are choosing a card to deal to."""

    def fast_forward(self) -> Move | None:
        """Returns the move that it left to the player, if it stopped at one."""
        game = self._game
        # Face up, par counts from the start, so where the talon falls is the player's to choose.
        needs_no_guess = self._sitting.difficulty is not None and not game.face_up
        found = chores(game.rules, game.state, needs_no_guess)
        if found.moves:
            self._play(found.moves)
        else:
            self._app.sound("refuse")
        self._app.toasts.say(running_text([_done(found.moves), self._why(found)]))
        return found.choice

    def deal_to(self, card: Card) -> None:
        self._play([DEAL] * self._deals_to(card))

    def steer(self, action: Action, across: int) -> None:
        """`across` is how many cards a row of the ribbon holds."""
        talon = self._game.state.stock
        step = CYCLES.get(action) or DIRECTIONS[action][0] + DIRECTIONS[action][1] * across
        place = talon.index(self.chosen) + step if self.chosen else 0
        self.chosen = talon[max(0, min(len(talon) - 1, place))]
        self._app.sound("focus")

    def words(self, card: Card | None = None) -> str:
        """What dealing to a card, or to the chosen one, would take."""
        if (card := card or self.chosen) is None:
            return ""
        name = self._game.level.deck.card_name(card)
        return tr_count(
            "{card}: {count} deal away", "{card}: {count} deals away", self._deals_to(card), card=name
        )

    def _deals_to(self, card: Card) -> int:
        return self._game.state.stock.index(card) + 1

    def _why(self, found: Chores) -> str:
        game, move = self._game, found.choice
        if move is None:
            if not found.moves:
                return tr("There is nothing to skip.")
            return tr("The talon is empty.") if not game.state.stock else ""
        card = printed_name(game.level.deck, game.state.stack_at(move.source)[-move.size])
        if found.stop is Stop.SHIFTS:
            return tr("Your choice: sending the {card} home can change where the talon falls.", card=card)
        if family.deals_rows(game.rules):
            return tr("Your choice: build with the {card}, or deal.", card=card)
        return tr("Your choice: play the {card}, or deal.", card=card)


def _done(moves: Sequence[Move]) -> str:
    homes, deals = sum(move.target == HOME for move in moves), moves.count(DEAL)
    return running_text(
        [
            tr_count("Dealt {count} time.", "Dealt {count} times.", deals) if deals else "",
            tr_count("{count} card went home.", "{count} cards went home.", homes) if homes else "",
        ]
    )
