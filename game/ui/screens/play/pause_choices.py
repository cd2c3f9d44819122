"""What the pause menu offers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.language import tr, tr_name
from game.player.modes.mode import Allowed
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.kit.menu import Dialog
from game.ui.screens.play.sharing import code_of, copy_code, has_code
from game.ui.table import family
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
    """The pause menu's choices, and those of the two menus behind it."""

    def __init__(self, dialog: Dialog, table: TableCommands) -> None:
        self._app, self._dialog, self._table, self._sitting = dialog.app, dialog, table, table.sitting

    def main(self, open_help: Callable[[], None], open_game: Callable[[], None]) -> list[PauseChoice]:
        app, allows, deck = self._app, self._sitting.allows, self._sitting.game.level.deck
        return [
            PauseChoice("resume", "play", tr("Resume"), tr("Back to the table."), self._dialog.back),
            PauseChoice(
                "help", "hint", tr("Rules and help"), tr("How to play, and ways out of trouble."), open_help
            ),
            PauseChoice(
                "restart",
                "restart",
                tr("Restart"),
                tr("Play the same cards again from the start."),
                self._acting(Action.RESTART),
                allows(Allowed.RESTART),
            ),
            PauseChoice(
                "game", "talon", tr("This game"), tr("Its talon, its code and its statistics."), open_game
            ),
            PauseChoice(
                "next",
                "next",
                self._table.onward().label,
                tr("Leave these cards for others."),
                self._acting(Action.NEW_DEAL),
                allows(Allowed.NEW_GAME),
            ),
            PauseChoice(
                "appearance",
                "show",
                tr("Appearance"),
                tr("The theme, the cards and the cloth."),
                partial(app.open, routes.APPEARANCE, deck),
            ),
            PauseChoice(
                "leave", "leave", tr("Save and leave"), tr("Your game will wait for you."), self._table.leave
            ),
            PauseChoice(
                "settings",
                "settings",
                tr("Settings"),
                tr("Sound, text size and controls."),
                partial(app.open, routes.SETTINGS),
            ),
        ]

    def help(self) -> list[PauseChoice]:
        level, helps = self._sitting.game.level, self._sitting.allows(Allowed.HELP)
        return [
            PauseChoice(
                "rules",
                "rules",
                tr("Rules"),
                tr("How to play {game}.", game=tr_name(level.name)),
                partial(self._app.open, routes.RULES, level),
            ),
            PauseChoice(
                "hint",
                "hint",
                tr("Hint"),
                tr("First how you stand, then the card to dig for, then the move."),
                self._acting(Action.HINT),
                helps,
            ),
            PauseChoice(
                "rewind",
                "rewind",
                tr("Go back to a win"),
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
                self._sitting.allows(Allowed.REVIEW),
            ),
        ]

    def game(self) -> list[PauseChoice]:
        app, sitting, game = self._app, self._sitting, self._sitting.game
        return [
            PauseChoice(
                "find",
                "search",
                tr("Find a card"),
                tr("Lights any card that you name."),
                self._acting(Action.FIND_CARD),
                not sitting.mode.countdown(game),
            ),
            PauseChoice(
                "talon",
                "talon",
                tr("Look through the talon") if game.face_up else tr("Turn the talon face up"),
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
                not (game.face_up or family.deals_rows(game.rules)),
            ),
            PauseChoice(
                "copy-code",
                "copy",
                tr("Copy code"),
                tr("The code gives anyone the same cards."),
                partial(copy_code, app, sitting),
                has_code(sitting),
            ),
            PauseChoice(
                "deal-number",
                "number",
                tr("Play a number or code"),
                tr("Another deal of this game by its number, or any code."),
                partial(app.open, routes.ENTER_GAME_CODE, game.level, self._table.leave),
                sitting.allows(Allowed.CHOOSE_DEAL),
            ),
            PauseChoice(
                "statistics",
                "review",
                tr("Statistics"),
                tr("Your results in this game."),
                partial(app.open, routes.STATISTICS, game.level.id),
            ),
            PauseChoice(
                "quit", "leave", tr("Quit the program"), tr("Your game will wait for you."), app.quit
            ),
        ]

    def deal_words(self) -> str:
        sitting, game = self._sitting, self._sitting.game
        if isinstance(game.deal, int) and has_code(sitting) and not game.setup:
            return tr("Deal {number} · code {code}", number=game.deal, code=code_of(sitting))
        return sitting.mode.title(game)

    def _acting(self, action: Action) -> Callable[[], None]:
        return self._dialog.closing(partial(self._table.act, action))
