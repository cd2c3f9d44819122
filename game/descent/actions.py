"""What a player can do in a run, and the run that follows.

DOORS   Enter one of `run.doors`
TABLE   Play a move of `choices.py`, or Rewind. With the lamp out, only Rewind
OFFER   Take one of `run.offers`, Sell a charm, or Pass
SHOP    Take any of `run.offers`, Buy a ware, Sell a charm, and then Pass
WELL    Draw, or Pass
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from game.content.catalog import Catalog
from game.content.floors.plan import FloorMap
from game.content.language import tr
from game.descent import shop
from game.descent.bearers import BEARERS
from game.descent.charms.catalogue import CHARMS
from game.descent.choices import choice_for
from game.descent.maze import Kind, Room, build_maze
from game.descent.room_tables import composition
from game.descent.run import Phase, Run, RunError, Setup, TablePlay
from game.descent.shop import Ware
from game.descent.table.position import Position
from game.descent.turns import take_turn
from game.engine.moves import Move

POINTS_FOR_OIL_LEFT = 500
_RESTS = {Kind.ENTRANCE: Phase.SHOP, Kind.SHOP: Phase.SHOP, Kind.SHRINE: Phase.OFFER, Kind.WELL: Phase.WELL}


@dataclass(frozen=True)
class Enter:
    room: str


@dataclass(frozen=True)
class Play:
    move: Move


@dataclass(frozen=True)
class Take:
    charm: str


@dataclass(frozen=True)
class Sell:
    charm: str


@dataclass(frozen=True)
class Buy:
    ware: Ware


class Rewind:
    """Takes back the last move, with all that it burnt and paid."""


class Draw:
    """Takes a well's oil."""


class Pass:
    """Leaves an offer, a shop or a well."""


class Abandon:
    """Ends the run, in any phase."""


RunAction = Enter | Play | Take | Sell | Buy | Rewind | Draw | Pass | Abandon


def begin(catalog: Catalog, setup: Setup, maps: Sequence[FloorMap] = ()) -> Run:
    """It opens at the shop by the first stairs. With `maps`, it has only those floors."""
    maze, bearer = build_maze(setup.seed, setup.difficulty, maps), BEARERS[setup.bearer]
    run = Run(setup, maze, catalog, (), oil=bearer.oil, coins=bearer.coins, charms=bearer.charms)
    _enter(run, next(iter(maze.rooms.values())))
    return run


def after(before: Run, action: RunAction) -> Run:
    """Raises `RunError` for an action that is not allowed now."""
    run = copy(before)
    match run.phase, action:
        case Phase.DOORS, Enter(room) if room in run.room.doors:
            _enter(run, run.maze.rooms[room])
        case Phase.TABLE, Play(move) if run.oil and (choice := choice_for(run, move)):
            run.earlier = before
            take_turn(run, choice)
            _end_turn(run)
        case Phase.TABLE, Rewind() if before.can_rewind and before.earlier:
            run = copy(before.earlier)
            run.rewinds = before.rewinds - (not run.setup.relaxed)
        case Phase.OFFER | Phase.SHOP, Take(charm) if shop.can_take(run, charm):
            _take(run, charm)
        case Phase.OFFER | Phase.SHOP, Sell(charm) if charm in run.charms:
            _sell(run, charm)
        case Phase.SHOP, Buy(ware) if shop.can_buy(run, ware):
            _buy(run, ware)
        case Phase.WELL, Draw():
            run.oil = min(run.perks.capacity, run.oil + shop.WELL_OIL)
            run.coins, run.phase = run.coins - shop.well_price(run), Phase.DOORS
        case Phase.OFFER | Phase.SHOP | Phase.WELL, Pass():
            run.phase, run.offers = Phase.DOORS, ()
        case _, Abandon() if not run.over:
            _lose(run)
        case _:
            raise RunError(tr("That cannot be done at this point"))
    return run


def seat(run: Run, position: Position) -> None:
    """Puts a run at its room's table."""
    opening = run.room.twist.opening(run.pack, position)
    run.phase, run.table = Phase.TABLE, TablePlay(opening, run.oil_from(run.room))


def _enter(run: Run, room: Room) -> None:
    run.oil -= shop.toll(run, room)
    run.path, run.table, run.bought = (*run.path, room.id), None, ()
    if room.kind is Kind.ENTRANCE:
        run.spent, run.rewinds = (), max(0, run.perks.rewinds)
    if room.game:
        seat(run, composition(run.catalog, run.setup.seed, room).finish().position)
    else:
        run.phase = _RESTS[room.kind]
        run.offers = () if run.phase is Phase.WELL else shop.drawn_offers(run)


def _end_turn(run: Run) -> None:
    """While a rewind is left, a lamp that has gone out waits for it."""
    if not run.play.position.cleared:
        if not (run.oil or run.can_rewind):
            _lose(run)
        return
    run.earlier, run.oil = None, max(1, run.oil)
    if not run.room.doors:
        run.phase, run.score = Phase.WON, run.score + POINTS_FOR_OIL_LEFT * run.oil
    elif run.room.kind is Kind.ELITE:
        run.phase, run.offers = Phase.OFFER, shop.drawn_offers(run)
    else:
        run.phase = Phase.DOORS


def _lose(run: Run) -> None:
    run.story += "x" * (run.phase is Phase.TABLE)
    run.phase, run.earlier, run.offers = Phase.LOST, None, ()


def _take(run: Run, charm: str) -> None:
    perk = CHARMS[charm].perk
    run.coins -= shop.charm_price(run, charm)
    run.oil -= shop.offer_oil(run)
    run.rewinds = max(0, run.rewinds + perk.rewinds)
    run.charms += (charm,)
    run.offers = tuple(each for each in run.offers if each != charm and run.phase is Phase.SHOP)
    if run.phase is Phase.OFFER:
        run.phase = Phase.DOORS


def _sell(run: Run, charm: str) -> None:
    run.charms, run.spent, run.counted = (
        tuple(each for each in charms if each != charm) for charms in (run.charms, run.spent, run.counted)
    )
    run.coins += shop.resale(charm)
    run.oil = min(run.oil, run.perks.capacity)


def _buy(run: Run, ware: Ware) -> None:
    run.coins -= shop.ware_price(run, ware)
    run.bought += (ware.value,)
    run.oil += ware is Ware.OIL
    run.rewinds += ware is Ware.REWIND
    if ware is Ware.REROLL:
        run.offers = shop.drawn_offers(run)
