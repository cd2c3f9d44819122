"""Cards' names as people write them."""

import pytest

from game.cardsets.names import Picture, read_names
from game.cardsets.numbering import UnclearError
from game.cardsets.words import is_back
from game.content.catalog import Catalog
from game.engine.cards import Card

DECKS = {deck.id: deck for deck in Catalog().decks()}
SUITS = ["clubs", "diamonds", "hearts", "spades"]
SHORT = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
LONG = ["ace", *SHORT[1:10], "jack", "queen", "king"]
WORDS = [
    "Ace",
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Jack",
    "Queen",
    "King",
]
SPARES = ["joker", "red_joker", "Joker2", "back", "cardBack_blue2", "preview", "2J"]
HABITS = {
    "AS": lambda s, r: SHORT[r] + "CDHS"[s],
    "10h": lambda s, r: SHORT[r].lower() + "cdhs"[s],
    "TD": lambda s, r: "A23456789TJQK"[r] + "CDHS"[s],
    "0H": lambda s, r: "A234567890JQK"[r] + "CDHS"[s],
    "SA": lambda s, r: "CDHS"[s] + SHORT[r],
    "c01": lambda s, r: f"{'cdhs'[s]}{r + 1:02}",
    "queen_of_hearts": lambda s, r: f"{LONG[r]}_of_{SUITS[s]}",
    "queenofhearts": lambda s, r: f"{LONG[r]}of{SUITS[s]}",
    "Ten of Clubs": lambda s, r: f"{WORDS[r]} of {SUITS[s].title()}",
    "hearts-12": lambda s, r: f"{SUITS[s]}-{r + 1}",
    "cardSpadesK": lambda s, r: f"card{SUITS[s].title()}{SHORT[r]}",
    "cardAS": lambda s, r: f"card{SHORT[r]}{'CDHS'[s]}",
    "HEART-12-QUEEN": lambda s, r: f"{SUITS[s][:-1]}-{r + 1}{f'-{LONG[r]}' * (r > 9)}".upper(),
    "deck2_hearts_5@2x": lambda s, r: f"deck2_{SUITS[s]}_{SHORT[r]}@2x",
    "Hearts/Q": lambda s, r: f"{SUITS[s].title()}/{SHORT[r]}",
    "07_7_of_clubs": lambda s, r: f"{13 * s + r + 1:02}_{LONG[r]}_of_{SUITS[s]}",
    "Q♥": lambda s, r: SHORT[r] + "♣♦♥♠"[s],
    "dame de cœur": lambda s, r: (
        f"{['as', *SHORT[1:10], 'valet', 'dame', 'roi'][r]} de {['trèfle', 'carreau', 'cœur', 'pique'][s]}"
    ),
    "clubs/kc": lambda s, r: f"{SUITS[s]}/{SHORT[r]}{'cdhs'[s]}".lower(),
    "hearts/hearts_5": lambda s, r: f"{SUITS[s]}/{SUITS[s]}_{r + 1}",
    "red_hearts_5": lambda s, r: f"{'red' if s in (1, 2) else 'black'}_{SUITS[s]}_{r + 1}",
    "3_hearts_5": lambda s, r: f"{s + 1}_{SUITS[s]}_{r + 1}",
    "14H and KH": lambda s, r: ["14", *SHORT[1:]][r] + "CDHS"[s],
    "a1": lambda s, r: f"{'abcd'[s]}{r + 1}",
}


def named(habit, suits=4, ranks=13):
    return {Card(suit, rank + 1): habit(suit, rank) for suit in range(suits) for rank in range(ranks)}


def only_pack(*names):
    (pack,) = read_names(names, DECKS)
    return pack


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_gives_every_card_its_own_picture(habit):
    faces = named(HABITS[habit])
    pack = only_pack(*faces.values(), *SPARES)
    assert (pack.deck, pack.faces, pack.remarks) == ("french", faces, [])


def test_a_second_design_of_a_court_is_not_taken_for_a_two():
    faces = named(HABITS["queen_of_hearts"])
    seconds = [f"{name}2" for card, name in faces.items() if card.rank > 10]
    del faces[Card(2, 2)]
    assert only_pack(*faces.values(), *seconds).faces == faces


