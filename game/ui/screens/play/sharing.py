"""Puts a game's code, or its result, on the clipboard."""

from game.content.language import tr
from game.player.modes.mode import Allowed
from game.player.sitting import Sitting
from game.player.supply.codes import encode
from game.ui.desktop import clipboard
from game.ui.kit.shell import Shell


def has_code(sitting: Sitting) -> bool:
    game = sitting.game
    if game.setup:
        return sitting.mode.puzzle is not None
    return isinstance(game.deal, str) or sitting.allows(Allowed.CHOOSE_DEAL)


def code_of(sitting: Sitting) -> str:
    """A puzzle that begins part of the way through a deal goes by its id."""
    game, puzzle = sitting.game, sitting.mode.puzzle
    return puzzle.id if puzzle and game.setup else encode(game.level.id, game.deal)


def copy_code(app: Shell, sitting: Sitting) -> None:
    code = code_of(sitting)
    if clipboard.copy(code):
        app.toasts.say(tr("Copied {code}", code=code))
    else:
        app.toasts.say(tr("There is no clipboard. The code is {code}", code=code))


def copy_share(app: Shell, text: str) -> None:
    app.toasts.say(tr("Copied, ready to paste") if clipboard.copy(text) else tr("There is no clipboard"))
