"""The words that pictures of cards are named with."""

import re

from game.content.files.fields import slug

_SUIT_WORDS = (
    "clubs club clovers clover kreuz trefles trefle treboles trebol klaveren fiori",
    "diamonds diamond karo carreaux carreau diamantes ruiten quadri",
    "hearts heart herz coeurs coeur corazones harten cuori",
    "spades spade pikes piques pique pik picas schoppen picche",
)
_TAROT_WORDS = (
    "wands wand batons staves rods",
    "pentacles pentacle pents coins disks discs",
    "cups",
    "swords",
)
TAROT_SUITS = {word: suit for suit, words in enumerate(_TAROT_WORDS) for word in words.split()}
SUITS = {word: suit for suit, words in enumerate(_SUIT_WORDS) for word in words.split()} | TAROT_SUITS
_SIGNS = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤", [" clubs ", " diamonds ", " hearts ", " spades "] * 2, strict=True))
)
_COURT_WORDS = {
    "ace": "ace as ass asso aas",
    "jack": "jack knave page valet bube fante boer",
    "knight": "knight cavalier reiter",
    "queen": "queen dame reine reina regina vrouw",
    "king": "king roi konig koenig rey heer",
}
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_WORDS = {
    **{word: court for court, words in _COURT_WORDS.items() for word in words.split()},
    **{word: str(number) for number, word in enumerate(_NUMBER_WORDS, 1)},
    "deuce": "2",
}
"""Each gives a number, or a court's English name."""
RANK_LETTERS = {"a": "ace", "t": "10", "j": "jack", "q": "queen", "k": "king"}

_SUIT_WORD = re.compile(f"({'|'.join(sorted(SUITS, key=len, reverse=True))})")
_TWO_LETTERS = re.compile(r"[atjqk][cdhs]|[cdhs][atjqk]")
_FILLERS = ("of", "de", "di", "van")
_BACK = re.compile(r"(card)?(backs?|backside|reverse|cover|ruckseite|dos|verso)(red|blue|green|black)?")
_SIZES_AND_COPIES = re.compile(
    r"""
    @\d+(\.\d+)?x | (?<![^\W_])(\d(\.\d+)?x | x\d | v\d+ | scale-\d+)(?![^\W_])
    | \d{2,}\ ?[x×]\ ?\d{2,}(px)? | \d{2,}(px|dpi)
    | \(\d+\) | (?<![^\W_])(cop(y|ie|ia)|kopie)(\ of\ | \ \d+$ | (?![^\W_]))
    """,
    re.IGNORECASE | re.VERBOSE,
)


def words_of(name: str) -> tuple[str, ...]:
    """Without sizes, scales and the marks of copies: "cardSpadesK@2x" is "card", "spades" and "k"."""
    bare = _SIZES_AND_COPIES.sub(" ", name).translate(_SIGNS)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|[A-Z]{1,2}(?![A-Za-z]))", " ", bare)
    text = _SUIT_WORD.sub(r" \1 ", slug(spaced).replace("œ", "oe"))
    words = []
    for word in re.findall(r"[0-9]+|[^\W\d_]+", text):
        word = word.removesuffix("of") if word.removesuffix("of") in RANK_WORDS | RANK_LETTERS else word
        words.append((word.lstrip("0") or "0") if word.isdigit() else word)
    return tuple(word for word in words if word not in _FILLERS)


def with_letters_apart(words: tuple[str, ...]) -> tuple[str, ...]:
    """ "kc" is a rank and a suit."""
    return tuple(part for word in words for part in (word if _TWO_LETTERS.fullmatch(word) else [word]))


def is_back(name: str) -> bool:
    return any(_BACK.fullmatch(word) for word in words_of(name))


def is_suit(name: str) -> bool:
    return slug(name) in SUITS