def test_two_names_for_one_card_are_both_named_and_neither_is_used():
    pack = only_pack(*named(HABITS["AS"]).values(), "TS")
    assert Card(3, 10) not in pack.faces
    assert pack.remarks == ["'10S' and 'TS' name the same card, so neither is used."]


def test_identical_pictures_of_a_card_and_strays_beside_it_cost_no_face():
    faces = named(HABITS["AS"])
    names = [*faces.values(), "TC", "aceDiamonds", "1S"]
    (pack,) = read_names(names, DECKS, lambda name: Picture(0, name.replace("T", "10")))
    assert (pack.faces, pack.remarks) == (faces, [])


def test_scales_are_one_pack_at_the_best_size_and_never_a_rank():
    faces = {card: name for card, name in named(HABITS["AS"]).items() if card.rank != 3}
    icons = [f"{suit}@{scale}x" for suit in SUITS for scale in (1, 2, 3)]
    names = [f"{name}@{scale}x" for name in faces.values() for scale in (2, 3)]
    (pack,) = read_names([*names, *icons], DECKS, lambda name: Picture(int(name[-2]), name))
    assert pack.faces == {card: f"{name}@3x" for card, name in faces.items()}
    assert read_names(icons, DECKS) == []


def test_two_packs_in_one_folder_are_told_apart():
    names = [f"card_{size}_{name}" for size in ("small", "large") for name in named(HABITS["AS"]).values()]
    packs = {pack.variant: pack.faces[Card(0, 1)] for pack in read_names(names, DECKS)}
    assert packs == {"small": "card_small_AC", "large": "card_large_AC"}


def test_ranks_from_two_to_fourteen_have_the_ace_high_and_say_so():
    faces = named(lambda s, r: f"{SUITS[s]}_{r + 1 if r else 14}")
    pack = only_pack(*faces.values())
    assert (pack.deck, pack.faces) == ("french", faces)
    assert "14 was taken as the Ace" in pack.remarks[0]


@pytest.mark.parametrize(
    ("deck", "faces"),
    [
        ("tarock", named(lambda s, r: f"{[*LONG[:11], 'knight', *LONG[11:]][r]} {SUITS[s]}", ranks=14)),
        ("tarock", named(HABITS["hearts-12"], ranks=14)),
        ("tarock", named(lambda s, r: f"{['wands', 'pentacles', 'cups', 'swords'][s]}{r + 1:02}", ranks=14)),
        ("hex", named(HABITS["c01"], ranks=16)),
        ("mughal", named(lambda s, r: f"{DECKS['mughal'].suits[s].name}_{r + 1}", 8, 12)),
        ("dashavatara", named(lambda s, r: f"{r + 1} of {DECKS['dashavatara'].suits[s].name}", 10, 12)),
    ],
)
def test_other_decks_are_recognised(deck, faces):
    pack = only_pack(*faces.values())
    assert (pack.deck, pack.faces) == (deck, faces)


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        (lambda s, r: f"{SUITS[s]}_{r}", "start at 0, which could be the Ace or the Two"),
        (lambda s, r: f"{r + 1}{'bcds'[s]}", "which suits the letters b, c, d, s stand for"),
        (lambda s, r: f"card_{r + 1}_{'tcpk'[s]}", "which suits the letters c, k, p, t stand for"),
        (lambda s, r: f"{SUITS[s]}_{r + 3}", "run up to 15"),
        (lambda s, r: f"{SUITS[s]}_{13 * s + r + 1}", "run up to"),
    ],
)
def test_names_that_could_mean_two_things_are_not_guessed(habit, cause):
    with pytest.raises(UnclearError, match=cause):
        read_names(named(habit).values(), DECKS)


def test_bare_numbers_are_no_pack():
    assert read_names(map(str, range(1, 53)), DECKS) == []


def test_backs_are_known_by_name():
    assert all(map(is_back, ["back", "cardBack_blue2", "Red_Back", "backs/tartan", "BACKSIDE"]))
    assert not any(map(is_back, ["background", "blackjack"]))
