"""Putting phrases together so that a voice pauses in the right places."""

from collections.abc import Iterable

from game.content.language import running_text, tr_in

_STOPS = tuple(".!?…:।。！？")


def spoken(phrases: Iterable[str]) -> str:
    """Each as a sentence."""
    return running_text(
        each if each.endswith(_STOPS) else tr_in("a label, spoken as a sentence", "{words}.", words=each)
        for each in phrases
        if each
    )


def labelled(label: str, value: str) -> str:
    if not (label and value) or label == value:
        return label or value
    return tr_in("a label and its value, spoken", "{label}: {value}", label=label, value=value)
