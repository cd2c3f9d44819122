"""What shops, shrines, wells and prizes offer, and at what price."""

from enum import Enum

from game.descent.charms.catalogue import CHARMS, FAMILY_OF
from game.descent.difficulties import in_force
from game.descent.maze import Kind, Room
from game.descent.run import Phase, Run
from game.descent.seeds import in_drawn_order

OFFERS = 3
SHRINE_OIL, WELL_OIL, TOLL_OIL = 4, 2, 1


class Ware(Enum):
    """Each costs a coin more every time that it is bought in one shop."""

    OIL = "oil"
    REWIND = "rewind"
    REROLL = "reroll"


_FIRST_PRICES = {Ware.OIL: 6, Ware.REWIND: 2, Ware.REROLL: 2}


def drawn_offers(run: Run) -> tuple[str, ...]:
    """None that would do nothing, and one from a family that is already held, so that engines can grow."""
    held = [CHARMS[each] for each in run.charms]
    usable = (each for each in run.setup.pool if CHARMS[each].works_beside(held))
    labels = (run.setup.seed, "offer", run.room.id, run.bought.count(Ware.REROLL.value))
    drawn = in_drawn_order(set(usable) - {*run.charms, *run.offers}, *labels)
    families = {FAMILY_OF[charm.id] for charm in held}
    kin = [each for each in drawn if FAMILY_OF[each] in families][:1]
    return tuple(dict.fromkeys([*kin, *drawn]))[:OFFERS]


def wares(run: Run) -> list[Ware]:
    sells_oil = all(each.sells_oil for each in in_force(run.setup.difficulty))
    return [*[Ware.OIL] * sells_oil, *[Ware.REWIND] * (not run.setup.relaxed), Ware.REROLL]


def ware_price(run: Run, ware: Ware) -> int:
    return max(1, _FIRST_PRICES[ware] + run.bought.count(ware.value) - run.perks.discount)


def can_buy(run: Run, ware: Ware) -> bool:
    full = ware is Ware.OIL and run.oil >= run.perks.capacity
    return run.phase is Phase.SHOP and ware in wares(run) and run.coins >= ware_price(run, ware) and not full


def charm_price(run: Run, charm: str) -> int:
    """In coins."""
    return max(1, CHARMS[charm].price - run.perks.discount) if run.phase is Phase.SHOP else 0


def offer_oil(run: Run) -> int:
    """What taking a charm burns."""
    return SHRINE_OIL * (run.room.kind is Kind.SHRINE)


def has_room(run: Run) -> bool:
    return len(run.charms) < run.perks.slots


def can_take(run: Run, charm: str) -> bool:
    return charm in run.offers and has_room(run) and can_afford(run, charm)


def can_afford(run: Run, charm: str) -> bool:
    return run.coins >= charm_price(run, charm) and run.oil > offer_oil(run)


def resale(charm: str) -> int:
    return CHARMS[charm].price // 2


def toll(run: Run, room: Room) -> int:
    """The oil that walking in burns, which is never the last."""
    return min(TOLL_OIL * (room.kind is Kind.SHOP), run.oil - 1)


def well_price(run: Run) -> int:
    return run.coins // 2
