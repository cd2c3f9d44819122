"""Finds a save's mode from its slot's name."""

from game.player.modes.arcade import Arcade
from game.player.modes.classic import Classic
from game.player.modes.daily import Daily, DailyPuzzle
from game.player.modes.mode import Mode, Supply
from game.player.modes.practice import Practice
from game.player.modes.puzzle import PuzzleMode
from game.player.modes.training import TrainingMode
from game.player.saves.save_format import Saved, SaveSummary, split_slot

_KINDS: dict[str, type[Mode]] = {
    mode.kind: mode for mode in (Classic, Daily, Arcade, PuzzleMode, TrainingMode, Practice)
}


def restored(slot: str, saved: Saved, supply: Supply) -> Mode:
    kind, detail = _parse(slot, saved.daily is not None)
    return kind.restored(detail, saved, supply)


def describe(save: SaveSummary) -> str:
    return _parse(save.slot, save.daily is not None)[0].describe(save)


def _parse(slot: str, dated: bool) -> tuple[type[Mode], str]:
    kind, detail = split_slot(slot)
    if dated and kind == DailyPuzzle.kind:
        return DailyPuzzle, detail
    # Release 1.0 kept a daily deal in the classic slot. A later release's mode is played as practice.
    return Daily if dated and not kind else _KINDS.get(kind, Practice), detail
