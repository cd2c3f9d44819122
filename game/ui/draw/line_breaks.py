"""Where a line of text may be broken."""

import re

_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
"""Japanese and Chinese, which may break between any two characters but for those below."""
_NEVER_FIRST = "、。，．・：；？！ー―…）」』】〕〉》々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ%).,:;!?"
_NEVER_LAST = "（「『【〔〈《("
_PIECE = rf"( *)([{_NEVER_LAST}]*(?:[{_UNSPACED}]|[^ {_UNSPACED}]+)[{_NEVER_FIRST}]*)"
"""Slow to compile, so that is left until a text needs it."""


def pieces(text: str) -> list[tuple[str, str]]:
    """Each stretch that stays on one line, after the space, if any, that a break there would replace.

    A no-break space, as French puts before a colon, is part of its stretch.
    """
    return re.findall(
        _PIECE if max(text, default="") >= _UNSPACED[0] else "( *)([^ ]+)",
        re.sub("[ \t\r\n]+", " ", text).strip(),
    )
