"""What the Journey and its library say of a puzzle, and of the player's progress."""

from game.content.language import comma_list, number, running_text, tr, tr_count
from game.content.puzzles.puzzle_file import DIFFICULTIES, Puzzle
from game.player.records.results import Medal
from game.player.supply.chapters import Standing
from game.ui.draw.medals import MEDAL_NAMES
from game.ui.kit.speech import labelled


def status(medal: Medal, in_progress: bool) -> str:
    if medal and in_progress:
        return tr("{medal}, and in progress again", medal=tr(MEDAL_NAMES[medal]))
    if medal:
        return tr(MEDAL_NAMES[medal])
    return tr("In progress") if in_progress else tr("Not solved yet")


def spoken_facts(puzzle: Puzzle, medal: Medal, in_progress: bool, fewest: int | None) -> str:
    facts = tr(
        "Par {par}, difficulty {difficulty} of {most}. {status}.",
        par=puzzle.par,
        difficulty=puzzle.difficulty,
        most=DIFFICULTIES[-1],
        status=status(medal, in_progress),
    )
    return (
        facts if fewest is None else running_text((facts, tr("Your fewest builds: {count}.", count=fewest)))
    )


def solved_words(standing: Standing) -> str:
    return tr_count(
        "{solved} of {count} solved",
        "{solved} of {count} solved",
        standing.total,
        solved=number(standing.solved),
    )


def medal_words(standing: Standing) -> str:
    return comma_list(
        [labelled(tr(name), number(standing.medals[medal])) for medal, name in MEDAL_NAMES.items()]
    )
