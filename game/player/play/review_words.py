"""The review in words."""

from game.content.language import msg, running_text, tr, tr_count
from game.content.levels.level import Level
from game.content.wording import printed_name
from game.engine.moves import DEAL, HOME, Move
from game.engine.state import State
from game.solver.labyrinth.knots import Knot
from game.solver.mistakes.cause import Why
from game.solver.review.review import Finding, Review

MOST_TRAPS_NAMED = 2

_SENTENCES = {
    Why.DREW_AND_BURIED: msg(
        "Emptying column {column} drew the {card} and shifted the talon, "
        "so the {other} is now due to shut in the {third}."
    ),
    Why.DREW: msg("Emptying column {column} drew the {card} early, which changed where the talon falls."),
    Why.DREW_TOO_SOON: msg(
        "Emptying column {column} drew the {card} into it; waiting would have drawn the {other}."
    ),
    Why.MISSED_DRAW_AND_BURIED: msg(
        "The {other} is now due to shut in the {third}; "
        "playing the {card} before dealing would have drawn a card and shifted the talon."
    ),
    Why.MISSED_DRAW: msg(
        "Playing the {card} before dealing would have emptied column {column} and drawn the {other} into it."
    ),
    Why.DEALT_OVER_HOME: msg("Dealing buried the {card} under the {other} before it had gone home."),
    Why.DEALT_OVER_JOIN: msg(
        "Dealing buried the {card} under the {other} before it had gone onto the {third}."
    ),
    Why.DEALT_OVER_PARKING: msg(
        "Dealing buried the {card} under the {other} before it had gone to an empty column."
    ),
    Why.DEALT_OVER_BASE: msg(
        "Dealing buried the {card} under the {other} before the {third} had gone onto it."
    ),
    Why.HELD_COLUMN: msg(
        "The {card} should have stayed to hold column {column}, "
        "so that the {other} could leave without drawing a card."
    ),
    Why.NEEDED_AS_BASE: msg("The {card} went home too soon: it was still needed to take the {other}."),
    Why.TWIN_FIRST: msg("The other {card} should have gone home first, to free the {other}."),
    Why.TOOK_SPACE: msg(
        "The {card} took up an empty column that was needed for the {other}, to free the {third}."
    ),
    Why.TOOK_PLACE: msg("The {card} took the place on the {third} that was needed for the {other}."),
    Why.TOOK_TWINS_PLACE: msg("It was the other {card} that needed the place on the {third}."),
    Why.WRONG_COLUMN: msg("The {card} was better off in column {column}, leaving the {other} uncovered."),
    Why.COVERED: msg("The {card} covered the {other}, which should have moved first."),
    Why.COULD_GO_HOME: msg("The {card} was ready to go home, which costs nothing."),
    Why.SHUFFLED: msg("The {card} already had a column to itself, so moving it freed nothing."),
    Why.SPLIT: msg("Taking the {card} off the {other} only split a stack that could have stayed whole."),
    Why.WRONG_CARD: msg(
        "The {card} could have waited to go home; moving the {other} instead frees the {third}."
    ),
    Why.OTHER_END: msg(
        "The {card} did not need to move: the {other} can be freed from the other end of the column."
    ),
    Why.COULD_WAIT: msg(
        "The {card} did not need to move: it could have gone home in time to free the {other}."
    ),
    Why.NEEDLESS: msg("The {card} did not need to move: in time it could have gone home for nothing."),
    Why.DETOUR: msg("The {card} did not need an empty column: it could have gone straight onto the {other}."),
    Why.TOO_EARLY: msg("The {card} moved too soon: the better line plays the {other} first."),
}


def explain(finding: Finding, level: Level, state_before: State) -> str:
    """One sentence on why the move was a mistake."""
    cause = finding.cause
    if cause.why is Why.OTHER:
        return tr("The better line starts: {move}.", move=describe_move(level, state_before, finding.better))
    cards = {"card": cause.card, "other": cause.other, "third": cause.third}
    names = {field: printed_name(level.deck, card) for field, card in cards.items() if card}
    return tr(_SENTENCES[cause.why], column=cause.column + 1, **names)


def deadlock(knot: Knot, level: Level) -> str:
    """Which cards shut each other in."""
    traps = [
        tr(
            "The {card} lies between the {other} and the {third}.",
            **dict(
                zip(
                    ("card", "other", "third"), (printed_name(level.deck, each) for each in trap), strict=True
                )
            ),
        )
        for trap in knot[:MOST_TRAPS_NAMED]
    ]
    if len(knot) > MOST_TRAPS_NAMED:
        traps = [
            tr(
                "The next cards of {count} suits are each shut in by higher cards of those suits.",
                count=len(knot),
            )
        ]
    return running_text(
        [tr("Deadlock."), *traps, tr("None of them can go home unless one is built elsewhere.")]
    )


def headline(finding: Finding) -> str:
    """What the move cost, and whether that is certain."""
    if finding.kind == "lost":
        return tr("This move lost the game.") if finding.proved else tr("No win was found after this move.")
    if finding.proved:
        return tr_count("This move cost {count} build.", "This move cost {count} builds.", finding.wasted)
    return tr_count(
        "This move seems to have cost {count} build.",
        "This move seems to have cost {count} builds.",
        finding.wasted,
    )


def summary(review: Review) -> str:
    """One sentence on the whole game, which claims no more than the search showed."""
    loss = next((finding for finding in review.findings if finding.kind == "lost"), None)
    if review.outcome == "lost-from-start":
        return tr("This game could not be won from the start, whatever you played.")
    if loss and loss.proved:
        return tr("Move {number} lost a game that could have been won.", number=loss.position + 1)
    if loss:
        return tr("The last win that the search found was before move {number}.", number=loss.position + 1)
    if review.outcome == "lost":
        return tr("The game is lost, but the search could not tell whether it could ever have been won.")
    if review.outcome == "undecided":
        return tr("The search could not tell whether this game can be won.")
    if review.outcome == "winnable":
        return tr("This game can still be won.")
    if review.par is not None and (over := review.builds - review.par):
        if not review.par_proved:
            return tr_count(
                "You won, but {count} build could have been saved.",
                "You won, but {count} builds could have been saved.",
                over,
            )
        return tr_count("You won with {count} build over par.", "You won with {count} builds over par.", over)
    if review.par is None:
        return tr("You won.")
    if review.par_proved:
        return tr("You won without wasting a build.")
    return tr("You won, and the search found no way to do it in fewer builds.")


def describe_move(level: Level, state: State, move: Move) -> str:
    """A label for a legal move: "7 of Clubs onto the 8 of Clubs"."""
    if move == DEAL:
        return tr("Deal") if state.stock else tr("Turn the waste over")
    card = printed_name(level.deck, state.stack_at(move.source)[-move.size])
    if move.target == HOME:
        return tr("{card} home", card=card)
    if below := state.stack_at(move.target):
        return tr("{card} onto the {other}", card=card, other=printed_name(level.deck, below[-1]))
    return tr("{card} to empty column {column}", card=card, column=move.target.column + 1)
