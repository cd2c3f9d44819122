"""Every text goes through the catalogue, and any script can be drawn."""

import gettext
import os
import re
import shutil

import pygame
import pytest

from game.content import language, languages
from game.ui import routes
from game.ui.art.fallback_fonts import shipped_fallbacks
from game.ui.art.fonts import can_show, load_font
from game.ui.draw.line_breaks import pieces
from game.ui.screens.common.setting_list import setting_widget
from tests.content.samples import MAP, write
from tests.support.driver import Window
from tests.ui.tour import tour

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçđéƒğħíĵķĺɱñóƥɋŕšţúʋŵẋýžÁƁÇĐÉƑĞĦÍĴĶĹṀÑÓƤɊŔŠŢÚƲŴẊÝŽ",
)
NOT_WORDS = re.compile(r"\b(?:[0-9A-Z]{4}(?:-[0-9A-Z]{4})+|F[0-9]+|[A-Z]|[LR][BTS123]|Z[LR])\b")
"""Deal codes, and what is printed on keys, pads and cards."""
IMPORTED = re.compile(r"Sample|Ann Example|GPL|PySolFC|(cardset-)?dropped(\.png)?")
"""The names that the tour's files come with, and that of the game that they are for."""


class Pseudo(gettext.NullTranslations):
    """Changes every letter outside a message's fields."""

    def gettext(self, message):
        return re.sub(
            r"\{[^}]+\}|([^{]+)", lambda part: part[1].translate(ACCENTED) if part[1] else part[0], message
        )

    def pgettext(self, context, message):
        return message if context == language.GRAMMAR else self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


@pytest.fixture
def small_window(home):
    window = Window((960, 600))
    yield window
    window.close()


def test_no_window_text_bypasses_the_catalogue(small_window, written):
    # The import's process cannot be given this catalogue, so it is left with one that has no Latin letters.
    languages.use_language("ja")
    language.use_catalogue(Pseudo())
    small_window.scene.shown()
    written.clear()
    plain = {}
    for stop in tour(small_window):
        written.update(each.label for each in getattr(small_window.scene, "widgets", ()))
        words = {text: NOT_WORDS.sub("", IMPORTED.sub("", text)) for text in written}
        plain |= {text: stop for text in written if re.search("[A-Za-z]", words[text])}
        assert written, stop
        written.clear()
    assert plain == {}


def test_japanese_lines_never_begin_with_a_stop_or_end_with_a_bracket():
    assert [word for _, word in pieces("「山札」は12枚です。 ok")] == [
        "「山",
        "札」",
        "は",
        "12",
        "枚",
        "で",
        "す。",
        "ok",
    ]


def test_devanagari_is_shaped_inside_a_latin_line():
    font = load_font(shipped_fallbacks(True)[0], 40)
    conjunct, apart = font.size("a क्ष")[0], font.size("a क")[0] + font.size("ष")[0]
    assert conjunct < apart - 10


def test_a_title_that_no_font_can_draw_goes_by_its_id(home, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda name: None)
    for name, title in (("old", "\U00013080\U00013081"), ("kana", "ひらがな")):
        write(home / "levels" / f"{name}.tmx", re.sub('(name="title" value=")[^"]*', rf"\g<1>{title}", MAP))
    window = Window()
    try:
        assert [window.app.catalog.level(name).name for name in ("old", "kana")] == ["old", "ひらがな"]
    finally:
        window.close()
    assert not can_show("שלום", system_fonts=False)


def test_a_very_wide_title_is_cut_to_its_room(window):
    assert 250 < window.app.pen.text("W" * 80, (0, 0), room=300) <= 301


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["de_AT.UTF-8"], "de"),
        (["tlh", "fr-CA", "ja"], "fr"),
        (["es_ES@euro"], "es"),
        (["en_GB", "de"], "en"),
        (["C", "hi"], "en"),
        ([""], "en"),
    ],
)
def test_the_first_system_language_with_a_catalogue_is_chosen(wanted, code):
    assert languages.best_match(wanted) == code


@pytest.mark.parametrize(
    ("code", "text"), [("en", "1,234,567.5"), ("de", "1.234.567,5"), ("hi", "12,34,567.5")]
)
def test_numbers_follow_the_language(code, text):
    languages.use_language(code)
    assert language.number(1234567.5, 1) == text


def test_a_new_language_reaches_the_open_menu_and_those_beneath(window):
    english = {each.label for each in window.scene.widgets}
    window.app.open(routes.SETTINGS)
    window.app.change("language", "ja")
    window.step()
    assert window.scene.title == "設定"
    window.app.pop()
    assert english.isdisjoint(each.label for each in window.scene.widgets)


@pytest.mark.parametrize("at_start", [True, False])
@pytest.mark.parametrize(
    ("kept_bytes", "fault"), [(None, "missing"), (0, "damaged"), (20, "damaged"), (50_000, "damaged")]
)
def test_a_missing_or_broken_catalogue_leaves_english_and_a_notice(
    tmp_path, monkeypatch, at_start, kept_bytes, fault
):
    locale = shutil.copytree(languages.LOCALE, tmp_path / "locale")
    monkeypatch.setattr(languages, "LOCALE", locale)
    if kept_bytes is None:
        (locale / "de.mo").unlink()
    else:
        os.truncate(locale / "de.mo", kept_bytes)
    monkeypatch.setenv("LANGUAGE", "de" if at_start else "fr")
    window = Window()
    try:
        if not at_start:
            window.app.change("language", "de")
            window.step()
        [notice] = window.app.toasts.notices
        assert "de.mo" in notice.text
        assert f"is {fault}, so the game is in English" in notice.text
        assert "Settings" in [each.label for each in window.scene.widgets]
    finally:
        window.close()


def test_the_settings_do_not_read_the_catalogues_in_every_frame(window, monkeypatch):
    row = setting_widget(window.app, "language", pygame.FRect(0, 0, 600, 50))
    assert row.value == "As the system"
    monkeypatch.delattr(languages, "own_name")
    assert row.value == "As the system"
