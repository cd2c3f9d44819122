"""One game's facts, and the ways to play it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.level import Level
from game.content.rulebook import summary
from game.content.wording import clock, percent
from game.player.deals import Odds, odds
from game.player.journey import length_of
from game.player.modes.kinds import describe
from game.player.saves import Saves
from game.player.statistics import Statistics
from game.ui import routes
from game.ui.menu import Dialog, split
from game.ui.pen import RIGHT, Pen
from game.ui.scenes.entry import ask_deal_number
from game.ui.scenes.settings import DIFFICULTY_NAMES
from game.ui.shell import Shell
from game.ui.widgets import Button, Choice, Widget


def toggle_favourite(app: Shell, level: Level) -> None:
    others = [each for each in app.settings.favourites if each != level.id]
    app.change("favourites", others if level.id in app.settings.favourites else [*others, level.id])


def _winnable_share(chances: Odds | None) -> str:
    if chances is None:
        return "not measured"
    return f"{percent(chances.winnable)} {'or more' if chances.undecided >= 0.01 else 'of shuffles'}"


def draw_facts(app: Shell, statistics: Statistics, pen: Pen, level: Level, box: FRect) -> None:
    record, chances = statistics.summary(level.id), odds(level)
    facts = {
        "Deck": level.deck.name,
        "Cards": f"{level.rules.card_count} in {level.rules.columns} columns",
        "Length": length_of(level)
        + (f", {chances.median_moves} moves" if chances and chances.median_moves else ""),
        "Skill": level.skill,
        "Winnable": _winnable_share(chances),
        "You": f"won {record.won} of {record.played}" if record.played else "not played yet",
        "Best time": "–" if record.best_time is None else clock(record.best_time),
    }
    for row, (name, value) in enumerate(facts.items()):
        y = box.top + 36 * row
        pen.plate(FRect(box.x, y, box.width, 1), "muted", alpha=60)
        used = pen.text(name, (box.x, y + 18), 18, colour="muted")
        pen.text(value, (box.right, y + 18), 18, "bold", align=RIGHT, room=box.width - used - 12)
    pen.stars(record.stars, (box.centerx, box.top + 282), 30)
    if app.settings.winnable_deals:
        promise = FRect(box.x, box.top + 312, box.width, box.height - 312)
        pen.paragraph("Every deal offered can be won.", promise, 17, "muted", 0.5)


class GameMenu(Dialog):
    width = 560

    def __init__(self, app: Shell, saves: Saves, level: Level) -> None:
        super().__init__(app, level.name, f"{summary(level)}.")
        self._saves, self._level = saves, level

    def build(self) -> list[Widget]:
        app, level = self.app, self._level
        saves = [each for each in self._saves.summaries() if each.game_id == level.id]
        plays: list[tuple[str, Callable[[], None], str]] = [
            ("New deal", partial(app.open, routes.NEW_DEAL, level), "Classic, untimed"),
            (
                "Arcade",
                partial(app.open, routes.ARCADE, level),
                "against the clock",
            ),
        ]
        plays[:0] = [
            ("Continue", partial(app.open, routes.RESUME, save), describe(save)) for save in saves[:3]
        ]
        *rows, difficulty, more, last = self.rows(len(plays) + 3)
        (rules, number), (favourite, back) = split(more, 2), split(last, 2)
        liked = level.id in app.settings.favourites
        return [
            *(
                Button(row, label, self.closing(play), detail, primary=row is rows[0])
                for row, (label, play, detail) in zip(rows, plays, strict=True)
            ),
            Choice(
                difficulty,
                "Difficulty",
                DIFFICULTY_NAMES,
                lambda: app.settings.difficulty,
                partial(app.change, "difficulty"),
            ),
            Button(rules, "Rules", partial(app.open, routes.RULES, level)),
            Button(number, "Deal by number", lambda: ask_deal_number(app, self._deal_numbered)),
            Button(favourite, "Remove favourite" if liked else "Add to favourites", self._toggle_favourite),
            Button(back, "Back", self.back),
        ]

    def _toggle_favourite(self) -> None:
        toggle_favourite(self.app, self._level)
        self.shown()

    def _deal_numbered(self, deal: int) -> None:
        self.app.replace(self, routes.NUMBERED_DEAL, self._level, deal)
