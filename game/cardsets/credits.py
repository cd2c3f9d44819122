"""A set's licence and author, from the notices that came with it. Each is given only when it is certain."""

import re
from collections.abc import Iterable

from game.content.files.fields import tidy

_FULL_TEXTS = {
    "LGPL": r"GNU (LESSER|LIBRARY) GENERAL PUBLIC LICENSE\s+Version",
    "GPL": r"GNU GENERAL PUBLIC LICENSE\s+Version",
    "CC0": r"(Creative Commons Legal Code\s+)?CC0 1\.0 Universal\s+CREATIVE COMMONS CORPORATION",
}
"""By their titles. Each goes on to mention other licences, and its own authors."""
_OTHER = "other"
_LICENCES = {
    _OTHER: r"affero gen|\b(agpl|bsd|apache|wtfpl|unlicense|gfdl)\b|(artistic|free art|font) licen",
    "LGPL": r"(lesser|library) (gnu )?general public licen|\blgpl",
    "GPL": r"general public licen|\bgpl",
    "CC0": r"\bcc[- ]?0\b|publicdomain/zero|creative commons zero",
    "CC BY": r"\bcc[- ]?by\b|licenses/by\b|creative commons:? attribution|attribution-(?=share|non?)",
    "MIT": r"\bmit licen|licen[cs]e: mit\b|permission is hereby granted, free",
    "Public domain": r"public ?domain",
}
"""In this order, so that a longer name is taken out before a shorter is looked for."""
_CC_TERMS = {
    "NC": r"\bnc\b|non-? ?commercial",
    "ND": r"\bnd\b|no-? ?deriv",
    "SA": r"\bsa\b|share-? ?alike",
}
_DENIAL = r"(\bnot|n't|\bexcept|\bunlike|\bbased on|\bderived from)\b[^.;]{0,40}$"
_CREDIT = re.compile(r"^\W*?(?:copyright\s*(?:\(c\)|©|(?=\d))|©|(?:authors?|artist)\s*:)(.+)", re.I | re.M)
_CREATED_BY = re.compile(r"^\W*created by (.+)", re.I | re.M)
_NOT_THE_NAME = re.compile(r"<[^>]*>|\(\S+[@/]\S+\)|\b(?:19|20)\d\d\b[-–, ]*|all rights reserved", re.I)
_PARTICLES = ("and", "&", "van", "von", "de", "der", "den", "da", "di", "la", "le")
_LONGEST_NAME = 5


def licence_in(papers: Iterable[str]) -> str:
    """The short name of the one licence that they all agree on, or nothing."""
    notices, in_full = _without_full_texts(papers)
    text, named = " ".join(notices.lower().split()), set(in_full)
    for name, pattern in _LICENCES.items():
        for found in re.finditer(pattern, text):
            named.add(
                _OTHER if re.search(_DENIAL, text[max(0, found.start() - 60) : found.start()]) else name
            )
        text = re.sub(pattern, " ", text) if name != "CC BY" else text
    if "LGPL" in named and "GPL" in in_full and not re.search(r"under[^.]{0,40}gnu general", notices, re.I):
        named.discard("GPL")  # The LGPL 3 is a list of additions to the GPL 3, so both texts are shipped.
    if "CC0" in named:
        named.discard("Public domain")
    if named == {"CC BY"}:
        terms = [term for term, pattern in _CC_TERMS.items() if re.search(pattern, text)]
        several = len(set(re.findall(r"\bby(?:-(?:nc|nd|sa))*(?=[ /-]\d)", text))) > 1
        return "" if several or {"ND", "SA"} <= set(terms) else "-".join(["CC BY", *terms])
    return named.pop() if len(named) == 1 and _OTHER not in named else ""


def author_in(papers: Iterable[str]) -> str:
    """The names on the lines of credit, without years and addresses. Nothing if one of them is prose."""
    notices, _ = _without_full_texts(papers)
    names = [_bare(line) for line in _CREDIT.findall(notices) if "Free Software Foundation" not in line]
    names += filter(_is_name, map(_bare, _CREATED_BY.findall(notices)))
    names = [name for name in dict.fromkeys(names) if name]
    return ", ".join(names) if all(map(_is_name, names)) else ""


def _without_full_texts(papers: Iterable[str]) -> tuple[str, set[str]]:
    """What the set's makers wrote, and the licences whose whole texts follow that."""
    notices: list[str] = []
    in_full: set[str] = set()
    for paper in papers:
        titles = {name: found for name, title in _FULL_TEXTS.items() if (found := re.search(title, paper))}
        in_full |= titles.keys()
        notices.append(paper[: min((found.start() for found in titles.values()), default=len(paper))])
    return "\n".join(notices), in_full


def _bare(line: str) -> str:
    return tidy(_NOT_THE_NAME.sub("", line)).removeprefix("by ").strip(" ,.")


def _is_name(text: str) -> bool:
    """One word, or a few that begin with capitals; or a list of such."""
    people = [person.split() for person in re.split(r",| and | & ", text)]
    return all(
        len(words) == 1 or (len(words) <= _LONGEST_NAME and not any(_is_prose(word) for word in words))
        for words in people
    )


def _is_prose(word: str) -> bool:
    return word[0].islower() and word not in _PARTICLES
