"""Joins the changes that two copies of the game have made to one value."""


def merged(before: object, ours: object, theirs: object) -> object:
    """`theirs`, changed as we changed `before` into `ours`. Where the two changes clash, ours wins."""
    if theirs == before:
        return ours
    if isinstance(before, list) and isinstance(ours, list) and isinstance(theirs, list):
        return _merged_list(before, ours, theirs)
    if isinstance(before, dict) and isinstance(ours, dict) and isinstance(theirs, dict):
        kept = {key: value for key, value in theirs.items() if key in ours or key not in before}
        return kept | {key: value for key, value in ours.items() if before.get(key) != value}
    return ours


def _merged_list(before: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """An entry that we brought to the front stays there, as the latest of the recent games must."""
    had, have = set(before), set(ours)
    old_first = [each for each in before if each in have][:1]
    front = ours[:1] if ours[:1] != old_first else []
    kept = [each for each in theirs if each in have or each not in had]
    added = [each for each in ours if each not in had]
    return list(dict.fromkeys([*front, *kept, *added]))
