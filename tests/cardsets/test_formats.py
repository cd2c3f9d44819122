"""Each outside form, from its files to the faces that the table would draw."""

import io
import json

import pygame
import pytest

from game.cardsets.installed import installed_sets
from game.cardsets.shelf import Shelf
from game.cli.main import main
from game.engine.cards import Card
from tests.cardsets import samples
from tests.cardsets.samples import (
    BACK,
    FRENCH,
    archive,
    colour_of,
    faces_of,
    imported,
    inside,
    is_near,
    write,
    wrong_faces,
)
from tests.ui.art.drawing import SVG

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.mark.parametrize(
    ("kind", "deck", "letters"),
    [
        (None, "french", "cdhs"),
        (1, "french", "cdhs"),
        (3, "tarock", "cdhs"),
        (5, "hex", "cdhs"),
        (6, "mughal", "abcdefgh"),
        (7, "navagraha", "abcdefghi"),
        (8, "dashavatara", "abcdefghij"),
    ],
)
def test_each_pysol_type(tmp_path, kind, deck, letters):
    (cards,), said = imported(write(tmp_path / "set", samples.pysol(deck, kind, letters)))
    assert (cards.id, cards.deck, said, wrong_faces(cards)) == ("sample", deck, [], [])
    assert is_near(faces_of(cards).back(), BACK)
    assert (cards.author, cards.licence, len(cards.backs())) == ("Ann Example", "GPL", 2)
    assert "General Public License" in cards.papers


def test_a_pysol_set_as_windows_saves_it(tmp_path):
    files = {name.upper(): content for name, content in samples.pysol(name="Königin").items()}
    files["CONFIG.TXT"] = files["CONFIG.TXT"].encode("utf-8-sig")
    (cards,), _ = imported(write(tmp_path / "set", files) / "CONFIG.TXT")
    assert (cards.name, wrong_faces(cards)) == ("Königin", [])


def test_a_kde_deck(tmp_path):
    (cards,), said = imported(write(tmp_path / "svg-harbour", samples.kde()))
    assert (cards.name, cards.author, cards.licence) == ("Harbour", "Bo Example", "LGPL")
    assert (said, wrong_faces(cards)) == ([], [])
    assert cards.aspect == pytest.approx(10 / 15, abs=0.03)


def test_an_aisleriot_sheet(tmp_path):
    (cards,), said = imported(write(tmp_path, {"old_town.svgz": samples.aisleriot()}) / "old_town.svgz")
    assert (cards.name, said, wrong_faces(cards)) == ("Old town", [], [])
    assert is_near(faces_of(cards).back(), BACK)


def test_loose_pictures_of_every_kind(tmp_path):
    def picture(card):
        if card.suit == 0:
            return "gif", samples.gif(colour_of(card))
        if card.suit == 1:
            return "svg", SVG.format(f'<rect width="100%" height="100%" fill="rgb{colour_of(card)}"/>')
        file, kind = io.BytesIO(), "JPG" if card.suit == 2 else "png"
        pygame.image.save(pygame.image.load(io.BytesIO(samples.png(colour_of(card)))), file, f"a.{kind}")
        return kind, file.getvalue()

    files = {f"{c.rank}{'cdhs'[c.suit]}.{picture(c)[0]}": picture(c)[1] for c in FRENCH}
    files = inside("PNG", files) | {
        "backs/red.png": samples.png(BACK),
        "License.txt": "Creative Commons Zero, CC0",
    }
    (cards,), said = imported(write(tmp_path / "my_pack", files))
    assert (cards.name, cards.licence, said, wrong_faces(cards)) == ("My pack PNG", "CC0", [], [])
    assert is_near(faces_of(cards).back(), BACK)


def test_pictures_dropped_together_are_one_set(tmp_path):
    (cards,), _ = imported(*write(tmp_path / "pack", samples.loose()).iterdir())
    assert wrong_faces(cards) == []


@pytest.mark.parametrize("name", ["all.ZIP", "all.tar", "all.tar.gz", "all.tar.bz2", "all.tar.xz"])
def test_an_archive_of_many_sets_keeps_those_that_fit(tmp_path, home, name):
    files = inside("./x/one", samples.pysol()) | inside("x/hanafuda", samples.pysol(kind=2))
    files |= {
        "inner.zip": archive(tmp_path / "a.zip", samples.loose()).read_bytes(),
        "__MACOSX/._AS.png": ".",
    }
    kept, said = imported(archive(tmp_path / name, files))
    assert sorted((each.id, wrong_faces(each)) for each in kept) == [("inner", []), ("sample", [])]
    assert said == [
        f"{tmp_path / name / 'x' / 'hanafuda'}: is a set of Hanafuda cards, which none of the games uses"
    ]
    assert [path.name for path in home.iterdir()] == ["cardsets"]


