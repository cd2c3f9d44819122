"""What each teaching puzzle says to the player. The positions are in levels/puzzles/learn.txt."""

from typing import NamedTuple

from game.content.language import msg


class Topic(NamedTuple):
    title: str
    idea: str


TOPICS = {
    "learn-01": Topic(
        msg("Heads and feet"),
        msg(
            "Send every card home, each suit from low to high. "
            "Only a column's top card, its head, and its bottom card, its foot, can move."
        ),
    ),
    "learn-02": Topic(
        msg("The first join"),
        msg(
            "The card that you need is buried. "
            "Move a foot onto another foot that is one higher in the same suit: that is a join."
        ),
    ),
    "learn-03": Topic(
        msg("Use a head"),
        msg(
            "A head can join a foot too. "
            "Each move onto a column is a build, and par is the fewest builds that win."
        ),
    ),
    "learn-04": Topic(
        msg("An empty column"),
        msg("Any head or foot may move into an empty column. Move the one that hides the card you need."),
    ),
    "learn-05": Topic(
        msg("Make room"),
        msg(
            "No column is empty, but a join can empty one. "
            "Then you have somewhere to put the card that is in the way."
        ),
    ),
    "learn-06": Topic(
        msg("Empty the right column"),
        msg("Two joins can each empty a column here. Choose the one that also frees a buried card."),
    ),
    "learn-07": Topic(
        msg("Spare a join"),
        msg(
            "A join costs a build like any other, even when it frees nothing. "
            "Leave it, and make the one build that wins."
        ),
    ),
    "learn-08": Topic(
        msg("Move a stack"),
        msg(
            "Joined cards are a stack, and a whole stack moves as one build. "
            "Join first, then carry both cards away."
        ),
    ),
    "learn-09": Topic(
        msg("Round the corner"),
        msg("A head can even join the foot of its own column, if it is one lower in the same suit."),
    ),
    "learn-10": Topic(
        msg("Kings only"),
        msg(
            "In some games an empty column takes only the highest card of a suit. "
            "Move a King there, and it gives you a new place to join."
        ),
    ),
    "learn-11": Topic(
        msg("Read the talon"),
        msg(
            "The cards still to come are the talon, each shown under the column that it will reach. "
            "Send home what a deal would bury, then deal."
        ),
    ),
    "learn-12": Topic(
        msg("Hold a card back"),
        msg(
            "A column that empties takes the talon's next card at once, and the rest land elsewhere. "
            "Here that would bury a card, so deal first."
        ),
    ),
    "learn-13": Topic(
        msg("Shift the row"),
        msg(
            "This time the coming row lands badly. "
            "Empty a column before you deal, and the row shifts to other columns."
        ),
    ),
    "learn-14": Topic(
        msg("Twins"),
        msg(
            "With two packs every card has a twin, and only the last card of a pile can move. "
            "When both twins could go home, send the one that covers what you need."
        ),
    ),
}
