"""Simulated players at a Descent table. None of them rewinds, or plans for what its charms pay."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game.descent import choices
from game.descent.actions import Play, after
from game.descent.choices import PRY, Choice
from game.descent.run import Phase, Run
from game.descent.table.position import PRY_OIL, Pack, Position, settled
from game.descent.table.search import shortest_line
from game.descent.table.twists import Twist
from game.solver.labyrinth.board import as_move

WORTH_A_CHARGE = 4
"""How many more cards a charm that is used up must send home."""


def play_table(run: Run, sight: int | None) -> Run:
    """`sight` is how many builds the player looks ahead. None is perfect play."""
    while run.phase is Phase.TABLE and run.oil:
        choice = perfect_choice(run) if sight is None else _short_sighted(run, sight)
        run = after(run, Play(choice.move))
    return run


def _all_choices(run: Run) -> Iterator[tuple[Choice, Position, int]]:
    """Each with where it leads and the oil that it burns."""
    answer, position = run.room.twist.answer, run.play.position
    for choice in choices.builds(run):
        yield choice, answer(run.pack, choice.position), 1
    for charm in choices.ready_spells(run):
        for choice in choices.casts(position, charm):
            if charm == PRY:
                yield choice, settled(choice.position), PRY_OIL
            else:
                yield choice, answer(run.pack, choice.position), 1


def _short_sighted(run: Run, sight: int) -> Choice:
    """The first move of a line that leaves the fewest cards, and soonest. If none sends any home, a pry."""
    left = run.room.par - run.play.burnt
    sight, cards = min(sight, left) if left > 0 else sight, run.play.position.cards.bit_count()
    chance, rated = Random(f"{run.setup.seed} {run.room.id} {run.play.burnt}"), []
    for choice, position, cost in _all_choices(run):
        fewest, builds = _outlook(run.pack, run.room.twist, position, max(0, sight - cost))
        scarce = choice.charm == PRY or (
            choice.charm in run.charms and run.uses_left(choice.charm) is not None
        )
        idle = fewest == cards or cost > sight
        handicap = WORTH_A_CHARGE * bool(scarce and fewest)
        rated.append(((idle, fewest + handicap * (not idle), builds + cost, scarce, chance.random()), choice))
    return min(rated, key=lambda each: each[0])[1]


@lru_cache(maxsize=400_000)
def _outlook(pack: Pack, twist: Twist, position: Position, sight: int) -> tuple[int, int]:
    """The fewest cards that so many builds can leave, and in how few builds."""
    best = (position.cards.bit_count(), 0)
    if sight and best[0]:
        for play in twist.builds(pack, position):
            cards, builds = _outlook(pack, twist, twist.answer(pack, pack.moved(position, play)), sight - 1)
            best = min(best, (cards, builds + 1))
    return best


_shortest = lru_cache(maxsize=400_000)(shortest_line)


def perfect_choice(run: Run) -> Choice:
    """The shortest line, unless a charm or a pry begins a cheaper one."""
    pack, twist = run.pack, run.room.twist
    line = _shortest(pack, twist, run.play.position, max(1, run.room.par - run.play.burnt))
    best, burns = (
        line and choices.choice_for(run, as_move(line[0])),
        len(line) if line else run.room.par + PRY_OIL,
    )
    for choice, position, cost in _all_choices(run):
        if choice.charm and burns > cost:
            rest = () if position.cleared else _shortest(pack, twist, position, burns - cost - 1)
            if rest is not None:
                best, burns = choice, cost + len(rest)
    return best or _short_sighted(run, 3)
