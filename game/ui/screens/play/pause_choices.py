"""What the pause menu offers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.language import tr, tr_name
from game.player.modes.mode import Allowed
from game.player.supply.codes import encode
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.input.intents import Action
from game.ui.kit.menu import Dialog
from game.ui.screens.common.entry import ask_deal_number
from game.ui.table.commands import TableCommands


class PauseChoice(NamedTuple):
    """One choice. Those that the mode or the game rules out are not `offered`."""

    id: str
    icon: str
    label: str
    about: str
    action: Callable[[], object]
    offered: bool = True


class PauseChoices:
    """The pause menu's choices, in their three groups."""

    def __init__(self, dialog: Dialog, table: TableCommands) -> None:
        self._app, self._dialog, self._table = dialog.app, dialog, table
        self.code = encode(table.sitting.game.level.id, table.sitting.game.deal)

    def _acting(self, action: Action) -> Callable[[], None]:
        return self._dialog.closing(partial(self._table.act, action))

    def main(self) -> list[PauseChoice]:
        app, table, sitting = self._app, self._table, self._table.sitting
        level = sitting.game.level
        return [
            PauseChoice("resume", "play", tr("Resume"), tr("Back to the table."), self._dialog.back),
            PauseChoice(
                "restart",
                "restart",
                tr("Restart"),
                tr("Play the same cards again from the start."),
                self._acting(Action.RESTART),
                sitting.allows(Allowed.RESTART),
            ),
            PauseChoice(
                "next",
                "next",
                table.onward().label,
                tr("Leave these cards for others."),
                self._acting(Action.NEW_DEAL),
                sitting.allows(Allowed.NEW_GAME),
            ),
            PauseChoice(
                "rules",
                "rules",
                tr("Rules"),
                tr("How to play {game}.", game=tr_name(level.name)),
                partial(app.open, routes.RULES, level),
            ),
            PauseChoice(
                "settings",
                "settings",
                tr("Settings"),
                tr("Sound, theme, text size and controls."),
                partial(app.open, routes.SETTINGS),
            ),
            PauseChoice(
                "leave", "leave", tr("Save and leave"), tr("Your game will wait for you."), table.leave
            ),
        ]

    def help(self) -> list[PauseChoice]:
        sitting = self._table.sitting
        helps = sitting.allows(Allowed.HELP)
        return [
            PauseChoice(
                "hint", "hint", tr("Hint"), tr("Points out a good move."), self._acting(Action.HINT), helps
            ),
            PauseChoice(
                "rewind",
                "rewind",
                tr("Rewind to winnable"),
                tr("Takes back moves until the game can be won again."),
                self._acting(Action.REWIND),
                helps,
            ),
            PauseChoice(
                "show-me",
                "show",
                tr("Show me"),
                tr("Plays a winning line while you watch."),
                self._dialog.closing(self._table.show_me),
                helps,
            ),
            PauseChoice(
                "review",
                "review",
                tr("Review"),
                tr("Goes through your moves, and finds where the game turned."),
                self._acting(Action.REVIEW),
                sitting.allows(Allowed.REVIEW),
            ),
        ]

    def deal(self) -> list[PauseChoice]:
        sitting = self._table.sitting
        game, chooses = sitting.game, sitting.allows(Allowed.CHOOSE_DEAL)
        return [
            PauseChoice(
                "talon",
                "talon",
                tr("Show the talon") if game.face_up else tr("Turn the talon face up"),
                tr("Lays out every card that is still to be dealt, in order."),
                self._acting(Action.TALON),
                bool(game.state.stock) and (game.face_up or sitting.allows(Allowed.TURN_TALON)),
            ),
            PauseChoice(
                "waste",
                "waste",
                tr("Look through the waste"),
                tr("Lays out every card that you have turned."),
                self._acting(Action.WASTE),
                game.level.layout.waste is not None,
            ),
            PauseChoice(
                "copy-code",
                "copy",
                tr("Copy deal code"),
                tr("The code gives anyone the same cards."),
                self._copy,
                chooses,
            ),
            PauseChoice(
                "deal-number",
                "number",
                tr("Deal by number"),
                tr("Play another deal of this game, chosen by its number."),
                partial(ask_deal_number, self._app, self._deal_numbered),
                chooses,
            ),
        ]

    def _copy(self) -> None:
        if clipboard.copy(self.code):
            self._app.toasts.say(tr("Copied {code}", code=self.code))
        else:
            self._app.toasts.say(tr("There is no clipboard. The code is {code}", code=self.code))

    def _deal_numbered(self, deal: int) -> None:
        self._app.leave(self._dialog)
        self._table.deal_numbered(deal)
