import pytest
from babel import Locale, localedata
from babel.core import get_global

from game.content import languages, region
from game.content.language import number


@pytest.fixture
def system(monkeypatch):
    def follow(setting="system", desktop=(), **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_TIME", "LC_NUMERIC", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        return languages.follow_setting(setting, desktop)

    monkeypatch.setattr(region, "_windows_format", lambda: "")
    yield follow
    follow()


@pytest.mark.parametrize(
    ("variables", "day", "written"),
    [
        ({"LANG": "en_US.UTF-8"}, region.SUNDAY, "1,234.5"),
        ({"LANG": "en_GB.UTF-8"}, region.MONDAY, "1,234.5"),
        ({"LANG": "ja_JP.UTF-8"}, region.SUNDAY, "1,234.5"),
        ({"LANG": "hi_IN"}, region.SUNDAY, "1,234.5"),
        ({"LANG": "es_MX.UTF-8"}, region.SUNDAY, "1,234.5"),
        ({"LANG": "es_ES@euro"}, region.MONDAY, "1.234,5"),
        ({"LANG": "C.UTF-8"}, region.MONDAY, "1,234.5"),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "en_GB", "LC_NUMERIC": "de_DE"}, region.MONDAY, "1.234,5"),
        ({"desktop": ["es_MX", "en_GB"]}, region.SUNDAY, "1,234.5"),
        ({"desktop": ["zh-Hant-TW"]}, region.SUNDAY, "1,234.5"),
        ({"LANG": "ar_EG.UTF-8"}, region.SATURDAY, "1,234.5"),
    ],
)
def test_weeks_and_numbers_follow_the_region(system, variables, day, written):
    assert system(**variables) == ""
    assert (region.first_weekday(), number(1234.5, 1)) == (day, written)


def test_the_tables_agree_with_the_unicode_data(system):
    def spaced(text):
        return text.replace("\u202f", " ").replace("\xa0", " ").replace("’", "'")

    for name in localedata.locale_identifiers():
        language, _, territory = name.partition("_")
        if language in languages.language_codes() and territory in get_global("territory_currencies"):
            system(LANG=name)
            locale = Locale.parse(name)
            symbols = locale.number_symbols["latn"]
            assert spaced(number(1234.5, 1)) == spaced(f"1{symbols['group']}234{symbols['decimal']}5"), name
            assert region.first_weekday() == locale.first_week_day, name


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *(("Deutsch", "de"), (" german ", "de"), ("DE-at", "de"), ("de_DE.UTF-8", "de"), ("jp", "ja")),
        *(
            ("日本語", "ja"),
            ("ＪＡ", "ja"),
            ("espanol", "es"),
            ("Español (México)", "es"),
            ("Français", "fr"),
        ),
        *(("हिन्दी", "hi"), ("English (UK)", "en"), ("System", "fr"), ("auto", "fr")),
    ],
)
def test_a_language_is_understood_as_people_name_it(system, typed, code):
    assert (system(typed, LANG="fr_FR"), languages.language_in_use()) == ("", code)


def test_an_unknown_language_is_named_and_the_systems_is_used(system):
    assert "'Klingon'" in system("Klingon", LANG="fr_FR")
    assert languages.language_in_use() == "fr"
