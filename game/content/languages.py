"""The languages that the game ships, and which of them the system asks for."""

import gettext
import os
import struct
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.content import region
from game.content.files.errors import DataError, quoted
from game.content.files.fields import slug
from game.content.language import tr, use_catalogue

LOCALE = Path(__file__).parent.parent / "locale"
ENGLISH = "en"
OWN_NAME = "this language's own name"
_in_use = ENGLISH
_AS_THE_SYSTEM = ("system", "auto", "automatic", "default", "")
_OTHER_NAMES = {
    "en": "english eng us gb",
    "de": "german ger deu",
    "es": "spanish spa esp sp castellano",
    "fr": "french fre fra",
    "hi": "hindi hin हिंदी",
    "ja": "japanese jpn jp nihongo",
}


def language_codes() -> list[str]:
    """Such as "de" or "pt_BR": one for each catalogue, whether or not it has been compiled."""
    return [ENGLISH, *sorted({path.stem for path in LOCALE.glob("*.[mp]o")})]


def own_name(code: str) -> str:
    """A language's name in that language."""
    try:
        return _catalogue(code).pgettext(OWN_NAME, "English")
    except DataError:
        return code


def language_named(typed: str) -> str | None:
    """The code for a locale or a language's name, such as "de-AT", "Deutsch", "German" or "jp"."""
    name, codes = slug(typed), language_codes()
    by_code = {slug(code): code for code in codes}
    whole = slug(typed.partition(".")[0].partition("@")[0])
    word = name.partition("-")[0]
    return (
        by_code.get(whole)
        or by_code.get(word)
        or next((code for code in codes if word in _OTHER_NAMES.get(code, "").split()), None)
        or next((code for code in codes if slug(own_name(code)) in (name, word)), None)
    )


def follow_setting(setting: str, desktop_locales: Sequence[str]) -> str:
    """Puts the region and the setting's language to use. Returns what is wrong, if anything."""
    region.follow_system(desktop_locales)
    from_system = slug(setting) in _AS_THE_SYSTEM
    named = None if from_system else language_named(setting)
    try:
        use_language(named or best_match(_environment_languages() or desktop_locales))
    except DataError as error:
        return str(error)
    if named or from_system:
        return ""
    return tr("The game has no language called {name}. Choose one in the settings.", name=quoted(setting))


def use_language(code: str) -> None:
    """A catalogue that is missing or broken leaves English in use, and raises DataError."""
    global _in_use
    _in_use = ENGLISH
    use_catalogue(gettext.NullTranslations())
    use_catalogue(_catalogue(code), region.number_sample(code))
    _in_use = code


def language_in_use() -> str:
    return _in_use


def _environment_languages() -> list[str]:
    """Best first, by gettext's rules. Windows and macOS usually set none of these variables."""
    names = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return names.split(":") if names else []


def best_match(wanted: Iterable[str]) -> str:
    """Of names such as "de_AT.UTF-8", "fr-CA" or "C", the first that there is a catalogue for."""
    for name in wanted:
        whole = name.strip().replace("-", "_").partition(".")[0].partition("@")[0].lower()
        if whole.partition("_")[0] in (ENGLISH, "c", "posix"):
            break
        codes = {code.lower(): code for code in language_codes()}
        if found := codes.get(whole) or codes.get(whole.partition("_")[0]):
            return found
    return ENGLISH


def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    path = LOCALE / f"{code}.mo"
    # These two are never translated, since they are shown when there is no translation to be had.
    try:
        with path.open("rb") as file:
            return gettext.GNUTranslations(file)
    except FileNotFoundError:
        raise DataError(path, "", "is missing, so the game is in English") from None
    except (OSError, ValueError, LookupError, struct.error):
        raise DataError(path, "", "is damaged, so the game is in English") from None
