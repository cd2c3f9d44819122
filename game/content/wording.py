"""Numbers and refusals as the player reads them."""

from game.content.deck import Deck
from game.content.language import tr
from game.engine.refusals import Refusal


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float) -> str:
    """Never rounded to none or all, which would be a claim."""
    near_an_end = 0 < share < 0.02 or 0.99 < share < 1
    return f"{share:.1%}" if near_an_end else f"{share:.0%}"


def refusal_words(refusal: Refusal, deck: Deck) -> str:
    """Why a move is refused, in the player's language and the deck's own ranks."""
    return tr(refusal.reason.value, rank=deck.a_rank(refusal.rank, refusal.suit) if refusal.rank else "")
