"""`re` translates each pattern in Python before its engine takes it. The pack holds the translations."""

import re
from importlib import import_module
from types import CodeType
from typing import Any

from build.release.start.pack import Pack

_translator: Any = vars(re)["_compiler"]
_engine: Any = import_module("_sre")


def take_patterns_from(pack: Pack) -> None:
    """A pattern that the pack lacks is translated as usual."""
    translate = _translator.compile

    def find(*request: object) -> Any:
        key = repr(request)
        return _engine.compile(*eval(pack.code(key))) if key in pack else translate(*request)

    _translator.compile = find


def gather_patterns(entries: dict[str, CodeType]) -> None:
    """Every one that is compiled from now on."""
    translate, make, requests = _translator.compile, _engine.compile, []

    def note(*request: object) -> Any:
        requests.append(repr(request))
        return translate(*request)

    def keep(pattern: str | bytes, flags: int, code: list[int], *groups: object) -> Any:
        translation = (pattern, int(flags), list(map(int, code)), *groups)
        entries[requests[-1]] = compile(repr(translation), "<string>", "eval")
        return make(*translation)

    re.purge()
    _translator.compile, _engine.compile = note, keep
