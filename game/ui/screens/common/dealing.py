"""What can stand between a player and what they asked for: a game in progress, a search, the cost of help."""

from collections.abc import Callable

from game.content.language import tr, tr_name
from game.content.levels.level import Level
from game.player.dealer import Dealer
from game.player.sitting import Sitting
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell

Deal = Callable[[], Sitting | None]


def confirm_giving_up(app: Shell, level: Level, then: Callable[[], object]) -> None:
    text = tr("That ends your game of {game} in progress, which counts as not won.", game=tr_name(level.name))
    options = [Option(tr("Start another"), then, "start"), Option(tr("Keep my game"), lambda: None, "keep")]
    app.push(Dialog(app, tr("Start another?"), text, options))


class HelpCost(Dialog):
    """Says what help will cost before it is given. Asking again by the same key accepts."""

    def __init__(self, app: Shell, cost: str, then: Callable[[], object], key: Action | None = None) -> None:
        options = [
            Option(tr("Help me"), then, "accept"),
            Option(tr("I will find it"), lambda: None, "decline"),
        ]
        super().__init__(app, tr("Take help?"), cost, options)
        self._key = key

    def handle(self, intent: Intent) -> None:
        if intent is self._key:
            self.widgets[0].activate()
        else:
            super().handle(intent)


def when_dealt(
    app: Shell, dealer: Dealer, deal: Deal, seat: Callable[[Sitting], None], any_deal_of: Level | None
) -> None:
    """Seats the player at once or, for rules that have no proved deal yet, after a search.

    With `any_deal_of`, the player may take an unproved deal of that game instead of waiting.
    """
    with app.toasts.reporting():
        if sitting := deal():
            seat(sitting)
        else:
            app.push(Searching(app, dealer, deal, seat, any_deal_of))


class Searching(Dialog):
    """Waits for a winnable deal to be found."""

    def __init__(
        self, app: Shell, dealer: Dealer, deal: Deal, seat: Callable[[Sitting], None], level: Level | None
    ) -> None:
        options = [Option(tr("Cancel"), lambda: None, "cancel")]
        if level:
            options.insert(0, Option(tr("Play any deal"), lambda: seat(dealer.unproved(level)), "any-deal"))
        super().__init__(
            app, tr("Shuffling…"), tr("Looking for a deal that can be won under these rules."), options
        )
        self._book, self._deal, self._seat = dealer.book, deal, seat
        self._gave_up = False

    def update(self, seconds: float, on_top: bool) -> None:
        if sitting := self._deal():
            self.app.leave(self)
            self._seat(sitting)
        elif not (self._book.searching or self._gave_up):
            self._gave_up = True
            self.title, self.text = tr("No luck"), tr("No winnable deal was found for these rules.")
            self.shown()
