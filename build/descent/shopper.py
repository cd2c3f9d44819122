"""What a simulated player does between tables: doors, shops, offers and wells, by rules of thumb."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from build.descent.players import play_table
from game.descent import shop
from game.descent.actions import Abandon, Buy, Draw, Enter, Pass, RunAction, Sell, Take, after
from game.descent.charms.catalogue import CHARMS, FAMILY_OF, SET_SIZE
from game.descent.maze import FLOORS, Kind, Room
from game.descent.run import Phase, Run
from game.descent.shop import Ware

COINS_AN_OIL = 5
DEAREST_OIL = 6
"""Unless the next guardian could not be afforded."""


class Player(NamedTuple):
    sight: int | None
    """How many builds it looks ahead. None is perfect play."""
    wants: Collection[str] = CHARMS.keys()
    """The charms that it will take."""

    def finish(self, run: Run) -> Run:
        while not run.over:
            run = self.step(run)
        return run

    def step(self, run: Run) -> Run:
        if run.phase is Phase.TABLE:
            return play_table(run, self.sight) if run.oil else after(run, Abandon())
        return after(run, self.between_tables(run))

    def between_tables(self, run: Run) -> RunAction:
        if run.phase is Phase.DOORS:
            return Enter(max(run.doors, key=lambda room: self._door_worth(run, room)).id)
        if run.phase is Phase.WELL:
            cheap = shop.well_price(run) <= shop.WELL_OIL * COINS_AN_OIL
            return Draw() if cheap or _short_of_oil(run) else Pass()
        return self._charm_trade(run) or self._ware(run) or Pass()

    def _door_worth(self, run: Run, room: Room) -> float:
        """In oil."""
        charm = (FLOORS + 1.5 - room.floor) * bool(self.wants) * (1 if shop.has_room(run) else 0.3)
        if room.kind is Kind.SHOP:
            return min(run.coins, 16) / COINS_AN_OIL / 2 - shop.toll(run, room)
        if room.kind is Kind.WELL:
            return shop.WELL_OIL - shop.well_price(run) / COINS_AN_OIL
        if room.kind is Kind.SHRINE:
            return max(0, charm - shop.SHRINE_OIL)
        paid = run.oil_from(room) + run.coins_from(room) / COINS_AN_OIL
        paid *= 0.5 + 0.13 * self.sight if room.kind is Kind.WAGER and self.sight else 1
        danger = 10 * (run.oil <= room.par)
        return paid - room.par + charm * (room.kind is Kind.ELITE) - danger

    def _charm_trade(self, run: Run) -> RunAction | None:
        wanted = [each for each in run.offers if each in self.wants and run.oil > shop.offer_oil(run) * 2]
        wanted = [each for each in wanted if shop.charm_price(run, each) <= run.coins]
        best = max(wanted, key=partial(self._worth, run), default=None)
        if best is None or (run.phase is Phase.SHOP and (self._worth(run, best) < 1 or _short_of_oil(run))):
            return None
        if shop.has_room(run):
            return Take(best)
        worst = min(run.charms, key=partial(self._worth, run))
        return Sell(worst) if self._worth(run, best) >= self._worth(run, worst) + 1 else None

    def _worth(self, run: Run, charm: str) -> float:
        """More if it makes a set, or nearly."""
        kin = sum(FAMILY_OF[each] is FAMILY_OF[charm] for each in {*run.charms, charm})
        return _charm_worth(charm) + (1.5 if kin >= SET_SIZE else 0.5 * (kin == SET_SIZE - 1))

    def _ware(self, run: Run) -> RunAction | None:
        looking = self.wants and shop.has_room(run) and run.coins >= shop.ware_price(run, Ware.REROLL) + 7
        if looking and shop.can_buy(run, Ware.REROLL) and not _short_of_oil(run):
            return Buy(Ware.REROLL)
        cheap = shop.ware_price(run, Ware.OIL) <= DEAREST_OIL or run.room.floor == FLOORS
        return Buy(Ware.OIL) if shop.can_buy(run, Ware.OIL) and (cheap or _short_of_oil(run)) else None


def _short_of_oil(run: Run) -> bool:
    return shop.can_buy(run, Ware.OIL) and run.oil <= run.maze.guardian_of(run.room.floor).par + 1


def _charm_worth(charm_id: str) -> float:
    """Those that save oil come first, then those that pay coins or charges. Dearer is taken for better."""
    charm = CHARMS[charm_id]
    gains, perk = [each.gain for each in charm.triggers], charm.perk
    oil = (
        charm.spell
        or charm.bend
        or perk.guardian_oil > 0
        or perk.table_oil > 0
        or any(each.oil for each in gains)
    )
    helps = any(perk) or any(each.coins or each.charges for each in gains)
    return (2 if oil else 1 if helps else 0) + charm.price / 10
