"""What the Descent's screens say about a room, and which picture stands for it."""

from typing import NamedTuple

from game.content.language import number, tr, tr_count, tr_name
from game.descent.charms import CHARMS
from game.descent.maze import ABOUT, Kind, Room
from game.descent.run import Run
from game.descent.tally import POINTS_FOR_PAR


class Sign(NamedTuple):
    """What a door says of the room behind it. Any part but the title may be empty."""

    title: str
    facts: str
    sentence: str
    prize: str


def picture_of(room: Room) -> str:
    return room.twist.id if room.kind is Kind.GUARDIAN and room.twist else f"room-{room.kind.value}"


def floor_title(run: Run, floor: int) -> str:
    return tr("Floor {number}: {name}", number=floor, name=tr_name(run.maze.maps[floor - 1].name))


def sign_of(run: Run, room: Room) -> Sign:
    title, sentence = map(tr, ABOUT[room.kind])
    if room.kind is Kind.ENTRANCE:
        return Sign(title, floor_title(run, room.floor), sentence, "")
    if room.table is None:
        return Sign(title, tr("No cards to play"), sentence, "")
    deck = tr_name(run.catalog.level(room.table.game).deck.name)
    facts = tr("Par {par} · {deck}", par=room.table.par, deck=deck)
    points = number(POINTS_FOR_PAR[room.kind] * room.table.par)
    prize = tr("{points} points", points=points)
    if room.kind is Kind.RUSH:
        prize = tr("{points} points and a time bonus", points=points)
    if room.twist:
        name, sentence = tr(room.twist.name), tr(room.twist.sentence)
        title = name if room.kind is Kind.GUARDIAN else tr("Elite: {twist}", twist=name)
        prize = tr("{points} points and a charm", points=points) if room.doors else tr("The way out")
    return Sign(title, facts, sentence, prize)


def charm_state(run: Run, charm_id: str) -> str:
    if charm_id in run.uses and not run.over:
        return tr_count(
            "{count} use left on this floor", "{count} uses left on this floor", run.uses[charm_id]
        )
    return tr("Used up") if charm_id == "phoenix" and run.relit else ""


def charm_words(charm_id: str) -> tuple[str, str]:
    """Its name and its sentence."""
    return tr(CHARMS[charm_id].name), tr(CHARMS[charm_id].sentence)


def oil_words(run: Run) -> str:
    return tr("Oil: {oil} of {most}", oil=run.oil, most=run.capacity)


def how_to_play() -> str:
    return tr(
        "Go down three floors, choosing a door at each fork. Most rooms hold a table with a par: the fewest "
        "builds that clear it. Each build over par burns a measure of oil, and the run ends when the lamp "
        "goes out. Undo is free. Charms bend the rules, and a fuller lamp shows more of the way ahead."
    )
