"""The rating on Training's page: the figure, its course, and what it means."""

import pygame
from pygame import FRect

from game.content.language import number, tr, tr_count
from game.player.training.record import TREND_TRIES, Form, signed
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, for_window, rasterise
from game.ui.draw.boxes import split
from game.ui.draw.pen import CENTRE, RIGHT, Pen
from game.ui.kit.speech import labelled

_CHART_TRIES = 60
_FIGURES, _SMALL_PRINT, _SCALE = 140, 116, 56


def draw(pen: Pen, form: Form, box: FRect, is_wide: bool) -> None:
    below = FRect(box.left, box.top + _FIGURES, box.width, box.height - _FIGURES - _SMALL_PRINT - 12)
    words, chart = split(box, 2, 24) if is_wide else (box, below)
    pen.text(
        number(form.rating), (words.centerx, box.top + 36), 60 / pen.text_scale, "display", "text", CENTRE
    )
    for row, note in enumerate(_notes(form)):
        pen.text(note, (words.centerx, box.top + 90 + 28 * row), 18, "body", "muted", CENTRE, words.width)
    pen.paragraph(
        _small_print(),
        FRect(words.left, box.bottom - _SMALL_PRINT, words.width, _SMALL_PRINT),
        17,
        "muted",
        CENTRE,
    )
    _draw_chart(pen, tuple(form.ratings[-_CHART_TRIES:]), chart)


def spoken_lines(form: Form) -> list[str]:
    return [labelled(tr("Your rating"), number(form.rating)), *_notes(form), _small_print()]


def _notes(form: Form) -> list[str]:
    if not form.tries:
        return [tr("It soon finds your level.")]
    return [
        tr_count(
            "{change} in the last {count} puzzle",
            "{change} in the last {count} puzzles",
            min(form.tries, TREND_TRIES),
            change=signed(form.trend),
        ),
        tr(
            "Solved at the first try: {solved} of {tries}",
            solved=number(form.solved),
            tries=number(form.tries),
        ),
    ]


def _draw_chart(pen: Pen, ratings: tuple[int, ...], box: FRect) -> None:
    low, high = min(ratings) // 100 * 100 - 50, max(ratings) // 100 * 100 + 150
    plot = FRect(box.left + _SCALE, box.top, box.width - _SCALE, box.height)
    pen.plate(box, "bar", 8)
    for mark in range(low + 50, high, 100 * (1 + (high - low) // 500)):
        y = box.bottom - box.height * (mark - low) / (high - low)
        pen.plate(FRect(plot.left + 6, y, plot.width - 16, 1), "muted", alpha=50)
        pen.text(number(mark), (plot.left, y), 17 / pen.text_scale, colour="muted", align=RIGHT)
    pen.image(
        _curve(ratings, low, high, pen.size(plot), pen.scale, pen.art.theme.colours["accent"]), plot.center
    )


def _small_print() -> str:
    return tr(
        "Only a first try moves it: win at par with no undo, restart or hint. "
        "The puzzles' ratings are estimated by simulated players."
    )


@kept_picture
def _curve(
    ratings: tuple[int, ...], low: int, high: int, size: Size, scale: float, colour: str
) -> pygame.Surface:
    (width, height), margin = size, 12 * scale
    points = [
        (
            margin + (width - 2 * margin) * index / max(10, len(ratings) - 1),
            height * (high - rating) / (high - low),
        )
        for index, rating in enumerate(ratings)
    ]
    line, (x, y) = "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points), points[-1]
    return for_window(
        rasterise(
            size,
            f'<path d="{line}V{height}H{margin}z" fill="{colour}" opacity=".16"/>'
            f'<path d="{line}" fill="none" stroke="{colour}" stroke-width="{2.5 * scale}"/>'
            f'<circle cx="{x}" cy="{y}" r="{5 * scale}" fill="{colour}"/>',
        )
    )
