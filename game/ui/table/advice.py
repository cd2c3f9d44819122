"""Hints, rewinding and Show me: each waits for the solver, then tells the player what it found."""

from collections.abc import Callable

from game.content.language import running_text, tr
from game.player.play.hints import HintStep, hint_steps
from game.player.sitting import Sitting
from game.ui.kit.shell import Shell

HINT_PATIENCE = 4.0
"""How long a hint waits for the solver before it settles for a guess."""
REWIND_PATIENCE = 15.0


class Advice:
    """Holds the player's question until the solver has an answer, while play goes on."""

    def __init__(
        self,
        app: Shell,
        sitting: Sitting,
        point_out: Callable[[HintStep], None],
        travelled: Callable[[], None],
    ) -> None:
        self._app, self._sitting, self._toasts = app, sitting, app.toasts
        self._point_out, self._travelled = point_out, travelled
        self._asked: tuple[Callable[[], None], float] | None = None
        self._steps: list[HintStep] = []
        """Those of this position's hint that are still to give. The last stays."""
        self._standing = ""

    @property
    def waiting(self) -> bool:
        return self._asked is not None

    def ask_hint(self) -> None:
        if self._steps:
            self._give_step()
        else:
            self._ask(self._hint, HINT_PATIENCE)

    def ask_rewind(self) -> None:
        self._ask(self._rewind, REWIND_PATIENCE)

    def ask_to_be_shown(self) -> None:
        self._ask(self._show, REWIND_PATIENCE)

    def forget(self) -> None:
        """The position has changed, and the question with it."""
        self._asked, self._steps = None, []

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
        sitting, hint = self._sitting, self._sitting.hint()
        if hint is None:
            self._toasts.say(tr("There is no useful move left"))
            return
        if line := sitting.advisor.line():
            standing, *self._steps = hint_steps(sitting.game, line)
        else:
            lost = sitting.advisor.verdict == "lost"
            standing = HintStep(
                tr("This game cannot be won from here.") if lost else tr("No win was found from here.")
            )
            self._steps = [HintStep(tr("This move is only a guess."), move=hint.move)]
        if standing.words != self._standing:
            self._standing = standing.words
            self._steps.insert(0, standing)
        self._give_step()

    def _give_step(self) -> None:
        step = self._steps.pop(0) if self._steps[1:] else self._steps[0]
        self._point_out(step)
        self._app.sound("hint")
        self._toasts.say(step.words if step.move else running_text([step.words, tr("Ask again for more.")]))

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
