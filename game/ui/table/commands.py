"""What the dialogs over a table may ask of it."""

from typing import Protocol

from game.player.sitting import Sitting
from game.ui.input.intents import Action
from game.ui.kit.menu import Option


class TableCommands(Protocol):
    """Close the dialog before calling any of these but `leave`. Each asks first if anything is at stake."""

    @property
    def sitting(self) -> Sitting: ...

    def act(self, action: Action) -> None:
        """As if its key were pressed: UNDO, RESTART, NEW_DEAL, HINT, REWIND, REVIEW, TALON or WASTE."""

    def onward(self) -> Option: ...

    def show_me(self) -> None: ...

    def leave(self) -> None:
        """Saves the game, and closes the table with whatever lies over it."""
