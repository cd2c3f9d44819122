"""Packs in random naming habits, with extras and gaps: a face is right, or it is reported missing."""

from random import Random

import pytest

from game.cardsets.names import Picture, read_names
from game.cardsets.numbering import UnclearError
from tests.cardsets import samples
from tests.cardsets.samples import FRENCH, colour_of, imported, write
from tests.cardsets.test_names import DECKS, HABITS, LONG, SPARES, SUITS
from tests.ui.art.drawing import deck_of

BEFORE = ["", "", "", "card_", "deck2_", "my-set-3 ", "Poker ", "v2_"]
SIZES = [
    *(
        [""],
        [""],
        ["@2x", "@3x"],
        ["", "@2x"],
        ["@1x", "@1.5x", "@4x"],
        ["_2x", "_3x"],
        ["_64x96", "_128x192"],
    ),
    *(
        ["_120px"],
        ["", " (1)"],
        ["", " - Copy", " - Copy (2)"],
        ["", " copy 2"],
        ["_2", "_3"],
        ["", " 2"],
        ["_512"],
    ),
]
EXTRAS = [
    *(
        f"{suit}{mark}"
        for suit in SUITS
        for mark in ("", "@1x", "@2x", "@3x", "_32", "_64", " (2)", "_icon_2")
    ),
    *(f"chip_{number}" for number in range(1, 14)),
    *(f"p{number}" for number in range(1, 9)),
    *(
        "1B",
        "2B",
        "advert",
        "king_crown",
        "two_players",
        "hearts_logo_3",
        "queen_of_hearts_story",
        "ace_spades_back",
    ),
    *SPARES,
]


def random_pack(chance):
    """Each name with the card that it shows, or None; and the cards that have a picture."""
    habit, before = HABITS[chance.choice(list(HABITS))], chance.choice(BEFORE)
    sizes, gaps = chance.choice(SIZES), set(chance.sample(FRENCH, chance.choice([0, 0, 1, 5, 12])))
    if chance.random() < 0.4:
        gaps |= {card for rank in chance.sample(range(1, 14), 2) for card in FRENCH if card.rank == rank}
    shows = dict.fromkeys(chance.sample(EXTRAS, chance.randrange(len(EXTRAS))))
    for card in chance.sample(FRENCH, chance.choice([0, 0, 3])):
        shows[f"{LONG[card.rank - 1]}Of{SUITS[card.suit].title()}"] = card
    for card in sorted(set(FRENCH) - gaps):
        folder, slash, name = habit(card.suit, card.rank - 1).rpartition("/")
        for size in sizes if chance.random() < 0.9 else [chance.choice(sizes)]:
            shows[f"{folder}{slash}{before}{name}{size}"] = card
    return shows, set(FRENCH) - gaps


def test_no_name_is_ever_read_as_another_card():
    given = found = 0
    for seed in range(250):
        shows, cards = random_pack(Random(seed))
        try:
            packs = read_names(sorted(shows), DECKS, lambda name, shows=shows: Picture(0, shows[name]))
        except UnclearError:
            packs = []
        for pack in packs:
            assert pack.deck == "french", seed
            assert {card: name for card, name in pack.faces.items() if shows[name] != card} == {}, seed
        given += len(cards)
        found += max((len(cards & pack.faces.keys()) for pack in packs), default=0)
    # Leaving everything out would be right too, but of no use.
    assert found > 0.95 * given


@pytest.mark.parametrize("seed", range(2, 8))
def test_every_face_on_the_table_is_right_or_reported_missing(tmp_path, in_process, seed):
    shows, _ = random_pack(Random(seed))
    files = {f"{name}.png": samples.png(colour_of(card) if card else "red") for name, card in shows.items()}
    kept, said = imported(write(tmp_path / "pack", files))
    assert kept
    for cards in kept:
        missing = [str(card) for card in deck_of("french").cards if str(card) not in cards.faces()]
        assert samples.wrong_faces(cards) == missing
        assert not missing or any(each.startswith("Missing") for each in said)
