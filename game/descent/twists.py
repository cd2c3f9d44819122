"""The rules of elite tables and guardians. Each only forbids builds, so a proved par stays the least."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from game.content.language import msg
from game.engine.moves import FOOT, HEAD, Place
from game.engine.state import Stack


class Build(NamedTuple):
    """A build, as twists and scoring see it."""

    source: Place
    column: int
    cards: Stack
    parks: bool
    """Whether it goes to an empty column."""
    charm: str = ""
    """The one that allows it, if the game would not."""


class Ban(Enum):
    """Why a twist refuses a build. It stands in for a `Reason`."""

    NARROW = msg("Only one build may go to an empty column here")
    ROOTED = msg("Feet are rooted here: they can only go home")
    BOWED = msg("Heads are bowed here: they can only go home")
    STONE = msg("That card has turned to stone: it can only go home")
    HEAD_NEXT = msg("Janus wants a head next")
    FOOT_NEXT = msg("Janus wants a foot next")
    MINOTAUR = msg("The Minotaur stands in that column")


class Signs(NamedTuple):
    """What the table shows of a twist's hold on it."""

    column: int | None = None
    cards: Stack = ()
    ban: Ban | None = None


Judge = Callable[[Sequence[Build], Build], Ban | None]


class Twist(NamedTuple):
    """Pass `name` and `sentence` to `tr`. `judge` is given the builds so far and the next."""

    id: str
    name: str
    sentence: str
    judge: Judge = lambda earlier, build: None
    burn: int = 1
    """Oil for each build over par."""
    signs: Callable[[Sequence[Build]], Signs] = lambda earlier: Signs()
    """Asked only after the first build."""


def _stones(earlier: Sequence[Build]) -> Stack:
    return tuple(card for build in earlier for card in build.cards)


def _narrow(earlier: Sequence[Build], build: Build) -> Ban | None:
    return Ban.NARROW if build.parks and any(each.parks for each in earlier) else None


def _rooted(earlier: Sequence[Build], build: Build) -> Ban | None:
    return Ban.ROOTED if build.source.kind == FOOT else None


def _bowed(earlier: Sequence[Build], build: Build) -> Ban | None:
    return Ban.BOWED if build.source.kind == HEAD else None


def _gorgon(earlier: Sequence[Build], build: Build) -> Ban | None:
    return Ban.STONE if set(build.cards) & set(_stones(earlier)) else None


def _janus(earlier: Sequence[Build], build: Build) -> Ban | None:
    if not earlier or earlier[-1].source.kind != build.source.kind:
        return None
    return Ban.HEAD_NEXT if build.source.kind == FOOT else Ban.FOOT_NEXT


def _minotaur(earlier: Sequence[Build], build: Build) -> Ban | None:
    blocked = earlier and earlier[-1].source.column in (build.source.column, build.column)
    return Ban.MINOTAUR if blocked else None


ELITES = (
    Twist("draught", msg("Draught"), msg("Each build over par burns 2 oil."), burn=2),
    Twist("narrow", msg("Narrow Way"), msg("Only one build may go to an empty column."), _narrow),
    Twist("rooted", msg("Roots"), msg("Only heads may be built with. Feet can still go home."), _rooted),
    Twist("bowed", msg("Low Roof"), msg("Only feet may be built with. Heads can still go home."), _bowed),
    Twist(
        "oracle", msg("Oracle"), msg("The talon is still to be dealt, and charms sleep until it is empty.")
    ),
)
GUARDIANS = (
    Twist(
        "gorgon",
        msg("The Gorgon"),
        msg("Cards that you build with turn to stone: their stack can only go home."),
        _gorgon,
        signs=lambda earlier: Signs(cards=_stones(earlier)),
    ),
    Twist(
        "janus",
        msg("Janus"),
        msg("You must build with a head and a foot by turns."),
        _janus,
        signs=lambda earlier: Signs(ban=_janus(earlier, earlier[-1])),
    ),
    Twist(
        "minotaur",
        msg("The Minotaur"),
        msg("He charges the column that you build from: your next build must avoid it."),
        _minotaur,
        signs=lambda earlier: Signs(column=earlier[-1].source.column),
    ),
)
"""One for each floor."""

TWISTS = {twist.id: twist for twist in (*ELITES, *GUARDIANS)}
