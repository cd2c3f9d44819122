"""The player's record, in figures and charts."""

from collections.abc import Sequence

from pygame import FRect

from game.content.catalog import Catalog
from game.content.wording import clock, percent
from game.player.results import HighScore
from game.player.statistics import Statistics
from game.ui.menu import Page, split
from game.ui.pen import CENTRE, RIGHT, Pen
from game.ui.shell import Shell
from game.ui.widgets import Choice, Widget

DAYS, RESULTS = 14, 20
Bar = tuple[float, float, str]
"""Its whole height, the part of it that stands for wins, and its label."""


def draw_high_scores(pen: Pen, box: FRect, scores: Sequence[HighScore], marked: int = 0) -> None:
    for place, score in enumerate(scores, 1):
        y, colour = box.top + 30 * place - 15, "accent" if place == marked else "text"
        pen.text(f"{place}.", (box.left + 24, y), 17, "body", colour, RIGHT)
        pen.text(
            f"{score.score:,}", (box.left + box.width * 0.36, y), 19, "bold", colour, RIGHT, box.width * 0.26
        )
        pen.text(
            f"board {score.board}", (box.left + box.width * 0.41, y), 16, "body", colour, room=box.width / 4
        )
        pen.text(score.day, (box.right, y), 16, "body", "muted", RIGHT, box.width * 0.3)


class StatisticsPage(Page):
    title = "Statistics"

    def __init__(
        self, app: Shell, catalog: Catalog, statistics: Statistics, game_id: str | None = None
    ) -> None:
        super().__init__(app)
        self._statistics = statistics
        self._statistics.refresh()
        played = {*self._statistics.games(), game_id}
        self._names = {None: "All games"} | {
            each.id: each.name for each in catalog.levels() if each.id in played
        }
        self._show(game_id if game_id in self._names else None)

    def _show(self, game_id: str | None) -> None:
        self._game_id = game_id
        self._summary = self._statistics.summary(game_id)
        self._scores = self._statistics.high_scores(game_id)
        days, results = self._statistics.by_day(DAYS, game_id), self._statistics.recent(game_id, RESULTS)
        self._by_day: list[Bar] = [(each.played, each.won, str(each.day.day)) for each in days]
        self._by_game: list[Bar] = [(each.score, each.score * each.won, "") for each in results]

    def build(self) -> list[Widget]:
        choice = Choice(FRect(44, 84, 700, 46), "Game", self._names, lambda: self._game_id, self._show)
        return [choice, self.back_button()]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        record = self._summary
        figures = {
            "Played": f"{record.played:,}",
            "Won": f"{record.won:,}",
            "Share won": percent(record.win_rate) if record.played else "–",
            "Without help": f"{record.unaided_wins:,}",
            "Streak": str(record.streak),
            "Best streak": str(record.best_streak),
            "Best time": "–" if record.best_time is None else clock(record.best_time),
            "Fewest moves": str(record.fewest_moves or "–"),
            "Best score": f"{record.best_score:,}" if record.best_score else "–",
        }
        for cell, (name, figure) in zip(
            split(FRect(44, 146, 1192, 96), len(figures)), figures.items(), strict=True
        ):
            pen.panel(cell, "tile")
            pen.text(figure, (cell.centerx, cell.top + 36), 30, "bold", "accent", CENTRE, cell.width - 16)
            pen.text(name, (cell.centerx, cell.top + 72), 17, "body", "muted", CENTRE, cell.width - 12)
        self._draw_chart(pen, FRect(44, 256, 792, 202), f"Games in the last {DAYS} days", self._by_day, DAYS)
        self._draw_chart(pen, FRect(44, 468, 792, 202), "Scores of the latest games", self._by_game, RESULTS)
        box = FRect(846, 256, 390, 414)
        self._draw_frame(pen, box, "Arcade high scores", "" if self._scores else "No arcade run yet")
        draw_high_scores(pen, FRect(box.x + 20, box.y + 62, box.width - 44, 300), self._scores)

    @staticmethod
    def _draw_frame(pen: Pen, box: FRect, heading: str, when_empty: str) -> None:
        pen.panel(box, "tile")
        pen.text(heading, (box.x + 20, box.y + 26), 19, "bold")
        pen.text(when_empty, box.center, 19, "body", "muted", CENTRE)

    def _draw_chart(self, pen: Pen, box: FRect, heading: str, bars: list[Bar], slots: int) -> None:
        tallest = max((bar[0] for bar in bars), default=0)
        self._draw_frame(pen, box, heading, "" if tallest else "Nothing to show yet")
        if not tallest:
            return
        for x, colour, meaning in ((box.right - 190, "accent", "won"), (box.right - 112, "muted", "not won")):
            pen.plate(FRect(x, box.y + 20, 12, 12), colour, 2)
            pen.text(meaning, (x + 18, box.y + 26), 16, colour="muted")
        plot = FRect(box.x + 74, box.y + 58, box.width - 98, box.height - 90)
        for y, figure in ((plot.top, tallest), (plot.bottom, 0)):
            pen.plate(FRect(plot.x, y, plot.width, 1), "muted", alpha=90)
            pen.text(f"{figure:,}", (plot.x - 8, y), 15, "body", "muted", RIGHT, 56)
        for cell, (whole, won, label) in zip(split(plot, slots), bars, strict=False):
            for amount, colour in ((whole, "muted"), (won, "accent")):
                if amount:
                    height = max(2, plot.height * amount / tallest)
                    pen.plate(FRect(cell.x, plot.bottom - height, cell.width, height), colour, 2)
            pen.text(label, (cell.centerx, plot.bottom + 15), 15, "body", "muted", CENTRE)
