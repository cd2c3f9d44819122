"""The player's record: a row for each way to play that they have tried, with its trend."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import number, tr
from game.player.profile import Profile
from game.player.records.results import Medal
from game.ui.draw.boxes import cut, split
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.kit.speech import labelled, spoken
from game.ui.kit.widgets import Choice, Widget, draw_plate
from game.ui.screens.records.chart import AXIS, draw_chart
from game.ui.screens.records.figures import Figures, all_figures
from game.ui.screens.records.game_names import GameNames
from game.ui.screens.records.tabbed_page import TabbedPage

GAP, INSET, HEAD_WIDTH, CHART_HEIGHT, CHOICE_WIDTH = 8, 12, 200, 104, 520
_BEST_FIRST = (Medal.GOLD, Medal.SILVER, Medal.BRONZE)


@dataclass(eq=False)
class _Row(Widget):
    """It takes the focus so that it can be scrolled to and read out."""

    role: ClassVar[str] = "listitem"

    figures: Figures
    upright: bool

    @property
    def value(self) -> str:
        return f"{self.figures.headline} {self.figures.meaning}"

    def activate(self) -> None:
        pass

    def draw(self, pen: Pen, focused: bool) -> None:
        figures, inside = self.figures, self.rect.inflate(-2 * INSET - 16, -2 * INSET)
        draw_plate(pen, self.rect, "tile", focused)
        words, chart = cut(inside, CHART_HEIGHT if self.upright else inside.width * 0.42, self.upright, 14)
        self._draw_head(pen, FRect(words.topleft, (HEAD_WIDTH - 14, words.height)))
        self._draw_lines(pen, FRect(words.x + HEAD_WIDTH, words.y, words.width - HEAD_WIDTH, words.height))
        y = chart.top + pen.line_height(17) / 2 - 2
        used = pen.text(figures.trend, (chart.right, y), 17, "bold", "accent", RIGHT, chart.width * 0.4)
        pen.text(
            figures.chart_title,
            (chart.left + AXIS, y),
            17,
            colour="muted",
            room=chart.width - AXIS - used - 12,
        )
        draw_chart(pen, FRect(chart.x, y + 18, chart.width, chart.bottom - y - 16), figures)

    def _draw_head(self, pen: Pen, box: FRect) -> None:
        figures, step = self.figures, pen.line_height(17) + 10
        pen.text(figures.title, (box.x, box.centery - step - 2), 22, "display", "accent", room=box.width)
        pen.text(figures.headline, (box.x, box.centery + 2), 34, "bold", room=box.width)
        pen.text(figures.meaning, (box.x, box.centery + step + 2), 17, colour="muted", room=box.width)

    def _draw_lines(self, pen: Pen, box: FRect) -> None:
        figures, step = self.figures, pen.line_height(18) + 4
        y = box.centery - step * (len(figures.lines) - (figures.medals is None)) / 2
        if figures.medals is not None:
            cells = split(FRect(box.x, y, min(box.width, 360), 0), len(_BEST_FIRST))
            for cell, medal in zip(cells, _BEST_FIRST, strict=True):
                pen.image(medal_picture(medal, pen.px(30)), (cell.x + 15, y - 3))
                pen.text(
                    number(figures.medals[medal]), (cell.x + 38, y - 3), 21, "bold", room=cell.width - 38
                )
            y += step
        for place, line in enumerate(figures.lines):
            pen.text(line, (box.x, y + place * step), 18, room=box.width)


class StatisticsPage(TabbedPage):
    """For everything, or for one game's deals."""

    def __init__(self, app: Shell, catalog: Catalog, profile: Profile, game_id: str | None = None) -> None:
        super().__init__(app, "statistics")
        profile.catch_up()
        self._profile = profile
        self._games = GameNames(catalog, filter(None, {*profile.statistics.games(), game_id}))
        self.game_id, self._figures = game_id, all_figures(profile, game_id)

    def build(self) -> list[Widget]:
        body = self.body
        self.view, top = body.inflate(16, 8), body.top + 4
        widgets: list[Widget] = []
        if len(self._games) > 1:
            box = FRect(body.x, top, body.width if self.upright else CHOICE_WIDTH, 44)
            widgets.append(
                Choice(
                    box,
                    tr("Show"),
                    self._games,
                    lambda: self.game_id,
                    self._show,
                    roomy=True,
                    scrolls=True,
                    id="game",
                )
            )
            top = box.bottom + GAP
        fair = (body.bottom - top) / max(1, len(self._figures)) - GAP
        for figures in self._figures:
            lines = max(3, len(figures.lines) + (figures.medals is not None))
            least = lines * (self.pen.line_height(18) + 4) + 2 * INSET + (CHART_HEIGHT + 14) * self.upright
            height = round(max(least, min(fair, least * 1.4)))
            box = FRect(body.x, top, body.width, height)
            widgets.append(
                _Row(
                    box,
                    figures.title,
                    figures,
                    self.upright,
                    scrolls=True,
                    id=figures.id,
                    about=_about(figures),
                )
            )
            top += height + GAP
        self.content_bottom = top - GAP
        return self.with_tabs(widgets)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        if not self._figures:
            words = (
                tr("You have not finished a deal of this game yet.")
                if self.game_id
                else tr(
                    "Solve a puzzle or finish a Sprint, a Descent or a deal, and your record begins here."
                )
            )
            body = self.body
            pen.paragraph(words, FRect(body.x + 60, body.centery - 60, body.width - 120, 0), 22, align=CENTRE)

    def _show(self, game_id: str | None) -> None:
        self.game_id, self._figures = game_id, all_figures(self._profile, game_id)
        self.rebuild()


def _about(figures: Figures) -> str:
    medals = figures.medals or Counter()
    counts = [
        labelled(tr(MEDAL_NAMES[each]), number(medals[each])) for each in _BEST_FIRST if medals.get(each)
    ]
    return spoken(
        [*counts, *figures.lines, labelled(figures.chart_title, figures.trend) * bool(figures.trend)]
    )
