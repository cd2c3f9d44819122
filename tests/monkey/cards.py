"""Moves at a table, made by dragging. Random play seldom finishes a game, so some follow a winning line."""

from build.descent.players import perfect_choice
from game.descent.charms.moves import Cast
from game.descent.choices import PRY
from game.descent.room_rules import run_at
from game.descent.run import Phase
from game.engine.moves import DEAL
from game.ui.input.intents import Action
from game.ui.screens.descent.room.controls import CHARMS_KEY, PRY_KEY
from game.ui.screens.descent.room.table import DescentTable
from game.ui.screens.sprint.judged_table import JudgedTable
from game.ui.table.spots import Spot, Zone, landing, spot_of


def play(hands, chance, well):
    """One move on the table that is on top, or a short wait if it is not the player's turn."""
    table = hands.app.scene
    game = table.game
    if table.sitting.playing_itself or table.sitting.over or game.state.won:
        hands.wait(1)
    elif not table.idle:
        hands.do(Action.CANCEL)
    elif move := (well and _good_move(table)) or chance.choice(game.rules.legal_moves(game.state) or [None]):
        _make(hands, table, move)
    else:
        hands.wait(1)


def _good_move(table):
    if isinstance(table, DescentTable):
        run = run_at(table.game.state)
        return perfect_choice(run).move if run.phase is Phase.TABLE and run.oil else None
    if isinstance(table, JudgedTable):
        judge = getattr(table, "sprint", table).judge
        return judge.right_build() if judge.state == table.game.state else None
    return next(iter(table.sitting.advisor.line() or ()), None)


def _make(hands, table, move):
    game = table.game
    if isinstance(move, Cast):
        _cast(hands, table, move)
    elif move == DEAL:
        hands.do(Action.DEAL)
    else:
        ends = spot_of(game.state, move.source, move.size), landing(game.rules, game.state, move)
        hands.drag(*(_on(table, spot) for spot in ends))


def _cast(hands, table, cast):
    hands.do(PRY_KEY if cast.charm == PRY else CHARMS_KEY)
    if row := next((each for each in getattr(hands.app.scene, "widgets", ()) if each.id == cast.charm), None):
        hands.choose(row)
    if hands.app.scene is table and table.pointing.aim:
        hands.click(_on(table, Spot(Zone.COLUMN, cast.target.column, cast.size - 1)))


def _on(table, spot):
    """The strip of a card that shows."""
    box = table.view.table.boxes[spot]
    return box.x + box.width / 2, box.y + 1.5
