"""Turns a 2.0 run into one of today's, carried by the Pilgrim, whose lamp works as that release's did.

It keeps its floor, oil, score, charms and table, worked out from `levels/descent/tables-2.0.txt`. A guardian
that was being fought does not act, and a table whose last build was made is paid at once.
"""

from dataclasses import replace
from datetime import date, timedelta
from itertools import dropwhile

from game.content.catalog import Catalog
from game.content.files.fields import Fields
from game.content.language import tr
from game.descent import choices, shop
from game.descent.actions import Play, after, begin, seat
from game.descent.bearers import PILGRIM
from game.descent.charms.catalogue import CHARMS, STARTING_POOL
from game.descent.difficulties import DIFFICULTIES
from game.descent.maze import TERMS, Maze
from game.descent.old_saves.old_maze import OldRoom, old_rooms
from game.descent.old_saves.old_run import OldRun, OldStep, replayed
from game.descent.run import Phase, Run, Setup
from game.descent.saves import MOST_TEXT, Attempt, refusing_nonsense
from game.descent.seeds import seed_of
from game.descent.table.position import settled
from game.descent.table.twists import HAZARDS, NO_TWIST
from game.engine.shuffle import MAX_DEAL

DAYS_SEARCHED = 1000
"""For the date whose daily run it is."""


def read_old_save(fields: Fields, catalog: Catalog) -> Attempt:
    seed, rung = fields.whole("seed", 1, MAX_DEAL), fields.whole("rung", 0, len(DIFFICULTIES) - 1)
    pool = STARTING_POOL | (CHARMS.keys() & fields.text("pool", "", MOST_TEXT).split())
    actions, moves = fields.value("actions"), fields.text("moves", "", MOST_TEXT).split()
    if not isinstance(actions, list):
        raise fields.error("actions", tr("is damaged"))
    rooms, run = old_rooms(seed, rung), begin(catalog, Setup(seed, rung, PILGRIM.id, pool=pool))
    old = OldRun(catalog, rooms, rung, [next(iter(rooms))], 6 - 2 * (rung >= 4))
    with refusing_nonsense(fields, "actions"):
        for action in actions:
            old.do(str(action))
        run = _carried_over(run, old)
        if old.phase is Phase.TABLE:
            run = _seated(run, old.room, moves)
    days = (date.today() - timedelta(back) for back in range(DAYS_SEARCHED * (rung == 0)))
    return Attempt(fields.text("attempt"), run, day=next((day for day in days if seed_of(day) == seed), None))


def _carried_over(fresh: Run, old: OldRun) -> Run:
    """The maps are the same, and the rooms still to come are today's."""
    rooms = fresh.maze.rooms
    here = rooms[old.path[-1]]
    if old.phase is Phase.TABLE:
        kept_rule = HAZARDS[old.room.shelf] if old.room.shelf in ("rooted", "bowed") else NO_TWIST
        here = replace(here, game=old.room.game, par=old.room.par, oil=old.room.par, twist=kept_rule)
        here = replace(here, coins=TERMS[old.room.kind].coins)
    run = replace(
        fresh,
        maze=Maze(fresh.maze.maps, rooms | {here.id: replace(here, kind=old.room.kind)}),
        path=tuple(old.path),
        phase=old.phase,
        oil=old.oil,
        score=old.score,
        best_table=old.best_table,
        charms=tuple(CHARMS[each].id for each in old.charms if not (each == "phoenix" and old.relit)),
        spent=tuple(old.spent),
        story=old.story,
        guardians=old.guardians,
        offers=(),
    )
    return replace(run, offers=shop.drawn_offers(run) if run.phase is Phase.OFFER else ())


def _seated(run: Run, room: OldRoom, words: list[str]) -> Run:
    """Any talon is dealt out. The builds are made again, with a rewind for each, since undo was free."""
    start = run.catalog.level(room.game).rules.start(room.code)
    steps = list(replayed(run.catalog, room, words))
    if start.stock:
        if not steps or steps[-1].state.stock:
            steps = list(replayed(run.catalog, room, room.dealing))
        dealt, *steps = dropwhile(lambda step: step.state.stock, steps)
        start = dealt.state
    seat(run, settled(run.pack.position(start)))
    if run.play.position.cleared:
        return replace(run, phase=Phase.DOORS)
    for step in steps:
        if run.phase is Phase.TABLE and (choice := _same_build(run, step)):
            later = after(run, Play(choice.move))
            if not later.oil:
                break
            run = replace(later, rewinds=later.rewinds + 1)
    return run


def _same_build(run: Run, step: OldStep) -> choices.Choice | None:
    """Cards now go home by themselves, so it may be written otherwise, or be needless."""
    aimed = step.charm in choices.ready_spells(run)
    for choice in choices.casts(run.play.position, step.charm) if aimed else choices.builds(run):
        if step.top <= choice.cards < step.top << 1 and choice.move.target.column == step.move.target.column:
            return choice
    return None
