"""The front door."""

from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.content.catalog import Catalog
from game.content.wording import counted
from game.engine.cards import Card
from game.player.journey import FIRST_GAME, daily_game
from game.player.saves import Saves
from game.player.statistics import Statistics
from game.ui import routes
from game.ui.art.theme_art import ThemeArt
from game.ui.input.intents import Action
from game.ui.menu import Menu, Prompt, split
from game.ui.pen import CENTRE, Pen
from game.ui.shell import Shell
from game.ui.widgets import Button, Widget

MENU = FRect(84, 300, 440, 52)
# A deck, a card, its width, its centre and its tilt, from the back of the spread to the front.
SPREAD = (
    ("uta", Card(1, 13), 170, (712, 262), 21),
    ("unsun", Card(0, 15), 158, (838, 204), 8),
    ("tarock", Card(2, 12), 150, (978, 200), -6),
    ("five-trumps", Card(3, 3), 172, (1112, 262), -20),
    ("mughal", Card(4, 12), 196, (738, 512), 10),
    ("dashavatara", Card(0, 11), 196, (1092, 512), -10),
    ("french", Card(2, 12), 206, (916, 478), 0),
)
ARRIVAL_SECONDS = 0.35


class Title(Menu):
    def __init__(self, app: Shell, catalog: Catalog, saves: Saves, statistics: Statistics) -> None:
        super().__init__(app)
        self._catalog, self._saves, self._statistics = catalog, saves, statistics
        self._cards: list[tuple[pygame.Surface, float]] = []
        """Each with the time at which it was ready. One is made each frame, after the first picture."""
        self._made_for: object = None
        self._daily = Button(MENU.move(0, 120), "Daily deal", partial(app.open, routes.DAILY))

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, "Select"), (Action.THEME, "Theme")]

    @property
    def animating(self) -> bool:
        return len(self._cards) < len(SPREAD) or self.app.time < self._cards[-1][1] + ARRIVAL_SECONDS

    def back(self) -> None:
        self.focus_on(len(self.widgets) - 1)

    def shown(self) -> None:
        self.focus, self._daily.detail = 0, ""
        self.app.audio.play_music(None)
        super().shown()

    def hidden(self) -> None:
        self._made_for, self._cards = None, []

    def build(self) -> list[Widget]:
        app = self.app
        rows = [MENU.move(0, 60 * row) for row in range(6)]
        game_ids, summaries = self._catalog.level_ids(), self._saves.summaries()
        if saves := [
            each
            for each in summaries
            if (each.level_path.exists() if each.level_path else each.game_id in game_ids)
        ]:
            last = saves[0]
            first = Button(
                rows[0], "Continue", partial(app.open, routes.RESUME, last), last.name, primary=True
            )
        else:
            game_id = next((each for each in app.settings.recent if each in game_ids), FIRST_GAME)
            name = game_id.replace("-", " ").title() if game_id == FIRST_GAME else "a new deal"
            first = Button(
                rows[0],
                "Play",
                lambda: app.open(routes.PLAY, self._catalog.level(game_id)),
                name,
                primary=True,
            )
        cells = [cell for row in rows[3:] for cell in split(row, 2)]
        games = counted(len(game_ids), "game")
        return [
            first,
            Button(rows[1], "Choose a game", partial(app.open, routes.PICKER), games),
            self._daily,
            Button(cells[0], "Decks and themes", partial(app.open, routes.GALLERY, None)),
            Button(cells[1], "Statistics", partial(app.open, routes.STATISTICS, None)),
            Button(cells[2], "Enter a code", partial(app.open, routes.ENTER_CODE)),
            Button(cells[3], "Learn to play", partial(app.open, routes.LESSONS)),
            Button(cells[4], "Settings", partial(app.open, routes.SETTINGS)),
            Button(cells[5], "Quit", app.quit),
        ]

    def update(self, seconds: float, on_top: bool) -> None:
        app, pen = self.app, self.app.pen
        if self._made_for != (app.art.theme.id, app.size):
            self._made_for, self._cards = (app.art.theme.id, app.size), []
        elif len(self._cards) < len(SPREAD):
            deck, card, width, _, tilt = SPREAD[len(self._cards)]
            # At twice the size, since turning a picture blurs it; and by art that is then let go.
            face = ThemeArt(pen.art.theme).faces(self._catalog.deck(deck), pen.px(width * 2)).face(card)
            framed = pygame.Surface((face.width + 8, face.height + 8), pygame.SRCALPHA)
            framed.blit(face, (4, 4))
            turned = pygame.transform.smoothscale_by(pygame.transform.rotozoom(framed, tilt, 1), 0.5)
            self._cards.append((turned.convert_alpha(), app.time))
        elif not self._daily.detail:
            self._describe_daily()

    def draw_behind(self, pen: Pen) -> None:
        pen.canvas.blit(pen.art.backdrop(None, pen.screen), (0, 0))
        pen.image(pen.art.logo(pen.px(112)), (MENU.centerx, 94))
        pen.text(
            "Labyrinth", (MENU.centerx, 194), 66 / pen.text_scale, "display", "accent", CENTRE, MENU.width
        )
        pen.text("Solitaire", (MENU.centerx, 250), 30 / pen.text_scale, "display", "text", CENTRE)
        for (image, ready), (*_, (x, y), _) in zip(self._cards, SPREAD, strict=False):
            left = max(0, 1 - (self.app.time - ready) / ARRIVAL_SECONDS) ** 3 * (
                not self.app.settings.reduced_motion
            )
            pen.image(image, (x + (916 - x) * left, y + (900 - y) * left))

    def _describe_daily(self) -> None:
        statistics, today = self._statistics, date.today()
        name = "Won today" if statistics.daily_won(today) else self._catalog.level(daily_game(today)).name
        streak = statistics.daily_streak(today)
        self._daily.detail = f"{name} · {counted(streak, 'day')}" if streak else name
        self.app.invalidate()
