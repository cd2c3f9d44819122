"""The two things that can stand between a player and a new deal: a game in progress, and a search."""

from collections.abc import Callable

from game.content.level import Level
from game.player.sitting import Sitting
from game.ui.app import App
from game.ui.menu import Dialog, Option


def confirm_giving_up(app: App, level: Level, then: Callable[[], object]) -> None:
    text = f"That ends your game of {level.name} in progress, which counts as not won."
    app.push(Dialog(app, "Start another?", text, [("Start another", then), ("Keep my game", lambda: None)]))


def when_dealt(
    app: App, level: Level | None, deal: Callable[[], Sitting | None], seat: Callable[[Sitting], None]
) -> None:
    """Seats the player at once or, for rules that have no proved deal yet, after a search.

    With a `level`, the player may take any deal of it instead of waiting.
    """
    if sitting := deal():
        seat(sitting)
    else:
        app.push(_Searching(app, level, deal, seat))


class _Searching(Dialog):
    def __init__(
        self,
        app: App,
        level: Level | None,
        deal: Callable[[], Sitting | None],
        seat: Callable[[Sitting], None],
    ) -> None:
        options: list[Option] = [("Cancel", lambda: None)]
        if level:
            options.insert(0, ("Play any deal", lambda: seat(app.dealer.unproved(level))))
        super().__init__(app, "Shuffling…", "Looking for a deal that can be won under these rules.", options)
        self._deal, self._seat = deal, seat

    def update(self, seconds: float, on_top: bool) -> None:
        if sitting := self._deal():
            self.app.pop()
            self._seat(sitting)
        elif not self.app.dealer.book.searching and self.title != "No luck":
            self.title, self.text = "No luck", "No winnable deal was found for these rules."
            self.shown()
