"""Numbers, dates and refusals as the player reads them."""

from datetime import date

from game.content.decks.deck import Deck
from game.content.language import filled, number, tr, tr_in, tr_name
from game.engine.cards import Card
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
    return tr("{number}%", number=number(share * 100, int(near_an_end)))


def month_text(day: date) -> str:
    return tr("{month} {year}", month=month_name(day.month), year=day.year)


def date_text(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=month_name(day.month), year=day.year)


def stored_date_text(day: str) -> str:
    """In short, for a date from the statistics, which a player may have edited into anything."""
    try:
        known = date.fromisoformat(day)
    except ValueError:
        return day
    return tr_in(
        "a date in figures",
        "{year}-{month}-{day}",
        year=known.year,
        month=str(known.month).zfill(2),
        day=str(known.day).zfill(2),
    )


def month_name(month: int) -> str:
    return tr_in(
        "the months, with commas between",
        "January,February,March,April,May,June,July,August,September,October,November,December",
    ).split(",")[month - 1]


def weekday_name(weekday: int) -> str:
    """In short, with Monday as 0."""
    return tr_in("the days, in short, with commas between", "Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")[weekday]


def printed_name(deck: Deck, card: Card) -> str:
    """By its index and its emblem, with no article: "Fish 12" for the Raja of Matsya."""
    suit = deck.suits[card.suit]
    rank = str(card.rank) if deck.show_numbers else deck.rank_name(card.rank, card.suit)
    if emblem := tr_name(suit.meaning):
        return tr_in(
            "a card by its emblem", "{emblem} {rank}", emblem=emblem[0].upper() + emblem[1:], rank=rank
        )
    pattern = deck.word(suit.card_name if "{suit}" in suit.card_name else "{rank} of {suit}")
    return filled(pattern, {"rank": rank, "suit": tr_name(suit.name)})


def refusal_words(refusal: Refusal, deck: Deck) -> str:
    """Why a move is refused, in the player's language and the deck's own ranks."""
    return tr(refusal.reason.value, rank=deck.a_rank(refusal.rank, refusal.suit) if refusal.rank else "")