def test_missing_and_damaged_cards_are_named_and_drawn_by_the_theme(tmp_path):
    files = samples.loose() | {"2_of_clubs.png": samples.png("red")[:40]}
    del files["queen_of_hearts.png"]
    (cards,), (missing, damaged) = imported(write(tmp_path / "pack", files))
    assert missing == "Missing, and drawn by the theme instead: 2 of Clubs, Queen of Hearts."
    assert damaged.endswith("2_of_clubs.png: is damaged or cut short")
    assert wrong_faces(cards) == ["a2", "c12"]
    assert faces_of(cards).face(Card(0, 2)).size == faces_of(cards).size


def test_a_set_is_kept_once_and_never_replaces_another(tmp_path):
    for folder, size in (("a", (20, 28)), ("b", (20, 28)), ("c", (20, 30))):
        imported(write(tmp_path / folder, samples.pysol(size=size)))
    assert [(each.id, each.name) for each in Shelf().all()] == [
        ("sample", "Sample"),
        ("sample-2", "Sample (2)"),
    ]


def test_the_sets_of_other_programs_are_offered(tmp_path, monkeypatch):
    shared = inside("carddecks/svg-harbour", samples.kde()) | {"aisleriot/cards/old_town.svgz": b""}
    write(tmp_path / "share", shared)
    write(
        tmp_path / "me/.PySolFC/cardsets", inside("a", samples.pysol()) | inside("b", samples.pysol(kind=4))
    )
    for name in ("HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME", "ProgramFiles", "ProgramFiles(x86)"):
        monkeypatch.setenv(name, str(tmp_path / "me"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "share"))
    assert [each[:2] for each in installed_sets()] == [
        ("Harbour", "KDE"),
        ("Old town", "AisleRiot"),
        ("Sample", "PySolFC"),
    ]


def test_the_commands(tmp_path, capsys):
    assert main(["import", str(write(tmp_path / "set", samples.pysol())), "--json"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert line.items() >= {"id": "sample", "name": "Sample", "deck": "french", "faces": 52}.items()
    assert main(["cardsets", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == line
    picture = str(tmp_path / "out.png")
    for command in (["sheet", "french"], ["screenshot", "napoleons-forty", "1", "--size", "640x360"]):
        assert main([*command, "--cards", "SAMPLE", "-o", picture]) == 0
        assert pygame.mask.from_threshold(pygame.image.load(picture), BACK, (6, 6, 6, 255)).count() > 1000
    for cards, deck, cause in (
        ("sampel", "french", "did you mean 'sample'"),
        ("sample", "hex", "for the french deck"),
    ):
        assert main(["sheet", deck, "--cards", cards, "-o", picture]) == 2
        assert cause in capsys.readouterr().err


def test_a_pysol_name_needs_no_id_and_debians_folder_is_listed(tmp_path, monkeypatch):
    files = samples.pysol()
    files["config.txt"] = files["config.txt"].replace("901-sample;Sample", "Plain Name")
    write(tmp_path / "games/PySolFC/cardset-y", files)
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    assert ("Plain Name", "PySolFC") in [each[:2] for each in installed_sets()]


@pytest.mark.parametrize("damaged", ["a1.gif", "set.json"])
def test_importing_again_mends_a_damaged_set(tmp_path, home, damaged):
    (cards,), _ = imported(source := write(tmp_path / "set", samples.pysol()))
    (cards.folder / damaged).write_bytes(b"\0")
    imported(source)
    assert [(each.id, wrong_faces(each)) for each in Shelf().all()] == [("sample", [])]
    assert Shelf().ids() == ["sample"] and [path.name for path in home.iterdir()] == ["cardsets"]


def test_an_icon_whose_name_fits_the_pattern_is_known_by_its_shape(tmp_path):
    files = samples.loose() | {"2_of_clubs.png": samples.png("red", (32, 32))}
    (cards,), (missing, why) = imported(write(tmp_path / "pack", files))
    assert "2 of Clubs" in missing and why.endswith("is not the shape of the other cards")
    assert len(cards.faces()) == 51


def two_letter_pack(spell):
    return samples.loose(lambda card: spell("A23456789TJQK"[card.rank - 1] + "CDHS"[card.suit]))


@pytest.mark.parametrize(("spell", "size"), [(str.upper, (50, 70)), (str.lower, (300, 420))])
def test_an_advert_does_not_pass_for_a_missing_ace_of_diamonds(tmp_path, spell, size):
    files = two_letter_pack(spell)
    del files[f"{spell('ad')}.png"]
    (cards,), (missing, why) = imported(
        write(tmp_path / "pack", files | {"ad.png": samples.png("red", size)})
    )
    assert "Ace of Diamonds" in missing and "ad" in why and "unlike the others" in why
    assert len(cards.faces()) == 51


def test_a_wider_advert_does_not_displace_the_ace_of_diamonds(tmp_path):
    files = two_letter_pack(str.upper) | {"ad.bmp": samples.png("red", (300, 420))}
    (cards,), (why,) = imported(write(tmp_path / "pack", files))
    assert samples.wrong_faces(cards) == [] and "unlike the others" in why


def test_a_suit_that_is_named_in_other_capitals_is_kept(tmp_path):
    files = two_letter_pack(lambda name: name.lower() if name.endswith("D") else name)
    (cards,), said = imported(write(tmp_path / "pack", files))
    assert samples.wrong_faces(cards) == said == []
