"""Copies a result for the player to share."""

from game.content.language import tr
from game.ui.desktop import clipboard
from game.ui.kit.shell import Shell


def copy_result(app: Shell, text: str) -> None:
    copied = clipboard.copy(text)
    app.toasts.say(
        tr("The result is copied. It gives nothing away.")
        if copied
        else tr("The clipboard cannot be used here")
    )
