"""Fits the words just before a `{field}` to its value, by a catalogue's rules: gender and elision.

With the rule `le > la, du > de la: Dame, Lune`, "le {card}" becomes "la {card}" for the Dame de cœur.
docs/languages.md has the notation.
"""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

NO_RULES = "none"


class _Rule(NamedTuple):
    forms: dict[str, str]
    openings: list[str]
    """Wildcard patterns for the first word or words of a value."""

    def suits(self, value: str) -> bool:
        return any(fnmatchcase(f"{value.lower()} ", f"{opening} *") for opening in self.openings)


class Grammar:
    def __init__(self, rules: str) -> None:
        """Raises ValueError for a rule that cannot be read."""
        self._rules = [_rule(each) for each in rules.split(";") if each.strip() not in ("", NO_RULES)]
        words = "|".join(re.escape(word) for rule in self._rules for word in rule.forms)
        self._before_field = rf"(?i)(?<![^\s(\[«“„'’¿¡])({words}) (?=\{{(\w+)\}})"

    def fitted(self, template: str, fields: Mapping[str, object]) -> str:
        """The template, still unfilled, so that no value is ever changed."""

        def fit(found: re.Match[str]) -> str:
            word, value = found[1], str(fields[found[2]])
            for rule in self._rules:
                if (form := rule.forms.get(word.lower())) and rule.suits(value):
                    form = form[0].upper() + form[1:] if word[0].isupper() else form
                    return form if form.endswith(("'", "’")) else f"{form} "
            return found[0]

        return re.sub(self._before_field, fit, template) if self._rules and fields else template


def _rule(text: str) -> _Rule:
    changes, openings = _parts(text.lower(), ":")
    return _Rule(dict(_parts(change, ">") for change in _parts(changes, ",")), _parts(openings, ","))


def _parts(text: str, separator: str) -> list[str]:
    parts = [part.strip() for part in text.split(separator)]
    if not all(parts):
        raise ValueError(text)
    return parts
