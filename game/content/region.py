"""The player's region, which decides the first day of the week and how numbers are written.

The tables are those of the Unicode CLDR, and a test compares them with it.
"""

import os
import re
import sys
from collections.abc import Iterable

MONDAY, FRIDAY, SATURDAY, SUNDAY = 0, 4, 5, 6

_FIRST_DAYS = {
    FRIDAY: "MV",
    SATURDAY: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    SUNDAY: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX "
    "MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}
_NUMBERS = {
    "en": {
        "1.234.567,8": "AT BE DE DK ES ID IT NL PL RO SI",
        "1\xa0234\xa0567,8": "CZ EE FI FR GE HU LT LV NO PT SE SK UA ZA",
        "1’234’567.8": "CH",
        "12,34,567.8": "IN",
    },
    "de": {"1’234’567.8": "CH LI"},
    "es": {"1,234,567.8": "BR BZ CU DO GT HN MX NI PA PE PR SV US", "1\xa0234\xa0567,8": "CR"},
    "fr": {"1,234,567.8": "RW", "1.234.567,8": "LU", "1’234’567,8": "CH"},
}
"""By language, the regions that write a number otherwise than its catalogue does."""

_for_dates = _for_numbers = ""


def follow_system(desktop_locales: Iterable[str] = ()) -> None:
    """Reads the region from the environment, or else from the desktop's locales, such as "es_MX"."""
    global _for_dates, _for_numbers
    desktop = [_windows_format(), *desktop_locales]
    _for_dates, _for_numbers = (
        _region_of(next(filter(None, [*map(os.environ.get, ("LC_ALL", category, "LANG")), *desktop]), ""))
        for category in ("LC_TIME", "LC_NUMERIC")
    )


def first_weekday() -> int:
    """As `date.weekday` and `calendar.Calendar` count: 0 is Monday and 6 is Sunday."""
    return next((day for day, regions in _FIRST_DAYS.items() if _for_dates in regions.split()), MONDAY)


def number_sample(language: str) -> str | None:
    """1234567.8 as the region writes it in this language; None if that is the language's usual way."""
    ways = _NUMBERS.get(language, {})
    return next((sample for sample, regions in ways.items() if _for_numbers in regions.split()), None)


def _region_of(locale: str) -> str:
    found = re.search(r"[-_]([A-Za-z]{2})(?![A-Za-z])", locale.partition(".")[0])
    return found[1].upper() if found else ""


def _windows_format() -> str:
    """The regional format. SDL gives only the display language, which is often American English."""
    name = ""
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return name
