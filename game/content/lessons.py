"""The tutorials: for each family, a real deal and what the coach says before each move."""

from typing import NamedTuple


class Task(NamedTuple):
    move: str
    words: str


class Lesson(NamedTuple):
    title: str
    game: str
    deal: int
    tasks: tuple[Task, ...]
    farewell: str


LESSONS = {
    "labyrinth": Lesson(
        "Labyrinth",
        "five-trumps",
        5368,
        (
            Task("t1-f", "Build each suit up on its foundation. The 1s are there already, so play this 2."),
            Task(
                "t3-f", "The column that you emptied drew a new card at once. Here is another card that fits."
            ),
            Task("d", "Nothing else fits. Deal from the talon: every column gets one more card."),
            Task("d", "Still nothing. Deal again."),
            Task("t1-f", "Only the two ends of a column are in play. The bottom one is its foot: play it."),
            Task("d", "Cards between the ends are dimmed, as they have to wait. Deal."),
            Task("t2-f", "This foot fits. Point at a foundation at any time to find its next card."),
            Task("t4-f", "Foundation plays in a row multiply your score. Play this one too."),
            Task(
                "h3-f", "Now the secret: the top card, the head, is in play although it is covered. Play it."
            ),
            Task("d", "The column slid up, and has a new head. Deal the last cards."),
            Task("t1-f", "With the talon empty, building is unlocked. First, send this card home."),
            Task(
                "h1-t3", "Build: put a head or a foot on a foot of its suit that is one higher. Then watch."
            ),
        ),
        "Heads and feet go home, and you build down in suit to free the cards between. Each game's own rules "
        "are in the pause menu.",
    ),
    "forty-thieves": Lesson(
        "Forty Thieves",
        "napoleons-guards",
        9512,
        (
            Task(
                "t6-f",
                "Build eight foundations up in suit. The last card of each pile is in play: send this Ace.",
            ),
            Task("t6-f", "That uncovered the 2 of the same suit. It follows the Ace."),
            Task("t6-t5", "On the piles, build down, one card at a time. In this game any suit will do."),
            Task("t6-t11", "Move the Queen onto the King, and the pile is empty."),
            Task("d", "When you need a new card, turn one from the stock onto the waste."),
            Task("w-t6", "The top of the waste is in play, and an empty pile takes any card. Put it there."),
        ),
        "Dig out the low cards, and prize your empty piles. Some of these games build in suit only: each "
        "one's own rules are in the pause menu.",
    ),
}
