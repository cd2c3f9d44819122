"""The bar above the table: the game, the rule in force, builds against par, the score and the clock."""

import math

from pygame import FRect

from game.content.families import family_of
from game.content.language import msg, number, tr
from game.content.wording import clock
from game.player.modes.mode import Allowed
from game.player.settings import Settings
from game.player.sitting import Sitting
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.table import status
from game.ui.table.bars import top_bar

HURRY_SECONDS = 10
PULSE_SECONDS = 0.35
MOST_PIPS = 9
GAP = 24

_THREAD = {
    "winnable": (msg("Winnable"), "good"),
    "lost": (msg("Lost"), "bad"),
    "unknown": (msg("Unsure"), "muted"),
}


def thread_shown(settings: Settings, sitting: Sitting) -> bool:
    return (
        settings.thread and sitting.allows(Allowed.HELP) and sitting.keeper is not None and not sitting.over
    )


class Scoreboard:
    """A figure swells for a moment when it changes."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        self._readings: dict[str, object] = {}
        self._pulses: dict[str, float] = {}

    @property
    def animating(self) -> bool:
        return bool(self._pulses)

    @property
    def hurried(self) -> bool:
        countdown = self._sitting.mode.countdown(self._sitting.game)
        return countdown is not None and 0 < countdown.left <= HURRY_SECONDS and not self._sitting.over

    @property
    def urgency(self) -> float:
        """From 1 as each of the last seconds begins, down to 0."""
        return self._pulses.get("clock", 0) / PULSE_SECONDS

    def update(self, seconds: float) -> None:
        app, sitting, game = self._app, self._sitting, self._sitting.game
        self._pulses = {name: left - seconds for name, left in self._pulses.items() if left > seconds}
        thread = thread_shown(app.settings, sitting) and (sitting.advisor.verdict, sitting.advisor.thinking)
        readings = {
            "clock": self._seconds(),
            "builds": (game.builds, game.par),
            "score": sitting.score,
            "rest": (thread, sitting.ending, sitting.showing),
        }
        for name, reading in readings.items():
            if self._readings.setdefault(name, reading) == reading:
                continue
            self._readings[name] = reading
            app.invalidate()
            if name == "clock" and self.hurried:
                app.sound("tick")
                app.rumble(0.25, 50)
            if (
                name in ("builds", "score") or (name == "clock" and self.hurried)
            ) and not app.settings.reduced_motion:
                self._pulses[name] = PULSE_SECONDS

    def draw(self, pen: Pen) -> None:
        sitting, game, bar = self._sitting, self._sitting.game, top_bar(pen)
        pen.panel(bar, "bar")
        y, right = bar.centery, bar.right - 16
        for part in (self._draw_clock, self._draw_score, self._draw_par, self._draw_thread):
            if width := part(pen, right, y):
                right -= width + GAP
        left = bar.left + 14
        left += (
            pen.text(sitting.mode.title(game), (left, y), 19, "display", "accent", room=(right - left) / 2)
            + 14
        )
        heading = sitting.mode.heading(game, sitting.difficulty)
        left += pen.text(heading, (left, y), 17, colour="muted", room=right - left) + GAP

        icon, words = status.rule_in_force(sitting)
        width = pen.width(words, 17)
        if width <= right - left - 24:
            x = max(left + 24, min(bar.centerx - width / 2, right - width))
            pen.icon(icon, (x - 16, y), 17, "accent")
            pen.text(words, (x, y), 17)
        elif right - left > 20:
            pen.icon(icon, (left + 8, y), 17, "accent")
        if countdown := sitting.mode.countdown(game):
            share = min(1, self._seconds() / countdown.whole)
            pen.plate(
                FRect(bar.left, bar.bottom - 3, bar.width * share, 4), "bad" if self.hurried else "accent"
            )

    def _seconds(self) -> int:
        game = self._sitting.game
        countdown = self._sitting.mode.countdown(game)
        return math.ceil(countdown.left) if countdown else int(game.seconds) * self._app.settings.show_clock

    def _swollen(self, name: str, size: float) -> float:
        return round(size * (1 + 0.35 * (self._pulses.get(name, 0) / PULSE_SECONDS) ** 2))

    def _draw_clock(self, pen: Pen, right: float, y: float) -> float:
        timed = self._sitting.mode.countdown(self._sitting.game) is not None
        if not (timed or self._app.settings.show_clock):
            return 0
        size, words = 27 if timed else 18, clock(self._seconds())
        colour = "bad" if self.hurried else "accent" if timed else "text"
        pen.text(words, (right, y), self._swollen("clock", size), "bold", colour, RIGHT)
        return pen.width("0" * len(words), size, "bold")

    def _draw_score(self, pen: Pen, right: float, y: float) -> float:
        sitting = self._sitting
        if not (sitting.mode.keeps_score and self._app.settings.show_score):
            return 0
        words, multiplier = number(sitting.score), sitting.game.score.multiplier
        width, label = pen.width("0" * max(3, len(words)), 20, "bold"), pen.width(tr("Score"), 17)
        pen.text(words, (right - width / 2, y), self._swollen("score", 20), "bold", align=CENTRE)
        if multiplier > 1:
            size = self._swollen("score", 19 + multiplier * 0.6)
            pen.text(f"×{multiplier}", (right - width - 8, y), size, "bold", "accent", RIGHT)
        else:
            pen.text(tr("Score"), (right - width - 8, y), 17, "body", "muted", RIGHT)
        return width + 8 + label

    def _draw_par(self, pen: Pen, right: float, y: float) -> float:
        sitting, game, par = self._sitting, self._sitting.game, self._sitting.game.par
        if (
            sitting.par is None
            or sitting.par.waits_for_talon
            or family_of(game.rules).never_builds(game.rules)
        ):
            return 0
        goal = par and par.builds
        if par is None or goal is None:
            words = tr("Par …") if par is None else tr("No par")
        else:
            words = tr("Par {par}", par=goal) if par.proved else tr("Par {par}, best known", par=goal)
        x = right - pen.text(words, (right, y), 18, "bold", "accent", RIGHT) - 12
        over = goal is not None and game.builds > goal
        if goal and goal <= MOST_PIPS:
            for index in reversed(range(goal)):
                spent = index < game.builds
                pen.icon("pip" if spent else "hollow", (x - 7, y), 16, "bad" if over else "accent")
                x -= 15
            x -= 6
        width = pen.width("0" * len(str(game.builds)), 21, "bold")
        size = self._swollen("builds", 21)
        pen.text(str(game.builds), (x - width / 2, y), size, "bold", "bad" if over else "text", CENTRE)
        x -= width + 8
        return right - x + pen.text(tr("Builds"), (x, y), 17, "body", "muted", RIGHT)

    def _draw_thread(self, pen: Pen, right: float, y: float) -> float:
        advisor = self._sitting.advisor
        if not thread_shown(self._app.settings, self._sitting):
            return 0
        word, colour = _THREAD[advisor.verdict]
        thinking = advisor.verdict == "unknown" and advisor.thinking
        width = pen.text(tr("Thinking") if thinking else tr(word), (right, y), 17, "bold", colour, RIGHT)
        pen.icon("spiral", (right - width - 14, y), 19, colour)
        return width + 24
