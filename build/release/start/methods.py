"""`dataclass` and `NamedTuple` write their methods as text and compile it, which is most of their cost.

The executable takes that code from its pack instead, and so too that of quoted annotations.
"""

import collections
import dataclasses
import typing
from collections.abc import Callable
from importlib.util import source_hash
from types import CodeType

from build.release.start.pack import Pack


def take_methods_from(pack: Pack) -> None:
    """Text that the pack lacks is compiled as usual."""
    _intercept(lambda text, mode: pack.code(key) if (key := _key(text)) in pack else _compile(text, mode))


def gather_methods(entries: dict[str, CodeType]) -> None:
    """Of every class that is made from now on."""
    _intercept(lambda text, mode: entries.setdefault(_key(text), _compile(text, mode)))


def _compile(text: str, mode: str) -> CodeType:
    code: CodeType = compile(text, "<string>", mode)
    return code


def _key(text: str) -> str:
    return source_hash(text.encode()).hex()


def _intercept(code_for: Callable[[str, str], CodeType]) -> None:
    """A module finds its own global before the built-in of that name."""
    vars(dataclasses)["exec"] = lambda text, *scopes: exec(code_for(text, "exec"), *scopes)
    vars(collections)["eval"] = lambda text, *scopes: eval(code_for(text, "eval"), *scopes)
    vars(typing)["compile"] = lambda text, _, mode: code_for(text, mode)
