"""What the player is told of each idea. composer/ideas.py proves that a puzzle needs one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.decks.deck import Deck
from game.content.language import msg, tr
from game.engine.cards import Card


class Idea(NamedTuple):
    """Pass `name` and `question` to `tr`, and get the trick from `trick_words`."""

    name: str
    question: str
    """Poses the idea without giving the move away."""
    trick: str
    """For after the win. It names one card or two."""

    @property
    def card_count(self) -> int:
        return 2 if "{other}" in self.trick else 1


IDEAS = {
    "head": Idea(
        msg("Dig from the head"),
        msg("A buried card can be reached from two sides. Which is the shorter way?"),
        msg("The way in was from the top: the {card} had to leave the head of its column."),
    ),
    "make-room": Idea(
        msg("Make room first"),
        msg("A card is in the way and has nowhere to go. Can you make a place for it?"),
        msg("Joining the {card} emptied a column, and that made room for the {other}."),
    ),
    "own-foot": Idea(
        msg("Round the corner"),
        msg("Does a head have to leave its column to get out of the way?"),
        msg("The {card} went round the corner, from the head of its column onto the {other} at its foot."),
    ),
    "bind": Idea(
        msg("Two as one"),
        msg("Two cards are in the way. Must each have a place of its own?"),
        msg("Once the {card} had joined the {other}, one build carried both away."),
    ),
    "spare-join": Idea(
        msg("Spare a join"),
        msg("A join is on offer. Does it help?"),
        msg("Joining the {card} to the {other} looked natural, but the empty column had to come first."),
    ),
    "new-foot": Idea(
        msg("A new foot"),
        msg("Nothing can be built on a head. How else could that card take a join?"),
        msg("In an empty column the {other} became a foot, so the {card} could join it."),
    ),
    "twice": Idea(
        msg("Move it twice"),
        msg("A card that has moved once need not stay there. Which one is only passing through?"),
        msg("The {card} moved twice: its first place was only somewhere to wait."),
    ),
    "save-space": Idea(
        msg("Save the space"),
        msg("A column is empty. Is now the time to fill it?"),
        msg("The empty column had to wait until the {card} had joined the {other}."),
    ),
    "quiet": Idea(
        msg("A quiet build"),
        msg("One build sends cards home at once. What does it leave behind?"),
        msg("Moving the {other} would have sent cards home at once, but the {card} had to go first."),
    ),
    "kings": Idea(
        msg("Only the highest"),
        msg("Only a suit's highest card may fill an empty column here. Which one deserves it?"),
        msg("Only a suit's highest card could take the empty column, and it had to be the {card}."),
    ),
    "there-and-back": Idea(
        msg("There and back"),
        msg("A card has left its column. Is there a reason to bring it back?"),
        msg("The {card} stepped aside, and then came back to its own column to join the {other}."),
    ),
    "reuse-space": Idea(
        msg("One space, twice"),
        msg("Two cards need the one empty column. Which of them will give it back?"),
        msg("The {card} only borrowed the empty column, so the {other} could use it afterwards."),
    ),
    "last-card": Idea(
        msg("A head turns foot"),
        msg("The card that you want to build on is a head. Must it always be one?"),
        msg("With the rest of its column gone, the {other} became a foot and took the {card}."),
    ),
    "gather": Idea(
        msg("Gather a run"),
        msg("A stack moves in one build, however long it is. How long can you make one?"),
        msg("You gathered the run from the {card} down to the {other}, and moved it all in one build."),
    ),
    "hold-back": Idea(
        msg("Hold a card back"),
        msg("A card could go home now. Where would the talon's cards land if it did?"),
        msg("The {card} could have gone home, but it had to wait so that the deal would land well."),
    ),
    "draw-early": Idea(
        msg("Shift the talon"),
        msg("The coming row lands badly. Can you change where it falls?"),
        msg("Sending the {card} home drew the {other} early, and shifted the rest of the talon."),
    ),
    "twins": Idea(
        msg("Choose a twin"),
        msg("The same card is in play twice. Does it matter which one moves?"),
        msg("Either {card} could have moved, but only one of them kept par."),
    ),
    "bury": Idea(
        msg("Bury it on purpose"),
        msg("A card could go home. Is it more use where it is?"),
        msg("The {other} could have gone home, but it had to stay and hold the {card}."),
    ),
}


def trick_words(idea: str, cards: Sequence[Card], deck: Deck) -> str:
    return tr(IDEAS[idea].trick, card=deck.card_name(cards[0]), other=deck.card_name(cards[-1]))
