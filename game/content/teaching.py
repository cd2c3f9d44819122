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
            "Send every card home to its suit's pile, lowest first. "
            "Only the top card of a column, its head, and the bottom card, its foot, can move."
        ),
    ),
}
