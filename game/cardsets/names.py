"""Works out which card each picture shows from its name. A face is right, or it is left out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.cardsets.numbering import numbering_of
from game.cardsets.patterns import FEWEST_FACES, SLOTS, Pattern, Reading, Words, cards_named, patterns_in
from game.cardsets.strays import strays_among
from game.cardsets.words import RANK_WORDS, SUITS, is_back, is_suit, words_of
from game.content.decks.deck import Deck
from game.content.files.errors import quoted
from game.content.language import tr
from game.engine.cards import Card

_NEARLY_AS_FULL = 0.8
"""A second pattern is a pack of its own only if it has this share of the first's cards."""
Claims = dict[Card, list[Words]]


class Picture(NamedTuple):
    width: int
    digest: object
    """Equal for identical files."""


@dataclass
class Pack:
    """The pictures of one set, by card."""

    deck: str
    faces: dict[Card, str] = field(default_factory=dict)
    variant: str = ""
    """What tells it from others in the same folder, such as "large"."""
    remarks: list[str] = field(default_factory=list)


def read_names(
    names: Collection[str],
    decks: Mapping[str, Deck],
    measure: Callable[[str], Picture] = lambda name: Picture(0, name),
) -> list[Pack]:
    """The names have no extensions. `measure` is asked only where names alone leave a doubt."""
    files: dict[Words, list[str]] = defaultdict(list)
    strays = list(strays_among(names, lambda name: measure(name).width))
    for name in names:
        if "joker" not in (words := words_of(name)) and not is_back(name) and name not in strays:
            files[words].append(name)
    found = list(_by_a_decks_names(list(files), decks)) or list(_by_patterns(list(files), decks))
    for pack, _ in found:
        pack.remarks += [
            tr("{name} is named like a card but is unlike the others, so it is not used.", name=quoted(name))
            for name in strays
        ]
    return [_filled(pack, claims, files, measure) for pack, claims in found]


def _by_a_decks_names(names: list[Words], decks: Mapping[str, Deck]) -> Iterator[tuple[Pack, Claims]]:
    """For decks with suits of their own: "matsya_raja", "7 of Taj"."""
    counts = Counter(word for words in names for word in set(words))
    shared = {word for word, count in counts.items() if count > len(names) / 2}
    fitting = []
    for deck in decks.values():
        if any(is_suit(suit.name) for suit in deck.suits):
            continue
        spellings = {
            tuple(sorted(words_of(f"{suit.name} {written}"))): Card(index, number)
            for index, suit in enumerate(deck.suits)
            for number, rank in enumerate(suit.ranks, 1)
            for written in (rank.name, str(number))
        }
        claims: Claims = defaultdict(list)
        for words in names:
            own = tuple(sorted(word for word in words if word not in shared))
            if card := spellings.get(tuple(sorted(words))) or spellings.get(own):
                claims[card].append(words)
        if len(claims) > len(deck.cards) / 2:
            fitting.append((len(claims), -len(deck.cards), deck.id, claims))
    if fitting:
        *_, deck_id, claims = max(fitting)
        yield Pack(deck_id), claims


def _by_patterns(names: list[Words], decks: Mapping[str, Deck]) -> Iterator[tuple[Pack, Claims]]:
    patterns = patterns_in(names)
    groups = _packs_among(patterns)
    taken = {each.words for _, readings in groups for each in readings}
    for shared, readings in groups:
        spares = [each for words in names if words not in taken and (each := _spelled_out(words, shared))]
        numbering = numbering_of(readings, spares, decks)
        claims: Claims = defaultdict(list)
        for each in readings:
            if card := numbering.card(each):
                claims[card].append(each.words)
        # The plainest first: "king_of_hearts" before "king_of_hearts2".
        for each in sorted(spares if len(groups) == 1 else (), key=lambda each: len(each.words)):
            if (card := numbering.card(each)) and card not in claims:
                claims[card].append(each.words)
        variant = " ".join(word for word in shared if any(word not in other for other, _ in groups))
        if len(claims) >= FEWEST_FACES:
            yield Pack(numbering.deck, {}, variant, [*filter(None, [numbering.remark])]), claims


def _packs_among(patterns: Mapping[Pattern, list[Reading]]) -> list[tuple[Words, list[Reading]]]:
    """Each pack's shared words and its readings. "red_hearts_5" and "black_clubs_5" are of one pack."""
    packs: list[tuple[Pattern, list[Reading]]] = []
    for pattern, readings in sorted(patterns.items(), key=lambda each: (-len(each[1]), each[0])):
        suits = {suit for suit, _ in cards_named(readings)}
        for first, others in packs:
            if _slots(first) == _slots(pattern) and suits.isdisjoint(suit for suit, _ in cards_named(others)):
                others += readings
                break
        else:
            packs.append((pattern, list(readings)))
    most = max((len(cards_named(readings)) for _, readings in packs), default=0)
    return [
        (tuple(word for word in pattern if word not in SLOTS), readings)
        for pattern, readings in packs
        if len(cards_named(readings)) >= most * _NEARLY_AS_FULL
    ]


def _slots(pattern: Pattern) -> Pattern:
    return tuple(word if word in SLOTS else "" for word in pattern)


def _spelled_out(words: Words, shared: Words) -> Reading | None:
    """A name outside the pattern can fill a gap only if it gives a rank and a suit in words, and no more."""
    own = [word for word in words if word not in shared and not word.isdigit()]
    ranks, suits = [word for word in own if word in RANK_WORDS], [word for word in own if word in SUITS]
    if len(ranks) == len({SUITS[word] for word in suits}) == 1 and len(own) == len(suits) + 1:
        return Reading(words, suits[0], RANK_WORDS[ranks[0]])
    return None


def _filled(
    pack: Pack, claims: Claims, files: Mapping[Words, list[str]], measure: Callable[[str], Picture]
) -> Pack:
    """Of one name's sizes and copies the widest is used. Two names for a card must be the same picture."""

    def best(names: list[str]) -> str:
        return max(names, key=lambda name: (measure(name).width, -len(name))) if names[1:] else names[0]

    for card, spellings in claims.items():
        first, *others = sorted(best(files[words]) for words in spellings)
        if rival := next((name for name in others if measure(name).digest != measure(first).digest), None):
            pack.remarks.append(
                tr(
                    "{one} and {other} name the same card, so neither is used.",
                    one=quoted(first),
                    other=quoted(rival),
                )
            )
        else:
            pack.faces[card] = first
    return pack
