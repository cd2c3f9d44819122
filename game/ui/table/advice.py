"""Hints, rewinding and Show me: each waits for the solver, then tells the player what it found."""

from collections.abc import Callable

from game.content.language import tr, tr_count
from game.engine.moves import Move
from game.player.play.advisor import Hint
from game.player.sitting import Sitting
from game.ui.kit.shell import Shell

HINT_PATIENCE = 4.0
"""How long a hint waits for the solver before it settles for a guess."""
REWIND_PATIENCE = 15.0


class Advice:
    """Holds the player's question until the solver has an answer, while play goes on."""

    def __init__(
        self, app: Shell, sitting: Sitting, suggest: Callable[[Move], None], travelled: Callable[[], None]
    ) -> None:
        self._app, self._sitting, self._toasts = app, sitting, app.toasts
        self._suggest, self._travelled = suggest, travelled
        self._asked: tuple[Callable[[], None], float] | None = None

    @property
    def waiting(self) -> bool:
        return self._asked is not None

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
        (answer, due), advisor, par = self._asked, self._sitting.advisor, self._sitting.par
        self._app.invalidate()
        # Once the game is lost the solver goes on to look for the way back, which a hint does not need.
        unsure = advisor.thinking and (advisor.verdict == "unknown" or answer != self._hint)
        if par and not unsure and answer != self._rewind:
            par.improve_line()
            unsure = par.searching
        if unsure and self._app.time < due:
            self._toasts.say(tr("Looking ahead…"))
        else:
            self._asked = self._toasts.remark = None
            answer()

    def _ask(self, answer: Callable[[], None], patience: float) -> None:
        self._asked = (answer, self._app.time + patience)

    def _hint(self) -> None:
        hint = self._sitting.hint()
        if hint is None:
            self._toasts.say(tr("There is no useful move left"))
            return
        self._suggest(hint.move)
        self._app.sound("hint")
        self._toasts.say(self._words_for(hint), "hint" if hint.proved else "text")

    def _words_for(self, hint: Hint) -> str:
        sitting = self._sitting
        if not hint.proved:
            if sitting.advisor.verdict == "lost":
                return tr("Only a guess: the game cannot be won from here.")
            return tr("Only a guess: no winning line is known from here.")
        par, total = sitting.game.par, sitting.par and sitting.par.total_on_line()
        if par is None or par.builds is None or not total:
            return tr("This move leads to a win.")
        if total <= par.builds:
            return tr("This move leads to a win at par.")
        return tr_count(
            "This move leads to a win, {count} build over par.",
            "This move leads to a win, {count} builds over par.",
            total - par.builds,
        )

    def _rewind(self) -> None:
        if self._sitting.rewind():
            self._travelled()
            self._toasts.say(tr("From here the game can be won"), "good")
        elif self._sitting.advisor.verdict == "winnable":
            self._sitting.note_help()
            self._toasts.say(tr("The game can still be won from here"), "good")
        else:
            self._toasts.say(tr("No way to win this deal is known, even from its start."))

    def _show(self) -> None:
        if self._sitting.advisor.verdict != "winnable":
            self._rewind()
        if self._sitting.advisor.verdict == "winnable":
            self._sitting.show()
