"""Works out which card each picture shows from its name. What could be read in two ways is not guessed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.decks.deck import Deck
from game.content.files.errors import quoted
from game.content.files.fields import slug
from game.content.language import comma_list, tr
from game.engine.cards import SUIT_LETTERS, Card

FEWEST_FACES = 8
"""Fewer pictures than this with a card's name are taken for chance."""

_SUIT_WORDS = (
    "clubs club clovers clover kreuz trefles trefle treboles trebol klaveren fiori",
    "diamonds diamond karo carreaux carreau diamantes ruiten quadri",
    "hearts heart herz coeurs coeur corazones harten cuori",
    "spades spade pikes piques pique pik picas schoppen picche",
)
_SUITS = {word: suit for suit, words in enumerate(_SUIT_WORDS) for word in words.split()}
_SIGNS = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", [" clubs ", " diamonds ", " hearts ", " spades "] * 2, strict=True))
)
_COURT_WORDS = {
    "ace": "ace ass asso aas",
    "jack": "jack knave page valet bube fante boer",
    "knight": "knight cavalier reiter",
    "queen": "queen dame reine reina regina vrouw",
    "king": "king roi konig koenig rey heer",
}
_COURTS = {word: court for court, words in _COURT_WORDS.items() for word in words.split()}
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_WORDS = {
    **_COURTS,
    **{word: str(number) for number, word in enumerate(_NUMBER_WORDS, 1)},
    "a": "ace",
    "as": "ace",
    "t": "10",
    "j": "jack",
    "q": "queen",
    "k": "king",
    "deuce": "2",
}
_SUIT_WORD = re.compile(f"({'|'.join(sorted(_SUITS, key=len, reverse=True))})")
_FILLERS = ("of", "de", "di", "van")
_BACK = re.compile(r"(card)?(backs?|backside|reverse|cover|ruckseite|dos|verso)(red|blue|green|black)?")
_NOT_SUITS = "zl"
"""PySolFC's letters for trumps and for the marks on empty piles."""

Key = tuple[int, str]
"""A suit, and a rank as a number or as a court's English name."""


class _Reading(NamedTuple):
    key: Key
    rest: tuple[str, ...]
    """The name's other words, which the pictures of one pack share."""


@dataclass
class Pack:
    """The pictures of one set, by card."""

    deck: str
    faces: dict[Card, str]
    variant: str = ""
    """What tells it from others in the same folder, such as "large"."""
    remarks: list[str] = field(default_factory=list)


class UnclearError(Exception):
    """The names fit more than one order of the cards."""


def words_of(name: str) -> list[str]:
    """ "cardSpadesK" and "card_spades_k" are the same three words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|[A-Z]{1,2}(?![A-Za-z]))", " ", name.translate(_SIGNS))
    text = _SUIT_WORD.sub(r" \1 ", slug(spaced).replace("œ", "oe"))
    words = []
    for word in re.findall(r"[0-9]+|[^\W\d_]+", text):
        word = word.removesuffix("of") if word.removesuffix("of") in _RANK_WORDS else word
        words.append((word.lstrip("0") or "0") if word.isdigit() else word)
    return [word for word in words if word not in _FILLERS]


def is_back(name: str) -> bool:
    return any(_BACK.fullmatch(word) for word in words_of(name))


def is_suit(name: str) -> bool:
    return slug(name) in _SUITS


def read_names(names: Iterable[str], decks: Mapping[str, Deck]) -> list[Pack]:
    """The names have no extensions. Most folders hold one pack, or none."""
    worded = {name: words for name in names if "joker" not in (words := words_of(name))}
    if pack := _by_a_decks_names(worded, decks):
        return [pack]
    letters = _suit_letters(worded.values())
    if {"a", "b"} <= letters:
        return [_by_our_letters(worded, letters, decks)]
    if strange := letters - set("cdhs" + _NOT_SUITS):
        raise UnclearError(
            tr(
                "it is not clear which suits the letters {letters} stand for; "
                "use c, d, h and s, or the suits' names",
                letters=comma_list(sorted(letters | strange)),
            )
        )
    return list(_french_packs({name: list(_readings(words)) for name, words in worded.items()}))


def _suit_letters(names: Iterable[Sequence[str]]) -> set[str]:
    """The letters that come with many numbers in names such as "7b", and so must be suits."""
    ranks = defaultdict(set)
    for words in names:
        if parts := _letter_and_number(words):
            ranks[parts[0]].add(parts[1])
    return {letter for letter, numbers in ranks.items() if len(numbers) > 5}


def _letter_and_number(words: Sequence[str]) -> tuple[str, int] | None:
    """Of the last two words."""
    found = re.fullmatch(r"([0-9]{1,2}) ([a-z])", " ".join(sorted(words[-2:])))
    return (found[2], int(found[1])) if found and not any(word in _SUITS for word in words) else None


def _by_our_letters(worded: Mapping[str, list[str]], letters: set[str], decks: Mapping[str, Deck]) -> Pack:
    """As in a theme: `a1` is the first suit's first rank."""
    claims = defaultdict(list)
    for name, words in worded.items():
        if (parts := _letter_and_number(words)) and parts[0] in letters - {"z"}:
            claims[Card(SUIT_LETTERS.index(parts[0]), parts[1])].append(name)
    shape = (max(card.rank for card in claims),) * (max(card.suit for card in claims) + 1)
    fitting = [deck.id for deck in decks.values() if deck.suit_lengths == shape]
    if len(fitting) != 1 or any(card.rank == 0 for card in claims):
        raise UnclearError(
            tr(
                "it is not clear which deck has {suits} suits of {ranks} cards; use the suits' names",
                suits=len(shape),
                ranks=shape[0],
            )
        )
    return _settled(fitting[0], claims)


