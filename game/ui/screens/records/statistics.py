"""The player's record, in figures and charts."""

from functools import partial

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import number, tr, tr_count, tr_in, tr_name
from game.content.wording import clock, percent
from game.player.records.statistics import Statistics
from game.ui import routes
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Choice, Widget
from game.ui.routes import ACHIEVEMENTS
from game.ui.screens.common.high_scores import draw_score_panel

DAYS, RESULTS = 14, 20
FIGURE_HEIGHT, SCORES_SIDE = 72, 372
Bar = tuple[float, float, str]
"""Its whole height, the part of it that stands for wins, and its label."""


class StatisticsPage(Page):
    """For one game or for all."""

    fills_window = True

    def __init__(
        self, app: Shell, catalog: Catalog, statistics: Statistics, game_id: str | None = None
    ) -> None:
        super().__init__(app)
        self.title, self._statistics = tr("Statistics"), statistics
        self._statistics.catch_up()
        played = {*self._statistics.games(), game_id}
        self._names = {each.id: tr_name(each.name) for each in catalog.levels() if each.id in played}
        self._show(game_id if game_id in self._names else None)

    def _show(self, game_id: str | None) -> None:
        self._game_id = game_id
        self._summary = self._statistics.summary(game_id)
        self._scores = self._statistics.high_scores(game_id)
        results = self._statistics.recent(game_id, RESULTS)
        self._by_day: list[Bar] = []
        self._by_game: list[Bar] = [(each.score, each.score * each.won, "") for each in results]

    def build(self) -> list[Widget]:
        game, past = cut(
            FRect(self.body.topleft, (self.body.width, 50)), 260 if self.upright else SCORES_SIDE, False, 10
        )
        feats = FRect(self.frame.right - 390, self.frame.top - 2, 250, 48)
        games: dict[str | None, str] = {None: tr("All games")}
        games.update(self._names.items())
        return [
            Choice(game, tr("Game"), games, lambda: self._game_id, self._show, id="game"),
            IconButton(past, tr("Past games"), self._open_history, icon="review", id="history"),
            IconButton(
                feats,
                tr("Achievements"),
                partial(self.app.open, ACHIEVEMENTS),
                icon="puzzle",
                id="achievements",
            ),
            self.back_button(),
        ]

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        # Left and right change the game, so up and down must reach the rest.
        if direction[1]:
            return (self.focus + direction[1]) % len(self.widgets)
        return super().neighbour(direction)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        body, figures = self.body, self._figures()
        top = FRect(body.x, body.y + 62, body.width, 2 * FIGURE_HEIGHT + 8)
        cells = grid(top, len(figures) // 2, 2)
        for cell, (name, figure) in zip(cells, figures, strict=False):
            pen.panel(cell, "tile")
            pen.text(figure, (cell.centerx, cell.top + 27), 28, "bold", "accent", CENTRE, cell.width - 16)
            pen.text(name, (cell.centerx, cell.top + 57), 17, "body", "muted", CENTRE, cell.width - 12)
        rest = FRect(body.x, top.bottom + 10, body.width, body.bottom - top.bottom - 10)
        charts, scores = cut(rest, SCORES_SIDE, self.upright, 10)
        days, games = grid(charts, 1, 2, 10)
        heading = tr_count("Games in the last day", "Games in the last {count} days", DAYS)
        _draw_chart(pen, days, heading, self._by_day, DAYS)
        _draw_chart(pen, games, tr("Scores of the latest games"), self._by_game, RESULTS)
        draw_score_panel(pen, scores, self._scores, None if self._game_id else self._names)

    def _open_history(self) -> None:
        self.app.open(routes.HISTORY, self._game_id)

    def _figures(self) -> list[tuple[str, str]]:
        record = self._summary
        return [
            (tr("Played"), number(record.played)),
            (tr_in("a number of games", "Won"), number(record.won)),
            (tr("Share won"), percent(record.win_rate) if record.played else "–"),
            (tr("Without help"), number(record.unaided_wins)),
            (tr("Stars"), str(record.stars)),
            (tr("Streak"), str(record.streak)),
            (tr("Best streak"), str(record.best_streak)),
            (tr("Best time"), "–" if record.best_time is None else clock(record.best_time)),
            (tr("Fewest moves"), str(record.fewest_moves or "–")),
            (tr("Best score"), number(record.best_score) if record.best_score else "–"),
        ]


def _draw_chart(pen: Pen, box: FRect, heading: str, bars: list[Bar], slots: int) -> None:
    pen.panel(box, "tile")
    pen.text(heading, (box.x + 20, box.y + 26), 19, "bold", "accent", room=box.width * 0.6)
    if not (tallest := max((bar[0] for bar in bars), default=0)):
        pen.text(tr("Nothing to show yet"), (box.centerx, box.centery + 10), 19, "body", "muted", CENTRE)
        return
    x = box.right - 22
    for colour, meaning in (("muted", tr("not won")), ("accent", tr("won"))):
        x -= pen.text(meaning, (x, box.y + 26), 17, colour="muted", align=RIGHT) + 36
        pen.plate(FRect(x + 18, box.y + 20, 12, 12), colour, 2, _strength(colour))
    plot = FRect(box.x + 78, box.y + 58, box.width - 100, box.height - 92)
    for y, figure in ((plot.top, tallest), (plot.bottom, 0)):
        pen.plate(FRect(plot.x, y, plot.width, 1), "muted", alpha=90)
        pen.text(number(figure), (plot.x - 8, y), 17, "body", "muted", RIGHT, 62)
    for cell, (whole, won, label) in zip(split(plot, slots), bars, strict=False):
        for amount, colour in ((whole, "muted"), (won, "accent")):
            if amount:
                height = max(2, plot.height * amount / tallest)
                pen.plate(
                    FRect(cell.x, plot.bottom - height, cell.width, height), colour, 2, _strength(colour)
                )
        pen.text(label, (cell.centerx, plot.bottom + 17), 17, "body", "muted", CENTRE)


def _strength(colour: str) -> int:
    """Losses are faint, so that they differ from wins by more than hue."""
    return 255 if colour == "accent" else 90
