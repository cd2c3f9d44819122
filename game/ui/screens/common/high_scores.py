"""The table of arcade runs."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.content.language import number, tr
from game.content.wording import stored_date_text
from game.player.records.results import HighScore
from game.ui.draw.pen import CENTRE, RIGHT, Pen

SCORE_ROW = 30


def draw_high_scores(
    pen: Pen, box: FRect, scores: Sequence[HighScore], marked: int = 0, names: Mapping[str, str] | None = None
) -> None:
    """With `names`, by id, each run is told by its game in place of its board and day."""
    for place, score in enumerate(scores, 1):
        y, colour = box.top + SCORE_ROW * (place - 0.5), "accent" if place == marked else "text"
        pen.text(f"{place}.", (box.left + 26, y), 17, "body", colour, RIGHT, 28)
        pen.text(number(score.score), (box.left + 112, y), 19, "bold", colour, RIGHT, 80)
        rest = FRect(box.left + 130, y, box.width - 130, 0)
        if names is not None:
            pen.text(names.get(score.game, score.game), rest.topleft, 17, "body", colour, room=rest.width)
            continue
        used = pen.text(
            stored_date_text(score.day), rest.topright, 17, "body", "muted", RIGHT, rest.width * 0.52
        )
        board = tr("board {number}", number=score.board)
        pen.text(board, rest.topleft, 17, "body", colour, room=rest.width - used - 8)


def draw_score_panel(
    pen: Pen, box: FRect, scores: Sequence[HighScore], names: Mapping[str, str] | None
) -> None:
    inside = box.inflate(-40, 0)
    pen.panel(box, "tile")
    pen.text(tr("Time attack high scores"), (inside.x, box.y + 28), 19, "bold", "accent", room=inside.width)
    fitting = scores[: int((box.height - 62) // SCORE_ROW)]
    draw_high_scores(pen, inside.move(0, 54), fitting, names=names)
    if not scores:
        words = FRect(inside.x, box.centery - 14, inside.width, 60)
        pen.paragraph(tr("No Time attack run yet"), words, 19, "muted", CENTRE)
