"""The tutorial: what each lesson says and teaches. Its table is in levels/puzzles/learn.txt."""

from enum import Enum
from typing import Literal, NamedTuple

from game.content.language import msg


class Lesson(NamedTuple):
    """Pass its words to `tr`."""

    title: str
    question: str
    trick: str
    """Told after the win."""
    control: Literal["", "home", "build", "deal", "undo", "hint", "outline"] = ""
    """What it explains how to do with the device in hand."""
    shows_par: bool = False


class Rule(Enum):
    """What a newcomer must learn before playing a game that has it. The value is kept in the settings."""

    BASICS = "tutorial-basics"
    TALON = "tutorial-labyrinth"
    KINGS = "tutorial-kings"
    TWO_PACKS = "tutorial-forty-thieves"


LESSONS = {
    "learn-15": Lesson(
        msg("Send them home"),
        msg("Each suit goes to its home pile in order, from low to high. Can you send all four cards home?"),
        msg("An empty table is a win."),
        "home",
    ),
    "learn-16": Lesson(
        msg("Heads and feet"),
        msg(
            "Only a column's two ends can move: its head at the top, and its foot at the bottom. "
            "Which card goes home first?"
        ),
        msg("A head can move although it is covered, and the next card becomes the head."),
        "home",
    ),
    "learn-02": Lesson(
        msg("The first join"),
        msg(
            "Cards now go home by themselves, and tabs mark those needed next. "
            "A card can join a foot that is one higher in its suit. Which join frees a needed card?"
        ),
        msg("Moving one foot out of the way uncovered the card that all the others waited for."),
        "build",
    ),
    "learn-04": Lesson(
        msg("An empty column"),
        msg(
            "Any head or foot can move into an empty column, but there is only one. "
            "Which card should have it?"
        ),
        msg("The empty column went to the card that hid the lowest one."),
        "undo",
    ),
    "learn-03": Lesson(
        msg("The other end"),
        msg("No foot has anywhere to go. What else can move?"),
        msg("A head can join a foot too, so a column can be dug from either end."),
    ),
    "learn-17": Lesson(
        msg("Stack or not"),
        msg(
            "Joined cards are a stack: they are drawn bound together, and move as one. "
            "Cards that were only dealt in order are not a stack. Which pair can move?"
        ),
        msg("Only a join makes a stack. The other pair just happened to lie in order."),
    ),
    "learn-07": Lesson(
        msg("Par"),
        msg(
            "Each move onto a column is a build. Par is the fewest builds that win, and earns gold. "
            "Can you win this with one?"
        ),
        msg("No join would have freed a card at once, and each would have cost a build."),
        "hint",
        shows_par=True,
    ),
    "learn-08": Lesson(
        msg("Two for one"),
        msg("A stack moves as one build. How can two builds clear this table?"),
        msg("One build made a stack, and the next carried both its cards away."),
        shows_par=True,
    ),
    "learn-09": Lesson(
        msg("Round the corner"),
        msg("One build wins, but no card fits another column. Where else is there a foot?"),
        msg("A head can join the foot of its own column."),
        "outline",
        shows_par=True,
    ),
    "learn-05": Lesson(
        msg("Make room"),
        msg("The card that is in the way has nowhere to go. What would give it somewhere?"),
        msg("A join emptied a column, and that made room for the card in the way."),
        shows_par=True,
    ),
    "learn-06": Lesson(
        msg("The right column"),
        msg("Two joins look good here, and par allows two builds. Which comes first?"),
        msg("The right join freed a buried card and emptied a column as well."),
        shows_par=True,
    ),
    "learn-10": Lesson(
        msg("Kings only"),
        msg(
            "In some games an empty column takes only the highest card of a suit, such as a King. "
            "How does that help you here?"
        ),
        msg("A King in an empty column is a new foot to build on."),
    ),
    "learn-18": Lesson(
        msg("The talon"),
        msg(
            "The cards still to come are the talon, and a deal gives each column one. "
            "In most games you cannot build until it is empty. Can you clear the table?"
        ),
        msg("Dealing the last cards unlocked building. In a full game the talon starts face down."),
        "deal",
    ),
    "learn-01": Lesson(
        msg("Filling a gap"),
        msg(
            "While the talon lasts, you send cards home yourself, "
            "and a column that empties takes its next card. Can you win without dealing?"
        ),
        msg("An emptied column draws from the talon at once, so none stays empty while it lasts."),
    ),
    "learn-11": Lesson(
        msg("Read the talon"),
        msg("Each card to come is shown by the column that it will reach. What would a deal bury?"),
        msg("Sending a card home before the deal kept it from being buried."),
    ),
    "learn-12": Lesson(
        msg("When to deal"),
        msg("A card can go home, and its column would then draw from the talon. Can you win with no build?"),
        msg("Holding the card back made the coming row land well."),
        shows_par=True,
    ),
    "learn-13": Lesson(
        msg("A bad row"),
        msg("The coming row lands badly. Can you change where it lands?"),
        msg("Emptying a column drew one card early, and shifted the row to other columns."),
        shows_par=True,
    ),
    "learn-19": Lesson(
        msg("Two packs"),
        msg(
            "New rules: only the last card of a pile moves, and in this game it builds down on any suit. "
            "A deal turns one card onto the waste, whose top card can move too. Can you clear the table?"
        ),
        msg("With two packs there are no heads and no stacks: cards move one at a time."),
        "deal",
    ),
    "learn-14": Lesson(
        msg("Twins"),
        msg("With two packs every card has a twin. Two twins could go home now. Which should go first?"),
        msg("The twin that covered a needed card went first."),
    ),
}

FIRST_STEPS = tuple(f"learn-{number:02}" for number in (15, 16, 2, 4, 17, 3, 7, 9, 5, 8, 6))
"""The Journey's first chapter."""
SENT_BY_HAND = FIRST_STEPS[:2]
"""No card goes home by itself in these."""
BEFORE_UNDO = FIRST_STEPS[:3]
WITHOUT_OUTLINES = FIRST_STEPS[1:7]
"""An outline on the one card that can move would answer their question."""
COURSES = {
    Rule.BASICS: ("learn-15", "learn-16", "learn-02", "learn-04", "learn-17"),
    Rule.TALON: ("learn-18", "learn-01", "learn-11"),
    Rule.KINGS: ("learn-10",),
    Rule.TWO_PACKS: ("learn-19", "learn-14"),
}
"""The fewest lessons that teach each rule."""
