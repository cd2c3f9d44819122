"""The high scores of Time attack."""

from collections.abc import Sequence

from pygame import FRect

from game.content.language import number, tr
from game.content.wording import stored_date_text
from game.player.records.results import HighScore
from game.ui.draw.pen import RIGHT, Pen

SCORE_ROW = 30


def draw_high_scores(pen: Pen, box: FRect, scores: Sequence[HighScore], marked: int = 0) -> None:
    for place, score in enumerate(scores, 1):
        y, colour = box.top + SCORE_ROW * (place - 0.5), "accent" if place == marked else "text"
        pen.text(f"{place}.", (box.left + 26, y), 17, "body", colour, RIGHT, 28)
        pen.text(number(score.score), (box.left + 112, y), 19, "bold", colour, RIGHT, 80)
        rest = FRect(box.left + 130, y, box.width - 130, 0)
        used = pen.text(
            stored_date_text(score.day), rest.topright, 17, "body", "muted", RIGHT, rest.width * 0.52
        )
        board = tr("table {number}", number=score.board)
        pen.text(board, rest.topleft, 17, "body", colour, room=rest.width - used - 8)
