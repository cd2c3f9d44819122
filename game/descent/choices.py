"""The moves that a run allows at its table: the game's builds, those that charms add, and prying."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.language import msg
from game.descent.charms.catalogue import CHARMS
from game.descent.charms.effects import Spell
from game.descent.charms.moves import Cast
from game.descent.run import Run
from game.descent.table.position import Pack, Position, pull_home
from game.descent.table.twists import NO_TWIST, Twist
from game.engine.moves import Move
from game.solver.labyrinth.board import Play, as_move

PRY = "pry"
PRYING = Spell(pull_home, msg("Pick a buried card that its home pile needs."))


class Choice(NamedTuple):
    move: Move
    position: Position
    """Just after it, before any card follows."""
    cards: int
    """Those that it moves or is aimed at."""
    charm: str = ""
    """The one that allows it, or `PRY`."""


def spell_of(charm: str) -> Spell | None:
    return PRYING if charm == PRY else CHARMS[charm].spell


def binding_twist(run: Run) -> Twist:
    """The one whose bans hold."""
    return NO_TWIST if run.perks.unbound else run.room.twist


def builds(run: Run) -> Iterator[Choice]:
    """Those that need no charm come first, so that a charm is not spent on them."""
    pack, position, twist = run.pack, run.play.position, binding_twist(run)
    for play in twist.builds(pack, position):
        yield Choice(as_move(play), pack.moved(position, play), _cards(play))
    for charm in run.charms:
        if run.uses_left(charm) != 0:
            yield from bent_builds(pack, twist, position, charm)


def bent_builds(pack: Pack, twist: Twist, position: Position, charm: str) -> Iterator[Choice]:
    if not (bend := CHARMS[charm].bend):
        return
    for play in bend.builds(pack, position):
        if not twist.forbids(pack, position, play):
            cards, _, _, target, _ = play
            after = pack.moved(position, play)
            if bend.lays:
                *above, foot = after.columns[target]
                after = after.changed({target: (*above, foot ^ cards, cards)})
            yield Choice(as_move(play), after, cards, charm)


def casts(position: Position, charm: str) -> Iterator[Choice]:
    """One for each stack that it can be aimed at, named by that stack's highest card."""
    if not (spell := spell_of(charm)):
        return
    for index, column in enumerate(position.columns):
        depth = 0
        for at, stack in enumerate(column):
            if after := spell.work(position, index, at):
                yield Choice(Cast.at(charm, index, depth), after, stack, charm)
            depth += stack.bit_count()


def ready_spells(run: Run) -> list[str]:
    return [*(charm for charm in run.charms if CHARMS[charm].spell and run.uses_left(charm)), PRY]


def choice_for(run: Run, move: Move) -> Choice | None:
    if not isinstance(move, Cast):
        return next((choice for choice in builds(run) if choice.move == move), None)
    return cast_choice(run.play.position, move) if move.charm in ready_spells(run) else None


def cast_choice(position: Position, cast: Cast) -> Choice | None:
    """Any card of a stack stands for the whole."""
    for choice in casts(position, cast.charm):
        if choice.move.target == cast.target and 0 <= cast.size - choice.move.size < choice.cards.bit_count():
            return choice
    return None


def _cards(play: Play) -> int:
    cards, *_ = play
    return cards
