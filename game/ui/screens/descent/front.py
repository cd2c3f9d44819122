"""The Descent's front page: the ways into a run, what it is to be like, and the high scores."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.language import number, tr, tr_count
from game.descent.bearers import BEARERS, SEEKER, Bearer
from game.descent.difficulties import DIFFICULTIES
from game.descent.run import Run, Setup
from game.descent.seeds import SEED_NAMES, fresh_seed
from game.ui import routes
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.menu import Option, Page
from game.ui.kit.shell import Shell
from game.ui.kit.switches import Toggle
from game.ui.kit.widgets import Button, Widget, draw_plate
from game.ui.screens.common.descent_poster import poster
from game.ui.screens.common.maze_sprites import sprites_of
from game.ui.screens.descent.collection import CharmsPage
from game.ui.screens.descent.launch import DescentLauncher
from game.ui.screens.descent.menu import HowToPlay
from game.ui.screens.descent.pictures import draw_sprite

SCORES_WIDTH, SCORES_HEIGHT, OPTIONS_HEIGHT, ABOUT_HEIGHT, BUTTONS_HEIGHT = 340, 440, 168, 46, 104


@dataclass(eq=False)
class Pick(Widget):
    """A difficulty or a lamp-bearer."""

    role: ClassVar[str] = "choice"

    picture: str
    side: float
    locked: bool
    chosen: bool
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        return tr("Locked") if self.locked else tr("Chosen") if self.chosen else ""

    def activate(self) -> None:
        self.on_press()

    def draw(self, pen: Pen, focused: bool) -> None:
        box = self.rect
        draw_plate(pen, box, "button" if self.chosen else "tile", focused)
        if self.locked:
            pen.icon("lock", (box.centerx, box.y + 28), 24, "muted")
        else:
            draw_sprite(pen, self.picture, (box.centerx, box.y + 50 - self.side / 2), self.side)
        colour = "accent" if self.chosen else "muted" if self.locked else "text"
        pen.text(self.label, (box.centerx, box.y + 61), 17, "bold", colour, CENTRE, box.width - 10)
        if self.chosen:
            pen.plate(FRect(box.x + 16, box.bottom - 7, box.width - 32, 3), "accent", 1.5)


class FrontPage(Page):
    def __init__(self, app: Shell, launcher: DescentLauncher) -> None:
        super().__init__(app)
        self.title, self._launcher, self._store = tr("The Descent"), launcher, launcher.store
        self._run: Run | None = self._store.run
        self._setup = self._run.setup if self._run else Setup(0, self._open_difficulty)
        self._poster = self._about = self._scores = FRect()

    def shown(self) -> None:
        """The focus stays where it was, unless a run has begun or ended."""
        had_run = self._run is not None
        with self.app.toasts.reporting():
            self._store.refresh()
            self._run = self._store.run
        self.focus *= had_run == (self._run is not None)
        setup = self._setup
        earned = BEARERS[setup.bearer].guardians <= self._store.totals.felled
        difficulty = min(setup.difficulty, self._open_difficulty)
        self._setup = setup._replace(difficulty=difficulty, bearer=setup.bearer if earned else SEEKER.id)
        super().shown()

    def build(self) -> list[Widget]:
        main, self._scores, totals = self.body, FRect(), self._store.totals
        if totals.best or totals.best_relaxed:
            main, self._scores = cut(main, SCORES_HEIGHT if self.upright else SCORES_WIDTH, self.upright, 20)
        main, self._about = cut(main, ABOUT_HEIGHT, True, 4)
        main, options = cut(main, OPTIONS_HEIGHT, True, 12)
        self._poster, buttons = cut(main, BUTTONS_HEIGHT, True, 12)
        (first, second), (third, fourth) = grid(buttons, 1, 2), grid(options, 1, 2)
        others = [
            Option(tr("Charms"), self._show_charms, "charms"),
            Option(tr("Seed code"), self._ask_code, "code"),
            Option(tr("How to play"), lambda: self.app.push(HowToPlay(self.app)), "rules"),
        ]
        if self._launcher.own_floors():
            others.append(Option(tr("Your own floors"), self._launcher.choose_floor, "floors"))
        bearers, switch = cut(third, third.width / 3 - 5, False, 8)
        about = tr("Rewinds are free, and the scores are kept apart.")
        relax = lambda on: self._choose(self._setup._replace(relaxed=on))  # noqa: E731
        cells = zip(split(second, len(others)), others, strict=True)
        return [
            *self._starts(first),
            *(Button(box, each.label, each.action, id=each.id) for box, each in cells),
            *map(self._bearer, split(bearers, len(BEARERS)), BEARERS.values()),
            Toggle(switch, tr("Relaxed"), lambda: self._setup.relaxed, relax, id="relaxed", about=about),
            *(self._difficulty(box, index) for index, box in enumerate(split(fourth, len(DIFFICULTIES)))),
            self.back_button(),
        ]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.panel(self._poster, "tile")
        picture = poster(sprites_of(pen.art.theme), pen.size(self._poster.inflate(-10, -10)))
        pen.image(picture, self._poster.center)
        about = self.focused.about or DIFFICULTIES[self._setup.difficulty].sentence
        pen.paragraph(about, self._about.move(0, 4), 19, align=CENTRE)
        if self._scores:
            self._draw_scores(pen, self._scores)

    @property
    def _open_difficulty(self) -> int:
        return min(len(DIFFICULTIES) - 1, self._store.totals.open_difficulty)

    def _starts(self, row: FRect) -> list[Widget]:
        if self._run is None:
            return [Button(row, tr("New run"), self._start, primary=True, id="new")]
        left, right = split(row, 2)
        state = tr("Floor {floor}, oil {oil}", floor=self._run.room.floor, oil=self._run.oil)
        return [
            Button(left, tr("Continue"), self._launcher.resume, state, primary=True, id="continue"),
            Button(right, tr("New run"), self._start, id="new"),
        ]

    def _start(self) -> None:
        self._launcher.start(self._setup._replace(seed=fresh_seed(), pool=self._launcher.pool))

    def _bearer(self, box: FRect, bearer: Bearer) -> Widget:
        about, missing = bearer.sentence, bearer.guardians - self._store.totals.felled
        if missing > 0:
            about = tr_count(
                "Fell {count} more guardian to open this. {about}",
                "Fell {count} more guardians to open this. {about}",
                missing,
                about=about,
            )
        setup, name = self._setup._replace(bearer=bearer.id), f"bearer-{bearer.id}"
        choose = partial(self._choose, setup, missing > 0)
        return Pick(
            box, tr(bearer.name), name, 46, missing > 0, setup == self._setup, choose, id=name, about=about
        )

    def _difficulty(self, box: FRect, index: int) -> Widget:
        about, locked = DIFFICULTIES[index].sentence, index > self._open_difficulty
        if locked:
            easier = tr(DIFFICULTIES[index - 1].name)
            about = tr("Win by {difficulty} to open this. {about}", difficulty=easier, about=about)
        setup, name = self._setup._replace(difficulty=index), tr(DIFFICULTIES[index].name)
        choose, chosen = partial(self._choose, setup, locked), setup == self._setup
        return Pick(
            box, name, "flame", 42 - 5 * index, locked, chosen, choose, id=f"difficulty-{index}", about=about
        )

    def _choose(self, setup: Setup, locked: bool = False) -> None:
        if locked:
            self.app.sound("refuse")
        else:
            self._setup = setup
            self.rebuild()

    def _show_charms(self) -> None:
        self.app.push(CharmsPage(self.app, self._store.totals, self._launcher.pool))

    def _ask_code(self) -> None:
        self.app.open(routes.ENTER_GAME_CODE, SEED_NAMES[0], lambda: None)

    def _draw_scores(self, pen: Pen, panel: FRect) -> None:
        pen.panel(panel, "tile")
        box = panel.inflate(-36, -24)
        totals, relaxed = self._store.totals, self._setup.relaxed
        records = totals.best_relaxed if relaxed else totals.best
        title = tr("Relaxed scores") if relaxed else tr("High scores")
        pen.text(title, (box.centerx, box.y + 20), 24, "display", "accent", CENTRE, box.width)
        step = min(56, (box.height - 48) / 10)
        for row, record in enumerate(records):
            y, colour = box.y + 48 + step * (row + 0.5), "accent" if record.won else "text"
            if row % 2 == 0:
                pen.plate(FRect(box.x - 6, y - step / 2, box.width + 12, step), "text", 6, 12)
            pen.text(str(row + 1), (box.x + 22, y), 18, "bold", "muted", RIGHT)
            pen.text(number(record.score), (box.x + 36, y), 22, "bold", colour, room=84)
            end = tr("Won") if record.won else tr("Floor {floor}", floor=record.floor)
            outcome = tr(
                "{end} · {difficulty}",
                end=end,
                difficulty=tr(DIFFICULTIES[record.rung % len(DIFFICULTIES)].name),
            )
            pen.text(outcome, (box.right, y), 17, colour="muted", align=RIGHT, room=box.width - 120)
