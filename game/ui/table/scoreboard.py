"""The bar above the table: the game, the rule in force, builds against par, the score and the clock."""

import math

from pygame import FRect

from game.content.files.box import Box
from game.content.language import msg, number, tr
from game.content.wording import clock
from game.player.modes.mode import Allowed, Shown
from game.player.settings import Settings
from game.player.sitting import Sitting
from game.ui.draw import shapes
from game.ui.draw.canvas import Recording
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.table import family, status
from game.ui.table.bars import rows_of, top_bar

HURRY_SECONDS = 10
PULSE_SECONDS = 0.35
MOST_PIPS = 9
GAP = 22

_THREAD = {
    "winnable": (msg("Can be won"), "good"),
    "lost": (msg("Lost"), "bad"),
    "unknown": (msg("Unsure"), "muted"),
}


def thread_shown(settings: Settings, sitting: Sitting) -> bool:
    return (
        settings.thread and sitting.allows(Allowed.HELP) and sitting.keeper is not None and not sitting.over
    )


def par_words(builds: int, proved: bool) -> str:
    return tr("Par {par}", par=builds) if proved else tr("Record {par}", par=builds)


class Scoreboard:
    """A figure swells for a moment when it changes."""

    def __init__(self, app: Shell, sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        self._readings: dict[str, object] = {}
        self._pulses: dict[str, float] = {}
        self._drawn: tuple[object, Recording] = (None, [])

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
            "rest": (thread, sitting.ending, sitting.showing, sitting.best_medal),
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
        """It changes in few frames, so its last picture is kept."""
        sitting, game, settings = self._sitting, self._sitting.game, self._app.settings
        looks = (
            (pen, tr("Score"), settings.show_clock, settings.show_score, sitting.mode.shown(game)),
            (
                game.state,
                game.face_up,
                game.par,
                sitting.ending,
                sitting.mode.heading(game, sitting.difficulty),
            ),
            (*self._readings.values(), *self._pulses.items()),
        )
        if looks != self._drawn[0]:
            self._drawn = (looks, pen.canvas.record(lambda: self._draw(pen)))
        pen.canvas.replay(self._drawn[1])

    def _draw(self, pen: Pen) -> None:
        sitting, game, bar = self._sitting, self._sitting.game, top_bar(pen)
        pen.panel(bar, "bar")
        upper, lower = rows_of(pen, bar)
        y, right, shown = upper.centery, bar.right - 16, sitting.mode.shown(game)
        for needed, part in (
            (Shown.CLOCK, self._draw_clock),
            (Shown.SCORE, self._draw_score),
            (Shown.PAR, self._draw_par),
            (Shown.PAR, self._draw_medal),
            (Shown.TOOLS, self._draw_thread),
        ):
            if needed in shown and (width := part(pen, right, y)):
                right -= width + GAP
        self._draw_words(pen, FRect(bar.left + 14, upper.top, right - bar.left - 14, upper.height), lower)
        if countdown := sitting.mode.countdown(game):
            share = min(1, self._seconds() / countdown.whole)
            pen.plate(
                FRect(bar.left, bar.bottom - 3, bar.width * share, 4), "bad" if self.hurried else "accent"
            )

    def _draw_words(self, pen: Pen, room: FRect, lower: FRect) -> None:
        """Where room is short the heading goes first, and then the rule's words. Nothing is cut."""
        sitting, game = self._sitting, self._sitting.game
        title, heading = sitting.mode.title(game), sitting.mode.heading(game, sitting.difficulty)
        (icon, rule), has_rule = status.rule_in_force(sitting), Shown.RULE in sitting.mode.shown(game)
        beside = lower.top == room.top
        kept = (pen.least_width(rule) + 2 * GAP) * (has_rule and beside)
        most = max(room.width - kept - 14, min(room.width, pen.least_width(title, "display")))
        left = room.left + pen.text(title, room.midleft, 19, "display", "accent", room=most) + 14
        if pen.least_width(heading) <= room.right - left - kept:
            left += pen.text(heading, (left, room.centery), 17, colour="muted", room=room.right - left - kept)
        if not has_rule:
            return
        left, right = (left + 2 * GAP, room.right) if beside else (lower.left + 40, lower.right - 16)
        width = pen.width(rule, 17)
        x = max(left, min(lower.centerx - width / 2, right - width))
        pen.icon(icon, (x - 16, lower.centery), 17, "accent")
        if pen.least_width(rule) <= right - x + 0.5:
            pen.text(rule, (x, lower.centery), 17, room=right - x)

    def reader_lines(self, painted: list[str]) -> list[str]:
        sitting, lines = self._sitting, list(painted)
        medal, shown, rule = (
            sitting.best_medal,
            sitting.mode.shown(sitting.game),
            status.rule_in_force(sitting)[1],
        )
        if Shown.RULE in shown and rule not in "".join(painted):
            lines.append(rule)
        if medal and Shown.PAR in shown and not sitting.over:
            lines.append(tr("Best medal still possible: {medal}", medal=tr(MEDAL_NAMES[medal])))
        return lines

    def draw_urgency(self, pen: Pen, area: Box) -> None:
        """The sides of the table flush with each of a countdown's last seconds."""
        if strength := round(self.urgency * 5):
            colour = shapes.rgba(pen.art.colour("bad"), 7 * strength)
            for width in map(pen.px, (6, 14, 24, 36, 50)):
                band = shapes.plate((width, round(area.height)), 0, colour)
                pen.canvas.blit(band, (0, area.y))
                pen.canvas.blit(band, (pen.screen[0] - width, area.y))

    def _draw_medal(self, pen: Pen, right: float, y: float) -> float:
        """The best that can still be earned."""
        if not (medal := self._sitting.best_medal):
            return 0
        pen.image(medal_picture(medal, pen.px(26)), (right - 5, y))
        return 12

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
        if sitting.par is None or sitting.par.waits_for_talon or not family.has_builds(game.rules):
            return 0
        goal, x = par and par.builds, right
        if par is None or goal is not None:
            words = par_words(goal or 0, par.proved) if par else tr("Par …")
            x -= pen.text(words, (right, y), 18, "bold", "accent", RIGHT) + 12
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