def _by_a_decks_names(worded: Mapping[str, list[str]], decks: Mapping[str, Deck]) -> Pack | None:
    """For decks with suits of their own: "matsya_raja", "7 of Taj"."""
    packs = []
    for deck in decks.values():
        if any(is_suit(suit.name) for suit in deck.suits):
            continue
        spellings = {
            tuple(sorted(words_of(f"{suit.name} {written}"))): Card(index, number)
            for index, suit in enumerate(deck.suits)
            for number, rank in enumerate(suit.ranks, 1)
            for written in (rank.name, str(number))
        }
        claims = defaultdict(list)
        for name, words in worded.items():
            if card := spellings.get(tuple(sorted(words))):
                claims[card].append(name)
        if len(claims) > len(deck.cards) / 2:
            packs.append((len(claims), -len(deck.cards), deck.id, claims))
    return _settled(*max(packs)[2:]) if packs else None


def _readings(words: Sequence[str]) -> Iterator[_Reading]:
    """Each suit that stands beside a rank."""
    named = any(word in _SUITS for word in words)
    suits = _SUITS if named else {letter: suit for suit, letter in enumerate("cdhs")}
    if not named:
        joined = r"[atjqk][cdhs]|[cdhs][atjqk]"
        words = [part for word in words for part in (word if re.fullmatch(joined, word) else [word])]
    courts = {_COURTS[word] for word in words if word in _COURTS}
    for place in range(len(words) - 1):
        pair = words[place : place + 2]
        for suit, rank in (pair, pair[::-1]):
            if suit in suits and (rank in _RANK_WORDS or re.fullmatch(r"[0-9]{1,2}", rank)):
                # In "king_of_hearts2" the number is no rank.
                rank = min(courts) if len(courts) == 1 else _RANK_WORDS.get(rank, rank)
                yield _Reading((suits[suit], rank), (*words[:place], *words[place + 2 :]))


def _french_packs(readings: Mapping[str, list[_Reading]]) -> Iterator[Pack]:
    habits: dict[tuple[str, ...], dict[Key, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, options in readings.items():
        for key, rest in dict.fromkeys(options):
            habits[rest][key].append(name)
    most = max(map(len, habits.values()), default=0)
    full = {rest: keys for rest, keys in habits.items() if len(keys) >= max(FEWEST_FACES, most * 0.8)}
    taken = {name for keys in full.values() for names in keys.values() for name in names}
    # A name that follows no habit can still fill a gap, if it has only one reading.
    spare = defaultdict(list)
    for name, options in readings.items():
        if name not in taken and len({each.key for each in options}) == 1 and not is_back(name):
            spare[options[0].key].append(name)
    if not full and len(spare) >= FEWEST_FACES:
        full = {(): spare}
    shared = Counter(word for rest in full for word in set(rest))
    for rest, keys in full.items():
        deck, numbers, remarks = _numbering({rank for _, rank in keys})
        claims: dict[Card, list[str]] = defaultdict(list)
        for found, fills_gaps in ((keys, False), (spare if len(full) == 1 else {}, True)):
            settled = set(claims)
            for (suit, rank), names in found.items():
                if rank in numbers and not (fills_gaps and Card(suit, numbers[rank]) in settled):
                    claims[Card(suit, numbers[rank])] += names
        pack = _settled(deck, claims)
        pack.variant = " ".join(word for word in rest if shared[word] < len(full))
        pack.remarks += remarks
        yield pack


def _numbering(ranks: set[str]) -> tuple[str, dict[str, int], list[str]]:
    """The deck, what each written rank is in it, and what was assumed."""
    top = max((int(rank) for rank in ranks if rank.isdigit()), default=0)
    courts, has_ace = ranks & {"jack", "queen", "king"}, bool(ranks & {"1", "ace"})
    numbers = {str(number): number for number in range(1, 14)} | {"ace": 1}
    french = numbers | {"jack": 11, "queen": 12, "king": 13}
    if "0" in ranks and courts and "10" not in ranks and "1" not in ranks:
        return "french", french | {"0": 10}, []
    if "0" in ranks and top < 13:
        raise UnclearError(
            tr("the ranks start at 0, which could be the Ace or the Two; number them from 1 for the Ace")
        )
    if "knight" in ranks or (top == 14 and has_ace and not courts):
        return "tarock", numbers | {"14": 14, "jack": 11, "knight": 12, "queen": 13, "king": 14}, []
    if top == 14 and not has_ace:
        return "french", french | {"14": 1}, [tr("The ranks run up to 14, so 14 was taken as the Ace.")]
    if top == 16 and "1" in ranks and not courts:
        return "hex", {str(number): number for number in range(1, 17)}, []
    if top > 13:
        raise UnclearError(tr("the ranks run up to {rank}, which fits no deck", rank=top))
    return "french", french, []


def _settled(deck: str, claims: Mapping[Card, list[str]]) -> Pack:
    """A card that two pictures claim gets neither."""
    remarks = [
        tr(
            "{one} and {other} name the same card, so neither is used.",
            one=quoted(names[0]),
            other=quoted(names[1]),
        )
        for names in claims.values()
        if len(names) > 1
    ]
    return Pack(deck, {card: names[0] for card, names in claims.items() if len(names) == 1}, "", remarks)
