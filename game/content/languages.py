"""The languages that the game ships, and which of them the system asks for."""

import gettext
import os
import struct
from collections.abc import Iterable
from pathlib import Path

from game.content.files.errors import DataError
from game.content.language import use_catalogue

LOCALE = Path(__file__).parent.parent / "locale"
ENGLISH = "en"
OWN_NAME = "this language's own name"
_in_use = ENGLISH


def language_codes() -> list[str]:
    """Such as "de" or "pt_BR": one for each catalogue, whether or not it has been compiled."""
    return [ENGLISH, *sorted({path.stem for path in LOCALE.glob("*.[mp]o")})]


def own_name(code: str) -> str:
    """A language's name in that language."""
    try:
        return _catalogue(code).pgettext(OWN_NAME, "English")
    except DataError:
        return code


def use_language(code: str) -> None:
    """A catalogue that is missing or broken leaves English in use, and raises DataError."""
    global _in_use
    _in_use = ENGLISH
    use_catalogue(gettext.NullTranslations())
    use_catalogue(_catalogue(code))
    _in_use = code


def language_in_use() -> str:
    return _in_use


def environment_languages() -> list[str]:
    """Best first, by gettext's rules. Windows and macOS usually set none of these variables."""
    return next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "").split(
        ":"
    )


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
