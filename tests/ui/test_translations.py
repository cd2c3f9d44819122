"""Each shipped translation is whole, can be drawn with the game's own fonts, and fits."""

from functools import cache
from itertools import combinations

import pygame
import pytest
from fontTools.ttLib import TTFont

from build.text import update_languages
from game.content import language, languages
from game.ui.art.fallback_fonts import shipped_fallbacks
from game.ui.art.painter import Painter
from game.ui.art.theme_art import ThemeArt
from game.ui.draw import pen
from game.ui.draw.canvas import Canvas
from tests.support.driver import Window
from tests.support.sample_games import BUILT_IN
from tests.ui.tour import tour

CODES = languages.language_codes()[1:]


@pytest.fixture(scope="module")
def messages():
    return update_languages.gather()


@cache
def characters_of(font):
    return set(map(chr, TTFont(font).getBestCmap()))


def test_five_languages_are_shipped():
    assert {"de", "es", "fr", "hi", "ja"} <= set(CODES)


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_complete_sound_and_compiled(messages, code):
    catalogue = update_languages.merged(code, messages)
    assert [(message.id, fault) for message, fault in update_languages.faults(catalogue)] == []
    is_current = (languages.LOCALE / f"{code}.mo").read_bytes() == update_languages.compiled(catalogue)
    assert is_current, "run python -m build.text.update_languages"


@pytest.mark.parametrize(
    "forms",
    [("", ""), ("{count} Karte",), ("{count} Karte", "Karten"), ("{cuont} Karte", "{count} Karten")],
)
def test_a_faulty_translation_is_noticed(forms):
    catalogue = update_languages.Catalog("de")
    catalogue.add(("{count} card", "{count} cards"), forms)
    assert len(list(update_languages.faults(catalogue))) == 1


@pytest.mark.parametrize("code", CODES)
def test_every_character_is_in_a_shipped_font(code):
    texts = [each.string for each in update_languages.read(code) if each.id]
    used = set("".join(map("".join, texts)))
    for bold in (False, True):
        missing = used.difference(*map(characters_of, shipped_fallbacks(bold)))
        assert missing == set(), "cut the font again with build/art/subset_font.py"


def test_a_word_that_two_decks_share_can_differ_between_them():
    languages.use_language("es")
    tarot, unsun = BUILT_IN.deck("three-trumps"), BUILT_IN.deck("unsun")
    assert (tarot.a_rank(3, 3), unsun.a_rank(14), unsun.a_rank(12)) == ("un Sol", "un Sun", "un Kiri")


@pytest.mark.parametrize(("code", "text"), [("en", "A, B C"), ("ja", "A、BC")])
def test_lists_and_sentences_are_joined_as_the_language_does(code, text):
    languages.use_language(code)
    assert language.running_text([language.comma_list("AB"), "", "C"]) == text


class Misfits:
    """Watches the pen for text that is cut, spills from its box or the window, or lies over other text."""

    def __init__(self, monkeypatch):
        self._faults, self._lines = set(), []
        cut, text, paragraph = pen._cut_to_fit, pen.Pen.text, pen.Pen.paragraph

        def watched_cut(words, font, room):
            if (left := cut(words, font, room)) != words:
                self._faults.add(("is cut", words))
            return left

        def watched_text(own, words, at, size=20, role="body", colour="text", align=pen.LEFT, room=1280):
            width = text(own, words, at, size, role, colour, align, room)
            # Only as high as the smallest capitals, since lines may be set close.
            box = pygame.Rect(own.pixels((at[0] - width * align, at[1] - 6)), (own.px(width), own.px(12)))
            if words and (seen := box.clip(own.canvas._clip or box)):
                self._lines.append((seen, words))
            return width

        def watched_paragraph(own, words, box, *arguments, **options):
            bottom = paragraph(own, words, box, *arguments, **options)
            if words and box.height and bottom > box.bottom + LEADING:
                self._faults.add(("spills", words))
            return bottom

        monkeypatch.setattr(pen, "_cut_to_fit", watched_cut)
        monkeypatch.setattr(pen.Pen, "text", watched_text)
        monkeypatch.setattr(pen.Pen, "paragraph", watched_paragraph)

    def take(self, app):
        """Those since the last call, and those of the top scene as it stands."""
        self._lines.clear()
        app.canvas.record(lambda: app.scene.draw(app.pen))
        faults, self._faults = self._faults, set()
        screen = pygame.Rect((0, 0), app.size)
        faults |= {("leaves the window", words) for box, words in self._lines if not screen.contains(box)}
        return faults | {
            ("overlap", words, others)
            for (box, words), (other, others) in combinations(self._lines, 2)
            if words != others and box.colliderect(other)
        }


LEADING = 4
"""The empty room under a paragraph's last line."""


@pytest.fixture
def no_pixels(monkeypatch):
    """Text is measured as ever, but the slow drawing of it, of cards and of the frame is left out."""
    dot = pygame.Surface((1, 1), pygame.SRCALPHA)
    monkeypatch.setattr(Painter, "paint", lambda painter, *_: pygame.Surface(painter._size, pygame.SRCALPHA))
    monkeypatch.setattr(ThemeArt, "text", lambda *_: dot)
    monkeypatch.setattr(Canvas, "paint", lambda canvas, target: canvas._blits.clear())


@pytest.mark.parametrize("code", ["en", *CODES])
def test_all_text_fits_at_the_largest_size(no_pixels, monkeypatch, code):
    """Text shrinks to fit before it is cut, so what fits at this size fits at the others."""
    monkeypatch.setenv("LANGUAGE", code)
    misfits, window, found = Misfits(monkeypatch), Window((1280, 720)), {}
    window.app.settings.text_scale = 1.3
    try:
        for stop in tour(window):
            found |= dict.fromkeys(misfits.take(window.app) - found.keys(), stop)
    finally:
        window.close()
    assert found == {}
