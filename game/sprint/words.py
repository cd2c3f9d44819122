"""A Sprint's result in words and squares. Neither names a card or a move."""

from game.content.language import running_text, tr, tr_count
from game.sprint.records import SprintResult
from game.sprint.seeds import seed_code
from game.sprint.story import CLEARED, MISSED, SKIPPED

SQUARES_A_ROW = 10
_SQUARES = {CLEARED: "🟩", MISSED: "🟥", SKIPPED: "⬜"}


def form_name(timed: bool) -> str:
    return tr("Sprint") if timed else tr("Untimed Sprint")


def tables_cleared(count: int) -> str:
    return tr_count("{count} table", "{count} tables", count)


def strip(story: str) -> str:
    """A square for each table."""
    return in_rows([_SQUARES.get(letter, "⬜") for letter in story])


def in_rows(squares: list[str]) -> str:
    starts = range(0, len(squares), SQUARES_A_ROW)
    return "\n".join("".join(squares[start : start + SQUARES_A_ROW]) for start in starts)


def share_text(result: SprintResult) -> str:
    score = tr_count(
        "{count} table, with a best combo of {combo}.",
        "{count} tables, with a best combo of {combo}.",
        result.cleared,
        combo=result.best_combo,
    )
    return "\n".join(
        [
            tr("Labyrinth Solitaire: {form}", form=form_name(result.timed)),
            running_text([score, tr("It was not the first try.") if result.again else ""]),
            strip(result.story),
            tr("The same tables: {code}", code=seed_code(result.seed, result.timed)),
        ]
    )
