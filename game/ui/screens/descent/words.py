"""What the Descent's screens say about rooms and charms, and which picture stands for a room."""

from typing import NamedTuple

from game.content.language import comma_list, msg, running_text, tr, tr_count, tr_name
from game.descent import shop
from game.descent.charms.catalogue import CHARMS, FAMILY_OF, SET_SIZE, set_oil
from game.descent.charms.effects import Gain
from game.descent.maze import Kind, Room
from game.descent.run import Run
from game.descent.turns import PAR_COINS

_ROOMS = {
    Kind.ENTRANCE: (
        msg("Stairs"),
        msg("They lead down to a shop. Rewinds and the uses of charms are renewed."),
    ),
    Kind.TABLE: (msg("Table"), ""),
    Kind.HOARD: (msg("Hoard"), ""),
    Kind.WAGER: (msg("Wager"), msg("Over par, it pays nothing.")),
    Kind.ELITE: (msg("Elite table"), ""),
    Kind.SHRINE: (msg("Shrine"), ""),
    Kind.WELL: (msg("Well"), ""),
    Kind.SHOP: (msg("Shop"), ""),
    Kind.GUARDIAN: (msg("Guardian"), ""),
}


class Sign(NamedTuple):
    """What a door says of the room behind it. Any part but the title may be empty."""

    title: str
    price: str = ""
    reward: str = ""
    sentence: str = ""


def picture_of(room: Room) -> str:
    if room.kind is Kind.GUARDIAN:
        return room.twist.id or "room-elite"
    return f"room-{room.kind.value}"


def room_name(room: Room) -> str:
    kind = tr(_ROOMS[room.kind][0])
    if not room.twist.name:
        return kind
    name = tr(room.twist.name)
    return name if room.kind is Kind.GUARDIAN else tr("{room}: {rule}", room=kind, rule=name)


def room_rule(room: Room) -> str:
    return running_text(tr(each) for each in (room.twist.sentence, _ROOMS[room.kind][1]) if each)


def floor_title(run: Run, floor: int) -> str:
    return tr("Floor {number}: {name}", number=floor, name=tr_name(run.maze.maps[floor].name))


def sign_of(run: Run, room: Room) -> Sign:
    title, sentence = room_name(room), room_rule(room)
    if room.kind is Kind.ENTRANCE:
        return Sign(title, sentence=sentence)
    if room.kind is Kind.SHRINE:
        return Sign(title, _costs_oil(shop.SHRINE_OIL), tr("A charm of your choice"))
    if room.kind is Kind.WELL:
        return Sign(title, tr("Costs half of your coins"), tr("Pays {gains}", gains=oil(shop.WELL_OIL)))
    if room.kind is Kind.SHOP:
        return Sign(title, _costs_oil(shop.toll(run, room)), tr("Buy and sell charms"))
    gains = [oil(run.oil_from(room) + set_oil(run.charms)), coins(run.coins_from(room) + PAR_COINS)]
    gains += [tr("a charm")] * (room.kind is Kind.ELITE)
    reward = tr("At par it pays {gains}", gains=comma_list(gains)) if room.doors else tr("The way out")
    return Sign(title, par_words(run, room), reward, sentence)


def par_words(run: Run, room: Room) -> str:
    if room.par > run.oil + run.oil_from(room) * run.perks.on_credit:
        return tr("Par {par}: more oil than you have", par=room.par)
    return tr("Par {par}: burns about {par} oil", par=room.par)


def oil(count: int) -> str:
    return tr_count("{count} oil", "{count} oil", count)


def coins(count: int) -> str:
    return tr_count("{count} coin", "{count} coins", count)


def gain_words(gain: Gain) -> str:
    parts = (
        (gain.points, tr_count("+{count} point", "+{count} points", gain.points)),
        (gain.multiplier, tr("+{count} multiplier", count=gain.multiplier)),
        (gain.oil, tr_count("+{count} oil", "+{count} oil", gain.oil)),
        (gain.coins, tr_count("+{count} coin", "+{count} coins", gain.coins)),
        (gain.charges, tr("One use back")),
    )
    return comma_list(words for amount, words in parts if amount)


def charm_count(run: Run, charm_id: str) -> tuple[int, int] | None:
    """How many signals it has counted towards its next pay, and how many that takes."""
    every = max((each.every for each in CHARMS[charm_id].triggers), default=1)
    return (run.counted.count(charm_id), every) if every > 1 else None


def charm_state(run: Run, charm_id: str) -> str:
    if run.over or charm_id not in run.charms:
        return ""
    if (left := run.uses_left(charm_id)) is not None:
        return tr_count("{count} use left", "{count} uses left", left)
    count = charm_count(run, charm_id)
    return tr("Counted {number} of {total}", number=count[0], total=count[1]) if count else ""


def set_words() -> str:
    return tr("A set of {size} of one family pays 1 oil at par, and each further one 1 more.", size=SET_SIZE)


def family_words(run: Run, charm_id: str) -> str:
    """With how near its set would be if it were held."""
    family = FAMILY_OF[charm_id]
    kin = sum(FAMILY_OF[each] is family for each in {*run.charms, charm_id})
    return tr("{family}: {number} of {total}", family=tr(family.value), number=kin, total=max(kin, SET_SIZE))


def oil_words(run: Run) -> str:
    return tr("Oil: {oil} of {most}", oil=run.oil, most=run.perks.capacity)


def pay_words(run: Run) -> str:
    count = run.play.pay + set_oil(run.charms) * (run.play.burnt <= run.room.par)
    return tr_count("Clearing pays {count} oil", "Clearing pays {count} oil", count)


def rewind_words(run: Run) -> str:
    if run.setup.relaxed:
        return tr("Rewinds are free")
    return tr_count("{count} rewind left", "{count} rewinds left", run.rewinds)


def _costs_oil(count: int) -> str:
    return tr_count("Costs {count} oil", "Costs {count} oil", count)
