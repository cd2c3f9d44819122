"""What the Journey says of a puzzle, and of the player's progress."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.content.language import msg, number, running_text, tr, tr_count
from game.content.puzzles.puzzle_file import DIFFICULTIES, Puzzle
from game.player.records.results import Medal
from game.player.supply.chapters import Chapter, Standing
from game.ui.draw.medals import MEDAL_NAMES, medal_picture
from game.ui.draw.pen import RIGHT, Pen
from game.ui.kit.widgets import draw_bar

_KINDS = {
    "endgame": (msg("Endgame"), msg("The talon is empty. Which builds clear the table?")),
    "foresight": (
        msg("Foresight"),
        msg("Cards are still to come. Which card must wait, and which column must empty first?"),
    ),
    "two-packs": (msg("Two packs"), msg("The last cards of a two-pack game. Every card moved counts.")),
}


class Account(NamedTuple):
    """A puzzle, and how the player has fared at it."""

    puzzle: Puzzle
    game_name: str
    medal: Medal
    fewest_builds: int | None
    in_progress: bool

    @property
    def title(self) -> str:
        puzzle = self.puzzle
        return tr(puzzle.title) if puzzle.teaching else self.game_name

    @property
    def subtitle(self) -> str:
        puzzle = self.puzzle
        if puzzle.teaching:
            return tr("First steps {number}", number=puzzle.number)
        return tr("Puzzle {number} · {kind}", number=puzzle.number, kind=tr(_KINDS[puzzle.kind][0]))

    @property
    def question(self) -> str:
        return tr(self.puzzle.idea if self.puzzle.teaching else _KINDS[self.puzzle.kind][1])

    @property
    def status(self) -> str:
        if self.medal and self.in_progress:
            return tr("{medal}, and in progress again", medal=tr(MEDAL_NAMES[self.medal]))
        if self.medal:
            return tr(MEDAL_NAMES[self.medal])
        return tr("In progress") if self.in_progress else tr("Not solved yet")

    @property
    def spoken(self) -> str:
        """All that the panel shows but its question."""
        label = tr(
            "{title}, {subtitle}. Par {par}, difficulty {difficulty} of {most}. {status}.",
            title=self.title,
            subtitle=self.subtitle,
            par=self.puzzle.par,
            difficulty=self.puzzle.difficulty,
            most=DIFFICULTIES[-1],
            status=self.status,
        )
        if self.fewest_builds is None:
            return label
        return running_text((label, tr("Your fewest builds: {count}.", count=self.fewest_builds)))


def solved_words(standing: Standing) -> str:
    return tr_count(
        "{solved} of {count} solved",
        "{solved} of {count} solved",
        standing.total,
        solved=number(standing.solved),
    )


def draw_account(pen: Pen, account: Account, box: FRect) -> FRect:
    """The facts stand at the foot of the box. Returns the room that is left above them."""
    step = pen.line_height(18) + 6
    facts = FRect(box.left, box.bottom - 4 * step, box.width, 4 * step)
    y = _draw_heading(pen, account.title, account.subtitle, box)
    y = _draw_words(pen, account.question, FRect(box.left, y, box.width, facts.top - y - 8))
    _draw_facts(pen, account, facts, step)
    return FRect(box.left, y + 10, box.width, facts.top - y - 24)


def draw_chapter(pen: Pen, chapter: Chapter, name: str, standing: Standing, box: FRect) -> None:
    y = _draw_heading(pen, name, solved_words(standing), box)
    about = tr("Short puzzles that each show one idea.")
    if chapter.games:
        about = tr(
            "The road takes in a few puzzles of each game and goes on to the next deck. "
            "The side trails hold the rest. Nothing is locked."
        )
    _draw_words(pen, about, FRect(box.left, y, box.width, box.bottom - y))


def _draw_heading(pen: Pen, title: str, subtitle: str, box: FRect) -> float:
    """Returns where the words beneath it begin."""
    y = box.top
    size = next((size for size in (27, 24) if pen.width(title, size, "display") <= box.width), 21)
    for line in pen.wrap(title, box.width, size, "display"):
        pen.text(line, (box.left, y + pen.line_height(size) / 2), size, "display", "accent", room=box.width)
        y += pen.line_height(size)
    return pen.paragraph(subtitle, FRect(box.left, y, box.width, 0), 18, "muted") + 10


def _draw_words(pen: Pen, text: str, box: FRect) -> float:
    """Smaller than the player asked for, rather than cut. Returns their bottom."""
    while pen.text_scale > 1 and len(pen.wrap(text, box.width, 17)) * pen.line_height(17) > box.height:
        pen = replace(pen, text_scale=max(1, pen.text_scale - 0.1))
    return pen.paragraph(text, box, 19)


def draw_standing(pen: Pen, standing: Standing, box: FRect) -> None:
    """A count, a bar in the medals' proportions, and the medals."""
    pen.text(solved_words(standing), (box.left, box.top + 12), 18, "bold", room=box.width)
    draw_bar(pen, standing.share, FRect(box.left, box.top + 32, box.width, 8))
    for place, medal in enumerate(MEDAL_NAMES):
        x, y = box.left + place * box.width / 3, box.top + 64
        pen.image(medal_picture(medal, pen.px(28)), (x + 14, y))
        pen.text(number(standing.medals[medal]), (x + 35, y), 18, room=box.width / 3 - 35)


def _draw_facts(pen: Pen, account: Account, box: FRect, step: float) -> None:
    puzzle, fewest = account.puzzle, account.fewest_builds
    rows = [box.top + step * (row + 0.5) for row in range(4)]
    pen.plate(FRect(box.left, box.top - 3, box.width, 1), "line")
    for y, name, value in (
        (rows[0], tr("Par"), tr_count("{count} build", "{count} builds", puzzle.par)),
        (rows[2], tr("Your fewest builds"), "–" if fewest is None else str(fewest)),
    ):
        used = pen.text(value, (box.right, y), 18, "bold", align=RIGHT, room=box.width / 2)
        pen.text(name, (box.left, y), 18, colour="muted", room=box.width - used - 10)
    pen.text(tr("Difficulty"), (box.left, rows[1]), 18, colour="muted", room=box.width - 110)
    for level in DIFFICULTIES:
        at = (box.right - 9 - 20 * (DIFFICULTIES[-1] - level), rows[1])
        pen.icon(*(("pip", at, 18, "accent") if level <= puzzle.difficulty else ("hollow", at, 18, "muted")))
    indent = 34 if account.medal else 0
    if account.medal:
        pen.image(medal_picture(account.medal, pen.px(28)), (box.left + 14, rows[3]))
    colour = "accent" if account.medal or account.in_progress else "muted"
    pen.text(account.status, (box.left + indent, rows[3]), 18, "bold", colour, room=box.width - indent)
