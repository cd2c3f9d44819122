"""Whatever a scene paints as text, got by having it draw once more with a pen that takes notes."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, NamedTuple, Protocol, runtime_checkable

from pygame import FRect

from game.content.language import comma_list, tr_in
from game.ui.draw.pen import Pen
from game.ui.kit.speech import labelled
from game.ui.units import Point

_DASHES = ("-", "\N{EN DASH}", "\N{EM DASH}")
CAPTION_REACH = 48
"""How far from a figure, in design units, the words under it may be."""


@runtime_checkable
class HasOwnLines(Protocol):
    """A scene that shows things without words. It need not import this to be one."""

    def reader_lines(self, painted: list[str]) -> list[str]:
        """What to read, given the text that it paints."""


class _Note(NamedTuple):
    text: str
    x: float
    y: float
    is_figure: bool


@dataclass(frozen=True)
class _NotingPen(Pen):
    """Notes text whole, before it is wrapped or cut to fit."""

    notes: list[_Note] = field(default_factory=list)

    def text(self, text: str, at: Point, *args: Any, **kwargs: Any) -> float:
        self._note(text, at)
        return super().text(text, at, *args, **kwargs)

    def paragraph(self, text: str, box: FRect, *args: Any, **kwargs: Any) -> float:
        self._note(text, box.topleft)
        return Pen.paragraph(replace(self, notes=[]), text, box, *args, **kwargs)

    def _note(self, text: str, at: Point) -> None:
        if text.strip() in _DASHES:
            self.notes.append(_Note(tr_in("spoken for a figure that there is not yet", "none"), *at, True))
        elif any(map(str.isalnum, text)):
            self.notes.append(_Note(text, *at, not any(map(str.isalpha, text))))


def own_lines(scene: object, painted: list[str]) -> list[str]:
    return scene.reader_lines(painted) if isinstance(scene, HasOwnLines) else painted


def transcribe(pen: Pen, draw: Callable[[Pen], object]) -> list[str]:
    """In the order drawn, with what shares a row as one line. Nothing reaches the screen."""
    noting = _NotingPen(**vars(pen))

    def draw_noting() -> None:
        draw(noting)

    pen.canvas.record(draw_noting)
    groups = groupby(_captioned(noting.notes), key=lambda note: round(note.y))
    rows = [sorted(row, key=lambda note: note.x) for _, row in groups]
    # A row of bare figures is a chart's scale, or the counts beside some pictures.
    return [_line(row) for row in rows if len(row) == 1 or not all(note.is_figure for note in row)]


def _line(row: list[_Note]) -> str:
    """A figure belongs to the bare label before it."""
    phrases: list[str] = []
    for note in row:
        if phrases and note.is_figure and not any(map(str.isdigit, phrases[-1])):
            phrases[-1] = labelled(phrases[-1], note.text)
        else:
            phrases.append(note.text)
    return comma_list(phrases)


def _captioned(notes: list[_Note]) -> list[_Note]:
    """A figure with words just under it is read after them."""
    joined: list[_Note] = []
    for note in notes:
        above = joined[-1] if joined else note
        under = abs(note.x - above.x) < 1 and 0 < note.y - above.y < CAPTION_REACH
        if under and above.is_figure and not note.is_figure:
            joined[-1] = above._replace(text=labelled(note.text, above.text), is_figure=False)
        else:
            joined.append(note)
    return joined
