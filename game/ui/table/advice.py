"""Hints, rewinding and Show me: each waits for the solver, then tells the player what it found."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.moves import DEAL

if TYPE_CHECKING:
    from game.ui.table.table import Table

HINT_PATIENCE = 4.0
"""How long a hint waits for the solver before it settles for a guess."""
REWIND_PATIENCE = 15.0


class Advice:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._sitting, self._toasts = table.sitting, table.app.toasts
        self._asked: tuple[Callable[[], None], float] | None = None

    def ask_hint(self) -> None:
        self._ask(self._hint, HINT_PATIENCE)

    def ask_rewind(self) -> None:
        self._ask(self._rewind, REWIND_PATIENCE)

    def ask_to_be_shown(self) -> None:
        self._ask(self._show, REWIND_PATIENCE)

    def forget(self) -> None:
        """The position has changed, and the question with it."""
        self._asked = None

    def update(self) -> None:
        if self._asked is None:
            return
        (answer, due), advisor, app = self._asked, self._sitting.advisor, self._table.app
        app.invalidate()
        # Once the game is lost the solver goes on to look for the way back, which a hint does not need.
        unsure = advisor.thinking and (advisor.verdict == "unknown" or answer != self._hint)
        if unsure and app.time < due:
            self._toasts.say("Looking ahead…")
        else:
            self._asked = self._toasts.remark = None
            answer()

    def _ask(self, answer: Callable[[], None], patience: float) -> None:
        self._asked = (answer, self._table.app.time + patience)

    def _hint(self) -> None:
        hint = self._sitting.hint()
        if hint is None:
            self._toasts.say("There is no useful move left")
            return
        self._table.suggest(hint.move)
        self._table.sound("hint")
        if hint.proved:
            words = "Deal: that leads to a win." if hint.move == DEAL else "This move leads to a win."
        elif self._sitting.advisor.verdict == "lost":
            words = "Only a guess: the game cannot be won from here."
        else:
            words = "Only a guess: no winning line is known from here."
        if self._table.app.first_time("hints"):
            words += " Hints know the hidden cards, so a win after one counts as a win with help."
        self._toasts.say(words, "hint" if hint.proved else "text")

    def _rewind(self) -> None:
        if self._sitting.rewind():
            self._table.travelled()
            self._toasts.say("From here the game can be won", "good")
        elif self._sitting.advisor.verdict == "winnable":
            self._sitting.note_help()
            self._toasts.say("The game can still be won from here", "good")
        else:
            self._toasts.say("No way to win this deal is known, even from its start")

    def _show(self) -> None:
        if self._sitting.advisor.verdict != "winnable":
            self._rewind()
        if self._sitting.advisor.verdict == "winnable":
            self._sitting.show()
